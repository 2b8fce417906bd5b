import { attackButton, createActor, pick, roll } from "../../../support/play.ts";
import type { Case } from "../../../table/cases.ts";
import * as npq from "./cast.ts";

export const npqCase: Case = {
  id: "npq",
  hero: (gm, name, owner) =>
    npq.hero(gm, name, owner, { attributs: { guerrier: 3 }, effort: 8 }, [
      { name: "Sword", type: "npqGear", system: { weapon: { attribut: "guerrier", menace: 1 } } },
    ]),
  foe: (gm, name) => createActor(gm, { name, type: "npqFigurant" }),
  // Of Guerrier's three dice, the best pari at difficulté 1 keeps none back.
  roll: {
    control: (sheet) => sheet.locator("[data-action=roll][data-what=guerrier]"),
    faces: [4, 5, 3],
    title: "Warrior",
    outcome: /Yes/,
  },
  weapon: { pane: "gear", control: attackButton, name: "Sword" },
  async strike({ table, alice }) {
    await npq.wager(alice, 0);
    await roll(table, alice, [2, 4, 6]);
  },
  harm: { step: "boxes", path: "boxes.value", before: 0, after: 2 },
  clicks: {
    byHero: { faces: [6, 4], figures: [/Margin\s*\+\d/] },
    byFoe: { control: "[data-action=threaten]", faces: [], defence: [1] },
  },
  referee: {
    rolls: [
      { dials: { difficulty: 9 }, outcome: /No/, note: /Difficulty 1 → 9/ },
      { dials: { modifier: 1, difficulty: 2 }, faces: [6], outcome: /Yes/, note: /0 → 1/ },
    ],
    damage: { to: 4, after: 4 },
    harmed: 5,
    healed: 4,
    score: { name: "Athlete", path: "attributs.athlete" },
    rest: { pane: "", control: "[data-action=rest]", ready: (page) => pick(page, "Long rest") },
  },
  command: { words: "warrior", loose: "/NPQ guerr", ids: ["guerrier"] },
  // With nothing kept back, two even dice are enough: 108 throws of 216, less the three that make 2, 2, 1.
  asked: {
    typed: "vs 3",
    name: "3",
    odds: /Chance of a Yes\s*48\.6%/,
    shown: /[Dd]ifficulty\s*3/,
    faces: [2, 4, 6],
    outcome: /Yes/,
    ready: (page) => npq.wager(page, 0),
  },
  party: {
    path: "fatigue",
    value: 1,
    hurt: /Fatigue\s*1 \//,
    rested: /Fatigue\s*0 \//,
    rest: "Long rest",
    shared: /32/,
    award: { before: /Cards\s*0 \//, after: /Cards\s*1 \//, fill: (gm) => pick(gm, "A card") },
  },
};
