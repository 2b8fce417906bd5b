import { describe, expect, it } from "vitest";
import { daggerheart as dh, RulesError } from "../../../src/rules.ts";
import { attack } from "../../../src/rulesets/daggerheart/rules/adversary.ts";
import { netAdvantage } from "../../../src/rulesets/daggerheart/rules/duality.ts";
import { thresholdsOf, tierOf } from "../../../src/rulesets/daggerheart/rules/equipment.ts";
import { suffer } from "../../../src/rulesets/daggerheart/rules/harm.ts";

const physical = (amount, direct = false) => ({ amount, types: ["physical"], direct });
const magic = (amount) => ({ amount, types: ["magic"] });
const both = (amount) => ({ amount, types: ["magic", "physical"] });
const chainmail = { major: 8, severe: 16 };

describe("the duality roll", () => {
  it.each([
    ["meets the Difficulty with Fear", { hope: 5, fear: 7 }, [13, true, false, 0, 1, 0]],
    ["falls one short with Hope", { hope: 7, fear: 4 }, [12, false, false, 1, 0, 0]],
    ["is a critical on two 1s", { hope: 1, fear: 1 }, [3, true, true, 1, 0, 1]],
    ["has no Difficulty", { hope: 2, fear: 9, difficulty: undefined }, [12, null, false, 0, 1, 0]],
    ["is a critical with no Difficulty", { hope: 4, fear: 4, difficulty: undefined }, [9, true, true, 1, 0, 1]],
    ["has advantage", { hope: 5, fear: 4, advantageDie: 3 }, [13, true, false, 1, 0, 0]],
    ["has disadvantage", { hope: 9, fear: 4, disadvantageDie: 2 }, [12, false, false, 1, 0, 0]],
    ["has both", { hope: 9, fear: 4, advantageDie: 6, disadvantageDie: 1 }, [14, true, false, 1, 0, 0]],
    ["has advantage and Help", { hope: 9, fear: 4, advantageDie: 2, helpDice: [3, 5] }, [19, true, false, 1, 0, 0]],
    ["has disadvantage and Help", { hope: 9, fear: 4, disadvantageDie: 2, helpDice: [5] }, [17, true, false, 1, 0, 0]],
    ["is a reaction", { hope: 2, fear: 9, reaction: true, helpDice: [6] }, [12, false, false, 0, 0, 0]],
    ["is a critical reaction", { hope: 2, fear: 2, reaction: true }, [5, true, true, 0, 0, 0]],
  ])("%s", (_, roll, [total, success, critical, hopeGained, fearGained, stressCleared]) => {
    const expected = { total, success, critical, hopeGained, fearGained, stressCleared };
    expect(dh.test({ modifier: 1, difficulty: 13, ...roll })).toMatchObject(expected);
  });

  it("adds Help to advantage where the table stacks them", () => {
    const roll = { hope: 9, fear: 4, modifier: 1, advantageDie: 2, helpDice: [3, 5] };
    expect(dh.test(roll, { helpStacks: true }).total).toBe(21);
  });

  it("counts criticals below the Difficulty as successes", () => {
    // 78 of the 144 throws reach 13, and the doubles from 1 to 6 do not.
    expect(dh.odds({ modifier: 0, difficulty: 13 })).toMatchObject({ success: 84 / 144, critical: 1 / 12 });
    expect(dh.odds({ modifier: 0, difficulty: 99 }).success).toBe(1 / 12);
    expect(dh.odds({ modifier: 0, difficulty: 2 }).success).toBe(1);
  });

  it.each([
    [3, 1, 1],
    [1, 1, 0],
    [1, 2, -1],
  ])("nets %i advantages and %i disadvantages to %i", (advantages, disadvantages, net) => {
    expect(netAdvantage({ advantages, disadvantages })).toBe(net);
  });
});

it.each([
  ["meets Evasion", { face: 11 }, [12, true, false]],
  ["falls short", { face: 10 }, [11, false, false]],
  ["is a natural 20", { face: 20, difficulty: 30 }, [21, true, true]],
  ["keeps the higher die", { face: 3, advantageDie: 20 }, [21, true, true]],
  ["drops a 20", { face: 20, disadvantageDie: 3 }, [4, false, false]],
  ["adds dice", { face: 6, modifierDice: [1, 4] }, [12, true, false]],
])("an adversary's attack %s", (_, roll, [total, success, critical]) => {
  expect(attack({ modifier: 1, difficulty: 12, ...roll })).toMatchObject({ total, success, critical });
});

it.each([
  ["adds its bonus once", { sides: 8, faces: [4, 5], bonus: 3 }, 12],
  ["is critical", { sides: 10, faces: [2, 5, 9], bonus: 3, critical: true }, 49],
  ["is flat and critical", { sides: 0, faces: [], bonus: 2, critical: true }, 2],
  ["drops its lowest die", { sides: 10, faces: [7, 2, 5], bonus: 3, dropLowest: true, critical: true }, 35],
  ["would be negative", { sides: 4, faces: [1], bonus: -3 }, 0],
])("a damage roll %s", (_, roll, total) => {
  expect(dh.damageRoll(roll).total).toBe(total);
});

describe("taking damage", () => {
  const marks = (thresholds, amounts, settings?) =>
    amounts.map((amount) => dh.takeDamage({ hits: [physical(amount)], thresholds }, settings).hitPoints);

  it("goes by thresholds", () => {
    expect(marks(chainmail, [0, 7, 8, 15, 16, 32])).toEqual([0, 1, 2, 2, 3, 3]);
    expect(marks(chainmail, [31, 32], { massiveDamage: true })).toEqual([3, 4]);
  });

  it("never reaches an absent threshold", () => {
    expect(marks(null, [0, 99], { massiveDamage: true })).toEqual([0, 1]);
    expect(marks({ major: 4, severe: null }, [3, 4, 99], { massiveDamage: true })).toEqual([1, 2, 2]);
  });

  const resists = { resistances: ["physical"] };
  it.each([
    ["resistance rounds up", { hits: [physical(15)], ...resists }, [8, 2, 0]],
    ["a slot spares one", { hits: [physical(15)], ...resists, useArmor: true }, [8, 1, 1]],
    ["a slot spares the only one", { hits: [physical(3)], useArmor: true }, [3, 0, 1]],
    ["direct damage takes no slot", { hits: [physical(15, true)], ...resists, useArmor: true }, [8, 2, 0]],
    ["immunity takes no slot", { hits: [magic(20)], immunities: ["magic"], useArmor: true }, [0, 0, 0]],
    ["both types pass one resistance", { hits: [both(16)], ...resists }, [16, 3, 0]],
    ["both types pass one immunity", { hits: [both(16)], immunities: ["magic"] }, [16, 3, 0]],
    ["immunity and resistance halve both", { hits: [both(16)], ...resists, immunities: ["magic"] }, [8, 2, 0]],
    ["sources add up", { hits: [physical(5), physical(4)] }, [9, 2, 0]],
    ["a type is summed before halving", { hits: [physical(5), physical(5), magic(2)], ...resists }, [7, 1, 0]],
    ["a reaction halves first", { hits: [physical(13)], ...resists, halved: true }, [4, 1, 0]],
    ["a reduction comes last", { hits: [physical(16)], ...resists, reduction: 3 }, [5, 1, 0]],
    ["the direct part is a floor", { hits: [physical(8, true), physical(2)], useArmor: true }, [10, 2, 0]],
    ["armour works above that floor", { hits: [physical(8, true), physical(8)], useArmor: true }, [16, 2, 1]],
  ])("%s", (_, input, [amount, hitPoints, armorSlots]) => {
    expect(dh.takeDamage({ thresholds: chainmail, ...input })).toEqual({ amount, hitPoints, armorSlots });
  });

  it.each([
    ["beside the slot spent", 0, { hitPoints: 1, armor: 2 }],
    ["first, when one is left", 2, { hitPoints: 2, armor: 3 }],
    ["nowhere, when none is left", 3, { hitPoints: 2, armor: 3 }],
  ])("marks a forced slot %s", (_, value, expected) => {
    const empty = { value: 0, max: 6 };
    const target = { thresholds: { major: 7, severe: 14 }, hitPoints: empty, stress: empty, armor: { value, max: 3 } };
    const blow = { hits: [physical(9)], forcedSlots: 1 };
    expect(suffer({ target, blow, useArmor: true })).toMatchObject(expected);
  });
});

it.each([
  [2, 6, 2, [4, 0, false]],
  [5, 6, 1, [6, 0, true]],
  [5, 6, 3, [6, 1, true]],
  [6, 6, 4, [6, 1, true]],
  [6, 6, 0, [6, 0, true]],
  [0, 0, 1, [0, 1, false]],
])("Stress at %i of %i takes %i", (from, max, amount, [marked, hitPoints, vulnerable]) => {
  expect(dh.markStress({ marked: from, max, amount })).toEqual({ marked, hitPoints, vulnerable });
});

it("derives thresholds and tier", () => {
  expect(thresholdsOf({ level: 1, armor: { major: 7, severe: 15 } })).toEqual(chainmail);
  expect(thresholdsOf({ level: 3, armor: null })).toEqual({ major: 3, severe: 6 });
  expect([1, 2, 4, 5, 7, 8, 10].map(tierOf)).toEqual([1, 2, 2, 3, 3, 4, 4]);
});

it.each([
  ["hope", () => dh.test({ hope: 13, fear: 1, modifier: 0 })],
  ["modifier", () => dh.test({ hope: 1, fear: 2, modifier: "1" })],
  ["difficulty", () => dh.test({ hope: 1, fear: 1, modifier: 0, difficulty: NaN })],
  ["helpDice[1]", () => dh.test({ hope: 1, fear: 2, modifier: 0, helpDice: [1, 7] })],
  ["input", () => dh.test(null)],
  ["advantage", () => dh.odds({ modifier: 0, difficulty: 10, advantage: 2 })],
  ["difficulty", () => dh.odds({ modifier: 0 })],
  ["faces[0]", () => dh.damageRoll({ sides: 6, faces: [7], bonus: 0 })],
  ["faces", () => dh.damageRoll({ sides: 6, faces: Array(101).fill(1), bonus: 0 })],
  ["hits[0].types[0]", () => dh.takeDamage({ hits: [{ amount: 1, types: ["fire"] }], thresholds: null })],
  ["hits[0].amount", () => dh.takeDamage({ hits: [physical(1.5)], thresholds: null })],
  ["thresholds", () => dh.takeDamage({ hits: [physical(1)] })],
  ["massiveDamage", () => dh.takeDamage({ hits: [], thresholds: null }, { massiveDamage: "yes" })],
  ["amount", () => dh.markStress({ marked: 0, max: 6, amount: -1 })],
])("names a bad %s", (field, call) => {
  expect(call).toThrow(RulesError);
  expect(call).toThrow(`${field} must be`);
});
