import { describe, expect, it } from "vitest";
import { carriedLoad, contentsOf } from "../../../src/rulesets/rdd/rules/bag.ts";
import { draftOf, vitals } from "../../../src/rulesets/rdd/rules/body.ts";
import { taskState } from "../../../src/rulesets/rdd/rules/crafts.ts";
import { Journey, pacesFor, walkingFatigue } from "../../../src/rulesets/rdd/rules/journey.ts";
import { play } from "../../../src/rulesets/rdd/rules/script.ts";
import { passDays } from "../../../src/rulesets/rdd/rules/spans.ts";
import { xpMoves } from "../../../src/rulesets/rdd/rules/xp-log.ts";

const ROUTE = { land: "road", pace: 6, daily: 4, transports: [], meals: false, springs: true, forage: false };
const rations = (quantity, portion = 3) => ({ id: "r", provides: "food", portion, quantity });
const skin = { id: "s", provides: "water", portion: 6, refills: true };
const horse = { kind: "mount", seats: 1, speed: 16 };

/** Each body has Vie 10 and Endurance 20, and needs 3 points of food and of water a day. */
function travel(bodies, hours, route = {}, { faces = [], settings = {}, watchful = true, from = 0 } = {}) {
  const party = bodies.map((body) => ({
    draft: draftOf(body),
    context: { settings, log: [] },
    overload: 0,
    grazes: false,
  }));
  const journey = new Journey(party, { ...ROUTE, ...route }, watchful);
  function* script() {
    for (const [, each] of journey.time.passHours(hours, from, journey)) yield* each;
  }
  play(script(), faces);
  const { rounds, stopped } = journey.time;
  return { km: journey.km, hours: rounds / 1200, why: stopped?.why, drafts: party.map(({ draft }) => draft) };
}

describe("the march", () => {
  it.each([
    ["road", [1, 2, 3, 4, 6]],
    ["forest", [2, 3, 4, 6]],
    ["mountain", [3, 4, 6]],
    ["ice", [4, 6]],
  ])("tires as the book's table does on %s", (land, fatigue) => {
    expect(pacesFor({ land, transports: [] }, 1).map((pace) => walkingFatigue(land, pace))).toEqual(fatigue);
  });

  it("leaves no malus after easy days, and one after a hard stage", () => {
    expect(travel([{}], 60)).toMatchObject({ km: 120, drafts: [{ marchFatigue: 0, fatigue: 0 }] });
    // Four hours at 4 points reach the fifth segment of 3, 3, 4, 3, 3, 4.
    const [tired] = travel([{}], 4, { land: "mountain" }).drafts;
    expect([tired.marchFatigue, tired.fatigue, vitals(tired).etat]).toEqual([16, 0, -1]);
    expect(travel([{}], 4, { land: "mountain" }, { settings: { fatigue: true } }).drafts).toMatchObject([
      { marchFatigue: 0, fatigue: 16 },
    ]);
  });

  it("takes up a day's stage where it stopped", () => {
    expect(travel([{ marched: 3 }], 5, {}, { from: 3 }).km).toBe(6);
  });

  it("rolls for each hour of a forced march", () => {
    // Constitution 10 is 45 % at −1, and 40 % at −2.
    expect(travel([{}], 8, { daily: 7 }, { faces: [45, 41] })).toMatchObject({ km: 42, drafts: [{ pvLost: 1 }] });
    expect(travel([{}], 8, { daily: 7 }, { settings: { attrition: false } }).drafts[0].pvLost).toBe(0);
  });

  it("stops before someone collapses, and rests a party that sets out spent", () => {
    expect(travel([{ marchFatigue: 30 }], 12, { pace: 12 })).toMatchObject({ km: 12, hours: 2, why: "spent" });
    expect(travel([{ marchFatigue: 36 }], 12, { pace: 12 })).toMatchObject({ km: 0, hours: 12, why: undefined });
  });

  it("goes at a mount's pace only if all ride, and seats the weakest", () => {
    const top = (land, transports) => pacesFor({ land, transports }, 2).at(-1);
    expect([
      top("road", [horse]),
      top("road", [horse, horse]),
      top("mountain", [horse, horse]),
      top("river", []),
    ]).toEqual([12, 16, 8, undefined]);
    const weak = { carac: { constitution: 6, volonte: 6 }, skills: { equitation: 0 } };
    expect(travel([{}, weak], 4, { transports: [horse] }).drafts.map((each) => each.marchFatigue)).toEqual([8, 4]);
  });
});

describe("meals", () => {
  it("shares the bags, keeps leftovers, and stops on the first day short", () => {
    const trip = travel([{ provisions: [rations(6, 2)] }, {}], 60, { meals: true });
    expect(trip).toMatchObject({ hours: 36, why: "food" });
    expect(trip.drafts).toMatchObject([{ hunger: 1, pvLost: 0, provisions: [{ quantity: 0 }] }, { hunger: 1 }]);
  });

  it("takes Vie from the third day of hunger and the first of thirst, and heals nothing", () => {
    expect(travel([{}], 48, { meals: true }, { watchful: false }).drafts).toMatchObject([{ hunger: 4, pvLost: 2 }]);
    const dry = travel([{ provisions: [rations(9), skin] }], 48, { meals: true, springs: false }, { watchful: false });
    expect(dry.drafts).toMatchObject([
      { thirst: 2, pvLost: 3, provisions: [{ quantity: 5 }, { emptied: 6, quantity: 1 }] },
    ]);
  });

  it("eats what the best forager finds before the rations", () => {
    // Vue 10 at 0: a 20 is a significative, which finds 8 points and water.
    const route = { meals: true, forage: true, springs: false, land: "plain" };
    const party = [{ provisions: [rations(2), { ...skin, emptied: 6 }] }, { skills: { survieExterieur: 0 } }];
    expect(travel(party, 12, route, { faces: [20] }).drafts).toMatchObject([
      { fed: 1, provisions: [{ quantity: 2 }, { emptied: 0 }] },
      { fed: 1, thirst: 0 },
    ]);
  });
});

it.each([
  [false, 90, {}, [3]],
  [false, 89, {}, []],
  [true, 90, {}, []],
  [false, 90, { festering: false }, []],
])(
  "festers only an untreated wound, on an échec particulier (treated %s, d100 %i)",
  (treated, face, settings, ills) => {
    const draft = draftOf({ wounds: [{ id: "legere1", level: "legere", treated }] });
    play(passDays(draft, 2, { settings, log: [] }), [face]);
    expect(draft.ills.map(({ malignite }) => malignite)).toEqual(ills);
  },
);

it("weighs a container's contents wherever it is", () => {
  const gear = (id, enc, more = {}) => ({ id, enc, quantity: 1, equipped: false, inside: "", ...more });
  const bag = (more) => [
    gear("mule", 50, { capacity: 25, transport: horse }),
    gear("bag", 1, { capacity: 8, ...more }),
    gear("box", 2, { capacity: 4, inside: "bag" }),
    gear("rope", 4, { inside: "box" }),
    gear("sword", 8, { inside: "bag", equipped: true }),
    gear("stray", 16, { inside: "gone" }),
  ];
  const loads = [{}, { putDown: true }, { inside: "mule" }, { inside: "box" }].map((more) => carriedLoad(bag(more)));
  expect([...loads, carriedLoad(bag({ putDown: true }), true)]).toEqual([31, 24, 24, 31, 31]);
  const all = bag({});
  expect(contentsOf(all[1], all).map(({ id }) => id)).toEqual(["box", "rope"]);
});

it("ends a task at its points or at its threshold", () => {
  const states = [
    [4, -4],
    [-3, -4],
    [-4, -4],
    [-9, null],
  ].map(([points, threshold]) => taskState({ points, needed: 4, threshold }));
  expect(states).toEqual(["done", "open", "failed", "open"]);
});

it("reads the XP in a plan", () => {
  const state = { xp: { vue: 2 }, freeXp: 9, ownSkills: [{ id: "own", xp: 1 }] };
  expect(xpMoves(state, { "xp.vue": 2, "xp.chant": 3, freeXp: 4, "ownSkills#own.xp": 2, stress: 1 })).toEqual([
    { on: "chant", points: 3 },
    { on: "freeXp", points: -5 },
    { on: "own", points: 1 },
  ]);
});
