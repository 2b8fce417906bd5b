// A ranger's companion: its starting numbers, and what each level can teach it.
import { clamp } from "../../../core/rules/track.ts";

/** A new companion's numbers. */
export const NEW_COMPANION = { evasion: 10, stress: 3, sides: 6 };

/** What each Aware training adds to its Evasion. */
export const AWARE_EVASION = 2;
/** The sides of a bonded companion's dice. */
export const RESCUE_SIDES = 6;

/** What a companion can learn. Vicious comes in two kinds, which share their slots. */
export const TRAININGS = [
  "intelligent",
  "light",
  "comfort",
  "armored",
  "viciousDie",
  "viciousRange",
  "resilient",
  "bonded",
  "aware",
] as const;
/** One thing that a companion can learn. */
export type Training = (typeof TRAININGS)[number];

const ONCE: readonly Training[] = ["light", "comfort", "armored", "bonded"];
const MOST_TIMES = 3;
const DICE = [4, 6, 8, 10, 12, 20];

/** Counts the times that a training can still be taken. */
export function timesLeft(kind: Training, taken: readonly Training[]): number {
  const group = (each: Training): string => (each.startsWith("vicious") ? "vicious" : each);
  const used = taken.filter((each) => group(each) === group(kind)).length;
  return Math.max(0, (ONCE.includes(kind) ? 1 : MOST_TIMES) - used);
}

/** Counts the trainings that a companion has earned: one for each level of its partner after the first, and `extra`. */
export function trainingsEarned(level: number, extra: number): number {
  return Math.max(0, level - 1) + Math.max(0, extra);
}

/** Gives the die that is some sizes larger, up to a d20. */
export function largerDie(sides: number, steps: number): number {
  const larger = DICE.filter((each) => each > sides);
  return steps > 0 ? (larger[clamp(steps, { min: 1, max: larger.length }) - 1] ?? sides) : sides;
}

/** Gives the die that is one size smaller, down to a d4. */
export function smallerDie(sides: number): number {
  return DICE.findLast((each) => each < sides) ?? sides;
}

/** Tells whether a bonded companion's dice get its partner up. */
export function rescues(faces: readonly number[]): boolean {
  return faces.includes(RESCUE_SIDES);
}

/** Gives the chance that so many dice do. */
export function rescueOdds(dice: number): number {
  return 1 - (1 - 1 / RESCUE_SIDES) ** dice;
}
