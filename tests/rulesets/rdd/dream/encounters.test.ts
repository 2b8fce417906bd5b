import { describe, expect, it } from "vitest";
import { rdd } from "../../../../src/rules.ts";
import { flee, master, repress } from "../../../../src/rulesets/rdd/rules/dream/meeting.ts";
import { climb, jump, wander } from "../../../../src/rulesets/rdd/rules/dream/travel.ts";
import { expectRefused, facing, LOST, natures, reve, trip, WON } from "../dreamer.ts";

describe("encounters", () => {
  it.each([
    ["fleur", WON, [], 19, "normal", []],
    ["fleur", LOST, [], 15, "normal", []],
    ["mangeur", WON, [], 15, "normal", []],
    ["mangeur", LOST, [], 11, "normal", []],
    ["messager", LOST, [], 15, "normal", []],
    ["passeur", LOST, [], 15, "normal", []],
    ["briseur", WON, [], 15, "normal", []],
    ["briseur", LOST, [], 15, "", []],
    ["reflet", WON, [], 15, "normal", []],
    ["passeurFou", WON, [], 15, "normal", []],
    ["reveDeDragon", WON, [], 19, "normal", []],
    ["reveDeDragon", { success: true, quality: "particuliere" }, [], 19, "normal", ["tete"]],
    ["reveDeDragon", LOST, [], 15, "normal", ["queue"]],
    ["reveDeDragon", { success: false, quality: "echecTotal" }, [], 15, "normal", ["queue", "queue"]],
  ])("settles a %s of force 4 on %j", (kind, outcome, faces, left, pace, gained) => {
    const draft = facing(kind, 4);
    rdd.play(master(draft, outcome, trip()), faces);
    expect([reve(draft), draft.tmr.pace, natures(draft), draft.encounters, draft.tmr.guide]).toEqual([
      left,
      pace,
      gained,
      [],
      "",
    ]);
  });

  it.each([
    ["reflet", [], "G8", "G8", 15, 0],
    ["tourbillonBlanc", [2], "H7", "I7", 13, 0],
    ["tourbillonNoir", [4], "G10", "G12", 11, 0],
    ["tourbillonRouge", [3], "K10", null, 11, 2],
  ])("is held two rounds by a %s", (kind, heading, first, second, left, pvLost) => {
    const draft = facing(kind, 9);
    rdd.play(master(draft, LOST, trip({ round: "1" })), heading);
    expect(draft.tmr.cell).toBe(first);
    expectRefused(draft, (copy) => flee(copy, trip()), "mustMaster");
    expectRefused(draft, (copy) => master(copy, WON, trip({ round: "1" })), "heldThisRound");
    const later = trip({ round: "2" });
    rdd.play(master(draft, LOST, later), second ? [] : [189]);
    expect([draft.tmr.cell, draft.tmr.hidden, reve(draft), draft.pvLost]).toEqual([
      second ?? "M15",
      !second,
      left,
      pvLost,
    ]);
    expect(JSON.stringify(later.log)).not.toContain("M15");
  });

  it("checks the wet cell where a drift ends", () => {
    const draft = facing("tourbillonBlanc", 9);
    rdd.play(master(draft, LOST, trip()), [6]);
    rdd.play(master(draft, WON, trip()), [57]);
    expect(draft.tmr).toMatchObject({ cell: "F7", pace: "" });
  });

  it("falls asleep at 0 rêve", () => {
    const draft = facing("mangeur", 6, { reveLost: 11 });
    rdd.play(master(draft, LOST, trip()), []);
    expect([draft.reveLost, draft.states, draft.tmr.pace]).toEqual([15, ["asleep"], ""]);
  });

  it.each([
    ["passeur", "G4", "G3", "beyondReach"],
    ["changeur", "M13", "G7", "otherTerrain"],
  ])("jumps with a %s, and rolls no encounter", (kind, near, far, reason) => {
    const draft = facing(kind, 4);
    rdd.play(master(draft, WON, trip()), []);
    expectRefused(draft, (copy) => jump(copy, far, trip()), reason);
    rdd.play(jump(draft, near, trip()), []);
    expect(draft.tmr).toMatchObject({ cell: near, guide: "", pace: "normal" });
  });

  it("is lost on a like cell by a Changeur, and names no cell until found", () => {
    const [draft, scene] = [facing("changeur", 9), trip()];
    rdd.play(master(draft, LOST, scene), [1]);
    expect(draft.tmr).toMatchObject({ cell: "A5", hidden: true });
    rdd.play(wander(draft, 1, scene), [7, 1, 1, 1]);
    expect(JSON.stringify(scene.log)).not.toMatch(/A[45]/);
    rdd.play(master(draft, WON, scene), []);
    expect(draft.tmr).toMatchObject({ cell: "A4", hidden: false });
  });

  it("is carried by a Passeur fou to the nearest reserve, or else astray", () => {
    const reserves = ["A1", "J8"].map((cell) => ({ id: cell, cell, name: cell }));
    const [draft, bare, scene] = [facing("passeurFou", 4, { reserves }), facing("passeurFou", 4), trip()];
    rdd.play(master(draft, LOST, scene), []);
    rdd.play(master(bare, LOST, trip()), [1]);
    expect([draft.tmr.cell, draft.tmr.pace, scene.spells, bare.tmr.cell]).toEqual(["J8", "", ["J8"], "G4"]);
  });

  it("waits for one who slipped away, and must then be mastered", () => {
    const draft = facing("briseur", 7);
    flee(draft, trip());
    rdd.play(climb(draft, "normal", trip()), []);
    expectRefused(draft, (copy) => repress(copy, trip()), "mustMaster");
  });

  it.each([
    [6, 5, []],
    [5, 0, ["souffle"]],
  ])("represses a fifth point on a d20 of %i", (face, refoulement, gained) => {
    const draft = facing("briseur", 7, { refoulement: 4 });
    rdd.play(repress(draft, trip()), [face]);
    expect([draft.refoulement, natures(draft), draft.encounters]).toEqual([refoulement, gained, []]);
  });
});
