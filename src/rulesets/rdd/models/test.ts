// The rules of a test, under this world's settings.
import { nameOf } from "../../../core/foundry/i18n.ts";
import { modifiersOf, type Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import type { Share } from "../rules/effects.ts";
import { resolveTest, type Rolled, type TestInput } from "../rules/test-input.ts";
import { odds, type Attempt } from "../rules/test.ts";
import { settings } from "./settings.ts";

/** Lists the adjustments of one kind, by the names of their abilities. */
export function sharesOf(adjustments: readonly Adjustment[], what: string): Share[] {
  return modifiersOf(adjustments, what).map((each) => [nameOf(each), each.value]);
}

/** Gives a test's chance of success, from 0 to 1. */
export function chanceOf(attempt: Attempt): number {
  return odds(attempt, settings.get()).success;
}

/** Reads a d100 against a test. */
export function testResult(attempt: TestInput, face: number): Rolled {
  return resolveTest(attempt, face, settings.get());
}
