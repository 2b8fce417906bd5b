// The map's window. It keeps only what the user is looking at: the visit itself is stored on the actor.
import { undoEntry } from "../../../../core/cards/apply.ts";
import type { ActionCall } from "../../../../core/cards/offer.ts";
import { reasonFor, t } from "../../../../core/foundry/i18n.ts";
import { notifyRefusal, runReportingErrors } from "../../../../core/foundry/notify.ts";
import { actorAt, modelAt, ownedBy } from "../../../../core/models/lookup.ts";
import { refuse, type Refusal } from "../../../../core/rules/refusal.ts";
import { runAction } from "../../../../core/ruleset/run-action.ts";
import { onKey, type Click } from "../../../../core/ui/events.ts";
import { actorOptions, candidates } from "../../../../core/ui/targets.ts";
import { openWindow, type Panel, type QuinteWindow } from "../../../../core/ui/window.ts";
import { edit } from "../../../../core/writes/submit.ts";
import { call } from "../../cards/calls.ts";
import { RddActor } from "../../models/actor.ts";
import { cellNames } from "../../models/cell-names.ts";
import { RddSpell } from "../../models/magic.ts";
import { settings } from "../../models/settings.ts";
import { bonusAt, castingCells, spellCells } from "../../rules/dream/casting.ts";
import { here, type Pace } from "../../rules/dream/land.ts";
import { planRoute, type Route } from "../../rules/dream/planner.ts";
import { isHautRevant } from "../../rules/dream/travel.ts";
import { chartContext, legalMoves, type CellView, type ChartContext } from "./chart.ts";
import type { CastContext, LastStep, RouteContext, SpellRow, TurnContext } from "./contexts.ts";
import { afterArrow } from "./drawing.ts";
import { markRows, type MarkRow } from "./marks.ts";
import { openCellNames } from "./names.ts";
import { placeText, sees, stateText } from "./place.ts";
import { castContext, lastStep, routeContext, spellRows, turnContext } from "./side-panel.ts";

interface MapContext extends TurnContext {
  chart: ChartContext;
  name: string;
  dreamers: { value: string; label: string; selected: boolean }[] | false;
  place: string;
  state: string;
  up: boolean;
  refusal: string | null;
  spells: SpellRow[];
  cast: CastContext | undefined;
  route: RouteContext | null;
  noRoute: boolean;
  selected: CellView | undefined;
  idle: boolean;
  last: LastStep | null;
  marks: MarkRow[];
  gm: { editing: boolean; hidden: boolean; name: string; sweeps: boolean } | false;
}

/** Those in the TMR come first. */
function dreamers(): RddActor[] {
  const all = candidates({ of: RddActor, owned: true }).filter(isHautRevant);
  return all.sort((a, b) => Number(b.dreaming) - Number(a.dreaming));
}

function isPlayed(uuid: string): boolean {
  return game.users.some(({ id, active, isGM }) => active && !isGM && ownedBy(actorAt(uuid), id));
}

let shown: MapPanel | null = null;

class MapPanel implements Panel {
  readonly scope = "rdd";
  readonly template = "rdd/tmr";
  readonly follows = ["actors", "pools", "settings", "cards"] as const;
  readonly #window: QuinteWindow;
  #uuid = "";
  #spell = "";
  /** A cell picked as the planner's goal. */
  #goal = "";
  /** Empty while it follows the demi-rêve. */
  #cursor = "";
  #pace: Pace | null = null;
  /** A GM's clicks only select. */
  #editing = false;
  #refusal: Refusal | null = null;
  #playing = false;

  constructor(window: QuinteWindow, uuid: string, spell: string) {
    this.#window = window;
    this.watch(uuid, spell);
  }

  watch(uuid: string, spell: string): void {
    if (uuid !== this.#uuid || spell) [this.#spell, this.#goal, this.#cursor, this.#refusal] = [spell, "", "", null];
    // A GM who looks over a player's shoulder must not move them by a stray click.
    if (uuid !== this.#uuid) this.#editing = game.user.isGM && isPlayed(uuid);
    this.#uuid = uuid;
  }

  get #actor(): RddActor | null {
    const actor = modelAt(this.#uuid, RddActor);
    return actor?.actor.isOwner ? actor : null;
  }

  #item(actor: RddActor): RddSpell | undefined {
    return actor.itemsOf(RddSpell).find(({ id }) => id === this.#spell);
  }

  #paceOf(actor: RddActor): Pace {
    return this.#pace ?? (actor.round ? "rapide" : "normal");
  }

  #cursorOf(actor: RddActor): string {
    return this.#cursor || (sees(actor.tmr.hidden) ? here(actor) : "A1");
  }

  #plan(actor: RddActor): { goals: string[]; route: Route | null } {
    const spell = this.#item(actor)?.spell;
    const goals = spell
      ? spellCells(actor, spell).sort((a, b) => bonusAt(actor, spell, b) - bonusAt(actor, spell, a))
      : [];
    const picked = this.#goal !== "" && this.#goal !== here(actor) && (!spell || goals.includes(this.#goal));
    const aims = picked ? [this.#goal] : goals;
    const there = !picked && spell && actor.dreaming && castingCells(actor, spell).length > 0;
    const plans = sees(actor.tmr.hidden) && aims.length > 0 && !there;
    return { goals, route: plans ? planRoute(actor, aims, this.#paceOf(actor), settings.get(), !spell) : null };
  }

  context(): MapContext | { gone: true } {
    const actor = this.#actor;
    if (!actor) return { gone: true };
    const [item, pace, cursor] = [this.#item(actor), this.#paceOf(actor), this.#cursorOf(actor)];
    const { goals, route } = this.#plan(actor);
    const chart = chartContext(actor, { cursor, spell: item?.spell, goals, route });
    const everyone = actorOptions([actor, ...dreamers().filter(({ ref }) => ref.uuid !== this.#uuid)]);
    const spells = actor.itemsOf(RddSpell);
    const sought = item
      ? !(actor.dreaming && castingCells(actor, item.spell).length > 0)
      : ![here(actor), ""].includes(this.#goal);
    return {
      chart,
      ...turnContext(actor, pace),
      name: actor.ref.name,
      dreamers:
        everyone.length > 1 &&
        everyone
          .map((each) => ({ ...each, selected: each.value === this.#uuid }))
          .sort((a, b) => a.label.localeCompare(b.label)),
      place: placeText(here(actor), actor.tmr.hidden),
      state: stateText(actor),
      up: actor.dreaming,
      refusal: this.#refusal && reasonFor(this.#refusal, "rdd"),
      spells: spellRows(actor, spells, item),
      cast: item && castContext(actor, item),
      route: route && routeContext(actor, route, item, pace),
      noRoute: !route && sought && !chart.lost,
      selected: chart.cells.find(({ cell }) => cell === cursor),
      idle: chart.lost && !this.#cursor,
      last: lastStep(actor),
      marks: markRows(actor),
      gm: game.user.isGM && {
        editing: this.#editing,
        hidden: actor.tmr.hidden,
        name: cellNames.state.names[cursor] ?? "",
        sweeps: actor.encounters.some(({ cell }) => cell === cursor),
      },
    };
  }

  #pick(actor: RddActor, cell: string): ActionCall | null {
    this.#cursor = cell;
    if (this.#editing) return null;
    const legal = legalMoves(actor).includes(cell);
    if (!legal && !sees(actor.tmr.hidden)) {
      // Any other answer would depend on where the demi-rêve is.
      this.#refusal = refuse("lost");
      return null;
    }
    if (!legal) this.#goal = cell;
    return actor.dreaming ? call("goTo", { cell }) : null;
  }

  /** Names the action that a button runs. Any button not listed here names its own, with its `data-*` attributes for arguments. */
  #callFor(actor: RddActor, { action, data }: Click): ActionCall | null {
    if (action === "cell") return this.#pick(actor, data.cell ?? "");
    if (action === "climb") return call(action, { pace: this.#paceOf(actor) });
    if (action === "cast" || action === "reserve")
      return call("cast", { spell: this.#spell, reserve: action === "reserve" });
    if (action === "put" || action === "sweep") return call(action, { cell: this.#cursorOf(actor) });
    if (action !== "follow") return { action, args: data };
    this.#cursor = "";
    const path = this.#plan(actor).route?.path ?? [];
    return path.length > 0 ? call("walk", { path }) : null;
  }

  async #act(actor: RddActor, click: Click): Promise<void> {
    const { action, data, quick } = click;
    this.#refusal = null;
    if (action === "pace") this.#pace = data.pace === "rapide" ? "rapide" : "normal";
    else if (action === "spell") [this.#spell, this.#goal] = [data.spell === this.#spell ? "" : (data.spell ?? ""), ""];
    else if (action === "editing") this.#editing = !this.#editing;
    else if (action === "names") await openCellNames();
    else if (action === "undo") await undoEntry(this.#uuid, data.entry ?? "", Number(data.revision));
    else {
      const named = this.#callFor(actor, click);
      if (named) await runAction("rdd", named, { actor, quick, onRefusal: (refusal) => (this.#refusal = refusal) });
    }
  }

  async click(click: Click): Promise<void> {
    const actor = this.#actor;
    // A step changes what lies under the pointer, so the second half of a double click must not play another.
    if (!actor || this.#playing) return;
    const { element } = this.#window;
    [this.#playing, element.ariaBusy] = [true, "true"];
    const [from, { stamp }] = [here(actor), actor.tmr];
    try {
      await this.#act(actor, click);
      const now = actor.current;
      if (sees(now.tmr.hidden) && here(now) !== from) this.#cursor = "";
      if (sees(now.tmr.hidden) && here(now) === this.#goal) this.#goal = "";
      await this.#redraw();
      if (now.tmr.stamp !== stamp) element.querySelector(".q-tmr-encounter")?.scrollIntoView({ block: "nearest" });
    } finally {
      [this.#playing, element.ariaBusy] = [false, null];
    }
  }

  /** A button that has played is often gone, so the focus goes to what comes next. */
  async #redraw(toCursor = false): Promise<void> {
    if (shown !== this) return;
    await this.#window.render();
    const { element } = this.#window;
    const find = (selector: string): HTMLElement | null => element.querySelector(selector);
    const cursor = find(".q-tmr-cell[tabindex='0']");
    const adrift = element.ownerDocument.activeElement === element.ownerDocument.body || !!find(".q-tmr-cell:focus");
    if (toCursor) cursor?.focus();
    else if (adrift) (find("[data-action=master]:enabled") ?? cursor)?.focus({ preventScroll: true });
  }

  async change(input: HTMLInputElement): Promise<void> {
    if (input.dataset.field === "dreamer") this.watch(input.value, "");
    else await edit(cellNames.uuid, input.dataset.field ?? "", { to: input.value.trim() });
    await this.#window.render();
  }

  opened(frame: HTMLElement): void {
    onKey(frame, ".q-tmr-cell", (key) => {
      const actor = this.#actor;
      if (!actor) return false;
      const cell = this.#cursorOf(actor);
      if (key === "Enter" || key === " ") {
        runReportingErrors(() => this.click({ action: "cell", data: { cell }, quick: false }));
        return true;
      }
      const next = key === "Home" ? "" : afterArrow(cell, key);
      if (next === null) return false;
      this.#cursor = next;
      runReportingErrors(() => this.#redraw(true));
      return true;
    });
  }

  closed(): void {
    if (shown === this) shown = null;
  }
}

/** Opens the map on one dreamer, or on the first that this user owns, with a spell picked if one is given. */
export async function openMap(uuid?: string, spell = ""): Promise<void> {
  const wanted = uuid ?? dreamers()[0]?.ref.uuid;
  if (!wanted) return void notifyRefusal(refuse("noDreamer"), "rdd");
  if (!modelAt(wanted, RddActor)) return void notifyRefusal(refuse("inCompendium"));
  shown?.watch(wanted, spell);
  const options = {
    window: { title: t("QUINTE.rdd.dream.title"), resizable: true },
    position: { width: 940, height: 780 },
  };
  await openWindow("rdd-tmr", options, (window) => (shown = new MapPanel(window, wanted, spell)));
}
