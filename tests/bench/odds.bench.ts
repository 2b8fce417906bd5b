import { expect, test } from "@playwright/test";
import { daggerheart, dune, npq, pool, rdd } from "../../src/rules.ts";
import { planRoute } from "../../src/rulesets/rdd/rules/dream/planner.ts";
import { dreamer, mark } from "../rulesets/rdd/dreamer.ts";
import { median, printTable } from "./figures.ts";

const traveller = dreamer({ marks: [mark({ rule: "toll" })] }, { cell: "A1", pace: "normal" });
const damage = { count: 8, sides: 20, bonus: 12, types: ["physical"], dropLowest: true } as const;

/** The heaviest question that play puts to each. */
const ODDS = {
  "`rdd.odds`": () => rdd.odds({ characteristic: 15, adjustment: -3 }),
  "A route across the whole TMR": () => planRoute(traveller, ["M15"], "normal", { fatigue: true }),
  "`pool.odds`, 100 dice": () => pool.odds({ dice: 100, difficulty: 5 }),
  "`daggerheart.odds`, advantage and four helpers": () =>
    daggerheart.odds({ modifier: 3, difficulty: 20, advantage: 1, helpDice: [6, 6, 6, 6] }),
  "Daggerheart's damage preview, 8d20": () =>
    daggerheart.markOdds({ success: 0.6, critical: 0.1, damage, thresholds: { major: 40, severe: 70 } }),
  "`dune.odds`, 5 dice": () => dune.odds({ skill: 8, drive: 8, focus: true, difficulty: 5, dice: 5 }),
  "`npq.odds`, 30 dice": () => npq.odds({ main: 30, pari: 0, seuil: 30, difficulty: 5 }),
  "`npq.bestPari`, 30 dice": () => npq.bestPari({ poignee: 30, seuil: 30, difficulty: 5 }),
};

function time(ask: () => unknown) {
  const start = performance.now();
  const answer = ask();
  const taken = performance.now() - start;
  expect(answer).not.toHaveProperty("refused");
  return taken;
}

test("odds", () => {
  const rows = Object.entries(ODDS).map(([name, ask]) => {
    const times = Array.from({ length: 21 }, () => time(ask));
    expect.soft(median(times), name).toBeLessThanOrEqual(16);
    return { Odds: name, "First call": times[0], Median: median(times) };
  });
  printTable(rows);
});
