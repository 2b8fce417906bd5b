import { expect, it } from "vitest";
import { RulesError } from "../../../src/core/rules/check.ts";
import { aspectPoints, nextScore, reputationAfter, XP_COSTS } from "../../../src/rulesets/npq/rules/growth.ts";

it.each([
  ["aspect", null, { to: 1, cost: 3 }],
  ["aspect", 2, { to: 3, cost: 6 }],
  ["attribut", 4, { to: 5, cost: 20 }],
  ["initiative", 1, { to: 2, cost: 6 }],
  ["attribut", -1, { to: 0, cost: 4 }],
  ["attribut", 5, { refused: "highestScore" }],
] as const)("prices %s from %s", (what, from, expected) => {
  expect(nextScore(what, from)).toMatchObject(expected);
});

it("follows the table's prices, and names one that is wrong", () => {
  expect(nextScore("aspect", 1, { ...XP_COSTS, aspect: 7 })).toEqual({ to: 2, cost: 14 });
  expect(() => nextScore("aspect", 1, { ...XP_COSTS, aspect: -1 })).toThrow(RulesError);
});

it("keeps an awarded reputation between 0 and 5", () => {
  expect([reputationAfter(1, 2), reputationAfter(0, 9), reputationAfter(1, -3), reputationAfter(7, 1)]).toEqual([
    3, 5, 0, 7,
  ]);
});

it("gives a faille's score back at creation", () => {
  const aspects = [
    { kind: "standard", score: 3 },
    { kind: "secret", score: 2 },
    { kind: "faille", score: 1 },
  ];
  expect(aspectPoints(aspects)).toBe(4);
});
