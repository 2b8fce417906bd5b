import { integer, object } from "../../../core/rules/check.ts";
import { clamp } from "../../../core/rules/track.ts";

export const TRAITS = ["agility", "strength", "finesse", "instinct", "presence", "knowledge"] as const;
export type Trait = (typeof TRAITS)[number];

export const MAX_SCORE = 12;
const HANDS = 2;

export function tierOf(level: number): number {
  return 1 + [2, 5, 8].filter((first) => integer("level", level) >= first).length;
}

/** A character's thresholds before bonuses. `armor` is the worn armour's base, or null. */
export function thresholdsOf(input: { level: number; armor: { major: number; severe: number } | null }): {
  major: number;
  severe: number;
} {
  const level = integer("level", object("input", input).level);
  if (input.armor === null) return { major: level, severe: 2 * level };
  const { major, severe } = object("armor", input.armor);
  return { major: integer("armor.major", major) + level, severe: integer("armor.severe", severe) + level };
}

export function armorScore(input: { base: number; bonus: number }): number {
  const { base, bonus } = object("input", input);
  return clamp(integer("base", base) + integer("bonus", bonus), { min: 0, max: MAX_SCORE });
}

export interface Place {
  slot: "armor" | "primary" | "secondary";
  hands: number;
}

/** Whether two pieces cannot be used together: one for each slot, and two hands in all. */
export function clash(a: Place, b: Place): boolean {
  if (a.slot === b.slot) return true;
  return a.slot !== "armor" && b.slot !== "armor" && a.hands + b.hands > HANDS;
}
