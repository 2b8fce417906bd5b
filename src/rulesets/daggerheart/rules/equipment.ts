import { integer, object } from "../../../core/rules/check.ts";

/** A character's six traits. */
export const TRAITS = ["agility", "strength", "finesse", "instinct", "presence", "knowledge"] as const;
/** One of the six traits. */
export type Trait = (typeof TRAITS)[number];

/** The range of an Armour Score, whatever its bonuses. */
export const ARMOR_SCORES = { min: 0, max: 12 };

const HANDS = 2;

/** Gives the tier of a level, from 1 to 4. */
export function tierOf(level: number): number {
  return 1 + [2, 5, 8].filter((first) => integer("level", level) >= first).length;
}

/** Gives a character's thresholds before bonuses. `armor` is the worn armour's base, or null. */
export function thresholdsOf(input: { level: number; armor: { major: number; severe: number } | null }): {
  major: number;
  severe: number;
} {
  const level = integer("level", object("input", input).level);
  if (input.armor === null) return { major: level, severe: 2 * level };
  const { major, severe } = object("armor", input.armor);
  return { major: integer("armor.major", major) + level, severe: integer("armor.severe", severe) + level };
}

/** The slot and the hands that a piece of gear takes. */
export interface Place {
  slot: "armor" | "primary" | "secondary";
  hands: number;
}

/** Tells whether two pieces cannot be used together: there is one for each slot, and two hands in all. */
export function clash(a: Place, b: Place, anyHands = false): boolean {
  if (a.slot === b.slot) return true;
  return !anyHands && a.slot !== "armor" && b.slot !== "armor" && a.hands + b.hands > HANDS;
}

/** Keeps the equipped pieces that can be used together. Of two that clash, the first counts. */
export function usableTogether<T extends { place: Place }>(equipped: readonly T[], anyHands = false): T[] {
  const used: T[] = [];
  for (const each of equipped) if (!used.some(({ place }) => clash(place, each.place, anyHands))) used.push(each);
  return used;
}
