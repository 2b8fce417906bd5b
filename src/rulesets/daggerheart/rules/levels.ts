import { integer, list, object, oneOf } from "../../../core/rules/check.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { sum } from "../../../core/rules/track.ts";
import { tierOf, TRAITS, type Trait } from "./equipment.ts";

/** The highest level. */
export const MAX_LEVEL = 10;
/** The first level at which a character may have a second class. */
export const MULTICLASS_LEVEL = 5;
/** The modifier of a new Experience. */
export const NEW_EXPERIENCE = 2;
/** What a character can pick at a new level. */
export const ADVANCEMENTS = [
  "traits",
  "hitPoints",
  "stress",
  "experiences",
  "evasion",
  "card",
  "subclass",
  "proficiency",
  "multiclass",
] as const;
/** One kind of advancement. */
export type Advancement = (typeof ADVANCEMENTS)[number];

const SLOTS: Partial<Record<Advancement, number>> = { traits: 3, hitPoints: 2, stress: 2 };
const CAPS = { hitPoints: 12, stress: 12, proficiency: 6 };
const TOP_LEVELS = [1, 4, 7, MAX_LEVEL];

/** A box on the level-up sheet: a kind of advancement, in a tier. */
export interface Slot {
  kind: Advancement;
  tier: number;
}

/** An advancement that was picked. */
export interface Advance extends Slot {
  /** The two traits or Experiences that it raises. */
  chosen: string[];
}

/** A level that was gained, with its picks. */
export interface Levelled {
  level: number;
  picks: Advance[];
}

/** Tells whether a level is the first of its tier. */
export function opensTier(level: number): boolean {
  return tierOf(level) > tierOf(level - 1);
}

/** Tells whether an advancement takes both of a level's picks. */
export function takesBothPicks(kind: Advancement): boolean {
  return kind === "proficiency" || kind === "multiclass";
}

/** Counts the picks of one kind. */
export function countOf(picks: readonly Slot[], kind: Advancement): number {
  return picks.filter((each) => each.kind === kind).length;
}

function slotsLeft({ kind, tier }: Slot, taken: readonly Slot[]): number {
  const here = taken.filter((each) => each.tier === tier);
  if (tier < 3 && (kind === "subclass" || takesBothPicks(kind))) return 0;
  if (kind === "multiclass" && countOf(taken, kind) + countOf(here, "subclass") > 0) return 0;
  if (kind === "subclass" && countOf(here, "multiclass") > 0) return 0;
  return (SLOTS[kind] ?? 1) - countOf(here, kind);
}

/** Lists the slots that a character reaching `level` may fill, lowest tier first. */
export function freeSlots(input: { level: number; taken: readonly Slot[] }): (Slot & { left: number })[] {
  const top = tierOf(object("input", input).level);
  const taken = list("taken", input.taken, (name, each) => object(name, each));
  return [2, 3, 4]
    .filter((tier) => tier <= top)
    .flatMap((tier) => ADVANCEMENTS.map((kind) => ({ kind, tier, left: slotsLeft({ kind, tier }, taken) })))
    .filter(({ left }) => left > 0);
}

/** Lists the traits that cannot be raised at `level`. Marks clear with each new tier. */
export function markedTraits(input: { level: number; history: readonly Levelled[] }): string[] {
  const tier = tierOf(object("input", input).level);
  return list("history", input.history, (name, each) => object(name, each))
    .filter(({ level }) => tierOf(level) === tier)
    .flatMap(({ picks }) => picks.flatMap(({ kind, chosen }) => (kind === "traits" ? chosen : [])));
}

/**
 * Gives the highest card level that may be taken at `level`. `tier` is that of the slot that pays for an extra card.
 */
export function cardLimit(input: { level: number; tier?: number; multiclass?: boolean }): number {
  const level = integer("level", object("input", input).level, 1);
  const top = TOP_LEVELS[integer("tier", input.tier ?? 4, 1, 4) - 1] ?? MAX_LEVEL;
  return Math.min(top, input.multiclass ? Math.ceil(level / 2) : level);
}

/** A character about to gain a level, and their picks. */
export interface LevelInput {
  /** Before the new level, as are the three numbers below. */
  level: number;
  proficiency: number;
  hitPoints: number;
  stress: number;
  history: readonly Levelled[];
  picks: readonly Advance[];
}

/** Gives the next level and the Proficiency that it adds, or why those picks are not allowed. */
export function levelUp(input: LevelInput): { level: number; proficiency: number } | Refusal {
  const level = integer("level", object("input", input).level, 1) + 1;
  if (level > MAX_LEVEL) return refuse("topLevel");
  const picks = list("picks", input.picks, (name, pick) => ({
    kind: oneOf(`${name}.kind`, object(name, pick).kind, ADVANCEMENTS),
    tier: integer(`${name}.tier`, pick.tier, 2, 4),
    chosen: list(`${name}.chosen`, pick.chosen, (_, each) => each),
  }));
  if (sum(picks.map(({ kind }) => (takesBothPicks(kind) ? 2 : 1))) !== 2) return refuse("twoPicks");
  const marked = markedTraits({ level, history: input.history });
  const taken = input.history.flatMap((each) => each.picks);
  for (const pick of picks) {
    const { kind, tier, chosen } = pick;
    if (tier > tierOf(level) || slotsLeft(pick, taken) < 1) return refuse("noSlot");
    const pair = chosen.length === 2 && chosen[0] !== chosen[1];
    if (kind === "traits" && (!pair || chosen.some((each) => marked.includes(each)))) return refuse("twoTraits");
    if (kind === "experiences" && !pair) return refuse("twoExperiences");
    if (kind === "traits") marked.push(...chosen);
    taken.push(pick);
  }
  const free = Number(opensTier(level) && integer("proficiency", input.proficiency) < CAPS.proficiency);
  for (const name of ["hitPoints", "stress", "proficiency"] as const) {
    const before = integer(name, input[name]) + (name === "proficiency" ? free : 0);
    const added = countOf(picks, name);
    if (added > 0 && before + added > CAPS[name]) return refuse(`capped.${name}`, { max: CAPS[name] });
  }
  return { level, proficiency: free + countOf(picks, "proficiency") };
}

/** The numbers that levels raise. The two tracks are their numbers of slots. */
export interface Numbers extends Record<"level" | "proficiency" | "evasion" | "hitPoints" | "stress", number> {
  traits: Record<Trait, number>;
  experiences: { id: string; name: string; value: number }[];
}

/** A level that was gained. The Experience that a new tier brings has its id. */
interface Gain extends Levelled {
  id: string;
  proficiency: number;
}

function shifted(numbers: Numbers, { picks, proficiency }: Gain, by: 1 | -1): Numbers {
  const raised = (kind: Advancement, name: string): number =>
    by * picks.filter((pick) => pick.kind === kind && pick.chosen.includes(name)).length;
  const traits = { ...numbers.traits };
  for (const name of TRAITS) traits[name] += raised("traits", name);
  return {
    level: numbers.level + by,
    proficiency: numbers.proficiency + by * proficiency,
    evasion: numbers.evasion + by * countOf(picks, "evasion"),
    hitPoints: numbers.hitPoints + by * countOf(picks, "hitPoints"),
    stress: numbers.stress + by * countOf(picks, "stress"),
    traits,
    experiences: numbers.experiences.map((each) => ({ ...each, value: each.value + raised("experiences", each.id) })),
  };
}

/** Adds a level's gains. `experience` names the Experience that a new tier brings. */
export function grown(numbers: Numbers, gain: Gain, experience: string): Numbers {
  const gained = opensTier(gain.level) ? [{ id: gain.id, name: experience, value: NEW_EXPERIENCE }] : [];
  return shifted({ ...numbers, experiences: [...numbers.experiences, ...gained] }, gain, 1);
}

/** Takes a level's gains back. */
export function shrunk(numbers: Numbers, gain: Gain): Numbers {
  return shifted({ ...numbers, experiences: numbers.experiences.filter(({ id }) => id !== gain.id) }, gain, -1);
}
