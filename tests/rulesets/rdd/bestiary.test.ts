import { describe, expect, it } from "vitest";
import { newAbility } from "../../../src/core/rules/abilities/ability.ts";
import { rdd } from "../../../src/rules.ts";
import { takeDamage } from "../../../src/rulesets/rdd/rules/blows.ts";
import { derivedOf, draftOf, vitals } from "../../../src/rulesets/rdd/rules/body.ts";
import { cast, spellCells, spellRefusal } from "../../../src/rulesets/rdd/rules/dream/casting.ts";
import { withEnchantment } from "../../../src/rulesets/rdd/rules/dream/enchanting.ts";
import { readCellList } from "../../../src/rulesets/rdd/rules/dream/names.ts";
import { meditate, meditationMalus, readSigne } from "../../../src/rulesets/rdd/rules/dream/signes.ts";
import { release } from "../../../src/rulesets/rdd/rules/dream/visit.ts";
import { endDay } from "../../../src/rulesets/rdd/rules/recovery.ts";
import { takeRemedy } from "../../../src/rulesets/rdd/rules/remedies.ts";
import { passAlone } from "../../../src/rulesets/rdd/rules/spans.ts";
import { scoresFor } from "../../../src/rulesets/rdd/rules/test-input.ts";
import { minutesUntilEndOf } from "../../../src/rulesets/rdd/rules/time.ts";
import { dreamer, trip, up, WON } from "./dreamer.ts";

describe("a creature", () => {
  it("has the maxima that are set, and derives the others", () => {
    expect(derivedOf(draftOf({ vie: 4, dom: -3 }))).toMatchObject({ vie: 4, endurance: 20, dom: -3 });
  });

  it.each([
    [{ row: "melee", skill: "corpsACorps", weapon: "claws" }, 12, 4],
    [{ row: "derobee", skill: "esquive" }, 14, 3],
    [{ row: "melee", skill: "corpsACorps", weapon: "hands" }, 9, -6],
  ])("rolls %j on %i at %i", (test, characteristic, level) => {
    const ratings = { of: { claws: { carac: 13, level: 4 }, esquive: { carac: 14 } }, moved: { melee: -1 } };
    const who = { rows: { melee: 9, derobee: 10 }, skills: { corpsACorps: -6, esquive: 3 }, ratings };
    expect(scoresFor(who, test)).toEqual({ characteristic, level });
  });

  it.each([
    ["incarnee", 17, 7, false],
    ["incarnee", 22, 25, true],
    ["nonIncarnee", 22, 0, false],
  ])("that is %s takes a total of %i as %i PE and no wound", (entity, total, peLost, dead) => {
    const draft = draftOf({ entity, endurance: 25 });
    const settings = { nonLethalWounds: true, bookHealth: true, fatigue: true };
    takeDamage(draft, { harms: [{ total, lethal: true, faces: [3, 4] }], wear: {} }, "s", settings);
    expect({ ...draft, ...vitals(draft) }).toMatchObject({ peLost, dead, pvLost: 0, wounds: [], fatigue: 0 });
  });
});

describe("a spell", () => {
  const spell = { id: "s", name: "S", voie: "oniros", terrain: "plaines", cell: "", difficulty: -2, cost: 3 };
  const casting = (more, own = {}) => ({ spell: { ...spell, ...own }, from: "G8", points: 3, vessel: "", ...more });

  it("is cast on its special cells, or on any", () => {
    expect(spellCells(up(), { ...spell, cell: "k7; C4" })).toEqual(["C4", "K7"]);
    expect(spellCells(up(), { ...spell, anyCell: true })).toHaveLength(189);
    expect(spellRefusal(up(), { ...spell, cell: "C4, Nowhere" })).toMatchObject({ details: { cell: "Nowhere" } });
  });

  it("keeps its chosen difficulty in reserve", () => {
    const [draft, visit] = [up(), trip()];
    cast(draft, casting({ reserve: true, difficulty: -6 }, { variableDifficulty: true }), WON, visit);
    release(draft, draft.reserves, visit);
    expect(visit.log).toContainEqual({ code: "fires", name: "S", n: 3, difficulty: -6 });
  });

  it("makes a magic item of gear that is carried, for a point of seuil", () => {
    const [draft, ritual] = [up(), { enchants: "item" }];
    const enchant = (vessel) => cast(draft, casting({ reserve: false, vessel, gear: ["a"] }, ritual), WON, trip());
    expect(enchant("b")).toMatchObject({ refused: "noGear" });
    expect([enchant("a"), draft.seuilShift]).toEqual([null, -1]);
  });

  it("writes its points into the item, in place of an earlier casting", () => {
    const ritual = { ...spell, abilities: [newAbility({ id: "a", outcomes: [{ amount: "floor(points / 5)" }] })] };
    const first = withEnchantment([newAbility({ id: "own" })], ritual, { points: 5 });
    expect(withEnchantment(first, ritual, { points: 10 })).toMatchObject([
      { id: "own" },
      { id: "sa", name: "S", outcomes: [{ amount: "floor(10 / 5)" }] },
    ]);
  });

  it("can last until the end of an hour", () => {
    expect([minutesUntilEndOf(3, 3, 20), minutesUntilEndOf(1, 11, 0)]).toEqual([100, 360]);
  });
});

it("keeps a potion's drinker asleep for five minutes a point", () => {
  const draft = draftOf({ pvLost: 2 });
  rdd.play(takeRemedy(draft, { use: "soin", bonus: 3, quantity: 1, potion: true, reve: 2 }, trip()), [50]);
  const states = [19, 1].map((amount) => {
    rdd.play(passAlone(draft, { span: "rest", amount }, trip()), []);
    return draft.states;
  });
  expect(states).toEqual([["asleep"], []]);
});

describe("a signe draconique", () => {
  it("comes of a meditation, and fades with the day", () => {
    const draft = dreamer();
    expect(meditationMalus(["hour"])).toBe(-6);
    meditate(draft, "lac", "significative", trip());
    expect(draft).toMatchObject({ signes: [{ terrain: "lac", difficulty: -3 }], fatigue: 2 });
    expect(meditate(draft, "lac", "normale", trip())).toMatchObject({ refused: "signeWaits" });
    rdd.play(endDay(draft, trip({ settings: {} })), []);
    expect(draft.signes).toEqual([]);
  });

  it("is read once, on its terrain", () => {
    const draft = up({ signes: ["plaines", "lac"].map((terrain) => ({ id: terrain, terrain })) });
    const read = (id) => readSigne(draft, { id, voie: "hypnos" }, "particuliere", trip())?.refused;
    expect([read("lac"), read("plaines"), read("plaines")]).toEqual(["noSigne", undefined, "noSigne"]);
    expect(draft.xp).toEqual({ hypnos: 10 });
  });
});

it.each([
  ["a1 Prés, hauts\r\nB2;Collines;Les Rousses\n\nC3 : <b>", { A1: "Prés, hauts", B2: "Les Rousses", C3: "<b>" }, []],
  ['Case,Nom\nA1,"Prés, hauts"\nZ9,Loin\nB2', { A1: "Prés, hauts" }, ["Case,Nom", "Z9,Loin", "B2"]],
  ['{"A1":"Un","B2":{"label":"Deux"}}', { A1: "Un", B2: "Deux" }, []],
  ['[{"cell":"M15","name":"Bout"}]', { M15: "Bout" }, []],
])("reads the names of cells in %j", (text, names, unread) => {
  expect(readCellList(text)).toEqual({ names, unread });
});
