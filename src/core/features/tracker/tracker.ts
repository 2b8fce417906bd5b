import { applyWaiting, undoEntry, waitingCards } from "../../cards/apply.ts";
import { historyOf } from "../../cards/history.ts";
import { plural, t } from "../../foundry/i18n.ts";
import { notifyRefusal } from "../../foundry/notify.ts";
import type { Ref } from "../../models/lookup.ts";
import type { SharedPool } from "../../models/shared-pool.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { parseCount } from "../../rules/typed-input.ts";
import { playedRulesets } from "../../ruleset/registry.ts";
import type { Tool } from "../../ruleset/ruleset.ts";
import { runAction } from "../../ruleset/run-action.ts";
import { openWindow, type Panel, type QuinteWindow } from "../../ui/window.ts";
import { edit } from "../../writes/submit.ts";
import { makeMovable } from "./moving.ts";

const CORE_TOOLS: readonly Tool[] = [
  { id: "party", label: "QUINTE.core.party.title", icon: "tools/party.svg", action: "openParty", args: {} },
  { id: "harm", label: "QUINTE.core.harm.tool", icon: "tools/harm.svg", gmOnly: true, action: "dealHarm", args: {} },
  { id: "timers", label: "QUINTE.core.timers.title", icon: "tools/timers.svg", action: "openTimers", args: {} },
];

type ShownTool = Tool & { scope: string; key: string };

interface TrackerContext {
  shown: boolean;
  folded: boolean;
  pools: (Ref & { max?: number | null; icon?: string; scope: string; value: unknown; editable: boolean })[];
  menus: { scope: string; name: string; tools: ShownTool[] }[];
  /** A lone menu shows its game's name. Several names would not fit on one row. */
  named: boolean;
  /** The tools that serve every game. */
  tools: ShownTool[];
  /** The label of the button that applies the cards that waited for a GM. */
  waiting: string | false;
}

function shownPools(): SharedPool[] {
  const pools = playedRulesets().flatMap((ruleset) => ruleset.pools ?? []);
  return pools.filter(({ options: { counter } }) => counter && (counter.shown?.() ?? true));
}

function shownTools(): ShownTool[] {
  const played = playedRulesets();
  return [...played, { id: "core", tools: played.length > 0 ? CORE_TOOLS : [] }]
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

function trackerPanel(window: QuinteWindow): Panel<TrackerContext> {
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
      const all = shownTools();
      const toolsOf = (id: string): ShownTool[] => all.filter(({ scope }) => scope === id);
      const menus = playedRulesets()
        .map(({ id }) => ({ scope: id, name: t(`QUINTE.${id}.name`), tools: toolsOf(id) }))
        .filter(({ tools }) => tools.length > 0);
      return {
        shown: pools.length + all.length + waiting > 0,
        folded,
        pools,
        menus,
        named: menus.length === 1,
        tools: toolsOf("core"),
        waiting: waiting > 0 && plural("QUINTE.core.tracker.waiting", waiting),
      };
    },
    opened: makeMovable,
    async click({ action, data }) {
      const pool = shownPools().find(({ uuid }) => uuid === data.pool);
      if (action === "step" && pool) return edit(pool.uuid, "value", { by: Number(data.by) });
      if (action === "history" && pool) return openHistory(pool);
      const tool = shownTools().find(({ key }) => key === data.tool);
      if (action === "tool" && tool) return runAction(tool.scope, tool);
      if (action === "fold") folded = !folded;
      if (action === "applyWaiting") await applyWaiting();
      return window.render();
    },
    async change(input) {
      const change = parseCount(input.value);
      if (isRefusal(change)) notifyRefusal(change);
      else await edit(input.dataset.field ?? "", "value", change);
      await window.render();
    },
  };
}

/** Opens the tracker, which shows the shared pools and the rulesets' tools on every screen. */
export function openTracker(): Promise<void> {
  return openWindow(
    "tracker",
    { classes: ["q-tracker-frame"], window: { frame: false, positioned: false } },
    trackerPanel,
  );
}
