import { attackButton, roll } from "../../../support/play.ts";
import type { Case } from "../../../table/cases.ts";
import * as pool from "./cast.ts";

export const poolCase: Case = {
  id: "pool",
  hero: (gm, name, owner) => pool.shooter(gm, name, [owner]),
  foe: (gm, name) => pool.character(gm, name, { type: "poolFoe", system: { defence: { physical: 2 } } }),
  // Corps 2 + Tir 2.
  roll: {
    control: (sheet) => sheet.locator("[data-trait=Tir] [data-action=roll]"),
    faces: [1, 1, 6, 6],
    title: "Corps + Tir",
    outcome: /2 successes/,
  },
  weapon: { pane: "traits", control: attackButton, name: "Rifle" },
  strike: ({ table, alice }) => roll(table, alice, [1, 1, 1, 6]),
  // One success and the rifle's 6, less a defence of 2.
  harm: { step: "damage", path: "health.value", before: 10, after: 5 },
  clicks: {
    byHero: { faces: [1, 1, 1, 6], figures: [/Ogre · .* 2\s*5 damage/] },
    byFoe: { control: "[data-what=unarmed]", faces: [6] },
  },
  referee: {
    rolls: [
      { dials: { modifier: 1 }, faces: [6], outcome: /3 successes/, note: /Modifier 0 → 1/ },
      {
        dials: { modifier: -2, difficulty: "Very hard" },
        outcome: /Fail/,
        note: /1 → −2, Difficulty Easy → Very hard/,
      },
    ],
    damage: { to: 3, after: 8 },
    harmed: 5,
    healed: 6,
    score: { name: "PHY defence", path: "defence.physical" },
    rest: { pane: "traits", control: "[data-action=rest]" },
  },
  command: { words: "corps tir", loose: "/Pool TIR", ids: ["Tir"] },
  // Four dice at 5+: 1 − (2/3)⁴.
  asked: {
    typed: "hard",
    name: "Hard",
    odds: /80\.2%/,
    shown: /Hard \(5\+\)/,
    faces: [1, 4, 5, 6],
    outcome: /2 successes/,
  },
  party: {
    path: "health.value",
    value: 9,
    hurt: /9 \/ 10/,
    rested: /10 \/ 10/,
    rest: "Rest",
    award: { before: /(XP|Experience)\s*0/, after: /(XP|Experience)\s*1/ },
  },
};
