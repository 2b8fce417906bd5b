import { describe, expect, it } from "vitest";
import { changesOf, reverse, withChanges } from "../../../src/core/rules/changes.ts";
import { rdd } from "../../../src/rules.ts";
import { activate, cast } from "../../../src/rulesets/rdd/rules/dream/casting.ts";
import { flee, master, repress, repressMark } from "../../../src/rulesets/rdd/rules/dream/meeting.ts";
import { climb, descend, fire, jump, walk, wander } from "../../../src/rulesets/rdd/rules/dream/travel.ts";
import { liftMark, takeMark } from "../../../src/rulesets/rdd/rules/marks.ts";
import { dreamer, mark } from "./dreamer.ts";

const lore = {
  marks: ["queue", "ombre", "souffle", "tete"].map((nature) => ({ name: nature, nature, lasts: "days", days: 1 })),
  spells: ["Glow"],
};
const trip = (more = {}) => ({ settings: { fatigue: true }, log: [], round: "", spells: [], lore, ...more });
const up = (system = {}, tmr = {}) => dreamer(system, { pace: "normal", ...tmr });
const reve = rdd.currentReve;
const natures = ({ marks }) => marks.map(({ nature }) => nature);
const [WON, LOST] = [
  { success: true, quality: "normale" },
  { success: false, quality: "echec" },
];

function facing(kind, force, system = {}, cell = "G8") {
  return up({ encounters: [{ id: "e", cell, kind, force, refoulement: 1 }], ...system }, { cell, facing: "e" });
}

/** The step rolls nothing, changes nothing, and gives this reason. */
function expectRefused(body, step, refused) {
  const draft = rdd.draftOf(body);
  const begun = step(draft);
  expect(begun?.next ? rdd.play(begun, []) : begun).toMatchObject({ refused });
  expect(draft).toEqual(body);
}

describe("travel", () => {
  it.each([
    ["normal", [], 14, 1],
    ["rapide", [], 13, 1],
    ["rapide", [{ rule: "freeRapide" }], 14, 1],
    ["normal", [{ rule: "climb", amount: 1 }, { rule: "weary" }], 13, 2],
  ])("climbs at a %s pace under %j", (pace, mechanics, left, fatigue) => {
    const draft = dreamer({ marks: [mark(...mechanics)] });
    rdd.play(climb(draft, pace, trip()), [8, 6]);
    expect([reve(draft), draft.fatigue, draft.tmr.pace]).toEqual([left, fatigue, pace]);
  });

  it("refuses what is illegal, at no cost", () => {
    expectRefused(dreamer({ reveLost: 13 }), (draft) => climb(draft, "rapide", trip()), "tooLittleReve");
    expectRefused(rdd.draftOf(), (draft) => climb(draft, "normal", trip()), "vraiRevant");
    expectRefused(dreamer(), (draft) => walk(draft, ["G7"], trip()), "notUp");
    expectRefused(up(), (draft) => walk(draft, ["G7", "G5"], trip()), "tooFar");
    expectRefused(up(), (draft) => walk(draft, ["Z9"], trip()), "noCell");
    expectRefused(
      up({ marks: [mark({ rule: "hole", cell: "G7" })] }),
      (draft) => walk(draft, ["G7"], trip()),
      "vanished",
    );
    expectRefused(facing("fleur", 2), (draft) => walk(draft, ["G7"], trip()), "facing");
    expectRefused(facing("fleur", 2), (draft) => descend(draft, trip()), "facing");
  });

  it("moves one cell a round at a normal pace, and any number in rapide", () => {
    const [slow, fast] = [up(), up({}, { pace: "rapide" })];
    rdd.play(walk(slow, ["G9", "G10"], trip({ round: "1" })), [1]);
    rdd.play(walk(fast, ["G9", "G10"], trip({ round: "1" })), [1, 1]);
    expect([slow.tmr.cell, fast.tmr.cell, fast.fatigue]).toEqual(["G9", "G10", 2]);
    expectRefused(slow, (draft) => walk(draft, ["G10"], trip({ round: "1" })), "travelSpent");
  });

  // 15 at −2 is 60 %, with an échec total from 97. At −4 it is 45 %.
  it.each([
    ["a fleuve passed", "F7", [], [60], "normal", 15, []],
    ["a fleuve failed", "F7", [], [61], "", 15, []],
    ["an échec total", "F7", [], [97], "", 15, ["souffle"]],
    ["a fleuve rolled twice", "F7", [{ rule: "twice" }], [60, 61], "", 15, []],
    ["a tamed lac", "F8", [{ rule: "tamed", cell: "F8" }], [], "normal", 15, []],
    ["a flooded cell", "G9", [{ rule: "flood", cell: "G9" }], [61], "", 15, []],
    ["a shut cité", "G7", [{ rule: "shut" }], [46], "", 15, []],
    ["a toll", "G7", [{ rule: "toll", amount: 1 }], [], "normal", 14, []],
  ])("enters %s", (_, cell, mechanics, faces, pace, left, gained) => {
    const draft = up({ marks: [mark(...mechanics)] });
    rdd.play(walk(draft, [cell], trip()), [1, ...faces]);
    expect([draft.tmr.cell, draft.tmr.pace, reve(draft), natures(draft).slice(1)]).toEqual([cell, pace, left, gained]);
  });

  it("opens a cité for good, wets a pont, and leaps home or along the fleuve", () => {
    const draft = up({
      marks: [mark({ rule: "shut" }, { rule: "bridges" }, { rule: "home", cell: "A13" }, { rule: "river" })],
    });
    rdd.play(walk(draft, ["G7", "G8", "G7", "A13", "K5", "K4"], trip()), [1, 45, 1, 1, 1, 60, 1, 60, 1, 61]);
    expect(draft.tmr).toMatchObject({ cell: "K4", pace: "" });
  });

  it("leaves the TMR on fainting, and does not go back on waking", () => {
    const draft = up();
    rdd.lose(draft, { pe: 20 }, {});
    expect(draft.tmr.pace).toBe("");
  });
});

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

describe("casting", () => {
  const glow = { id: "s", name: "Glow", voie: "oniros", terrain: "plaines", cell: "", cost: 5, enchants: null };
  const casting = (spell = {}, more = {}) => ({
    spell: { ...glow, ...spell },
    from: "G8",
    points: 5,
    reserve: false,
    vessel: "",
    ...more,
  });

  it.each([
    ["particuliere", 2],
    ["significative", 5],
    ["normale", 5],
    ["echec", 0],
    ["echecParticulier", 0],
    ["echecTotal", 7],
  ])("spends on a %s %i of a cost of 5", (quality, spent) => {
    const [draft, success] = [up(), !quality.startsWith("echec")];
    cast(draft, casting(), { quality, success }, trip());
    expect([draft.reveLost, draft.tmr.pace, draft.cellBonus]).toEqual([spent, "", success ? { s_G8: 1 } : {}]);
  });

  it("adds a cell's bonus to the chance", () => {
    expect(rdd.test({ characteristic: 10, adjustment: 0, bonus: 3, face: 53 })).toMatchObject({
      chance: 53,
      success: true,
    });
  });

  it("fails if it would leave no rêve", () => {
    const [draft, scene] = [up({ reveLost: 10 }), trip()];
    cast(draft, casting(), WON, scene);
    expect([reve(draft), scene.spells]).toEqual([5, []]);
  });

  it.each([
    ["wrongCell", { terrain: "cite" }, {}, {}],
    ["wrongCell", { cell: "G12" }, {}, {}],
    ["noCell", { cell: "Z1" }, {}, {}],
    ["noConsent", { voie: "thanatos" }, {}, {}],
    ["badCost", {}, { points: 6 }, {}],
    ["noRitualReserve", { ritual: true }, { reserve: true }, {}],
    ["cellTaken", {}, { reserve: true }, { reserves: [{ id: "r", cell: "G8" }] }],
    ["noVessel", { enchants: "potion" }, {}, {}],
    ["forgotten", {}, {}, { marks: [mark({ rule: "spellLoss", spell: "glow" })] }],
    ["noMagic", {}, {}, { marks: [mark({ rule: "pilgrimage", cell: "A1" })] }],
  ])("refuses with %s", (reason, spell, more, system) => {
    expectRefused(up(system), (draft) => cast(draft, casting(spell, more), WON, trip()), reason);
  });

  it("casts from afar through a Messager", () => {
    const draft = facing("messager", 4);
    rdd.play(master(draft, WON, trip()), []);
    expectRefused(draft, (copy) => cast(copy, casting({ cell: "G3" }, { from: "G3" }), WON, trip()), "wrongCell");
    cast(draft, casting({ cell: "G4" }, { from: "G4" }), WON, trip());
    expect([draft.cellBonus, draft.tmr.cell]).toEqual([{ s_G4: 1 }, "G8"]);
  });

  it("stacks reserves and fires one by choice, with the têtes for it", () => {
    const [draft, scene] = [up({ marks: [mark({ rule: "stack" }, { rule: "choice" })] }), trip()];
    for (const name of ["One", "Two"]) cast(draft, casting({ name }, { reserve: true }), WON, scene);
    rdd.play(walk(draft, ["G9", "G8"], scene), [1, 1]);
    fire(draft, draft.reserves[1].id, scene);
    expect([reve(draft), scene.spells, draft.reserves.length, draft.tmr.pace]).toEqual([3, ["Two"], 1, ""]);
  });

  it("enchants a dose of herb, makes it permanent, and wins the seuil back from a Rêve de Dragon", () => {
    const draft = up({ remedies: [{ id: "h", name: "Murus", use: "soin", bonus: 8, quantity: 5 }] });
    cast(draft, casting({ enchants: "potion" }, { vessel: "h" }), WON, trip());
    draft.tmr.pace = "normal";
    cast(draft, casting({ enchants: "permanence" }, { vessel: draft.remedies[1].id }), WON, trip());
    expect(draft.remedies).toMatchObject([
      { quantity: 1 },
      { quantity: 1, bonus: 8, potion: true, reve: 5, permanent: true },
    ]);
    expect([draft.seuilShift, reve(draft)]).toEqual([-1, 5]);
    rdd.play(rdd.sleep(draft, 1, trip()), [7, 8, 15]);
    expect([draft.seuilShift, reve(draft)]).toEqual([0, 12]);
  });

  it("takes a vrai rêvant's rêve for a magic item, down to sleep", () => {
    const draft = rdd.draftOf({ reveLost: 7 });
    expectRefused(draft, (copy) => activate(copy, 4, trip()), "tooLittleReve");
    activate(draft, 3, trip());
    expect([reve(draft), draft.states]).toEqual([0, ["asleep"]]);
  });
});

describe("sleep and marks", () => {
  it.each([
    ["until the seuil is passed", [], [8, 4, 6], 4, 16],
    ["twice an hour", [{ rule: "deepSleep" }], [1, 1, 1, 1, 1, 1, 1, 1], 4, 14],
    ["never when barren", [{ rule: "barren" }], [], 4, 6],
    ["never without sleep", [{ rule: "insomnia" }], [], 4, 6],
    // 8 rêve at 5 − 9 is 24 %.
    ["until a Rêve de Dragon is won", [], [2, 7, 2, 24], 2, 17],
    ["until a Rêve de Dragon is lost", [], [2, 7, 2, 25], 2, 8],
  ])("regains rêve %s", (_, mechanics, faces, hours, left) => {
    const draft = dreamer({ reveLost: 9, marks: [mark(...mechanics)] });
    expect([rdd.play(rdd.sleep(draft, 4, trip()), faces), reve(draft)]).toEqual([hours, left]);
  });

  it("gives a vrai rêvant a queue with no roll, which lasts through the next day", () => {
    const [draft, night] = [rdd.draftOf({ reveLost: 1 }), trip()];
    rdd.play(rdd.passDays(draft, 1, night), [7, 8]);
    expect(natures(draft)).toEqual(["queue"]);
    rdd.play(rdd.passDays(draft, 1, trip()), [1]);
    expect(draft.marks).toEqual([]);
  });

  it("turns one queue into an ombre after Thanatos", () => {
    const draft = facing("reveDeDragon", 9, { tainted: true });
    rdd.play(master(draft, { success: false, quality: "echecTotal" }, trip()), []);
    expect(natures(draft)).toEqual(["ombre", "queue"]);
  });

  it("takes what a mark lists, and gives it back when it is lifted", () => {
    const draft = dreamer();
    const mechanics = [
      { rule: "skillLoss", skill: "oniros", amount: 1 },
      { rule: "caracLoss", carac: "force", amount: 2 },
      { rule: "seuil", amount: 2 },
      { rule: "exhaustion", amount: 3 },
      { rule: "spellLoss" },
      { rule: "hole" },
    ];
    rdd.play(takeMark(draft, { lasts: "ddr", mechanics }, trip()), [5, 1, 2, 3, 16]);
    expect(draft).toMatchObject({ skills: { oniros: 4 }, carac: { force: 8 }, seuilShift: 2, fatigue: 6 });
    expect(draft.marks).toMatchObject([{ days: 5, mechanics: [{}, {}, {}, {}, { spell: "Glow" }, { cell: "B1" }] }]);
    liftMark(draft, draft.marks[0], trip());
    expect(draft).toEqual(dreamer({ fatigue: 6 }));
  });

  it("spends a queue on a conquest, or on a mauvaise rencontre", () => {
    const draft = up({ marks: [mark({ rule: "conquest", cell: "G9" }), { ...mark({ rule: "mauvaise" }), id: "n" }] });
    rdd.play(walk(draft, ["G9", "G10"], trip()), [1, 60, 7, 7, 2, 3]);
    expect([draft.marks, draft.encounters]).toMatchObject([[], [{ kind: "tourbillonRouge", force: 5 }]]);
  });

  it("represses a queue, and never a souffle", () => {
    const draft = dreamer({
      marks: [
        { ...mark(), refoulement: 2 },
        { ...mark(), id: "n", nature: "souffle" },
      ],
    });
    expectRefused(draft, (copy) => repressMark(copy, "n", trip()), "irrepressible");
    rdd.play(repressMark(draft, "m", trip()), [3]);
    expect([draft.refoulement, natures(draft)]).toEqual([2, ["souffle"]]);
  });
});

it("keeps a visit sound, a hidden cell untold and each step undoable, through any run of steps", () => {
  let seed = 7;
  const die = (sides) => ((seed = (seed * 48271) % 2147483647) % sides) + 1;
  const among = (list) => list[die(list.length) - 1];
  const near = ({ tmr }) => among(rdd.tmrCell(tmr).neighbours);
  const met = new Set();
  let body = dreamer({ marks: [{ ...mark({ rule: "mauvaise" }), nature: "souffle" }] });
  for (let turn = 0; turn < 700; turn++) {
    if (turn === 250) body.marks = [];
    const [draft, scene] = [rdd.draftOf(body), trip({ settings: {} })];
    const { pace, facing, guide, hidden } = draft.tmr;
    const steps = {
      sleep: () => rdd.passDays(Object.assign(draft, { pvLost: 0 }), 1, scene),
      climb: () => climb(draft, "rapide", scene),
      answer: () => (die(4) === 1 ? repress(draft, scene) : master(draft, among([WON, LOST]), scene)),
      jump: () => jump(draft, draft.tmr.cell, scene),
      move: () => (hidden ? wander(draft, die(6), scene) : walk(draft, [near(draft)], scene)),
    };
    const aloft = facing ? "answer" : ["passeur", "changeur"].includes(guide) ? "jump" : "move";
    const script = steps[pace ? aloft : reve(draft) > 8 && draft.states.length === 0 ? "climb" : "sleep"]();
    let step = script.next();
    while (!step.done) step = script.next(step.value === 8 && die(3) === 1 ? 7 : die(step.value));
    for (const { kind } of draft.encounters) met.add(kind);
    expect(draft.reveLost).toBeLessThanOrEqual(15 + draft.seuilShift);
    expect(
      draft.tmr.facing === "" ||
        draft.encounters.some(({ id, cell }) => id === draft.tmr.facing && cell === draft.tmr.cell),
    ).toBe(true);
    if (reve(draft) === 0) expect(draft.tmr.pace).toBe("");
    if (hidden && draft.tmr.hidden) expect(JSON.stringify(scene.log)).not.toMatch(/"[A-M]\d+"/);
    const back = reverse(draft, changesOf(body, rdd.patchTo(body, draft)), () => ({ min: -Infinity, max: Infinity }));
    expect({ ...withChanges(draft, back), xp: body.xp }).toEqual(body);
    body = draft;
  }
  expect(met.size).toBe(12);
});
