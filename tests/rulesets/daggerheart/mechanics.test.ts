import { describe, expect, it } from "vitest";
import { PERIODS, RECEIVERS, STAGES, TESTS, WHENS } from "../../../src/core/rules/abilities/ability.ts";
import { adjustsNow, verdictOf } from "../../../src/core/rules/abilities/applies.ts";
import { numberOf } from "../../../src/core/rules/abilities/formula.ts";
import { changesFrom, play, readDice } from "../../../src/core/rules/abilities/play.ts";
import { spend } from "../../../src/core/rules/abilities/supply.ts";
import { isRefusal } from "../../../src/core/rules/refusal.ts";
import { mechanicsFrom } from "../../../src/rulesets/daggerheart/import/mechanics/entry.ts";
import { fingerprint } from "../../../src/rulesets/daggerheart/import/mechanics/fingerprint.ts";
import { mechanicsOf, TABLE } from "../../../src/rulesets/daggerheart/import/mechanics/index.ts";
import { ADJUSTMENTS, softened } from "../../../src/rulesets/daggerheart/rules/abilities.ts";
import { diceNumbers } from "../../../src/rulesets/daggerheart/rules/damage.ts";
import { TRAITS, usableTogether } from "../../../src/rulesets/daggerheart/rules/equipment.ts";
import { CONDITIONS, suffer } from "../../../src/rulesets/daggerheart/rules/harm.ts";
import { recoveryFrom } from "../../../src/rulesets/daggerheart/rules/rest.ts";
import { revisedDamage } from "../../../src/rulesets/daggerheart/rules/revision.ts";
import { slayerOnes } from "../../../src/rulesets/daggerheart/rules/slayer.ts";
import { readLanguage } from "../../../tools/build/lang.ts";
import { ROOT } from "../../tools/scratch.ts";

// The vocabulary needs Foundry, so its words are read from their labels.
const labels = [...readLanguage(ROOT, "en").keys()];
const wordsOf = (kind) =>
  labels.flatMap((key) => new RegExp(`^QUINTE\\.daggerheart\\.abilities\\.${kind}\\.(\\w+)`).exec(key)?.[1] ?? []);
const keyed = (ids, value) => Object.fromEntries(ids.map((id) => [id, value]));
const words = {
  adjustments: ADJUSTMENTS,
  impacts: keyed(wordsOf("impacts"), { amount: "dice" }),
  conditions: keyed(CONDITIONS, { path: "conditions" }),
};
const scores = keyed([...TRAITS, "spellcast", ...wordsOf("scores"), ...wordsOf("numbers")], 2);
const [tracks, options] = [[...wordsOf("tracks"), "tokens", "quantity"], wordsOf("options")];
const results = [...wordsOf("results"), "success", "failure"];
const entries = Object.entries(TABLE).map(([key, entry]) => {
  const [name] = key.split("#");
  return { name, ...mechanicsFrom(name, entry) };
});
const entry = (wanted) => entries.find(({ name }) => name === wanted);

/** Lists the words of an ability that the game lacks, or that could never count where they stand. */
function faultsOf(ability, { abilities: siblings, tokens }) {
  const { when, cost, uses, repeat, outcomes } = ability;
  const tested = (fact) => ability.if.flatMap(({ on, values }) => (on === fact ? values : []));
  const strays = (used, known) => used.filter((word) => !known.includes(word));
  const formulas = [repeat, tokens?.max ?? "", ...tested("atLeast")];
  const keepsTokens = /\btokens\b/.test(JSON.stringify(ability));
  return [
    ...[play({ key: "", id: "", name: "", ability, siblings, tokens }, outcomes, { scores, words })].filter(isRefusal),
    ...formulas.filter((formula) => isRefusal(numberOf(formula, { ...scores, tokens: 1 }))),
    ...(keepsTokens && (!tokens || ability.granted) ? ["tokens"] : []),
    ...strays([when], WHENS),
    ...strays(Object.keys(cost), tracks),
    ...strays(uses?.per ? [uses.per] : [], PERIODS),
    ...strays(
      ability.if.map(({ on }) => on),
      TESTS,
    ),
    ...strays(tested("result"), results),
    ...strays(tested("roll"), [...wordsOf("rolls"), ...siblings.map(({ name }) => name)]),
    ...outcomes.flatMap((outcome) => [
      ...strays([outcome.to], RECEIVERS),
      ...strays([outcome.on], [...results, "always", "resisted"]),
      ...strays(outcome.options, outcome.kind === "grant" ? siblings.map(({ id }) => id) : options),
      ...(adjustsNow(outcome) && STAGES.includes(when) ? strays([when], ADJUSTMENTS[outcome.what].at) : []),
    ]),
  ];
}

describe("the table of mechanics", () => {
  it("holds only abilities that the vocabulary can play", () => {
    const faults = entries.flatMap((each) =>
      each.abilities.flatMap((ability) => faultsOf(ability, each).map((fault) => [ability.name, fault])),
    );
    expect(faults).toEqual([]);
    expect(entries.filter(({ abilities }) => abilities.length === 0)).toEqual([]);
  });

  it("gives each wording one entry", () => {
    const known = Object.keys(TABLE).flatMap((key) => {
      const [name, ...prints] = key.split("#");
      return prints.map((print) => `${name} ${print}`);
    });
    expect(new Set(known).size).toBe(known.length);
  });

  it("knows a text in any markup, and no other text of that name", () => {
    expect(mechanicsOf("channeling", "<p><b>+1</b> to&nbsp;Spellcast  rolls.</p>").abilities).toHaveLength(1);
    expect(mechanicsOf("Channeling", "+2 to Spellcast Rolls")).toBeNull();
    expect(mechanicsOf("Channeling", "-1 to Spellcast Rolls")).toBeNull();
    expect(mechanicsOf("Focusing", "+1 to Spellcast Rolls")).toBeNull();
    expect(fingerprint("It’s **–2** to [Wit](wit.md):\n- one\n- two")).toBe(fingerprint("It's -2 to Wit: one two"));
  });

  it("gives an unarmoured Bare Bones its thresholds at each tier", () => {
    const [outcome] = entries.findLast(({ name }) => name === "Bare Bones").abilities[0].outcomes;
    // With no armour the rules give the level and twice the level, where an armour gives its base and the level.
    const bases = [1, 2, 5, 8].map((level, index) => {
      const [, major, severe] = changesFrom(outcome, { level, tier: index + 1, strength: 0 });
      return `${major.value}/${severe.value + level}`;
    });
    expect(bases).toEqual(["9/19", "11/24", "13/31", "15/38"]);
  });

  it("offers Strange Patterns only when a die shows the number kept", () => {
    const { abilities, tokens } = entry("Strange Patterns");
    const held = { ability: abilities[1], item: "", tokens: { ...tokens, offset: 7 } };
    const shows = (hopeFace, fearFace) =>
      verdictOf(held, { facts: { roll: ["duality"] }, scores: { hopeFace, fearFace } });
    expect([shows(7, 2), shows(12, 7), shows(6, 8)]).toEqual([true, true, false]);
  });
});

it.each([
  [[], 19],
  [["highest"], 6],
  [["each6to6"], 2],
  [["any5to6"], 1],
  [["any1to1"], 0],
])("reads 6, 2, 6 and 5 with %j", (ways, value) => {
  expect(readDice([6, 2, 6, 5], ways)).toBe(value);
});

it("leaves a dropped die out of the numbers of a damage roll", () => {
  const rolls = [
    { sides: 8, faces: [1, 8, 8, 1], dropped: 0 },
    { sides: 6, faces: [6] },
  ];
  expect(diceNumbers(rolls)).toEqual({ dieSides: 8, highestDie: 8, ones: 1, sixes: 1, topFaces: 2, matching: 16 });
});

it.each([
  ["armorSteps", true, { hitPoints: 1, armor: 1 }],
  ["armorSteps", false, { hitPoints: 3, armor: 0 }],
  ["noArmor", true, { hitPoints: 3, armor: 0 }],
  ["negate", true, { hitPoints: 0, armor: 0 }],
])("meets Severe damage with %s, asking for a slot: %s", (what, useArmor, marks) => {
  const free = { value: 0, max: 6 };
  const target = { thresholds: { major: 7, severe: 14 }, hitPoints: free, stress: free, armor: free };
  const blow = softened({ hits: [{ amount: 14, types: ["physical"] }] }, [{ name: what, what, value: 1 }]);
  expect(suffer({ target, blow, useArmor })).toMatchObject(marks);
});

it("lets someone who ignores burden hold a two-handed weapon and a secondary one", () => {
  const held = [{ place: { slot: "primary", hands: 2 } }, { place: { slot: "secondary", hands: 1 } }];
  expect([usableTogether(held).length, usableTogether(held, true).length]).toEqual([1, 2]);
});

it("spends the Prayer Dice that were picked, for their sum", () => {
  const { abilities, tokens } = entry("Prayer Dice");
  const held = { name: "", ability: abilities[0], siblings: abilities, tokens: { ...tokens, faces: [3, 1, 3, 4] } };
  const pray = (dice) => play(held, held.ability.outcomes, { scores, words, dice });
  expect(pray([3, 4]).landings[0].amount.value).toBe(7);
  expect(spend(held, pray([3, 4]), scores)).toEqual({ "tokens.faces": [1, 3] });
  expect(spend(held, pray([4, 4]), scores).refused).toBe("noTokens");
  expect(pray([]).refused).toBe("pickDie");
});

it("counts the 1s of Slayer Dice, and of no other die", () => {
  const { id } = entry("Slayer").abilities.find(({ when }) => when === "beforeRoll");
  const thrown = (key, faces) => ({ key, landings: [{ faces }] });
  expect(slayerOnes([thrown(`item-${id}`, [1, 4, 1]), thrown("effect-rally0", [1])])).toBe(2);
});

it("gives no Hope for martial preparation", () => {
  expect(recoveryFrom([{ move: "martial", amount: 1 }])).toEqual({});
});

it("refuses a second element while one is channelled", () => {
  const ability = entry("Elemental Incarnation").abilities.find(({ name }) => name.endsWith("(Earth)"));
  const allowed = (...self) => verdictOf({ ability, item: "" }, { facts: { self }, scores });
  expect([allowed(), allowed("Elemental Incarnation (Fire)")]).toEqual([true, false]);
});

it("rerolls every damage die, whatever it shows", () => {
  const { dice } = revisedDamage([{ sides: 12, faces: [1, 12] }], [{ what: "rerollAllDamage", value: 0 }]);
  expect(dice).toEqual([{ count: 2, sides: 12 }]);
});
