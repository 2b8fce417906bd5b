import type { DiceSpec } from "../rules/typed-input.ts";
import { rollMode } from "./version.ts";

export interface Dice {
  /** One list for each group asked for, empty where the count was 0. */
  faces: number[][];
  rolls: Roll[];
  /** Rolled elsewhere and typed in. */
  typed: boolean;
}

/** Dice can be entered by hand, which may take minutes: read the actor's state again afterwards. */
export async function rollDice(dice: readonly DiceSpec[], { blind = false } = {}): Promise<Dice> {
  const thrown = dice.filter(({ count }) => count > 0);
  if (thrown.length === 0) return { faces: dice.map(() => []), rolls: [], typed: false };
  const roll = new Roll(thrown.map(({ count, sides }) => `${count}d${sides}`).join(" + "));
  await roll.evaluate({ allowInteractive: !blind && rollMode() !== "blind" });
  const results = roll.dice.map((term) => term.results.map(({ result }) => result));
  return { faces: dice.map(({ count }) => (count > 0 ? (results.shift() ?? []) : [])), rolls: [roll], typed: false };
}
