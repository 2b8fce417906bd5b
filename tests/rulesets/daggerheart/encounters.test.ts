import { describe, expect, it } from "vitest";
import { newAbility } from "../../../src/core/rules/abilities/ability.ts";
import { namedAmong } from "../../../src/core/rules/plurals.ts";
import { countdownFrom } from "../../../src/rulesets/daggerheart/rules/countdown.ts";
import { battlePoints, type Fight, type Foes } from "../../../src/rulesets/daggerheart/rules/encounter.ts";
import { scaledAbility, scaledAdversary, scaledDice } from "../../../src/rulesets/daggerheart/rules/scaling.ts";
import { countdownTick } from "../../../src/rulesets/daggerheart/rules/scene.ts";

const foes = (role: Foes["role"], count = 1, tier = 2): Foes => ({ role, count, tier });
const dice = (count: number, sides: number, bonus: number) => ({ count, sides, bonus });

describe("Battle Points", () => {
  it.each<[Partial<Fight>, number, number]>([
    [{}, 14, 0],
    [{ size: 3, pace: "easier", foes: [foes("bruiser"), foes("leader")] }, 10, 7],
    [{ pace: "harder", fierce: true, foes: [foes("solo"), foes("horde")] }, 14, 7],
    [{ foes: [foes("solo", 2)] }, 12, 10],
    [{ foes: [foes("solo"), foes("solo", 1, 3)] }, 12, 10],
    [{ foes: [foes("standard", 2, 1), foes("skulk", 1, 1), foes("ranged")] }, 16, 8],
    [{ foes: [foes("minion", 8), foes("social"), foes("support")] }, 15, 4],
    [{ foes: [foes("minion", 5), foes("solo", 0)] }, 15, 2],
  ])("%j", (fight, budget, spent) => {
    expect(battlePoints({ size: 4, tier: 2, pace: "usual", fierce: false, foes: [], ...fight })).toMatchObject({
      budget,
      spent,
    });
  });
});

describe("changing tier", () => {
  const scaling = (from: number, to: number) => ({ of: "adversary", from, to }) as const;

  it("takes a benchmark adversary to the next benchmarks", () => {
    const usual = { thresholds: { major: 7, severe: 12 }, minion: null, horde: null };
    expect(scaledAdversary({ ...usual, attack: { modifier: 1, damage: dice(1, 8, 3) } }, scaling(1, 3))).toEqual({
      ...usual,
      thresholds: { major: 20, severe: 32 },
      attack: { modifier: 3, damage: dice(3, 8, 6) },
    });
  });

  it("leaves a minion with no thresholds and no dice", () => {
    const imp = { thresholds: { major: null, severe: null }, minion: 3, horde: null };
    expect(scaledAdversary({ ...imp, attack: { modifier: -2, damage: dice(0, 6, 2) } }, scaling(1, 4))).toEqual({
      ...imp,
      minion: 13,
      attack: { modifier: 1, damage: dice(0, 6, 9) },
    });
  });

  it("keeps at least one die, and no penalty", () => {
    expect(scaledDice(dice(1, 20, 0), scaling(4, 1))).toEqual(dice(1, 20, 0));
    expect(scaledDice(dice(4, 12, 15), scaling(4, 1))).toEqual(dice(1, 12, 3));
  });

  it("scales only an ability's plain damage and Difficulty", () => {
    const amounts = ["1d6+1", "(tier)d6", "1d6+1d4"].map((amount) => ({ what: "damage", amount }));
    const outcomes = [...amounts, { what: "markStress", amount: "2" }];
    const scaled = scaledAbility(newAbility({ resist: { difficulty: "12" }, outcomes }), {
      ...scaling(1, 2),
      of: "environment",
    });
    expect(scaled.outcomes.map(({ amount }) => amount)).toEqual(["2d6+2", "(tier)d6", "1d6+1d4", "2"]);
    expect(scaled.resist?.difficulty).toBe("15");
  });
});

describe("a feature's countdown", () => {
  it("rolls plain dice again, and keeps any other start", () => {
    const amount = { value: 0, dice: [{ count: 2, sides: 6 }] };
    expect(countdownFrom({ amount, value: 9, options: [] })).toEqual({
      kind: "standard",
      loop: "die",
      start: 6,
      dice: 2,
      left: 9,
    });
    const flat = { amount: { value: 8, dice: [] }, value: 8, options: ["onFear", "decreasing"] };
    expect(countdownFrom(flat)).toMatchObject({ kind: "onFear", loop: "down", start: 8, left: 8 });
  });

  it("moves on Fear alone, or never", () => {
    const ticks = (kind: "onFear" | "byHand") =>
      [true, false].map((withHope) => countdownTick({ kind, result: { success: true, critical: false, withHope } }));
    expect([ticks("onFear"), ticks("byHand")]).toEqual([
      [0, 1],
      [0, 0],
    ]);
  });
});

it.each([
  ["dire WOLVES", "Dire Wolf"],
  ["Ecumeurs de peage", "Écumeur de péage"],
  ["Spies", "Spy"],
  ["Rats", "Rats"],
  ["Marsh Tower Defendor", "Marsh Tower Defender"],
  ["Cat", undefined],
  ["Wolf", undefined],
  ["", undefined],
])("a summons of %j finds %j", (asked, name) => {
  const all = ["Dire Wolf", "Écumeur de péage", "Spy", "Rat", "Rats", "?", "Marsh Tower Defender"].map((each) => ({
    name: each,
  }));
  expect(namedAmong(asked, all)?.name).toBe(name);
});
