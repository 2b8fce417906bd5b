import { expect, it } from "vitest";
import { finish } from "../../../src/core/import/steps.ts";
import { draftOf } from "../../../src/rulesets/rdd/rules/body.ts";
import { chancesOfDying } from "../../../src/rulesets/rdd/rules/risk.ts";
import { passSpan, type TimeSpent } from "../../../src/rulesets/rdd/rules/spans.ts";

const RUNS = 1000;

function risks(bodies: object[], stay: TimeSpent) {
  const party = bodies.map((body) => ({ draft: draftOf(body), context: { settings: {}, log: [] } }));
  const before = JSON.stringify(party);
  const chances = finish(
    chancesOfDying(party, { safe: true, pass: (copies) => passSpan(copies, stay) }, { runs: RUNS, seed: 1 }),
  );
  expect(JSON.stringify(party)).toBe(before);
  return chances;
}

function expectNear(sampled: number, exact: number) {
  expect(Math.abs(sampled - exact)).toBeLessThan(4 * Math.sqrt((exact * (1 - exact)) / RUNS));
}

it("gives the chance that an illness kills within two days", () => {
  const plague = { ills: [{ id: "a", name: "Plague", malignite: 3, damage: 20 }] };
  const [ill, scratched] = risks([plague, { pvLost: 1 }], { span: "days", amount: 2 });
  // Constitution 10 at −3 fails 65 times in 100, and 7 are a particulière, which cures at once.
  expectNear(ill, 0.65 + (0.35 - 0.07) * 0.65);
  expect(scratched).toBe(0);
});

it("gives the chance of bleeding to death within some rounds", () => {
  // From 2 PV, with a seuil de constitution of 3, six jets de vie must fail. One holds 2 times in 20, then 1 time in 20.
  const [bleeding] = risks([{ pvLost: 8, wounds: [{ id: "critique1", level: "critique" }] }], {
    span: "rounds",
    amount: 6,
  });
  expectNear(bleeding, 0.9 * 0.95);
});
