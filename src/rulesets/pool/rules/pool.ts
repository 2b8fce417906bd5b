import { MAX_DICE } from "../../../core/rules/check.ts";
import { totalOf, type Modifier } from "../../../core/rules/modifier.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { clamp, sum } from "../../../core/rules/track.ts";
import { LEVELS, lowestSuccess, type PoolSettings } from "./settings.ts";
import { build, helpFrom, type Built } from "./test.ts";

/** Lists what goes into a pool. */
export interface Makeup {
  bonuses: Modifier[];
  /** Each helper's own net bonus. */
  helpers: number[];
  /** Who the first of those helpers are. The others' bonuses were typed in. */
  helpedBy?: { uuid: string; name: string }[];
  modifier: number;
  /** The dice that effects and abilities add to this kind of roll. */
  effects?: Modifier[];
  /** The steps by which effects and abilities make the difficulty harder. */
  shifts?: Modifier[];
}

/** Builds the pool that a makeup gives. It refuses one with more dice than can be rolled. */
export function buildFrom(
  { bonuses, helpers, modifier, effects = [], shifts = [] }: Makeup,
  asked: number,
  settings: PoolSettings,
): Built | Refusal {
  const bonus = totalOf([...bonuses, ...effects]) + modifier;
  const difficulty = clamp(asked + totalOf(shifts), { min: 1, max: LEVELS.length });
  if (bonus + sum(helpers.map(helpFrom)) > MAX_DICE) return refuse("tooManyDice", { max: MAX_DICE });
  return build({ bonus, helpers, difficulty }, settings);
}

/** Counts the dice to throw. A die that must be confirmed is thrown twice. */
export function diceToThrow({ confirm, dice }: Built): number {
  return confirm ? 2 : dice;
}

/** Gives the positions of the dice that a reroll takes: the first that failed, and `most` at most. */
export function failedDice(
  { faces, difficulty }: { faces: readonly number[]; difficulty: number },
  most: number,
  settings: PoolSettings,
): number[] {
  const lowest = lowestSuccess(difficulty, settings);
  return faces.flatMap((face, at) => (face < lowest ? at : [])).slice(0, Math.max(0, most));
}

/** Puts new faces at the positions that were thrown again. Those left over are added dice. */
export function withNewFaces(faces: readonly number[], again: readonly number[], thrown: readonly number[]): number[] {
  return [...faces.map((face, at) => thrown[again.indexOf(at)] ?? face), ...thrown.slice(again.length)];
}
