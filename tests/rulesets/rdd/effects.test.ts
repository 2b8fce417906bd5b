import { describe, expect, it } from "vitest";
import { derivedOf, draftOf, vitals } from "../../../src/rulesets/rdd/rules/body.ts";
import { CARACS, derive } from "../../../src/rulesets/rdd/rules/character.ts";
import { sharesBehind } from "../../../src/rulesets/rdd/rules/effects.ts";
import { stanceFor } from "../../../src/rulesets/rdd/rules/round.ts";
import { testInput } from "../../../src/rulesets/rdd/rules/test-input.ts";

const effectsOf = (shares) => ({ on: (path) => shares[path] ?? [], to: (kind) => shares[kind] ?? [] });

/** Force 12 and Épée +4 already hold their effects. */
function tester(shares) {
  const { carac, skills } = draftOf({ carac: { force: 12 }, skills: { epee1: 4 } });
  const calm = { etat: 0, moral: 0, armourMaluses: [], load: 0, enc: 10, surprise: "none", astrology: 0 };
  return { ...calm, rows: { ...carac, ...derive(carac) }, skills, open: true, effects: effectsOf(shares) };
}

describe("effects on a test", () => {
  const who = tester({
    "carac.force": [["Ring", 2]],
    "skills.epee1": [["Lesson", 1]],
    test: [["Curse", -1]],
    attack: [["Rage", 3]],
    initiative: [["Haste", 2]],
  });

  it("have a line each, and count once", () => {
    expect(testInput(who, { row: "melee", skill: "epee1", kind: "attack" })).toMatchObject({
      characteristic: 11,
      adjustment: 6,
      raised: [["Ring", "force", 2]],
      mods: [
        ["skill", 3],
        ["effect", 1, "Lesson"],
        ["effect", -1, "Curse"],
        ["effect", 3, "Rage"],
      ],
    });
  });

  it("leave out another kind of roll, and another row", () => {
    expect(testInput(who, { row: "melee", skill: "epee1", kind: "parry" }).adjustment).toBe(3);
    expect(testInput(who, { row: "vue", skill: "" })).not.toHaveProperty("raised");
  });

  it("move the initiative factor", () => {
    expect(stanceFor(who, { stance: "mouvement", dreams: false, arms: [] }).factor).toBe(2);
  });
});

it("names every characteristic that moves a derived value, and no other", () => {
  const all = effectsOf(Object.fromEntries(CARACS.map((id) => [`carac.${id}`, [[id, 1]]])));
  const { carac } = draftOf();
  for (const [id, value] of Object.entries(derive(carac))) {
    const moving = CARACS.filter((each) => derive({ ...carac, [each]: 22 })[id] !== value);
    expect(new Set(sharesBehind(all, id).map(([name]) => name)), id).toEqual(new Set(moving));
  }
});

describe("effects on a maximum", () => {
  it("raise what is left with it", () => {
    // Vie 10 + 3 less 2 lost. Endurance 20 + 4, less 2 for each PV lost.
    expect(vitals(draftOf({ vieBonus: 3, enduranceBonus: 4, pvLost: 2 }))).toMatchObject({ pv: 11, pe: 20 });
  });

  it("leave at least 1", () => {
    expect(derivedOf(draftOf({ vieBonus: -30, enduranceBonus: -30 }))).toMatchObject({ vie: 1, endurance: 1 });
  });
});
