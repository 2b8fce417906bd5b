import { describe, expect, it } from "vitest";
import { ADVANCE_COSTS, advanceCost, nextDrives, rewrite } from "../../../src/rulesets/dune/rules/advancement.ts";
import { linkId } from "../../../src/rulesets/dune/rules/board.ts";
import { cellOf, linkPaths } from "../../../src/rulesets/dune/rules/layout.ts";
import { appearanceCost, supportingData } from "../../../src/rulesets/dune/rules/supporting.ts";

describe("the price of an advance", () => {
  const standing = { skillAdvances: 2, focuses: 4, talents: 3, rating: 0 };

  it.each([
    ["skill", 7, 12],
    ["skill", 8, { refused: "atBest", details: { most: 8 } }],
    ["focus", 0, 4],
    ["talent", 0, 9],
    ["keep", 2, 3],
    ["quality", 0, 3],
    ["quality", 3, 9],
    ["quality", 4, { refused: "atBest", details: { most: 4 } }],
    ["asset", 0, 3],
    ["asset", 3, 3 + 3 + 3 + 6],
  ] as const)("is, for %s at %i, %o", (kind, rating, price) => {
    expect(advanceCost(kind, { ...standing, rating })).toEqual(price);
  });

  it("follows the world's table, and a first talent is not free", () => {
    expect(advanceCost("talent", { ...standing, talents: 0 }, { ...ADVANCE_COSTS, talent: 5 })).toBe(5);
  });
});

describe("a challenged statement", () => {
  const drive = (value: number, statement = "", challenged = false) => ({ value, statement, challenged });
  const drives = {
    duty: drive(8, "A", true),
    faith: drive(7, "B"),
    justice: drive(6, "C", true),
    power: drive(5),
    truth: drive(4),
  };

  it("takes new words and keeps its rating", () => {
    expect(rewrite(drives, { drive: "duty", statement: " D " })).toEqual({ ...drives, duty: drive(8, "D") });
  });

  it("may keep its words if it gives a point to the next drive", () => {
    expect(rewrite(drives, { drive: "duty", statement: "A", raised: { drive: "faith", statement: "" } })).toEqual({
      ...drives,
      duty: drive(7, "A"),
      faith: drive(8, "B"),
    });
  });

  it("is lost below 6, where the drive that rises gains one", () => {
    expect(rewrite(drives, { drive: "justice", statement: "C", raised: { drive: "power", statement: "E" } })).toEqual({
      ...drives,
      justice: drive(5),
      power: drive(6, "E"),
    });
  });

  it.each([
    ["notChallenged", { drive: "faith", statement: "D" }],
    ["sameStatement", { drive: "duty", statement: "A " }],
    ["writeStatement", { drive: "duty", statement: " " }],
    ["writeStatement", { drive: "justice", statement: "", raised: { drive: "power", statement: "" } }],
    ["notNextDrive", { drive: "duty", statement: "A", raised: { drive: "truth", statement: "" } }],
  ] as const)("is refused with %s", (refused, choice) => {
    expect(rewrite(drives, choice)).toMatchObject({ refused });
  });

  it("offers each drive that ties for next, and none under the lowest rating", () => {
    const ratings = { duty: 7, faith: 5, justice: 5, power: 4, truth: 3 };
    expect([nextDrives(ratings, "duty"), nextDrives(ratings, "power")]).toEqual([["faith", "justice"], []]);
  });
});

describe("a supporting character", () => {
  const recipe = { name: "Tam", role: "Pilot", drive: 6, focus: "Skiffs", statement: "I fly." };

  it("takes its rank's ratings, the best first", () => {
    expect(supportingData({ ...recipe, rank: "minor", skills: ["move", "understand"], drives: [] })).toMatchObject({
      skills: { move: 6, understand: 5, battle: 5, communicate: 4, discipline: 4 },
      focuses: [{ name: "Skiffs", skill: "move" }],
      drive: 6,
    });
    expect(
      supportingData({ ...recipe, rank: "notable", skills: ["move", "battle"], drives: ["truth", "duty"] }),
    ).toMatchObject({
      skills: { move: 7, battle: 6, communicate: 5, discipline: 5, understand: 4 },
      drives: { truth: { value: 7, statement: "I fly." }, duty: { value: 6, statement: "" }, power: { value: 5 } },
    });
  });

  it.each([
    [true, 0, false, 1],
    [true, 0, true, 0],
    [false, 0, true, 3],
    [false, 1, false, 2],
  ])("(minor: %s, scenes: %i, alone: %s) costs %i", (minor, appearances, alone, price) => {
    expect(appearanceCost({ minor, appearances, alone })).toBe(price);
  });
});

describe("the board's drawing", () => {
  it("puts each zone beside the one before", () => {
    expect([0, 1, 2, 3, 4].map(cellOf).map(({ row, column }) => `${row},${column}`)).toEqual([
      "1,1",
      "1,2",
      "2,2",
      "2,1",
      "3,1",
    ]);
  });

  it("runs a link around a zone that stands between its ends", () => {
    const zones = ["a", "b", "c", "d", "e"].map((id) => ({ id, name: id }));
    const links = [linkId("b", "a"), linkId("a", "e"), linkId("b", "c"), linkId("a", "gone")].map((id) => ({ id }));
    expect(linkPaths({ zones, links })).toEqual(["M42 50L58 50", "M42 50C50 50 50 250 42 250", "M79 50V150"]);
  });
});
