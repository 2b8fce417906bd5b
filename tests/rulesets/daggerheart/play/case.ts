import { attackButton, createActor, pick, roll } from "../../../support/play.ts";
import type { Case } from "../../../table/cases.ts";
import * as daggerheart from "./cast.ts";

export const daggerheartCase: Case = {
  id: "daggerheart",
  hero: (gm, name, owner) => daggerheart.hero(gm, name, owner),
  foe: (gm, name) =>
    createActor(gm, {
      name,
      type: "daggerheartAdversary",
      system: { difficulty: 13, thresholds: { major: 5, severe: 10 } },
    }),
  // 9 + 4 + Strength 2, with Hope.
  roll: {
    control: (sheet) => sheet.locator("[data-action=roll][data-what=strength]"),
    faces: [9, 4],
    title: "Strength",
    outcome: /15/,
  },
  weapon: { pane: "", control: attackButton, name: "Sword" },
  async strike({ table, alice }) {
    // The d8's 4 + 3 reaches the major threshold.
    await daggerheart.damageOf(await roll(table, alice, [9, 4, 4]));
  },
  harm: { step: "damage", path: "hitPoints.value", before: 0, after: 2 },
  clicks: {
    byHero: { faces: [9, 4, 4], figures: [] },
    byFoe: { control: "[data-action=roll][data-what=attack]", faces: [15] },
  },
  referee: {
    rolls: [
      { dials: { difficulty: 16 }, outcome: /Failure with Hope/, note: /Difficulty – → 16/ },
      { dials: { modifier: 1 }, outcome: /Success with Hope\s+16/, note: /Modifier 0 → 1/ },
    ],
    damage: { to: 10, after: 3 },
    harmed: 2,
    healed: 1,
    score: { name: "Agility", path: "traits.agility" },
    rest: { pane: "", control: "[data-action=rest]", ready: (page) => pick(page, "Long rest") },
  },
  command: { words: "strength", loose: "/dh forc", ids: ["strength"] },
  // Of 144 throws, 55 make 15 or more, and 7 more are pairs.
  asked: {
    typed: "17",
    name: "17",
    odds: /43\.1%/,
    shown: /Difficulty 17/,
    faces: [12, 4],
    outcome: /Success with Hope/,
  },
  // A rest only heals once its moves are chosen.
  party: {
    path: "hitPoints.value",
    value: 1,
    hurt: /HP marked\s*1 \//,
    rested: /HP marked\s*1 \//,
    rest: "Rest",
    shared: /Fear\s*0/,
    award: { before: /Hope\s*2 \//, after: /Hope\s*3 \// },
  },
};
