import { afterEach, beforeAll, expect, it, vi } from "vitest";
import { buildTab, SABOTAGE } from "./table/bundle.ts";
import { RULESETS } from "./table/moves.ts";
import { builtSystem, CALM, playTable, STALLING } from "./table/play.ts";

const SLOW = 600_000;
let system, run;

beforeAll(async () => void ([system, run] = [await builtSystem(), await buildTab()]), SLOW);
afterEach(() => void vi.useRealTimers());

it(
  "keeps every guarantee through 750 actions on a bad network",
  async () => {
    const { broken, tally } = await playTable({ system, run, seed: 1, count: 750 });
    expect(broken).toEqual([]);
    const kinds = Object.keys(RULESETS).flatMap((id) => [`${id} applied`, `${id} undone`, `${id} by hand`]);
    expect(Object.keys(tally)).toEqual(
      expect.arrayContaining([...kinds, "gift applied", "gift undone", "left", "tokens deleted", "void cards read"]),
    );
  },
  SLOW,
);

it(
  "makes and loses no item or coin while two writers keep overlapping",
  async () => {
    const { broken, tally } = await playTable({ system, run, seed: 2, count: 250, faults: STALLING, trading: 0.65 });
    expect(broken).toEqual([]);
    expect(Object.keys(tally)).toEqual(expect.arrayContaining(["gift applied", "repairs"]));
  },
  SLOW,
);

it(
  "needs no repair while one tab does the writing",
  async () => {
    const { broken } = await playTable({ system, run, seed: 2, count: 300, faults: CALM });
    expect(broken).toEqual([]);
  },
  SLOW,
);

// A game ends at its first fault, so a high count costs little. Two faults show only in the final reckoning.
it.each([
  ["queue", CALM, /made from old data/, 3000],
  ["journal", { ...CALM, oneWriter: false }, /holds .*, not|undone after it was spent/, 600],
  ["rights", CALM, /with no right/, 3000],
  ["check of spent gains", CALM, /undone after it was spent/, 3000],
  ["guard against a second click", CALM, /One gesture made 2 cards/, 3000],
  ["standing of a card", CALM, /does not say so/, 600],
])(
  "goes red without the %s",
  async (name, faults, symptom, count) => {
    const sabotaged = await buildTab(SABOTAGE[name]);
    const { broken } = await playTable({ system, run: sabotaged, seed: 2, count, faults });
    expect(broken.join("\n")).toMatch(symptom);
  },
  SLOW,
);
