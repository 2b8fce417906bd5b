import { attackButton, createActor, roll, takeOffer } from "../../../support/play.ts";
import type { Case } from "../../../table/cases.ts";
import * as rdd from "./cast.ts";

export const rddCase: Case = {
  id: "rdd",
  hero: (gm, name, owner) => rdd.voyageur(gm, name, owner, { skills: { vigilance: 2, epee1: 4 } }, [rdd.sword()]),
  foe: (gm, name) => createActor(gm, { name, type: "rddCreature" }),
  // Vue 10 at +2: 60 %.
  roll: {
    control: (sheet) => sheet.locator("[data-skill=vigilance] [data-action=roll]"),
    faces: [45],
    title: "Vigilance",
    outcome: /success/i,
  },
  weapon: { pane: "fight", control: attackButton, name: "Sword" },
  async strike({ table, gm, alice }) {
    await roll(table, alice, [60]);
    // The dodge fails; 5 + 5 and the sword's 3 make a light wound, whose d6 takes 4 endurance.
    await takeOffer(table, gm, "defence", [70, 5, 5, 4, 1]);
  },
  harm: { step: "toll", path: "peLost", before: 0, after: 4 },
  clicks: {
    byHero: { faces: [60], defence: [70, 5, 5, 4, 1], figures: [/Total after protection\s*13/] },
    byFoe: { control: "[data-what$=-corpsACorps]", faces: [15], defence: [80, 5, 5] },
  },
  referee: {
    // 45 misses 40 %, and is under half of 90 %.
    rolls: [
      { dials: { difficulty: -4 }, outcome: /Failure/, note: /Difficulty 0 → −4/ },
      { dials: { modifier: 10 }, outcome: /Significa/, note: /Modifier 0 → 10/ },
    ],
    // A total of 8 is an éraflure, which takes a d4.
    damage: { to: 8, faces: [3], after: 3 },
    harmed: 5,
    healed: 4,
    score: { name: "Protection", path: "protection" },
    rest: { pane: "health", control: "[data-span=sleep]" },
  },
  command: { words: "vue vigilance", loose: "/RÊVE  vigil", ids: ["vigilance"] },
  // Vue 10 at +2 − 4.
  asked: { typed: "-4", name: "−4", odds: /40\.0%/, shown: /10 at −2/, faces: [35], outcome: /success/i },
  party: {
    path: "peLost",
    value: 3,
    hurt: /Endurance\s*17 \/ 20/,
    rested: /Endurance\s*20 \/ 20/,
    rest: "Rest",
    shared: /Vaisseau|Ship/i,
    award: { before: /Stress\s*0/, after: /Stress\s*7/, fill: (gm) => rdd.fill(gm, "Points", 7) },
  },
};
