import { landWaiting, undoEntry, waitingCards } from "../cards/landing.ts";
import { edit } from "../foundry/orders.ts";
import type { SharedPool } from "../foundry/pools.ts";
import { playedRulesets } from "../foundry/settings.ts";
import { counted, t, tellRefusal } from "../foundry/words.ts";
import { refereeTools } from "../referee/hooks.ts";
import { isRefusal } from "../rules/refusal.ts";
import { parseCount } from "../rules/typed-input.ts";
import type { Tool } from "../ruleset.ts";
import { historyOf } from "../sheets/history.ts";
import { tableTools } from "../table/entry.ts";
import { openWindow, type Panel, type QuinteWindow } from "./window.ts";

function shownPools(): SharedPool[] {
  const pools = playedRulesets().flatMap((ruleset) => ruleset.pools ?? []);
  return pools.filter(({ options: { counter } }) => counter && (counter.shown?.() ?? true));
}

function shownTools(): (Tool & { scope: string; key: string })[] {
  return [...playedRulesets(), { id: "core", tools: [...tableTools(), ...refereeTools()] }]
    .flatMap(({ id, tools = [] }) => tools.map((tool) => ({ ...tool, scope: id, key: `${id}.${tool.id}` })))
    .filter(({ gmOnly }) => !gmOnly || game.user.isGM);
}

function openHistory(pool: SharedPool): Promise<void> {
  const options = { window: { title: t("QUINTE.core.history.of", { name: pool.name }) } };
  return openWindow(pool.uuid.replaceAll(".", "-"), options, () => ({
    scope: pool.options.scope,
    template: "core/history",
    follows: ["pools"],
    context: () => ({ history: historyOf(pool) }),
    click: ({ data }) => undoEntry(pool.uuid, data.entry ?? "", Number(data.revision)),
  }));
}

function trackerPanel(window: QuinteWindow): Panel {
  let folded = false;
  return {
    scope: "core",
    template: "core/tracker",
    follows: ["pools", "settings", "tabs"],
    context() {
      const waiting = game.user.isGM ? waitingCards().length : 0;
      const pools = shownPools().map((pool) => ({
        ...pool.ref,
        ...pool.options.counter,
        scope: pool.options.scope,
        value: pool.state.value,
        editable: pool.editableBy(game.user.id),
      }));
      const tools = shownTools();
      const shown = pools.length + tools.length + waiting > 0;
      return { shown, folded, pools, tools, waiting: waiting > 0 && counted("QUINTE.core.tracker.waiting", waiting) };
    },
    async click({ action, data }) {
      const pool = shownPools().find(({ uuid }) => uuid === data.pool);
      if (action === "step" && pool) return edit(pool.uuid, "value", { by: Number(data.by) });
      if (action === "history" && pool) return openHistory(pool);
      if (action === "tool")
        return shownTools()
          .find(({ key }) => key === data.tool)
          ?.run();
      if (action === "fold") folded = !folded;
      if (action === "land") await landWaiting();
      return window.render();
    },
    async change(input) {
      const change = parseCount(input.value);
      if (isRefusal(change)) tellRefusal(change);
      else await edit(input.dataset.field ?? "", "value", change);
      await window.render();
    },
  };
}

/** The shared pools and the rulesets' tools, on every screen. */
export function openTracker(): Promise<void> {
  return openWindow(
    "tracker",
    { classes: ["q-tracker-frame"], window: { frame: false, positioned: false } },
    trackerPanel,
  );
}
