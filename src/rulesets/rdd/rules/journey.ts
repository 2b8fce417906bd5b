// What a party does between two nights on the road. The timeline plays illness, sleep and healing around it.
import { sum } from "../../../core/rules/track.ts";
import { type Transport, LANDS } from "./bag.ts";
import { derivedOf, NEEDS, vitals, type Body } from "./body.ts";
import { shareXp } from "./experience.ts";
import { gainXp, lose, tire } from "./health.ts";
import { markWith } from "./marks.ts";
import { countMeals, dailyNeed, drinkFreely, eatFrom } from "./meals.ts";
import { endure } from "./recovery.ts";
import { check, type Script } from "./script.ts";
import { setting } from "./settings.ts";
import type { Skill } from "./skills.ts";
import { odds, type Attempt } from "./test.ts";
import { NIGHT, Timeline, type Passer, type Routine, type Turns } from "./timeline.ts";

/** One kind of country. */
export type Land = (typeof LANDS)[number];

/** For each country: how hard it is to cross, from 0 to 3, how food is found there, and whether it lacks water. */
export const COUNTRY: Record<Land, { grade: number; skill: Skill; forage: number; dry?: true }> = {
  road: { grade: 0, skill: "survieExterieur", forage: -2 },
  plain: { grade: 0, skill: "survieExterieur", forage: 0 },
  hills: { grade: 1, skill: "survieExterieur", forage: 0 },
  forest: { grade: 1, skill: "survieForet", forage: 0 },
  marsh: { grade: 2, skill: "survieMarais", forage: -2, dry: true },
  mountain: { grade: 2, skill: "survieMontagne", forage: -3 },
  desert: { grade: 2, skill: "survieDesert", forage: -6, dry: true },
  ice: { grade: 3, skill: "survieGlaces", forage: -6 },
  underground: { grade: 3, skill: "survieSousSol", forage: -5, dry: true },
  river: { grade: 0, skill: "survieExterieur", forage: 0 },
};

/** The fatigue of an hour's walk at 4, 6, 8, 10 and 12 km on easy ground. Each grade counts as one pace more. */
const WALKING = [1, 2, 3, 4, 6];
const PACES = [4, 6, 8, 10, 12, 16, 20];
/** Each hour of a day's travel beyond these is a forced march. */
export const FULL_DAY = 5;
/** The hours of a day that are spent awake. */
export const WAKING = 12 - NIGHT;
/** The points of food that each task point of foraging finds. */
const FORAGED = 4;

/** How a party travels. */
export interface Route {
  land: Land;
  /** Km for each hour of 120 minutes. */
  pace: number;
  /** The hours on the move each day. */
  daily: number;
  transports: readonly Transport[];
  /** Food and water are counted, and drawn from the bags. */
  meals: boolean;
  /** There is water on the way. */
  springs: boolean;
  forage: boolean;
}

/** One of the party. */
export interface Traveller extends Passer {
  /** The points carried over the limit. */
  overload: number;
  /** A creature finds its own food and water. */
  grazes: boolean;
}

/** Tells whether a transport can cross a country. */
export function crosses({ kind }: Transport, land: Land): boolean {
  if (kind === "boat" || land === "river") return kind === "boat" && land === "river";
  return COUNTRY[land].grade <= (kind === "vehicle" ? 1 : 2);
}

/** Lists the paces open to a party of `size`. It has none on a river unless all have a seat. */
export function pacesFor({ land, transports }: Pick<Route, "land" | "transports">, size: number): number[] {
  const { grade } = COUNTRY[land];
  const walks = sum(transports.map(({ seats }) => seats)) < size || transports.length === 0;
  if (walks && land === "river") return [];
  const limits = transports.map(({ speed }) => Math.max(4, (speed * (4 - grade)) / 4));
  const top = Math.min(walks ? 12 - 2 * grade : Infinity, ...limits);
  return PACES.filter((pace) => pace <= top);
}

/** Gives the fatigue of an hour on foot. */
export function walkingFatigue(land: Land, pace: number): number {
  return WALKING[PACES.indexOf(pace) + COUNTRY[land].grade] ?? 6;
}

function isDown({ draft, context }: Passer): boolean {
  return vitals(draft, context.settings).unconscious;
}

/** Seats the unconscious first, then those with the least Endurance, and fills vehicles before mounts. */
export function seating<P extends Passer>(party: readonly P[], transports: readonly Transport[]): Map<P, Transport> {
  const vigour = (who: P): number => (isDown(who) ? 0 : derivedOf(who.draft).endurance);
  const places = transports
    .toSorted((a, b) => Number(a.kind === "mount") - Number(b.kind === "mount"))
    .flatMap((each) => Array.from({ length: Math.min(party.length, each.seats) }, () => each));
  const queue = party.toSorted((a, b) => vigour(a) - vigour(b));
  return new Map(queue.flatMap((who, index) => (places[index] ? [[who, places[index]] as const] : [])));
}

/** Gives the fatigue of an hour's travel for one of the party. */
export function hourlyFatigue(who: Traveller, { land, pace }: Route, seat?: Transport): number {
  if (isDown(who)) return 0;
  if (!seat) return walkingFatigue(land, pace) + who.overload;
  return seat.kind === "mount" ? 1 + Number(who.draft.skills.equitation < 0) : 0;
}

/** Builds someone's test of Vue / Survie to find food. */
export function forageAttempt({ draft, context }: Passer, land: Land): Attempt {
  const { skill, forage } = COUNTRY[land];
  const state = vitals(draft, context.settings).etat + draft.testBonus;
  return { characteristic: Math.max(0, draft.carac.vue), adjustment: draft.skills[skill] + forage + state };
}

/** Finds who is likeliest to find food, if anyone has a chance. */
export function bestForager<P extends Traveller>(party: readonly P[], land: Land): P | undefined {
  const chance = (who: P): number => odds(forageAttempt(who, land), who.context.settings).success;
  return party.filter((who) => !who.grazes && !isDown(who) && chance(who) > 0).sort((a, b) => chance(b) - chance(a))[0];
}

function tiredness({ draft, context }: Passer): number {
  return setting(context.settings, "fatigue") ? draft.fatigue : draft.marchFatigue;
}

function* march({ draft, context }: Passer, fatigue: number, walks: boolean): Script {
  const { settings, log } = context;
  draft.marched += 1;
  if (setting(settings, "fatigue")) tire(draft, fatigue, settings);
  else draft.marchFatigue += fatigue;
  if (!walks || draft.marched <= FULL_DAY || !setting(settings, "attrition")) return;
  if ((yield* endure(draft, context, { code: "forcedMarch" }, FULL_DAY - draft.marched)).success) return;
  log.push({ code: "overdone" });
  lose(draft, { pv: 1 }, settings);
}

/** A party on the road. */
export class Journey<P extends Traveller> implements Routine<P> {
  readonly time: Timeline<P>;
  km = 0;
  readonly #route: Route;

  constructor(party: readonly P[], route: Route, watchful: boolean) {
    this.time = new Timeline(party, watchful);
    this.#route = route;
  }

  get countsMeals(): boolean {
    return this.#route.meals;
  }

  get #eaters(): P[] {
    return this.time.living.filter(({ grazes }) => !grazes);
  }

  /** Travels for an hour, unless the day's stage is done or someone can go no further. */
  *wakingHour(): Turns<P> {
    const { living } = this.time;
    if (living.some(({ draft }) => draft.marched >= this.#route.daily)) return;
    const seats = seating(living, this.#route.transports);
    // Whoever is unconscious and has no seat is carried, at the slowest pace.
    const route = living.some((who) => isDown(who) && !seats.has(who)) ? { ...this.#route, pace: 4 } : this.#route;
    const cost = (who: P): number => hourlyFatigue(who, route, seats.get(who));
    const spent = living.find(
      (who) => cost(who) > 0 && tiredness(who) + cost(who) >= 2 * derivedOf(who.draft).endurance,
    );
    if (spent) {
      const { log } = spent.context;
      if (log.at(-1)?.code !== "spent") log.push({ code: "spent" });
      // A party that sets out spent rests instead, or time could never go on.
      if (this.km > 0) this.time.alert("spent", spent);
      return;
    }
    this.km += route.pace;
    yield* this.time.each((who) => march(who, cost(who), !seats.has(who) && !isDown(who)));
  }

  *#forage({ draft, context }: P): Script {
    const { land } = this.#route;
    const found = yield* check(context, { code: "forage" }, forageAttempt({ draft, context }, land));
    if (found.experience > 0 && !markWith(draft, "desire")) {
      const { carac, skill } = shareXp(found.experience);
      gainXp(draft, "vue", carac);
      gainXp(draft, COUNTRY[land].skill, skill);
    }
    if (!found.success) return;
    context.log.push({ code: "foraged", n: FORAGED * found.taskPoints });
    const eaters = this.#eaters.map((each) => each.draft);
    const lack = (each: Body): number => dailyNeed(each) - each.fed;
    for (let left = FORAGED * found.taskPoints; left > 0; left--) {
      const [hungriest = draft] = eaters.toSorted((a, b) => lack(b) - lack(a));
      hungriest.fed += 1;
    }
    if (found.taskPoints < 2 || this.#route.springs) return;
    context.log.push({ code: "spring" });
    eaters.forEach(drinkFreely);
  }

  /** Forages, then eats and drinks: each from their own bag first, then from the others'. */
  *dayEnds(): Turns<P> {
    const { meals, forage, springs, daily, land } = this.#route;
    if (!meals) return;
    const forager = forage && daily < WAKING ? bestForager(this.time.living, land) : undefined;
    if (forager) yield* this.time.each((who) => this.#forage(who), [forager]);
    const eaters = this.#eaters;
    const bags = this.time.living.map(({ draft }) => draft);
    for (const { draft } of springs ? eaters : []) drinkFreely(draft);
    for (const need of NEEDS) {
      for (const { draft } of eaters) eatFrom(draft, [draft], need);
      for (const { draft } of eaters) eatFrom(draft, bags, need);
      for (const who of eaters)
        this.time.watching(who, () => {
          if (countMeals(who.draft, need, who.context)) this.time.alert(need, who);
        });
    }
  }
}
