// What a ruleset's rules read of the abilities that take part in a roll.
import { type Distribution } from "../distribution.ts";
import type { Modifier, Named } from "../modifier.ts";
import { sum } from "../track.ts";
import type { DiceSpec } from "../typed-input.ts";
import { distributionOf } from "./formula.ts";
import { totalOf, type Play } from "./play.ts";

/** Holds one change to a roll or to harm, named after its ability. */
export interface Adjustment extends Named {
  what: string;
  /** The amount. It includes the dice once they are thrown. */
  value: number;
  /** The dice that are yet to be thrown. */
  dice: DiceSpec[];
  /** The dice that `value` includes. */
  thrown: DiceSpec[];
  options: string[];
  /** The UUID of the target whose own ability this is. Absent for the roller's. */
  target?: string;
}

/** Lists the adjustments of one use. */
export function adjustmentsOf({ name, landings }: Play): Adjustment[] {
  return landings.flatMap((landing) => {
    const { kind, what, amount, faces, options = [], lasting } = landing;
    const dice = amount?.dice ?? [];
    if (kind !== "adjust" || lasting) return [];
    return { name, what, value: totalOf(landing), dice: faces ? [] : dice, thrown: faces ? dice : [], options };
  });
}

/** Gives the adjustments of one kind as labelled lines. Dice that are yet to be thrown are left out. */
export function modifiersOf(adjustments: readonly Adjustment[], what: string): Modifier[] {
  return adjustments.flatMap(({ what: own, key, name, value }) =>
    own === what && value ? { ...(key ? { key } : { name }), value } : [],
  );
}

/** Adds up the adjustments of one kind. */
export function totalFor(adjustments: readonly Adjustment[], what: string): number {
  return sum(modifiersOf(adjustments, what).map(({ value }) => value));
}

/** Gives the exact chance of each total of the dice of one kind that are yet to be thrown. With none, it is a sure 0. */
export function spreadOf(adjustments: readonly Adjustment[], what: string): Distribution {
  return distributionOf({ value: 0, dice: adjustments.flatMap((each) => (each.what === what ? each.dice : [])) });
}

/** Averages a chance over a spread, such as the odds of a roll over the faces of an added die. */
export function averageOver(spread: Distribution, chanceAt: (value: number) => number): number {
  const chances = [...spread].map(([value, weight]) => ({ chance: chanceAt(value), weight }));
  // Dividing keeps a certainty at exactly 1.
  return sum(chances.map(({ chance, weight }) => chance * weight)) / sum(chances.map(({ weight }) => weight));
}
