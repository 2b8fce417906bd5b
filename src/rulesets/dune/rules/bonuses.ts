// What an Active Effect can add to a test, and the limits that the rules put on it.
import { clamp } from "../../../core/rules/track.ts";
import { SKILLS, type Skill } from "./character.ts";
import { BASE_DICE, type Approach } from "./test.ts";

/** The most dice that a test can have, and the widest complication range. */
const MOST = 5;
/** The most dice that can be bought. */
const MOST_BOUGHT = 3;

/** The parts of a test that take a bonus. */
export const TEST_PARTS = ["target", "difficulty", "range", "dice"] as const;
export type TestPart = (typeof TEST_PARTS)[number];

/** Names the bonus to one part of any test, such as `dice`, or of one skill's tests, such as `battleDice`. */
export function bonusKind(part: TestPart, skill?: Skill): string {
  return skill ? skill + part.charAt(0).toUpperCase() + part.slice(1) : part;
}

/** Every kind of bonus: those to any test, then each skill's. */
export const BONUS_KINDS = [undefined, ...SKILLS].flatMap((skill) => TEST_PARTS.map((part) => bonusKind(part, skill)));

/**
 * Adds a bonus to a target number. It counts with the drive, so that it does not widen a focus's critical range. The
 * target stops at 0.
 */
export function withTargetBonus(approach: Approach, bonus: number): Approach {
  const target = Math.max(0, approach.skill + approach.drive + bonus);
  const skill = Math.min(approach.skill, target);
  return { ...approach, skill, drive: target - skill };
}

/** Gives the dice that a test has for free, and how many more can be bought. It has from one to five in all. */
export function diceWithBonus(bonus: number): { free: number; buyable: number } {
  const free = clamp(BASE_DICE + bonus, { min: 1, max: MOST });
  return { free, buyable: Math.min(MOST_BOUGHT, MOST - free) };
}

/** Adds a bonus to a complication range, which stays from 1 to 5. */
export function rangeWithBonus(range: number, bonus: number): number {
  return clamp(range + bonus, { min: 1, max: MOST });
}
