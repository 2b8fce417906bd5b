// What the abilities that are used after a roll do to its dice. Each gives the dice to throw, and the roll with them.
import { totalFor, type Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import type { DiceSpec } from "../../../core/rules/typed-input.ts";
import { countFor } from "./abilities.ts";
import type { AttackInput } from "./adversary.ts";
import { ATTACK_SIDES, ADVANTAGE_SIDES, DUALITY_SIDES, type TestInput } from "./duality.ts";

/** A change to a roll. `faces` has one list for each group of `dice`. */
export interface Revision<R> {
  dice: DiceSpec[];
  revised(faces: readonly (readonly number[])[]): R;
}

type Advantaged = Pick<TestInput, "advantageDie" | "disadvantageDie">;

/** Gives a roll's advantage before and after the adjustments. A new source cancels one of the other kind. */
function advantages(roll: Advantaged, adjustments: readonly Adjustment[]): [before: number, after: number] {
  const before = Number(!!roll.advantageDie) - Number(!!roll.disadvantageDie);
  const added = countFor(adjustments, "advantage") - countFor(adjustments, "disadvantage", "hinder");
  return [before, Math.sign(before + added)];
}

function withSecondDie(roll: Advantaged, advantage: number, face: number | undefined): Advantaged {
  return {
    advantageDie: advantage > 0 ? (face ?? roll.advantageDie) : null,
    disadvantageDie: advantage < 0 ? (face ?? roll.disadvantageDie) : null,
  };
}

const thrown = (when: boolean, sides: number): DiceSpec => ({ count: Number(when), sides });

/** Revises a duality roll. A reroll throws both Duality Dice again, and keeps the others. */
export function revisedTest<R extends TestInput>(roll: R, adjustments: readonly Adjustment[]): Revision<R> {
  const [before, after] = advantages(roll, adjustments);
  return {
    dice: [
      thrown(countFor(adjustments, "reroll", "rerollHope") > 0, roll.hopeSides ?? DUALITY_SIDES),
      thrown(countFor(adjustments, "reroll", "rerollFear") > 0, DUALITY_SIDES),
      thrown(after !== 0 && after !== before, ADVANTAGE_SIDES),
    ],
    revised(faces) {
      const [hope = roll.hope, fear = roll.fear, second] = faces.map(([face]) => face);
      return {
        ...roll,
        ...{ hope, fear, modifier: roll.modifier + totalFor(adjustments, "bonus") },
        ...withSecondDie(roll, after, second),
        ...(countFor(adjustments, "swap") > 0 && { swapped: !roll.swapped }),
        ...(countFor(adjustments, "withHope") > 0 && { asHope: true }),
      };
    },
  };
}

/** Revises an adversary's roll. A reroll throws each of its d20s again. */
export function revisedAttack<R extends AttackInput>(roll: R, adjustments: readonly Adjustment[]): Revision<R> {
  const [before, after] = advantages(roll, adjustments);
  const again = countFor(adjustments, "reroll") > 0;
  return {
    dice: [thrown(again, ATTACK_SIDES), thrown(after !== 0 && (again || after !== before), ATTACK_SIDES)],
    revised(faces) {
      const [face = roll.face, second] = faces.map(([first]) => first);
      const modifier = roll.modifier + totalFor(adjustments, "bonus");
      return { ...roll, face, modifier, ...withSecondDie(roll, after, second) };
    },
  };
}

/** Revises some damage dice. A reroll throws again each die that shows its amount or less. */
export function revisedDamage<R extends { sides: number; faces: number[] }>(
  rolls: readonly R[],
  adjustments: readonly Adjustment[],
): Revision<R[]> {
  const limits = adjustments.map(({ what, value }) => (what === "rerollDamage" ? value : 0));
  const most = countFor(adjustments, "rerollAllDamage") > 0 ? Infinity : Math.max(0, ...limits);
  return {
    dice: rolls.map(({ sides, faces }) => ({ count: faces.filter((face) => face <= most).length, sides })),
    revised: (groups) =>
      rolls.map((roll, index) => {
        const fresh = [...(groups[index] ?? [])];
        return { ...roll, faces: roll.faces.map((face) => (face <= most ? (fresh.shift() ?? face) : face)) };
      }),
  };
}
