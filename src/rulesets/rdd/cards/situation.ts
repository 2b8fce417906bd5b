// What this game's tests tell abilities.
import type { CardSituation } from "../../../core/cards/situation.ts";
import type { Facts } from "../../../core/rules/abilities/applies.ts";
import type { Rolled, TestInput } from "../rules/test-input.ts";

/** The kinds of roll that an ability can ask for. Every roll is a `test`. */
export const ROLL_KINDS = ["test", "attack", "parry", "dodge", "care", "casting", "resistance"] as const;

/** The rows of an attack, which are also its ranges. */
export const WAYS = ["melee", "tir", "lancer"] as const;

/** Lists what is true of a test before its die. `weapon` is the id of the item that attacks or parries. */
export function testFacts(
  { row, skill, own }: Pick<TestInput, "row" | "skill" | "own">,
  kind = "",
  weapon = "",
): Facts {
  return {
    roll: ["test", kind].filter(Boolean),
    score: [row, skill, own?.name ?? ""].filter(Boolean),
    range: kind === "attack" ? [row] : [],
    item: weapon ? [weapon] : [],
  };
}

/** Describes a test that has been rolled. */
export function testSituation(rolled: Rolled, kind?: string, weapon?: string): CardSituation {
  const { quality, success, taskPoints } = rolled;
  return { facts: { ...testFacts(rolled, kind, weapon), result: [quality] }, success, numbers: { taskPoints } };
}

/** Describes a test whose consequences come with its die, so that no ability can change it afterwards. */
export function settledSituation(rolled: Rolled | null, kind?: string): CardSituation {
  return rolled ? { ...testSituation(rolled, kind), settled: true } : { facts: {} };
}
