import { describe, expect, it } from "vitest";
import { daggerheart as dh, RulesError } from "../../../src/rules.ts";
import { deathOdds, riskSplits } from "../../../src/rulesets/daggerheart/rules/death.ts";
import { cardLimit } from "../../../src/rulesets/daggerheart/rules/levels.ts";
import { restFear } from "../../../src/rulesets/daggerheart/rules/rest.ts";
import {
  COUNTDOWNS,
  gmActsNext,
  groupModifier,
  hordeThinned,
  minionOverkill,
} from "../../../src/rulesets/daggerheart/rules/scene.ts";

it.each([
  [{ hope: 2 }, { hope: 2 }, undefined],
  [{ hope: 3 }, { hope: 2 }, "lacks.hope"],
  [{ hope: 1, stress: 2 }, { hope: 6, stress: 1 }, "lacks.stress"],
  [{ stress: 1 }, { stress: 0 }, "lacks.stress"],
  [{ stress: 0 }, { stress: -1 }, undefined],
  [{ fear: 1 }, {}, "lacks.fear"],
  [{ uses: 1 }, { uses: 0 }, "lacks.uses"],
])("pays %o from %o whole or not at all", (cost, means, refused) => {
  expect(dh.cannotPay({ cost, means })?.refused).toBe(refused);
});

describe("death moves", () => {
  it.each([
    [4, 6, { scar: true, hope: 5, hopeMax: 5, ends: false }],
    [5, 6, { scar: false, hope: 6, hopeMax: 6, ends: false }],
    [1, 1, { scar: true, hope: 0, hopeMax: 0, ends: true }],
  ])("avoids death at level 4 on a %i with %i slots", (face, hopeMax, expected) => {
    expect(dh.avoidDeath({ face, level: 4, hope: hopeMax, hopeMax })).toEqual(expected);
  });

  it("risks it all", () => {
    expect([7, 3, 5].map((hope) => dh.riskItAll({ hope, fear: 5 }))).toEqual(["stands", "dies", "restored"]);
    const odds = deathOdds({ level: 4 });
    for (const [name, throws] of Object.entries({ scar: 48, stands: 66, dies: 66, restored: 12 })) {
      expect(odds[name]).toBeCloseTo(throws / 144, 12);
    }
  });

  it.each([
    [3, 6, 6, "3+0 2+1 1+2"],
    [7, 6, 2, "6+1 5+2"],
    [12, 5, 3, "5+3"],
  ])("splits %i between %i HP and %i Stress", (amount, hitPoints, stress, expected) => {
    const splits = riskSplits({ amount, hitPoints, stress });
    expect(splits.map((each) => `${each.hitPoints}+${each.stress}`).join(" ")).toBe(expected);
  });
});

it("rests", () => {
  expect([1, 2, 5, 8].map((level) => dh.downtime({ move: "hitPoints", level, face: 3 }))).toEqual([4, 5, 6, 7]);
  expect(dh.downtime({ move: "armor", long: true, level: 1 })).toBeNull();
  expect(["prepare", "together"].map((move) => dh.downtime({ move, level: 1 }))).toEqual([1, 2]);
  expect([false, true].map((long) => restFear({ face: 2, long, characters: 4 }))).toEqual([2, 6]);
});

it.each([
  [3, 3, [1, 3, 0, 0, 0, 0], false],
  [9, 8, [1, 2, 0, 0, 0, 0], false],
  [8, 9, [1, 1, 1, 0, 1, 0], true],
  [2, 1, [1, 0, 2, 0, 0, 0], true],
  [1, 2, [1, 0, 3, 0, 1, 0], true],
])("moves each kind of countdown on Hope %i, Fear %i", (hope, fear, ticks, gm) => {
  const result = dh.test({ hope, fear, modifier: 0, difficulty: 12 });
  expect(COUNTDOWNS.map((kind) => dh.countdownTick({ kind, result }))).toEqual(ticks);
  expect(gmActsNext(result)).toBe(gm);
});

it("counts groups, minions and hordes", () => {
  expect(groupModifier({ successes: [true, false, true, true] })).toBe(2);
  expect([2, 3, 7].map((damage) => minionOverkill({ damage, per: 3 }))).toEqual([0, 1, 2]);
  expect([2, 3].map((marked) => hordeThinned({ marked, max: 5 }))).toEqual([false, true]);
  expect(hordeThinned({ marked: 3, max: 6 })).toBe(true);
});

it("counts known Help dice in the odds", () => {
  // A 5 makes Difficulty 18 the same as 13 unaided: 78 throws, and six lower doubles.
  expect(dh.odds({ modifier: 0, difficulty: 18, helpDice: [3, 5] }).success).toBeCloseTo(84 / 144, 12);
});

it.each([false, true])("previews Hit Points as every throw would mark them (drop the lowest: %s)", (dropLowest) => {
  const expected = [0.4, 0, 0, 0, 0];
  const marks = (amount) => [1, 5, 9, 18].filter((from) => amount >= from).length;
  for (let index = 0; index < 216; index++) {
    const faces = [1, 6, 36].map((step) => 1 + (Math.floor(index / step) % 6));
    const [a, b] = dropLowest ? faces.sort((x, y) => y - x) : faces;
    expected[marks(a + b - 2)] += 0.5 / 216;
    expected[marks(a + b - 2 + 12)] += 0.1 / 216;
  }
  const damage = { count: 2, sides: 6, bonus: -2, types: ["physical"], dropLowest };
  const input = { success: 0.6, critical: 0.1, damage, thresholds: { major: 5, severe: 9 } };
  expect(dh.markOdds(input, { massiveDamage: true })).toEqual(expected.map((each) => expect.closeTo(each, 12)));
});

describe("levels", () => {
  const pick = (kind, tier = 2, ...chosen) => ({ kind, tier, chosen });
  const up = (level, picks, more = {}) =>
    dh.levelUp({ level, proficiency: 1, hitPoints: 6, stress: 6, history: [], picks, ...more });
  const after = (level, ...picks) => ({ history: [{ level, picks }] });
  const plain = [pick("hitPoints"), pick("stress")];
  const nimble = pick("traits", 2, "agility", "finesse");

  it("adds Proficiency at 2, 5 and 8", () => {
    expect([1, 2, 3, 4, 5, 6, 7, 8, 9].map((level) => up(level, plain).proficiency)).toEqual([
      1, 0, 0, 1, 0, 0, 1, 0, 0,
    ]);
    expect(up(4, [pick("proficiency", 3)])).toEqual({ level: 5, proficiency: 2 });
  });

  it.each([
    ["topLevel", 10, plain, {}],
    ["twoPicks", 1, [pick("evasion")], {}],
    ["twoPicks", 4, [pick("proficiency", 3), pick("stress")], {}],
    ["noSlot", 1, [pick("evasion"), pick("evasion")], {}],
    ["noSlot", 1, [pick("evasion", 3), pick("stress")], {}],
    ["noSlot", 1, [pick("proficiency")], {}],
    ["noSlot", 2, plain, after(2, pick("stress"), pick("stress"))],
    ["noSlot", 5, [pick("multiclass", 3)], after(5, pick("subclass", 3))],
    ["noSlot", 5, [pick("subclass", 3), pick("stress")], after(5, pick("multiclass", 3))],
    ["noSlot", 7, [pick("multiclass", 4)], after(5, pick("multiclass", 3))],
    [undefined, 7, [pick("subclass", 4), pick("stress")], after(5, pick("multiclass", 3))],
    ["twoTraits", 1, [nimble, nimble], {}],
    ["twoTraits", 3, [nimble, pick("stress")], after(2, nimble)],
    [undefined, 4, [nimble, pick("stress")], after(2, nimble)],
    ["twoExperiences", 1, [pick("experiences", 2, "a"), pick("stress")], {}],
    ["capped.hitPoints", 1, [pick("hitPoints"), pick("hitPoints")], { hitPoints: 11 }],
    ["capped.stress", 1, plain, { stress: 12 }],
    ["capped.proficiency", 7, [pick("proficiency", 4)], { proficiency: 5 }],
  ])("gives %s from level %i", (refused, level, picks, more) => {
    expect(up(level, picks, more).refused).toBe(refused);
  });

  it("limits cards by level, slot and multiclass", () => {
    const limits = [{}, { tier: 2 }, { multiclass: true }].map((more) => cardLimit({ level: 5, ...more }));
    expect(limits).toEqual([5, 4, 3]);
  });
});

it.each([
  ["face", () => dh.avoidDeath({ face: 13, level: 1, hope: 0, hopeMax: 6 })],
  ["move", () => dh.downtime({ move: "project", level: 1 })],
  ["per", () => minionOverkill({ damage: 3, per: 0 })],
  ["cost.hope", () => dh.cannotPay({ cost: { hope: -1 }, means: {} })],
  ["success", () => dh.markOdds({ success: 2, critical: 0 })],
])("names %s when it is impossible", (field, call) => {
  expect(call).toThrow(RulesError);
  expect(call).toThrow(field);
});
