import { expect, it } from "vitest";
import { softened } from "../../../src/rulesets/daggerheart/rules/abilities.ts";
import { odds, test } from "../../../src/rulesets/daggerheart/rules/duality.ts";
import { suffer } from "../../../src/rulesets/daggerheart/rules/harm.ts";
import { markOdds } from "../../../src/rulesets/daggerheart/rules/preview.ts";
import { revisedAttack, revisedTest } from "../../../src/rulesets/daggerheart/rules/revision.ts";

const adjust = (what, value = 0) => [{ name: what, what, value, dice: [], thrown: [], options: [] }];

it("counts the odds of a d20 Hope Die", () => {
  // Of 240 throws, 12 are pairs, and 30, 31 and 32 come in 3, 2 and 1 ways.
  expect(odds({ modifier: 0, difficulty: 30, hopeSides: 20 })).toMatchObject({ success: 18 / 240, critical: 12 / 240 });
});

it.each(["swap", "withHope"])("makes a roll with Fear one with Hope, by %s", (what) => {
  const roll = revisedTest({ hope: 2, fear: 9, modifier: 0 }, adjust(what)).revised([]);
  expect(test(roll)).toMatchObject({ total: 11, hopeGained: 1, fearGained: 0 });
});

it("cancels an advantage with a later disadvantage, and throws no die for it", () => {
  const { dice, revised } = revisedAttack({ face: 3, advantageDie: 18, modifier: 0 }, adjust("disadvantage"));
  expect(dice.map(({ count }) => count)).toEqual([0, 0]);
  expect(revised([[], []])).toMatchObject({ face: 3, advantageDie: null, disadvantageDie: null });
});

it.each([
  ["severity", 1, { hitPoints: 1, armor: 1 }],
  ["severity", 3, { hitPoints: 0, armor: 0 }],
  ["reduction", 10, { hitPoints: 0, armor: 1 }],
  ["halve", 0, { hitPoints: 1, armor: 1 }],
])("meets Severe damage with %s %i, and a slot only if it spares a Hit Point", (what, value, marks) => {
  const free = { value: 0, max: 6 };
  const target = { thresholds: { major: 7, severe: 14 }, hitPoints: free, stress: free, armor: free };
  const blow = softened({ hits: [{ amount: 14, types: ["physical"] }] }, adjust(what, value));
  expect(suffer({ target, blow, useArmor: true })).toMatchObject(marks);
});

it("counts dice of another size in the preview", () => {
  const damage = { count: 1, sides: 4, bonus: 0, types: ["magic"], extra: [{ count: 1, sides: 6 }] };
  // A d4 and a d6 make 9 or more in 3 throws of 24.
  expect(markOdds({ success: 1, critical: 0, damage, thresholds: { major: 9, severe: null } })[2]).toBeCloseTo(3 / 24);
});
