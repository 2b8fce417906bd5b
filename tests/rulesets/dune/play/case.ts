import { cards, takeOffer } from "../../../support/play.ts";
import { expect } from "../../../support/table.ts";
import type { Case } from "../../../table/cases.ts";
import * as dune from "./cast.ts";

export const duneCase: Case = {
  id: "dune",
  hero: (gm, name, owner) => dune.person(gm, name, owner),
  foe: (gm, name) => dune.person(gm, name, null),
  // Battle 6 + Duty 7, at difficulty 1.
  roll: { control: (sheet) => dune.cell(sheet), faces: [5, 16], title: "Battle + Duty", outcome: /1 success/ },
  weapon: { pane: "assets", control: (sheet) => sheet.locator("[data-what^=attack-]"), name: "Blade", declares: true },
  async strike({ table, gm, alice }) {
    await expect(cards(alice).last().locator(".q-sentence")).toContainText("attacks");
    await takeOffer(table, gm, "defend", [18, 19]);
    // A hit is worth 2 points and the blade's quality.
    await takeOffer(table, alice, "roll", [5, 16]);
  },
  harm: { step: "hit", path: "defeat.points", before: 0, after: 3 },
  clicks: {
    byHero: { faces: [5, 16], defence: [18, 19], figures: [/Target number\s*13/] },
    byFoe: { control: "[data-what^=attack-]", faces: [5, 16], defence: [18, 19] },
  },
  referee: {
    rolls: [
      { dials: { difficulty: 2 }, outcome: /Fail/, note: /Difficulty 1 → 2/ },
      { dials: { modifier: 16 }, outcome: /2 successes/, note: /13 → 16/ },
    ],
    damage: { to: 2, after: 4 },
    harmed: 5,
    healed: 4,
    score: { name: "Move", path: "skills.move" },
  },
  command: { words: "battle duty", loose: "/dune devoir, batt", ids: ["battle", "duty"] },
  // A die misses 7 times in 20 and scores once 12 times: 1 − 0.35² − 2 × 0.35 × 0.6.
  asked: {
    typed: "d2",
    name: "2",
    odds: /45\.[78]%/,
    shown: /Difficulty\s*2/,
    faces: [5, 6],
    outcome: /2 successes/,
  },
  party: {
    path: "defeat.points",
    value: 2,
    hurt: /2 \/ 6/,
    rested: /0 \/ 6/,
    rest: "End of scene",
    shared: /Momentum\s*0/,
    award: { before: /Advancement\s*0/, after: /Advancement\s*1/ },
  },
};
