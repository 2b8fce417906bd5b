import type { DiceSpec } from "../rules/typed-input.ts";
import { rollMode } from "./version.ts";

export interface Dice {
  /** One list for each group asked for, empty where the count was 0. */
  faces: number[][];
  rolls: Roll[];
  /** Rolled elsewhere and typed in. */
  typed: boolean;
}

export const TYPE_DICE = "typeDice";

export function diceFormula(dice: readonly DiceSpec[], separator = ", "): string {
  return dice.flatMap(({ count, sides }) => (count > 0 ? `${count}d${sides}` : [])).join(separator);
}

/**
 * Dice can be entered by hand, which may take minutes: read the actor's state again afterwards.
 * `typed` says whether to ask for the faces, in place of the user's setting.
 */
export async function rollDice(
  dice: readonly DiceSpec[],
  { blind, typed }: { blind?: boolean; typed?: boolean } = {},
): Promise<Dice> {
  const formula = diceFormula(dice, " + ");
  if (!formula) return { faces: dice.map(() => []), rolls: [], typed: false };
  const allowInteractive = !blind && rollMode() !== "blind";
  if (allowInteractive && (typed ?? game.settings.get("quinte", TYPE_DICE))) {
    const faces = await (await import("../apps/typed-dice.ts")).askFaces(dice);
    if (faces) return { faces, rolls: [], typed: true };
  }
  const roll = new Roll(formula);
  await roll.evaluate({ allowInteractive });
  const results = roll.dice.map((term) => term.results.map(({ result }) => result));
  return { faces: dice.map(({ count }) => (count > 0 ? (results.shift() ?? []) : [])), rolls: [roll], typed: false };
}
