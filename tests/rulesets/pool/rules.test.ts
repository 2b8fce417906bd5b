import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { failedDice, withNewFaces } from "../../../src/rulesets/pool/rules/pool.ts";
import { pool, RulesError } from "../../../src/rules.ts";

describe("building and rolling a pool", () => {
  it.each([
    {
      when: "Champollion dates the statuette",
      bonus: 5,
      asked: 2,
      dice: 5,
      at: 2,
      faces: [1, 2, 3, 5, 6],
      successes: 3,
    },
    { when: "Youri shoots", bonus: 4, asked: 2, dice: 4, at: 2, faces: [1, 2, 2, 5], successes: 1 },
    { when: "Youri misses", bonus: 4, asked: 2, dice: 4, at: 2, faces: [1, 1, 2, 2], successes: 0 },
    {
      when: "a helper with 3 gives 1",
      bonus: 2,
      helpers: [3],
      asked: 4,
      dice: 3,
      at: 4,
      faces: [2, 4, 5],
      successes: 1,
    },
    {
      when: "a helper with -1 hinders",
      bonus: 3,
      helpers: [-1],
      asked: 3,
      dice: 2,
      at: 3,
      faces: [3, 3],
      successes: 0,
    },
    { when: "helpers are halved apart", bonus: 1, helpers: [1, 1], asked: 1, dice: 1, at: 1, faces: [2], successes: 1 },
    { when: "help lifts off Point Zéro", bonus: 0, helpers: [2], asked: 2, dice: 1, at: 2, faces: [3], successes: 1 },
    { when: "Point Zéro is harder", bonus: -1, asked: 2, dice: 1, at: 3, zero: true, faces: [3], successes: 0 },
    { when: "nothing is harder", bonus: 0, asked: 5, dice: 1, at: 5, zero: true, faces: [6], successes: 1 },
  ])("$when", ({ bonus, helpers, asked, dice, at, zero = false, faces, successes }) => {
    expect(pool.build({ bonus, helpers, difficulty: asked })).toMatchObject({ dice, difficulty: at, pointZero: zero });
    expect(pool.test({ difficulty: at, faces })).toEqual({ successes, success: successes > 0 });
  });

  it("follows the setting for Point Zéro at the hardest level", () => {
    const input = { bonus: 0, difficulty: 5 };
    expect(pool.build(input, { pointZeroHardest: "impossible" })).toEqual({ refused: "impossible" });
    expect(pool.build({ bonus: 0, difficulty: 4 }, { pointZeroHardest: "confirm" })).toMatchObject({ confirm: false });
    const built = pool.build(input, { pointZeroHardest: "confirm" });
    expect(pool.odds(built).success).toBeCloseTo(1 / 36, 12);
    expect(
      [
        [6, 6],
        [6, 5],
        [5, 6],
      ].map((faces) => pool.test({ ...built, faces }).successes),
    ).toEqual([1, 0, 0]);
  });

  it("has the odds 1 - (1 - faces/6)^dice, for any difficulties", () => {
    const counts = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 5, maxLength: 5 });
    fc.assert(
      fc.property(
        counts,
        fc.integer({ min: 1, max: 5 }),
        fc.integer({ min: 1, max: 100 }),
        (faces, difficulty, dice) => {
          const settings = { difficulties: faces.map((each) => ({ faces: each })) };
          const expected = 1 - (1 - faces[difficulty - 1] / 6) ** dice;
          expect(pool.odds({ dice, difficulty }, settings).success).toBeCloseTo(expected, 12);
        },
      ),
      { seed: 1 },
    );
  });
});

it.each([
  { when: "Gunther is behind his barricade", successes: 1, weapon: 6, defence: 3, hit: true, damage: 4, works: false },
  { when: "the rifle misses", successes: 0, weapon: 6, defence: 3, hit: false, damage: 0, works: false },
  { when: "a punch meets armour", successes: 2, weapon: 0, defence: 3, hit: true, damage: 0, works: false },
  { when: "an illusion beats PSY", successes: 3, weapon: 0, defence: 2, hit: true, damage: 1, works: true },
  {
    when: "a miss meets a negative defence",
    successes: 0,
    weapon: 0,
    defence: -2,
    hit: false,
    damage: 0,
    works: false,
  },
])("damage when $when", ({ successes, weapon, defence, hit, damage, works }) => {
  expect(pool.damage({ successes, weapon, defence })).toEqual({ hit, damage, works });
});

it.each([
  [[3, 1], [2, 1], "initiator", "dice"],
  [[5, 1], [2, 2], "opponent", "successes"],
  [[2, 0], [3, 0], "opponent", "dice"],
  [[2, 0], [2, 0], "initiator", "initiative"],
])("%j against %j goes to the %s on %s", (first, second, winner, by) => {
  const [initiator, opponent] = [first, second].map(([dice, successes]) => ({ dice, successes }));
  expect(pool.confront({ initiator, opponent })).toEqual({ winner, by });
});

it("heals in four ways", () => {
  const healed = (way) => [0, 1, 3].map((successes) => pool.care({ way, successes }).healed);
  expect(["firstAid", "medicine", "hospital"].map(healed)).toEqual([
    [0, 1, 1],
    [0, 1, 3],
    [2, 3, 5],
  ]);
  expect(["home", "hospital"].map((place) => pool.rest({ nights: 3, place }).healed)).toEqual([3, 6]);
});

it.each([
  ["voie", 2, { cost: 9, level: 3 }],
  ["axe", 1, { cost: 10, level: 2 }],
  ["fil", 2, { cost: 12, level: 3 }],
  ["don", null, { cost: 10, level: 1 }],
  ["voie", null, { cost: 5, level: 1 }],
  ["axe", -2, { cost: 5, level: -1 }],
  ["axe", null, { refused: "notForSale" }],
  ["malediction", -1, { refused: "notForSale" }],
])("prices a %s at level %s", (kind, level, expected) => {
  expect(pool.xpCost({ kind, level })).toEqual(expected);
});

it.each([
  ["faces[1]", () => pool.test({ difficulty: 2, faces: [1, 7] })],
  ["faces[0]", () => pool.test({ difficulty: 2, faces: ["6"] })],
  ["faces", () => pool.test({ difficulty: 2, faces: [] })],
  ["faces", () => pool.test({ difficulty: 2, faces: Array(101).fill(1) })],
  ["difficulty", () => pool.test({ faces: [1] })],
  ["difficulty", () => pool.odds({ dice: 1, difficulty: 6 })],
  ["dice", () => pool.odds({ dice: 101, difficulty: 1 })],
  ["bonus", () => pool.build({ bonus: 1.5, difficulty: 1 })],
  ["bonus", () => pool.build({ bonus: 101, difficulty: 1 })],
  ["helpers[0]", () => pool.build({ bonus: 1, helpers: [NaN], difficulty: 1 })],
  ["input", () => pool.damage()],
  ["opponent", () => pool.confront({ initiator: { dice: 1, successes: 0 } })],
  ["initiator.successes", () => pool.confront({ initiator: { dice: 1, successes: 2 }, opponent: {} })],
  ["pointZeroHardest", () => pool.build({ bonus: 1, difficulty: 1 }, { pointZeroHardest: "never" })],
])("names %s when it is impossible", (field, call) => {
  expect(call).toThrow(RulesError);
  expect(call).toThrow(`${field} must be`);
});

it("a reroll takes the first dice that failed, and added dice come last", () => {
  const again = failedDice({ faces: [3, 6, 1, 2], difficulty: 3 }, 2, {});
  expect(again).toEqual([0, 2]);
  expect(withNewFaces([3, 6, 1, 2], again, [5, 4, 6])).toEqual([5, 6, 4, 2, 6]);
  expect(failedDice({ faces: [1, 6], difficulty: 3 }, -1, {})).toEqual([]);
});
