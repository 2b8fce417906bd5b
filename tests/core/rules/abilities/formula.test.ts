import { expect, test } from "vitest";
import { amountOf, distributionOf, formulaOf, numberOf } from "../../../../src/core/rules/abilities/formula.ts";

const SCORES = { agility: 3, tier: 2, hitPoints: 6 };
const written = (formula: string) => formulaOf(amountOf(formula, SCORES));

test.each([
  ["", "0"],
  ["ceil(agility / 2)", "2"],
  ["agility / 2", "1"],
  ["-agility / 2", "-2"],
  ["1/3 + 1/3 + 1/3", "1"],
  ["d6", "1d6"],
  ["2D6 − 1", "2d6-1"],
  ["(tier)d6 + Agility", "2d6+3"],
  ["tier d8", "2d8"],
  ["tier × d4", "2d4"],
  ["1d(2 * agility)", "1d6"],
  ["max(1, tier - 5)d6", "1d6"],
  ["(tier - 5)d6", "0"],
  ["HITPOINTS + 1d4 + 1d8", "1d4+1d8+6"],
])("%j comes to %s", (formula, expected) => expect(written(formula)).toBe(expected));

test.each([
  ["agilty", "formulaName"],
  ["constructor", "formulaName"],
  ["constructor(1)", "formulaName"],
  ["agility.length", "formulaSyntax"],
  ["'a'", "formulaSyntax"],
  ["1 +", "formulaSyntax"],
  ["1 2", "formulaSyntax"],
  ["1 ? 2 : 3", "formulaSyntax"],
  ["min(1)", "formulaArguments"],
  ["1 / (tier - 2)", "formulaZero"],
  ["1d6 * 1d6", "formulaDice"],
  ["ceil(1d6 / 2)", "formulaDice"],
  ["1d0", "formulaSides"],
  ["101d6", "formulaMany"],
  ["1e300 * 1e300", "formulaLarge"],
  ["1+".repeat(101), "formulaLong"],
])("%j is refused as %s", (formula, refused) => expect(amountOf(formula, SCORES)).toMatchObject({ refused }));

test("a count takes no dice", () => expect(numberOf("1d4", SCORES)).toEqual({ refused: "formulaNoDice" }));

test("2d6 + 1 comes to 8 in six throws of the 36", () => {
  expect(distributionOf(amountOf("2d6 + 1", {})).get(8)).toBeCloseTo(6 / 36, 12);
});
