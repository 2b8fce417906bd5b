import { describe, expect, it } from "vitest";
import { newAbility } from "../../../src/core/rules/abilities/ability.ts";
import {
  advantageAbilities,
  blended,
  buildsOn,
  strengthened,
  type Beast,
} from "../../../src/rulesets/daggerheart/rules/beastform.ts";
import {
  largerDie,
  rescueOdds,
  rescues,
  smallerDie,
  timesLeft,
  trainingsEarned,
} from "../../../src/rulesets/daggerheart/rules/companion.ts";
import { keptWith } from "../../../src/rulesets/daggerheart/rules/features.ts";
import { grown, shrunk } from "../../../src/rulesets/daggerheart/rules/levels.ts";

const feature = (name: string, abilities = "") => ({ name, text: "", abilities });

function beast(given: Partial<Beast> = {}): Beast {
  return {
    ...{ tier: 1, traitBonus: 1, evasionBonus: 2, damage: { sides: 6, bonus: 1 }, fragile: false },
    ...{ advantages: [], features: [], abilities: [], evolved: null, hybrid: null },
    ...given,
  };
}

it("keeps a feature's abilities, by id or by name, and those of no feature", () => {
  const features = [feature("Gills", "a b"), feature("Fins")];
  const parts = [
    { id: "a", name: "Dive" },
    { id: "b", name: "" },
    { id: "c", name: "fins" },
    { id: "d", name: "" },
  ];
  const ids = (position: number) => keptWith(parts, features, [features[position]]).map(({ id }) => id);
  expect([ids(0), ids(1)]).toEqual([
    ["a", "b", "d"],
    ["c", "d"],
  ]);
});

describe("beastforms", () => {
  const evolved = { tier: 2, damage: 9, trait: 2, evasion: 3, dieSteps: 1 };
  const hybrid = beast({ tier: 3, hybrid: { tier: 2, forms: 2, advantages: 2, features: 2 } });
  const made = (name: string, advantages: string[]) =>
    beast({
      advantages,
      features: [feature(name, "main"), feature("Swift")],
      abilities: [newAbility({ id: "main", name })],
    });
  const bases = [made("Bite", ["climb", "dig"]), made("Sting", ["dig", "fly"])];

  it("builds only on plain forms, up to a tier", () => {
    const others = [beast({ tier: 2 }), beast({ tier: 3 }), beast({ evolved })];
    expect(others.map((each) => buildsOn(beast({ evolved }), each))).toEqual([true, false, false]);
  });

  it("strengthens a form", () => {
    expect(strengthened(beast(), evolved)).toMatchObject({
      traitBonus: 3,
      evasionBonus: 5,
      damage: { sides: 8, bonus: 10 },
    });
  });

  it("gives a hybrid only what was chosen, each once", () => {
    expect(blended(hybrid, bases, { advantages: ["dig", "swim"], features: ["Sting", "Swift"] })).toMatchObject({
      advantages: ["dig"],
      features: [{ name: "Swift" }, { name: "Sting" }],
      abilities: [{ name: "Sting" }],
    });
  });

  it.each([
    [bases.slice(1), [], [], "pickForms"],
    [bases, ["climb", "dig", "fly"], [], "tooManyAdvantages"],
    [bases, [], ["Bite", "Sting", "Swift"], "tooManyFeatures"],
  ])("refuses a hybrid beyond its numbers (%#)", (among, advantages, features, refused) => {
    expect(blended(hybrid, among, { advantages, features })).toMatchObject({ refused });
  });

  it("always gives advantage on attacks, and asks for the rest", () => {
    expect(advantageAbilities(["attack", "climb", "dig"])).toMatchObject([
      { when: "always", if: [{ values: ["attack"] }] },
      { when: "beforeRoll", name: "climb, dig" },
    ]);
  });
});

describe("companions", () => {
  it("counts trainings, with both kinds of Vicious together", () => {
    expect([trainingsEarned(1, 0), trainingsEarned(8, 3)]).toEqual([0, 10]);
    const taken = ["viciousDie", "viciousRange", "bonded"] as const;
    expect([timesLeft("viciousDie", taken), timesLeft("bonded", taken), timesLeft("aware", taken)]).toEqual([1, 0, 3]);
  });

  it("steps dice", () => {
    expect([
      largerDie(6, 0),
      largerDie(6, 2),
      largerDie(12, 1),
      largerDie(20, 1),
      smallerDie(8),
      smallerDie(4),
    ]).toEqual([6, 10, 20, 20, 6, 4]);
  });

  it("rescues on any 6", () => {
    expect([rescues([5, 5]), rescues([1, 6])]).toEqual([false, true]);
    expect(rescueOdds(3)).toBeCloseTo(91 / 216);
  });
});

it("adds a level's gains, and takes them back", () => {
  const traits = { agility: 2, strength: 1, finesse: 1, instinct: 0, presence: 0, knowledge: -1 };
  const start = { level: 1, proficiency: 1, evasion: 10, hitPoints: 6, stress: 6, traits, experiences: [] };
  const picks = [
    { kind: "traits" as const, tier: 2, chosen: ["agility", "knowledge"] },
    { kind: "stress" as const, tier: 2, chosen: [] },
  ];
  const gain = { id: "two", level: 2, proficiency: 1, picks };
  const after = grown(start, gain, "Sailor");
  expect(after).toEqual({
    ...{ ...start, level: 2, proficiency: 2, stress: 7, traits: { ...traits, agility: 3, knowledge: 0 } },
    experiences: [{ id: "two", name: "Sailor", value: 2 }],
  });
  expect(shrunk(after, gain)).toEqual(start);
});
