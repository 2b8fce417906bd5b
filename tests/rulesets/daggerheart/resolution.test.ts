import { expect, test } from "vitest";
import { shortfall, tagTeamCost, withExperiences } from "../../../src/rulesets/daggerheart/rules/cost.ts";
import {
  damageRange,
  diceToThrow,
  groupDamage,
  severitySteps,
  typesFor,
  withTotal,
} from "../../../src/rulesets/daggerheart/rules/damage.ts";
import { deathDice, deathOutcome } from "../../../src/rulesets/daggerheart/rules/death.ts";
import { usableTogether } from "../../../src/rulesets/daggerheart/rules/equipment.ts";
import { afterReaction, suffer } from "../../../src/rulesets/daggerheart/rules/harm.ts";
import { advantageAgainst, easiestOf, judgeHits } from "../../../src/rulesets/daggerheart/rules/hits.ts";
import { helpsAlly, recoveryFrom } from "../../../src/rulesets/daggerheart/rules/rest.ts";
import { nextStart } from "../../../src/rulesets/daggerheart/rules/scene.ts";

const physical = (amount: number) => ({ amount, types: ["physical" as const] });

test("one roll hits each target whose number it meets, and a critical hits all", () => {
  const targets = [{ value: 12 }, { value: 13 }, { value: 14 }];
  expect(judgeHits(targets, { total: 13, critical: false }).map(({ hit }) => hit)).toEqual([true, true, false]);
  expect(judgeHits(targets, { total: 2, critical: true }).map(({ hit }) => hit)).toEqual([true, true, true]);
  expect([easiestOf(targets), easiestOf([])]).toEqual([12, null]);
});

test.each([
  [0, 0, true, false, 1],
  [0, 0, false, true, -1],
  [0, 0, true, true, 0],
  [0, 1, true, false, 0],
  [2, 0, false, true, 1],
])(
  "%i advantages and %i disadvantages, Vulnerable %s, Hidden %s: %i",
  (advantages, disadvantages, vulnerable, hidden, net) => {
    expect(advantageAgainst({ advantages, disadvantages }, [{ vulnerable, hidden }])).toBe(net);
  },
);

test("a payment needs the Hope, the free slots and a use left", () => {
  const payer = { hope: 3, fear: 0, stress: { value: 5, max: 6 }, armor: { value: 3, max: 3 }, uses: 1 };
  expect(shortfall(tagTeamCost(), payer)).toBeNull();
  expect(shortfall(tagTeamCost(), { ...payer, hope: 2 })).toMatchObject({ refused: "lacks.hope" });
  expect(shortfall(tagTeamCost(), { ...payer, uses: 0 })).toMatchObject({ refused: "lacks.uses" });
  expect(shortfall({ stress: 1 }, payer)).toBeNull();
  expect(shortfall({ stress: 2 }, payer)).toMatchObject({ refused: "lacks.stress" });
  expect(shortfall({ armor: 1 }, payer)).toMatchObject({ refused: "lacks.armor" });
});

test("each Experience costs 1 more", () => {
  expect(withExperiences({ hope: 1, stress: 1 }, "hope", 2)).toEqual({ hope: 3, stress: 1 });
  expect(withExperiences({}, "fear", 1)).toEqual({ fear: 1 });
});

test("a successful reaction avoids a blow or halves it, and a critical avoids it", () => {
  const blow = { hits: [physical(9)], stress: 1 };
  expect(afterReaction(blow, { success: false, half: true, critical: false })).toEqual(blow);
  expect(afterReaction(blow, { success: true, half: false, critical: false })).toBeNull();
  expect(afterReaction(blow, { success: true, half: true, critical: false })).toEqual({
    hits: blow.hits,
    halved: true,
  });
  expect(afterReaction(blow, { success: true, half: true, critical: true })).toBeNull();
});

test("any damage defeats a minion", () => {
  const track = { value: 0, max: 3 };
  const target = { thresholds: null, hitPoints: track, stress: track, armor: track, isMinion: true };
  expect([0, 1].map((amount) => suffer({ target, blow: { hits: [physical(amount)] } }).hitPoints)).toEqual([0, 3]);
});

test("2d8+1 deals 3 to 17, and 16 more on a critical", () => {
  const dice = { count: 2, sides: 8, bonus: 1, dropLowest: true };
  expect(diceToThrow(dice)).toBe(3);
  expect(damageRange([dice], false)).toEqual({ least: 3, most: 17, criticalBonus: 0 });
  expect(damageRange([dice], true)).toEqual({ least: 19, most: 33, criticalBonus: 16 });
});

test("minions that attack together add their damage", () => {
  expect(groupDamage({ count: 0, sides: 6, bonus: 2 }, 4)).toEqual({ count: 0, sides: 6, bonus: 8 });
});

test("an amended total comes off the last source first", () => {
  const amounts = (total: number) => withTotal([physical(5), physical(4)], total).map(({ amount }) => amount);
  expect([12, 6, 3].map(amounts)).toEqual([
    [5, 7],
    [5, 1],
    [3, 0],
  ]);
});

test("massive damage starts at twice the Severe threshold, where that rule is on", () => {
  expect(severitySteps({ major: 7, severe: 14 }, { massiveDamage: true })).toEqual({
    minor: 1,
    major: 7,
    severe: 14,
    massive: 28,
  });
  expect(severitySteps({ major: 7, severe: 14 }).massive).toBeNull();
});

test("untyped damage is physical, and a choice of types starts on the first", () => {
  expect(typesFor({ types: [], either: false })).toEqual(["physical"]);
  expect(typesFor({ types: ["magic", "physical"], either: true })).toEqual(["physical"]);
  expect(typesFor({ types: ["magic", "physical"], either: false })).toEqual(["physical", "magic"]);
});

test.each([
  ["avoid", [4], 6, "unconscious"],
  ["avoid", [3], 6, "scar"],
  ["avoid", [3], 1, "ends"],
  ["risk", [8, 2], 6, "stands"],
  ["risk", [2, 8], 6, "dies"],
  ["risk", [5, 5], 6, "restored"],
  ["blaze", [], 6, "blaze"],
  ["end", [], 6, "dies"],
] as const)("at level 3, %s on %j with %i Hope slots: %s", (move, faces, hopeMax, outcome) => {
  expect(deathDice(move)).toBe(faces.length);
  expect(deathOutcome({ move, faces, level: 3, hopeMax })).toBe(outcome);
});

test("a two-handed weapon leaves no hand for a secondary one", () => {
  const places = [
    { slot: "primary", hands: 2 },
    { slot: "secondary", hands: 1 },
    { slot: "armor", hands: 0 },
  ] as const;
  expect(usableTogether(places.map((place) => ({ place }))).map(({ place }) => place.slot)).toEqual([
    "primary",
    "armor",
  ]);
});

test("downtime moves add up, and only wounds and armour can be seen to for an ally", () => {
  expect(
    recoveryFrom([
      { move: "hitPoints", amount: 3 },
      { move: "hitPoints", amount: 2 },
    ]),
  ).toEqual({ hitPoints: 5 });
  expect(
    recoveryFrom([
      { move: "stress", amount: null },
      { move: "together", amount: 2 },
    ]),
  ).toEqual({ stress: Infinity, hope: 2 });
  expect((["hitPoints", "armor", "stress", "prepare"] as const).map(helpsAlly)).toEqual([true, true, false, false]);
});

test("a looping countdown's start moves by 1 once it has triggered", () => {
  expect((["same", "up", "down"] as const).map((loop) => nextStart({ start: 4, loop, triggered: true }))).toEqual([
    4, 5, 3,
  ]);
  expect(nextStart({ start: 4, loop: "up", triggered: false })).toBe(4);
  expect(nextStart({ start: 1, loop: "down", triggered: true })).toBe(1);
});
