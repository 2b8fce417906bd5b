// The forecast's window. Each change starts the fights afresh, in short stretches that leave the page responsive.
import { reasonFor, t } from "../../foundry/i18n.ts";
import { notifyRefusal, runReportingErrors } from "../../foundry/notify.ts";
import { onSignal } from "../../foundry/signals.ts";
import type { Ref } from "../../models/lookup.ts";
import { SIDES, type Side } from "../../rules/forecast/fighter.ts";
import { MOST_ACTORS, USUAL_RUNS, USUAL_SEED } from "../../rules/forecast/simulation.ts";
import { GRADES, suggest, type Suggestions } from "../../rules/forecast/suggest.ts";
import { isRefusal, refuse } from "../../rules/refusal.ts";
import { sum } from "../../rules/track.ts";
import { folded } from "../../rules/typed-input.ts";
import { gameplayOf, playedRulesets } from "../../ruleset/registry.ts";
import type { Click } from "../../ui/events.ts";
import { roughPercent } from "../../ui/sampled.ts";
import { showProgress, Task, unlessCancelled } from "../../ui/task.ts";
import type { Panel, QuinteWindow } from "../../ui/window.ts";
import { cannotFight, loadActor, Match, type Lineup } from "./lineup.ts";
import { offeredActors, usualSides, type Offered } from "./offered.ts";
import { reportOf, type Report } from "./report.ts";

/** The actors that the search lists at most. */
const MOST_OFFERED = 30;
/** The fights that a suggestion plays for each number that it tries. */
const SUGGESTION_RUNS = 400;
/** How long the world must be still before the fights are played again, in milliseconds. */
const SETTLING = 400;

interface Row extends Ref {
  count: number;
}

/** Says whom the window starts with. An actor may be repeated. */
export interface Start extends Record<Side, readonly Ref[]> {
  scope: string;
  switches?: readonly string[];
}

interface ForecastContext {
  ruleset: string;
  rulesets: { id: string; name: string; selected: boolean }[];
  rested: boolean;
  switches: { id: string; label: string; on: boolean }[];
  sides: {
    id: Side;
    label: string;
    repeats: boolean;
    rows: (Row & { suggestions?: { label: string; count?: number; hint: string }[] })[];
  }[];
  search: string;
  offered: Offered[];
  unlisted: boolean;
  report: Report | null;
  refusal: string;
  progress: { fill: number; label: string } | null;
  /** The report is of an earlier lineup. */
  stale: boolean;
  cancelled: boolean;
}

function rowsOf(refs: readonly Ref[]): Row[] {
  const names = new Map(refs.map(({ uuid, name }) => [uuid, name]));
  return [...names].map(([uuid, name]) => ({ uuid, name, count: refs.filter((each) => each.uuid === uuid).length }));
}

function uuidsIn(rows: readonly Row[]): string[] {
  return rows.flatMap(({ uuid, count }) => Array<string>(count).fill(uuid));
}

/** Shows a party and foes, and how their fight is likely to go. */
export class ForecastPanel implements Panel {
  readonly scope = "core";
  readonly template = "core/forecast";
  readonly #window: QuinteWindow;
  #ruleset = "";
  #rows: Record<Side, Row[]> = { party: [], foes: [] };
  #rested = false;
  #switches: readonly string[] = [];
  #search = "";
  #task: Task | null = null;
  #report: Report | null = null;
  #refusal = "";
  #stale = false;
  #cancelled = false;
  #suggested: { uuid: string; suggestions: Suggestions } | null = null;
  #settling: ReturnType<typeof setTimeout> | undefined;
  #stopListening: (() => void) | undefined;

  constructor(window: QuinteWindow) {
    this.#window = window;
  }

  /** Takes a new party and new foes. The next `update` plays them. */
  start({ scope, party, foes, switches = [] }: Start): void {
    if (scope !== this.#ruleset) this.#report = null;
    this.#ruleset = scope;
    this.#rows = { party: rowsOf(party), foes: rowsOf(foes) };
    this.#switches = switches;
    this.#suggested = null;
  }

  /** Takes new foes for the same party, unless the window has moved to another ruleset. */
  async follow({ scope, foes, switches = [] }: Omit<Start, "party">): Promise<void> {
    if (scope !== this.#ruleset) return;
    this.#rows.foes = rowsOf(foes);
    this.#switches = switches;
    this.#suggested = null;
    await this.update();
  }

  get #lineup(): Lineup {
    const { party, foes } = this.#rows;
    return { party: uuidsIn(party), foes: uuidsIn(foes), rested: this.#rested, switches: this.#switches };
  }

  async context(): Promise<ForecastContext> {
    const scope = this.#ruleset;
    const { forecaster } = await gameplayOf(scope);
    const chosen = new Set(SIDES.flatMap((side) => this.#rows[side].map(({ uuid }) => uuid)));
    const search = folded(this.#search);
    const offered = forecaster ? offeredActors(scope, forecaster) : [];
    const found = offered.filter(({ uuid, name }) => !chosen.has(uuid) && (!search || folded(name).includes(search)));
    const runs = (this.#stale ? USUAL_RUNS : SUGGESTION_RUNS).toLocaleString(game.i18n.lang);
    const rulesets = playedRulesets().map(({ id }) => ({ id, name: t(`QUINTE.${id}.name`), selected: id === scope }));
    return {
      ruleset: scope,
      rulesets: rulesets.length > 1 ? rulesets : [],
      rested: this.#rested,
      switches: (forecaster?.switches ?? []).map((id) => ({
        id,
        label: t(`QUINTE.${scope}.forecast.switches.${id}`),
        on: this.#switches.includes(id),
      })),
      sides: SIDES.map((id) => ({
        id,
        label: t(`QUINTE.core.forecast.${id}`),
        repeats: id === "foes",
        rows: this.#rows[id].map((row) => ({
          ...row,
          suggestions: id === "foes" ? this.#suggestionsFor(row) : undefined,
        })),
      })),
      search: this.#search,
      offered: found.slice(0, MOST_OFFERED),
      unlisted: found.length > MOST_OFFERED,
      report: this.#report,
      refusal: this.#refusal,
      progress: this.#task && { fill: this.#task.fill ?? 0, label: t("QUINTE.core.forecast.progress", { runs }) },
      stale: this.#stale,
      cancelled: this.#cancelled,
    };
  }

  #suggestionsFor({ uuid }: Row): ForecastContext["sides"][number]["rows"][number]["suggestions"] {
    const { suggestions } = this.#suggested?.uuid === uuid ? this.#suggested : { suggestions: null };
    if (!suggestions) return undefined;
    return GRADES.map((grade) => {
      const { count, win = 0 } = suggestions[grade] ?? {};
      const hint = count
        ? t("QUINTE.core.forecast.wins", { chance: roughPercent(win) })
        : t("QUINTE.core.forecast.noNumber");
      return { label: t(`QUINTE.core.forecast.grades.${grade}`), count, hint };
    });
  }

  /** A window that has been closed must not be opened again by work that ends late. */
  async #draw(): Promise<void> {
    if (this.#stopListening) await this.#window.render();
  }

  #stop(): void {
    clearTimeout(this.#settling);
    if (this.#task) this.#task.cancelled = true;
    this.#task = null;
  }

  /** Reads the actors as they are now, and forgets those that have been deleted. */
  async #match(): ReturnType<typeof Match.of> {
    for (const side of SIDES) {
      for (const row of this.#rows[side]) {
        const actor = await loadActor(row.uuid);
        if (actor) row.name = actor.ref.name;
        else this.#rows[side] = this.#rows[side].filter((each) => each !== row);
      }
    }
    return Match.of(this.#lineup);
  }

  async #forecast(match: Match, task: Task): Promise<void> {
    const names = new Map(SIDES.flatMap((side) => this.#rows[side].map(({ uuid, name }) => [uuid, name] as const)));
    const forecast = await task.run(match.forecast({ runs: USUAL_RUNS, seed: USUAL_SEED }), USUAL_RUNS);
    this.#report = reportOf(match, forecast, (uuid) => names.get(uuid) ?? "");
    this.#stale = false;
  }

  async #suggest(match: Match, task: Task, uuid: string): Promise<void> {
    const { party, foes } = match.lineup;
    const others = foes.filter((each) => each !== uuid);
    const against = (count: number): ReturnType<Match["forecast"]> =>
      match.forecast({ runs: SUGGESTION_RUNS, seed: USUAL_SEED }, [...others, ...Array<string>(count).fill(uuid)]);
    const suggestions = await task.run(suggest(against, MOST_ACTORS - party.length - others.length), SUGGESTION_RUNS);
    this.#suggested = { uuid, suggestions };
  }

  /** Plays the fights that are out of date, then looks for numbers of one foe if asked to. It stops any earlier work. */
  async #work(suggesting?: string): Promise<void> {
    this.#stop();
    const task: Task = new Task((fill) => (task === this.#task ? showProgress(this.#window, fill) : null));
    this.#task = task;
    this.#cancelled = false;
    try {
      const match = await this.#match();
      if (task !== this.#task) return;
      this.#refusal = isRefusal(match) ? reasonFor(match, match.scope) : "";
      if (isRefusal(match)) return void (this.#report = null);
      await this.#draw();
      if (this.#stale) await unlessCancelled(this.#forecast(match, task));
      if (!suggesting) return;
      await this.#draw();
      await unlessCancelled(this.#suggest(match, task, suggesting));
    } finally {
      if (task === this.#task) {
        this.#task = null;
        await this.#draw();
      }
    }
  }

  /** Plays the fights again. */
  update(): Promise<void> {
    this.#stale = true;
    return this.#work();
  }

  #cancel(): Promise<void> {
    this.#stop();
    this.#cancelled = this.#stale;
    if (this.#stale) this.#report = null;
    return this.#draw();
  }

  async #add(side: Side, uuid: string): Promise<unknown> {
    const [actor, { forecaster }] = await Promise.all([loadActor(uuid), gameplayOf(this.#ruleset)]);
    const barred = actor ? cannotFight(forecaster, actor, side) : refuse("noFighter", { uuid });
    if (barred || !actor) return barred && notifyRefusal(barred, this.#ruleset);
    const row = this.#rows[side].find((each) => each.uuid === uuid) ?? { uuid, name: actor.ref.name, count: 0 };
    return this.#set(side, row, row.count + 1);
  }

  #set(side: Side, row: Row, count: number): unknown {
    const total = sum(SIDES.flatMap((each) => this.#rows[each].map((other) => other.count))) - row.count + count;
    if (count > row.count && total > MOST_ACTORS)
      return notifyRefusal(refuse("tooManyFighters", { count: total, most: MOST_ACTORS }));
    row.count = count;
    this.#rows[side] = [...new Set([...this.#rows[side], row])].filter((each) => each.count > 0);
    // What was suggested for a foe holds for any number of that foe.
    if (side !== "foes" || this.#suggested?.uuid !== row.uuid) this.#suggested = null;
    return this.update();
  }

  click({ action, data }: Click): unknown {
    const side = data.side === "party" ? "party" : "foes";
    if (action === "cancel") return this.#cancel();
    if (action === "again") return this.update();
    if (action === "add") return this.#add(side, data.uuid ?? "");
    if (action === "state") {
      this.#rested = data.rested === "true";
      this.#suggested = null;
      return this.update();
    }
    const row = this.#rows[side].find(({ uuid }) => uuid === data.uuid);
    if (!row) return undefined;
    if (action === "suggest") return this.#work(row.uuid);
    return this.#set(side, row, action === "step" ? row.count + Number(data.by) : Number(data.count));
  }

  async change({ dataset: { field = "" }, value, checked }: HTMLInputElement): Promise<void> {
    if (field === "ruleset") {
      const { party, foes } = await usualSides(value);
      this.start({ scope: value, party: party.map(({ ref }) => ref), foes: foes.map(({ ref }) => ref) });
    } else this.#switches = [...this.#switches.filter((each) => each !== field), ...(checked ? [field] : [])];
    this.#suggested = null;
    await this.update();
  }

  opened(frame: HTMLElement): void {
    frame.addEventListener("input", (event) => {
      const input = event.target as HTMLInputElement;
      if (!input.matches(".q-search")) return;
      this.#search = input.value;
      runReportingErrors(() => this.#draw());
    });
    this.#stopListening = onSignal((signal) => {
      if (this.#cancelled || !["actors", "pools", "settings"].includes(signal)) return;
      clearTimeout(this.#settling);
      this.#settling = setTimeout(() => {
        this.#suggested = null;
        runReportingErrors(() => this.update());
      }, SETTLING);
    });
  }

  /** Tells whether its window is on the screen. */
  get isOpen(): boolean {
    return !!this.#stopListening;
  }

  closed(): void {
    this.#stop();
    this.#stopListening?.();
    this.#stopListening = undefined;
  }
}
