// What an Active Effect can add to a test, and the limits that the rules put on it.
import { clamp } from "../../../core/rules/track.ts";
import type { Skill } from "./character.ts";
import { BASE_DICE, type Approach } from "./test.ts";

/** The most dice that a test can have, and the widest complication range. */
const MOST = 5;
/** The most dice that can be bought. */
const MOST_BOUGHT = 3;

/** Names a part of a test that takes a bonus. */
export type TestPart = "target" | "difficulty" | "range" | "dice";

/** Effects store these names, after `system.bonuses.`. */
const KINDS: Record<Skill | "any", Record<TestPart, string>> = {
  any: { target: "target", difficulty: "difficulty", range: "range", dice: "dice" },
  battle: { target: "battleTarget", difficulty: "battleDifficulty", range: "battleRange", dice: "battleDice" },
  communicate: {
    target: "communicateTarget",
    difficulty: "communicateDifficulty",
    range: "communicateRange",
    dice: "communicateDice",
  },
  discipline: {
    target: "disciplineTarget",
    difficulty: "disciplineDifficulty",
    range: "disciplineRange",
    dice: "disciplineDice",
  },
  move: { target: "moveTarget", difficulty: "moveDifficulty", range: "moveRange", dice: "moveDice" },
  understand: {
    target: "understandTarget",
    difficulty: "understandDifficulty",
    range: "understandRange",
    dice: "understandDice",
  },
};

/** Names the bonus to one part of any test, or of one skill's tests. */
export function bonusKind(part: TestPart, skill?: Skill): string {
  return KINDS[skill ?? "any"][part];
}

/** Every kind of bonus: those to any test, then each skill's. */
export const BONUS_KINDS = Object.values(KINDS).flatMap((parts) => Object.values(parts));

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
