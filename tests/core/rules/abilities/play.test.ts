import { describe, expect, test } from "vitest";
import { newAbility, TOKENS } from "../../../../src/core/rules/abilities/ability.ts";
import { adjustmentsOf, averageOver, spreadOf } from "../../../../src/core/rules/abilities/adjustments.ts";
import { applying, verdictOf } from "../../../../src/core/rules/abilities/applies.ts";
import { grantedBy, lastingEffect, passiveEffects } from "../../../../src/core/rules/abilities/effects.ts";
import { play, withFaces, withoutRoll } from "../../../../src/core/rules/abilities/play.ts";
import { renewsAt, spend, tokensLeft, withTokens } from "../../../../src/core/rules/abilities/supply.ts";
import { conform } from "../../../../src/core/rules/schema.ts";

const words = {
  adjustments: {
    bonus: { at: ["beforeRoll", "afterRoll"], amount: "dice", rolls: ["action"] },
    damage: { at: ["beforeRoll"], amount: "dice", rolls: ["damage"] },
  },
  impacts: { harm: { amount: "dice" } },
  conditions: { hidden: { path: "hidden" } },
};
const scores = { tier: 2, presence: 3 };

function held(given, state = {}) {
  const ability = newAbility(given);
  const blank = { ends: "", used: 0, tokens: null, quantity: 0, siblings: [ability] };
  return { key: "item-a", id: "a", name: "Test", item: "item", ability, ...blank, ...state };
}
const use = (each, more = {}) => play(each, each.ability.outcomes, { scores, words, ...more });

describe("tests", () => {
  const verdict = (tests, facts, targets?) => verdictOf(held({ if: tests }), { facts, targets, scores });
  const hidden = [{ on: "target", values: ["Hidden"] }];

  test("hold, fail, or are left to the table", () => {
    expect(verdict(hidden, {}, [{ target: ["hidden"] }])).toBe(true);
    expect(verdict(hidden, {}, [{ target: [] }])).toBe(false);
    expect(verdict(hidden, {})).toBeNull();
    expect(verdict(hidden, {}, [{ target: ["hidden"] }, { target: [] }])).toBeNull();
    expect(verdict([{ on: "foe", values: ["undead"] }], {}, [{ foe: ["wolf"] }])).toBeNull();
    expect(verdict([{ on: "withItem" }], { item: ["other"] })).toBe(false);
    expect(verdict([{ on: "atLeast", values: ["tier", "3"], not: true }], {})).toBe(true);
  });

  test("one that fails outweighs one that is unknown", () => {
    expect(verdict([{ on: "judged" }, { on: "roll", values: ["attack"] }], { roll: ["damage"] })).toBe(false);
  });
});

test("an ability applies only to the rolls that its adjustment can change", () => {
  const sneak = held({ when: "always", outcomes: [{ kind: "adjust", what: "damage", amount: "(tier)d6" }] });
  const at = (roll, stage = "beforeRoll") => applying([sneak], { stage }, () => ({ facts: { roll }, scores }), words);
  expect(at(["action"])).toEqual([]);
  expect(at(["damage"], "afterRoll")).toEqual([]);
  expect(at(["damage"])).toMatchObject([{ sure: true }]);
});

test("added dice count in the odds, then as their faces", () => {
  const made = use(held({ outcomes: [{ kind: "adjust", what: "bonus", amount: "(tier)d4 + 1" }] }));
  // Two d4 make 7 or more in three throws of the 16.
  expect(averageOver(spreadOf(adjustmentsOf(made), "bonus"), (by) => Number(by >= 7))).toBeCloseTo(3 / 16, 12);
  expect(adjustmentsOf(withFaces([made], [[4, 2]], words)[0])).toMatchObject([{ value: 7, dice: [] }]);
});

test("a repeated cost is multiplied, up to its limit", () => {
  const each = held({ cost: { hope: 2 }, repeat: "presence", outcomes: [{ what: "harm", amount: "times * 10" }] });
  expect(use(each, { times: 9 })).toMatchObject({ cost: { hope: 6 }, landings: [{ amount: { value: 30 } }] });
});

test("a given adjustment keeps its giver's scores, and goes once it is used", () => {
  const each = held({ outcomes: [{ kind: "adjust", what: "bonus", amount: "(tier)d6", to: "allies" }] });
  const [{ lasting }] = play(each, withoutRoll(each.ability, each.ability.outcomes), { scores, words }).landings;
  const [given] = grantedBy({ effect: lastingEffect(lasting, { id: "e", name: "Rally", origin: "" }), item: "" });
  expect(given).toMatchObject({
    name: "Rally",
    ends: "effects#e",
    ability: { when: "always", outcomes: [{ amount: "2d6" }] },
  });
});

test("a span ends by the clock", () => {
  const each = held({ outcomes: [{ kind: "condition", what: "hidden", span: "tier", unit: 12 }] });
  expect(use(each, { now: 100 }).landings[0].lasting).toEqual({
    endsAt: 124,
    changes: [{ key: "system.hidden", type: "override", value: true }],
  });
});

test("a word that the ruleset lacks is refused by name", () => {
  expect(use(held({ outcomes: [{ what: "toString" }] }))).toEqual({
    refused: "unknownOutcome",
    details: { word: "toString" },
  });
});

test("an ability that is always on gives its changes, unless its formula is wrong", () => {
  const passive = (value) =>
    held({ when: "always", outcomes: [{ kind: "effect", changes: [{ key: "system.a", value }] }] });
  const changes = (value) => passiveEffects([passive(value)], { facts: {}, scores }, words)[0].effect.changes;
  expect(changes("ceil(presence / 2)")).toEqual([{ key: "system.a", type: "add", value: 2 }]);
  expect(changes("1 +")).toEqual([]);
});

describe("what an item has left", () => {
  const tokens = conform(TOKENS, { max: "presence" });

  test("tokens start full, follow their score and stay within it", () => {
    expect([tokensLeft(tokens, scores), tokensLeft({ ...tokens, offset: -1 }, { presence: 5 })]).toEqual([3, 4]);
    expect(withTokens({ ...tokens, offset: -1 }, scores, 5)).toEqual({ "tokens.offset": 0 });
    expect(spend(held({}, { tokens }), { cost: { tokens: 4 } }, scores)).toMatchObject({ refused: "noTokens" });
  });

  test("the chosen die is the one spent", () => {
    const dice = { ...tokens, sides: "4", faces: [1, 4, 2] };
    expect(spend(held({}, { tokens: dice }), { cost: { tokens: 1 }, die: 4 }, scores)).toEqual({
      "tokens.faces": [1, 2],
    });
  });

  test("uses run out, and a long rest brings back those of a scene", () => {
    const twice = (used) => spend(held({ uses: { formula: "tier" } }, { used }), { counts: "a" }, scores);
    expect([twice(1), twice(2).refused]).toEqual([{ "used.a": 2 }, "noUses"]);
    expect([renewsAt("scene", "longRest"), renewsAt("longRest", "rest"), renewsAt("never", "session")]).toEqual([
      true,
      false,
      false,
    ]);
  });
});
