// What a roll tells abilities about itself, in its dialog and on its card.
import type { Facts } from "../../../core/rules/abilities/applies.ts";
import type { Scores } from "../../../core/rules/abilities/formula.ts";
import type { TestRequest } from "./request.ts";

/** Holds what a roller chose, as far as an ability can ask about it. */
interface Chosen {
  skill: string;
  drive: string;
  focus: boolean;
  bought?: number;
}

/** Gives the facts of a request, before its roller has chosen anything. */
export function requestFacts({ action, asset, modifiers }: TestRequest): Facts {
  return {
    roll: [action],
    range: action === "attack" ? [modifiers?.distance ? "long" : "close"] : [],
    item: asset ? [asset] : [],
  };
}

/** Lists the values of the fact `score`. */
export function scoresUsed({ skill, drive, focus, bought }: Chosen): string[] {
  return [skill, drive, ...(focus ? ["focus"] : []), ...(bought ? ["bought"] : [])];
}

/** Gives the facts of a test. */
export function testFacts(request: TestRequest, chosen: Chosen): Facts {
  return { ...requestFacts(request), score: scoresUsed(chosen) };
}

/** The numbers that a test's card gives to the abilities that answer it. */
export const TEST_NUMBERS = ["successes", "gained", "complications", "bought"] as const;

/** Holds a value for each of those numbers. */
export type TestNumbers = Scores & Record<(typeof TEST_NUMBERS)[number], number>;
