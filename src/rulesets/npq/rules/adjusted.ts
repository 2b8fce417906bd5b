// What abilities change in a roll of a poignée.
import { modifiersOf, totalFor, type Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import type { Modifier } from "../../../core/rules/modifier.ts";

interface Adjustable {
  seuil: number;
  effects?: Modifier[];
  seuilShares?: Modifier[];
  shifts?: Modifier[];
  damage?: Modifier[];
}

/** Gives a roll with a line for each adjustment. It leaves the faces as they are. */
export function adjusted<R extends Adjustable>(roll: R, adjustments: readonly Adjustment[]): R {
  const plus = (lines: Modifier[] | undefined, what: string): Modifier[] => [
    ...(lines ?? []),
    ...modifiersOf(adjustments, what),
  ];
  return {
    ...roll,
    seuil: Math.max(0, roll.seuil + totalFor(adjustments, "seuil")),
    effects: plus(roll.effects, "dice"),
    seuilShares: plus(roll.seuilShares, "seuil"),
    shifts: plus(roll.shifts, "difficulty"),
    damage: plus(roll.damage, "damage"),
  };
}
