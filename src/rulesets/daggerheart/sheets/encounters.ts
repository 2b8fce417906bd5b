// The encounter builder. Each change is saved at once.
import { postCard } from "../../../core/cards/post.ts";
import { signed, t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal, runReportingErrors } from "../../../core/foundry/notify.ts";
import type { Edit } from "../../../core/journal/protocol.ts";
import type { Form } from "../../../core/models/form.ts";
import { newId } from "../../../core/models/lookup.ts";
import { sceneFor } from "../../../core/models/scene.ts";
import { isRefusal, refuse } from "../../../core/rules/refusal.ts";
import { sum } from "../../../core/rules/track.ts";
import { matcher } from "../../../core/rules/typed-input.ts";
import type { ForecastArgs } from "../../../core/ruleset/forecast.ts";
import { runAction } from "../../../core/ruleset/run-action.ts";
import { confirm } from "../../../core/ui/dialog.ts";
import type { Click } from "../../../core/ui/events.ts";
import { newEntry, readInput } from "../../../core/ui/form-input.ts";
import { party } from "../../../core/ui/targets.ts";
import { openWindow, type Panel, type QuinteWindow } from "../../../core/ui/window.ts";
import { edit } from "../../../core/writes/submit.ts";
import { askScaling } from "../actions/scale.ts";
import { encounterCard } from "../cards/encounter.ts";
import { DaggerheartAdversary, ROLES } from "../models/adversary.ts";
import { DaggerheartCharacter } from "../models/character.ts";
import { encounterPool, type Encounter } from "../models/encounters.ts";
import { battleCost, battlePoints, FIERCE_BONUS, PACES } from "../rules/encounter.ts";
import { tierOf } from "../rules/equipment.ts";
import { TIERS } from "../rules/scaling.ts";
import { Bestiary, type Listed } from "./bestiary.ts";

const PAGE = 40;
const MOST_OF_A_KIND = 50;
const SIZES = [1, 2, 3, 4, 5, 6, 7, 8];
/** The size of the party in a world that has no characters yet. */
const USUAL_SIZE = 4;

const word = (key: string, details?: Record<string, string | number>): string =>
  t(`QUINTE.daggerheart.encounters.${key}`, details);
const roleName = (role: string): string => t(`QUINTE.daggerheart.roles.${role}`);
const tierName = (tier: number): string => `${t("QUINTE.daggerheart.fields.tier")} ${tier}`;
const rankOf = ({ tier, role }: Listed): string => `${tierName(tier)} · ${roleName(role)}`;

function form(): Form {
  return { shape: encounterPool.options.shape, data: encounterPool.state, label: () => encounterPool.name };
}

/** Gives the number of living characters that players own, and the tier of their average level. */
function ownParty(): { size: number; tier: number } {
  const levels = party(DaggerheartCharacter).flatMap(({ gone, level }) => (gone ? [] : level));
  return { size: levels.length || USUAL_SIZE, tier: tierOf(Math.round(sum(levels) / levels.length) || 1) };
}

function partyFor({ size, tier }: Pick<Encounter, "size" | "tier">): { size: number; tier: number } {
  const own = ownParty();
  return { size: size ?? own.size, tier: tier ?? own.tier };
}

interface SelectContext {
  field: string;
  label: string;
  options: { value: string | number; label: string; selected?: boolean }[];
}

interface EncounterContext extends Pick<Encounter, "name" | "fierce"> {
  at: string;
  budget: number;
  spent: number;
  over: boolean;
  left: string;
  parts: string[];
  selects: SelectContext[];
  foes: {
    id: string;
    uuid: string;
    name: string;
    count: number;
    found: boolean;
    rank?: string;
    offTier?: boolean;
    cost?: string;
  }[];
  placeable: boolean;
}

interface EncountersContext {
  saved: SelectContext;
  encounter: EncounterContext | undefined;
  search: string;
  filters: SelectContext[];
  offered: (Listed & { rank: string; cost: string })[];
  more: boolean;
}

/** Describes a list to the template. `blank` labels the choice of no value. */
function select<T extends string | number>(
  [field, label]: [field: string, label: string],
  [values, name]: [values: readonly T[], name: (value: T) => string],
  chosen: unknown,
  blank?: string,
): SelectContext {
  const options = values.map((value) => ({ value, label: name(value), selected: String(value) === String(chosen) }));
  return { field, label, options: blank ? [{ value: "", label: blank }, ...options] : options };
}

function encounterContext(encounter: Encounter, known: ReadonlyMap<string, Listed>): EncounterContext {
  const [own, { size, tier }, at] = [ownParty(), partyFor(encounter), `list#${encounter.id}`];
  const foes = encounter.foes.map((each) => ({ ...each, found: known.get(each.uuid) }));
  const counted = foes.flatMap(({ found, count }) => (found ? { ...found, count } : []));
  const { parts, budget, spent } = battlePoints({ ...encounter, size, tier, foes: counted });
  const left = budget - spent;
  return {
    ...{ at, name: encounter.name, fierce: encounter.fierce, budget, spent, over: left < 0 },
    left: word(left < 0 ? "over" : "left", { count: Math.abs(left) }),
    parts: parts.map(({ id, value }) => `${word(`parts.${id}`)} ${id === "party" ? value : signed(value)}`),
    selects: [
      select([`${at}.size`, word("size")], [SIZES, String], encounter.size, word("asParty", { value: own.size })),
      select([`${at}.tier`, word("tier")], [TIERS, String], encounter.tier, word("asParty", { value: own.tier })),
      select([`${at}.pace`, word("pace")], [PACES, (pace) => word(`paces.${pace}`)], encounter.pace),
    ],
    foes: foes.map(({ id, uuid, name, count, found }) => ({
      ...{ id, count, uuid: found?.uuid ?? uuid, name: found?.name ?? name, found: !!found },
      rank: found && rankOf(found),
      offTier: found && found.tier !== tier,
      cost: found && word("points", { count: battleCost({ ...found, count }, size) }),
    })),
    placeable: foes.length > 0,
  };
}

class EncountersPanel implements Panel {
  readonly scope = "daggerheart";
  readonly template = "daggerheart/encounters";
  readonly follows = ["pools", "actors"] as const;
  readonly #window: QuinteWindow;
  readonly #bestiary = new Bestiary();
  #filters = { search: "", tier: "", role: "" };
  #limit = PAGE;
  #chosen = "";
  /** What the forecast was last given, or "" if it was not opened from here. */
  #forecasted = "";
  /** Clicks are played one after another, so that each sees what the last one saved. */
  #last: Promise<unknown> = Promise.resolve();

  constructor(window: QuinteWindow) {
    this.#window = window;
  }

  get #encounter(): Encounter | undefined {
    const { list } = encounterPool.state;
    return list.find(({ id }) => id === this.#chosen) ?? list.at(-1);
  }

  async context(): Promise<EncountersContext> {
    const known = await this.#bestiary.read();
    const { search, tier, role } = this.#filters;
    const matches = matcher(search);
    const found = [...new Set(known.values())]
      .filter((each) => matches(each.name) && (!tier || String(each.tier) === tier) && (!role || each.role === role))
      .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
    const encounter = this.#encounter;
    const { list } = encounterPool.state;
    const names = new Map(list.map(({ id, name }) => [id, name || word("one")]));
    return {
      saved: select(["chosen", word("saved")], [[...names.keys()], (id) => names.get(id) ?? ""], encounter?.id),
      encounter: encounter && encounterContext(encounter, known),
      search,
      filters: [
        select(["tier", t("QUINTE.daggerheart.fields.tier")], [TIERS, tierName], tier, word("any")),
        select(["role", t("QUINTE.daggerheart.fields.role")], [ROLES, roleName], role, word("any")),
      ],
      offered: found.slice(0, this.#limit).map((each) => ({
        ...each,
        rank: rankOf(each),
        cost: word(each.role === "minion" ? "perGroup" : "points", { count: battleCost({ ...each, count: 1 }, 1) }),
      })),
      more: found.length > this.#limit,
    };
  }

  async #create(from?: Encounter): Promise<void> {
    const name = from ? word("copyName", { name: from.name }) : `${word("one")} ${encounterPool.state.list.length + 1}`;
    const made = newEntry(form(), "list", { ...from, name });
    if (made && (await edit(encounterPool.uuid, made.path, made.edit))) this.#chosen = made.path.replace("list#", "");
  }

  #editFoe(path: string, change: Edit): Promise<unknown> {
    return edit(encounterPool.uuid, `list#${this.#encounter?.id ?? ""}.foes#${path}`, change);
  }

  /** Adds one adversary, or a whole group of minions. */
  async #add(uuid: string): Promise<unknown> {
    const known = await this.#bestiary.read();
    const found = known.get(uuid);
    if (found && !this.#encounter) await this.#create();
    const encounter = this.#encounter;
    if (!found || !encounter) return undefined;
    const count = found.role === "minion" ? partyFor(encounter).size : 1;
    const held = encounter.foes.find((each) => known.get(each.uuid) === found);
    if (held) return this.#step(held, count);
    const id = newId();
    return this.#editFoe(id, { to: { id, uuid, name: found.name, count } });
  }

  #step({ id, count }: Encounter["foes"][number], by: number): Promise<unknown> {
    const to = Math.min(MOST_OF_A_KIND, count + by);
    return to > 0 ? this.#editFoe(`${id}.count`, { to }) : this.#editFoe(id, { to: null });
  }

  async #place(encounter: Encounter, hidden: boolean): Promise<unknown> {
    const known = await this.#bestiary.read();
    const missing = encounter.foes.find(({ uuid }) => !known.has(uuid));
    if (missing) return notifyRefusal(refuse("gone", { name: missing.name }));
    const scene = sceneFor();
    if (!scene) return notifyRefusal(refuse("noScene"), "daggerheart");
    const foes = encounter.foes.map(({ uuid, name, count }) => {
      const found = known.get(uuid) ?? { uuid, name };
      return { uuid: found.uuid, name: found.name, count };
    });
    const beside = canvas.tokens?.controlled[0]?.actor?.uuid ?? "";
    const data = { name: encounter.name, scene, beside, hidden, bonus: encounter.fierce ? FIERCE_BONUS : 0, foes };
    return postCard(encounterCard, { actor: null, data, mode: "gm" });
  }

  /** Opens the forecast on this encounter or, if it `follows`, gives its foes to the forecast that it opened. */
  async #forecast(follows: boolean): Promise<void> {
    const { foes = [], fierce } = this.#encounter ?? {};
    const known = await this.#bestiary.read();
    const refs = foes.flatMap(({ uuid, count }) => Array.from({ length: count }, () => known.get(uuid) ?? []).flat());
    const args: ForecastArgs = { ruleset: "daggerheart", foes: refs, switches: fierce ? ["fierce"] : [], follows };
    // A change that leaves the foes as they were must not undo what the GM has tried in the forecast.
    const forecast = JSON.stringify([refs, fierce]);
    if (follows && (!this.#forecasted || this.#forecasted === forecast)) return;
    this.#forecasted = forecast;
    await runAction("core", { action: "openForecast", args });
  }

  async #save({ action, data }: Click): Promise<unknown> {
    if (action === "new") return this.#create();
    if (action === "add") return this.#add(data.uuid ?? "");
    const encounter = this.#encounter;
    if (!encounter) return undefined;
    if (action === "copy") return this.#create(encounter);
    if (action === "place") return this.#place(encounter, data.hidden === "true");
    const foe = encounter.foes.find(({ id }) => id === data.foe);
    return foe && this.#step(foe, action === "step" ? Number(data.by) : -foe.count);
  }

  async #delete({ id, name }: Encounter): Promise<void> {
    if (await confirm("daggerheart", word("delete"), word("deleteAsk", { name })))
      await edit(encounterPool.uuid, `list#${id}`, { to: null });
  }

  /** Opens an adversary's sheet, or scales it. A scaled copy takes its place in the encounter. */
  async #withActor({ action, data }: Click, encounter: Encounter | undefined): Promise<unknown> {
    const actor: unknown = await foundry.utils.fromUuid(data.uuid ?? "");
    if (!(actor instanceof Actor) || !(actor.system instanceof DaggerheartAdversary)) return undefined;
    const { sheet, system } = actor;
    if (action === "open" || !encounter)
      return sheet instanceof foundry.applications.api.ApplicationV2 && sheet.render({ force: true });
    const copy = await askScaling(system, { tier: partyFor(encounter).tier, copy: true });
    const row = encounterPool.state.list.find(({ id }) => id === encounter.id)?.foes.find(({ id }) => id === data.foe);
    if (!copy || !row) return undefined;
    const to = { ...row, uuid: copy.uuid, name: copy.name };
    return edit(encounterPool.uuid, `list#${encounter.id}.foes#${row.id}`, { to });
  }

  async click(click: Click): Promise<void> {
    const encounter = this.#encounter;
    if (click.action === "forecast") return this.#forecast(false);
    if (click.action === "more") this.#limit += PAGE;
    else if (click.action === "delete") await (encounter && this.#delete(encounter));
    else if (click.action === "open" || click.action === "scale") await this.#withActor(click, encounter);
    else {
      const save = (): Promise<unknown> => this.#save(click);
      await (this.#last = this.#last.then(save, save));
    }
    await this.#forecast(true);
    await this.#window.render();
  }

  #filter(name: string, value: string): Promise<unknown> {
    this.#filters = { ...this.#filters, [name]: value };
    this.#limit = PAGE;
    return this.#window.render();
  }

  async change(input: HTMLInputElement): Promise<unknown> {
    const { field = "" } = input.dataset;
    if (field in this.#filters) return this.#filter(field, input.value);
    const change = field === "chosen" ? null : readInput(form(), input);
    if (!change) this.#chosen = input.value;
    else if (isRefusal(change)) notifyRefusal(change);
    else await edit(encounterPool.uuid, change.path, change.edit);
    await this.#forecast(true);
    return this.#window.render();
  }

  opened(frame: HTMLElement): void {
    frame.addEventListener("input", (event) => {
      const input = event.target as HTMLInputElement;
      if (input.matches(".q-search")) runReportingErrors(() => this.#filter("search", input.value));
    });
  }
}

/** Opens the encounter builder, for a GM. */
export async function openEncounters(): Promise<void> {
  if (!game.user.isGM) return void notifyRefusal(refuse("gmOnly"));
  const options = { window: { title: word("title"), resizable: true }, position: { width: 860, height: 640 } };
  return openWindow("daggerheart-encounters", options, (window) => new EncountersPanel(window));
}
