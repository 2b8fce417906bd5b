import { describe, expect, it } from "vitest";
import { dune, RulesError } from "../../../src/rules.ts";
import { movePiece, reach, zoneOf } from "../../../src/rulesets/dune/rules/board.ts";
import { warnings } from "../../../src/rulesets/dune/rules/budgets.ts";
import { startingThreat } from "../../../src/rulesets/dune/rules/character.ts";
import { afterScene, makeLasting, recover, resistCost, save } from "../../../src/rulesets/dune/rules/defeat.ts";
import { priceFor, diceCost } from "../../../src/rulesets/dune/rules/momentum.ts";
import { atACost, defenderMomentum, finalDifficulty } from "../../../src/rulesets/dune/rules/test.ts";
import { keepCost, nextTurn, openTurn, passes } from "../../../src/rulesets/dune/rules/turns.ts";

const base = { skill: 6, drive: 7 };
const helper = [{ skill: 5, drive: 5, face: 1 }];

describe("a test", () => {
  it.each([
    ["the target itself", { difficulty: 1, faces: [13, 14] }, 1, true, 0, 0],
    ["a focus at the skill", { difficulty: 2, focus: true, faces: [6, 7] }, 3, true, 1, 0],
    ["a 1 with a focus, never 3", { difficulty: 2, focus: true, faces: [1, 5] }, 4, true, 2, 0],
    ["difficulty 0", { difficulty: 0, faces: [15, 19] }, 0, true, 0, 0],
    ["two 20s", { difficulty: 1, faces: [20, 20] }, 0, false, 0, 2],
    ["bought dice and a range", { difficulty: 3, complicationRange: 3, faces: [1, 9, 17, 18] }, 3, true, 0, 1],
    ["a die that is both", { skill: 8, drive: 8, difficulty: 1, complicationRange: 5, faces: [16, 12] }, 2, true, 1, 1],
    ["help for a leader who misses", { difficulty: 1, assists: helper, faces: [14, 17] }, 0, false, 0, 0],
    ["help for a leader who scores", { difficulty: 2, assists: helper, faces: [8, 17] }, 3, true, 1, 0],
    ["a helper's 20", { difficulty: 1, assists: [{ ...base, face: 20 }], faces: [14, 17] }, 0, false, 0, 1],
    ["two criticals", { difficulty: 1, focus: true, faces: [3, 4] }, 4, true, 3, 0],
    ["a contest above 5", { difficulty: 6, focus: true, faces: [1, 2, 3] }, 6, true, 0, 0],
  ])("scores %s", (_, input, successes, success, momentum, complications) => {
    expect(dune.test({ ...base, ...input })).toMatchObject({ successes, success, momentum, complications });
  });

  it.each([
    { defence: [4, 11], faces: [10, 12], success: true, gained: 0 },
    { defence: [1, 9], faces: [10, 16], success: false, gained: 2 },
  ])("settles a contest against $defence", ({ defence, faces, success, gained }) => {
    const difficulty = dune.test({ skill: 6, drive: 5, difficulty: 0, faces: defence }).successes;
    const attack = dune.test({ ...base, difficulty, faces });
    expect(attack).toMatchObject({ success, momentum: 0 });
    expect(defenderMomentum({ difficulty, successes: attack.successes })).toBe(gained);
  });

  it("adds traits before the limits, and leaves a contest no ceiling", () => {
    expect(finalDifficulty({ base: 5, modifiers: [1, 1, -1] })).toBe(5);
    expect(finalDifficulty({ base: 0, modifiers: [-1, -1, 1] })).toBe(0);
    expect(finalDifficulty({ base: 5, modifiers: [1, 1], contest: true })).toBe(7);
  });

  it("turns a failure into a pass with no Momentum", () => {
    const failed = dune.test({ ...base, difficulty: 2, faces: [9, 20] });
    expect(atACost(failed)).toMatchObject({ success: true, momentum: 0, complications: 2 });
  });

  it.each([
    ["faces[1]", { faces: [3, 21] }],
    ["faces", { faces: Array(101).fill(3) }],
    ["skill", { skill: "6" }],
    ["drive", { drive: NaN }],
    ["difficulty", { difficulty: -1 }],
    ["focus", { focus: 1 }],
    ["complicationRange", { complicationRange: 6 }],
    ["assists[0].face", { assists: [base] }],
    ["assists[0]", { assists: [null] }],
  ])("names a bad %s", (field, bad) => {
    const run = () => dune.test({ ...base, difficulty: 1, faces: [3, 4], ...bad });
    expect(run).toThrow(RulesError);
    expect(run).toThrow(`${field} must be`);
  });
});

describe("odds", () => {
  const FACES = Array.from({ length: 20 }, (_, index) => index + 1);
  const throws = (count) =>
    count === 0 ? [[]] : throws(count - 1).flatMap((rest) => FACES.map((face) => [face, ...rest]));

  it.each([
    { dice: 2, difficulty: 2 },
    { dice: 3, difficulty: 3, focus: true, complicationRange: 3 },
    { dice: 4, difficulty: 5, focus: true, automaticOne: true },
    { dice: 2, difficulty: 5 },
    { dice: 2, difficulty: 0 },
  ])("match a count of every throw for %o", (input) => {
    const { dice, difficulty, focus, automaticOne, complicationRange = 1 } = input;
    const all = throws(automaticOne ? dice - 1 : dice);
    const score = (face) => (face === 1 || (focus && face <= 6) ? 2 : face <= 13 ? 1 : 0);
    const passed = all.filter(
      (faces) => faces.reduce((sum, face) => sum + score(face), automaticOne ? 2 : 0) >= difficulty,
    );
    const marred = all.filter((faces) => Math.max(...faces) > 20 - complicationRange);
    const odds = dune.odds({ ...base, ...input });
    expect(odds.success).toBeCloseTo(passed.length / all.length, 12);
    expect(odds.complication).toBeCloseTo(marred.length / all.length, 12);
  });

  it("count help and the dice kept through a reroll", () => {
    expect(dune.odds({ ...base, dice: 2, difficulty: 3, assists: helper }).success).toBeCloseTo(1 - 0.35 ** 2, 12);
    expect(dune.odds({ ...base, dice: 2, difficulty: 1, kept: [20] })).toEqual({
      success: expect.closeTo(0.65, 12),
      complication: 1,
    });
    expect(() => dune.odds({ ...base, dice: 0, difficulty: 1 })).toThrow("dice must be");
  });
});

describe("Momentum", () => {
  it("prices dice, caps the pool and spends fresh points first", () => {
    expect([0, 1, 2, 3].map(diceCost)).toEqual([0, 1, 3, 6]);
    expect(dune.bank({ pool: 5, gained: 3 })).toEqual({ pool: 6, lost: 2 });
    expect(dune.spend({ pool: 4, fresh: 3, cost: 2 })).toEqual({ pool: 4, fresh: 1 });
    expect(dune.spend({ pool: 4, fresh: 1, cost: 2 })).toEqual({ pool: 3, fresh: 0 });
    expect(dune.spend({ pool: 1, cost: 2 })).toEqual({ refused: "noMomentum", details: { cost: 2, have: 1 } });
  });

  it.each([
    [{ npc: false }, false, [3, 0, 1]],
    [{ npc: false, withThreat: true }, false, [3, 0, 1]],
    [{ npc: false, withThreat: true }, true, [0, -3, 1]],
    [{ npc: true }, false, [0, 0, 0]],
    [{ npc: true }, true, [0, 6, 0]],
  ])("bills %o, with Threat %s", (who, threat, [momentum, paid, determination]) => {
    expect(priceFor({ ...who, momentum: 3, determination: 1 }, { threat })).toEqual({
      momentum,
      threat: paid,
      determination,
    });
  });

  it("pays for kept assets before the decay", () => {
    expect(dune.endScene({ pool: 2, kept: 1 })).toEqual({ pool: 0 });
    expect(dune.endScene({ pool: 5, kept: 1 }, { momentumDecay: false })).toEqual({ pool: 3 });
    expect(dune.endScene({ pool: 3, kept: 2 })).toMatchObject({ refused: "noMomentum" });
    expect([undefined, "nascent", "great"].map((house) => startingThreat({ players: 4, house }))).toEqual([8, 0, 12]);
  });
});

describe("defeat", () => {
  const blow = { quality: 1, requirement: 7 };
  const first = dune.hit(dune.UNHARMED, blow);
  const second = dune.hit(first, blow);
  const third = dune.hit(second, blow);

  it("takes three hits of a quality 1 blade against Battle 6 and a shield", () => {
    expect(dune.requirement({ skill: 6, defences: [1] })).toBe(7);
    expect([first, second, third].map(({ points, state }) => `${points} ${state}`)).toEqual([
      "3 standing",
      "6 standing",
      "9 defeated",
    ]);
    expect(dune.hit(dune.UNHARMED, { ...blow, minor: true }).state).toBe("defeated");
  });

  it("is resisted once a scene, and never by a minor character", () => {
    const resisted = dune.resist(third, blow);
    expect([resistCost(third), resisted.points, resisted.state]).toEqual([2, 6, "standing"]);
    expect(dune.resist(dune.hit(resisted, blow), blow)).toEqual({ refused: "resisted" });
    expect(dune.resist(third, { ...blow, minor: true })).toEqual({ refused: "minor" });
    expect(afterScene(resisted)).toEqual(dune.UNHARMED);
  });

  it("needs three passes to recover from, and a rescue first if it is lasting", () => {
    const twice = recover(recover(third, 0), 0);
    expect(twice).toMatchObject({ recovery: 4, state: "defeated" });
    expect(recover(twice, 0)).toEqual(dune.UNHARMED);
    const lasting = makeLasting(third);
    expect(recover(lasting, 3)).toEqual({ refused: "saveFirst" });
    expect(recover(save(lasting), 3).state).toBe("standing");
    expect(afterScene(lasting).state).toBe("lasting");
  });
});

describe("a conflict", () => {
  const fighters = [
    { id: "a", side: "party" },
    { id: "b", side: "party" },
    { id: "x", side: "foes" },
  ];
  const play = (text, settings = {}) =>
    text.split(", ").reduce((turn, step) => {
      const [who, op, detail] = step.split(" ");
      return turn.refused ? turn : nextTurn(turn, fighters, { who, op, side: detail, mark: detail }, settings);
    }, openTurn("party"));

  it.each([
    ["x act", { refused: "notYourTurn" }],
    ["a act, a pass party", { refused: "nobodyLeft" }],
    ["a act, a keep", { penalty: true, active: "a", done: false }],
    ["a act, a keep, a act, a keep", { refused: "alreadyKept" }],
    ["a act, a again, a act, a keep", { penalty: true }],
    ["a act, a keep, a act, a again", { penalty: false, done: false }],
    ["a act barred, a again", { refused: "barred" }],
    ["a act barred, a keep", { refused: "barred" }],
    ["a act, a handOver", { refused: "nobodyLeft" }],
    ["b assist, b act", { refused: "notYourTurn" }],
    ["a act, a pass foes, a assist", { refused: "turnUsed" }],
    ["a act, a keep, a act, a pass foes, x act, x pass party, b act, b pass foes", { round: 2, acted: [], kept: [] }],
  ])("plays %s", (steps, expected) => {
    expect(play(steps)).toMatchObject(expected);
  });

  it("hands over by the book, and prices the next round", () => {
    const book = { keepInitiative: "book" };
    expect(play("a act, a handOver, b act", book)).toMatchObject({ active: "b", penalty: false });
    expect(play("a act, a handOver, b act, b keep", book)).toEqual({ refused: "alreadyKept" });
    expect([play("a act"), play("a act free")].map(keepCost)).toEqual([2, 0]);
    expect(passes(play("b assist, a act, a pass foes, x act"), fighters)).toEqual([
      { side: "party", newRound: true, cost: 0 },
      { side: "foes", newRound: true, cost: 2 },
    ]);
    expect(passes(play("a act"), fighters.slice(0, 2))).toEqual([{ side: "party", newRound: false, cost: 0 }]);
  });

  it("moves and reaches along links only", () => {
    const hero = { id: "a", name: "A", actor: "A", asset: "", side: "party", zone: "p" };
    const board = {
      zones: [..."pqr"].map((id) => ({ id, name: id })),
      links: [{ id: "p-q" }, { id: "q-r" }],
      pieces: [hero],
    };
    const drone = { ...hero, id: "d", asset: "drone" };
    const apart = { ...board, pieces: movePiece(board, drone, "q") };
    expect([zoneOf(apart, "A"), zoneOf(apart, "A", "drone"), zoneOf(apart, "A", "knife")]).toEqual(["p", "q", "p"]);
    expect(movePiece(apart, drone, "p")).toEqual([hero]);
    expect(movePiece(board, hero, "r")).toMatchObject({ refused: "notAdjacent" });
    expect([..."pqr"].map((to) => reach(board, { from: "p", to, ranged: true }))).toEqual([
      0,
      1,
      { refused: "tooFar" },
    ]);
    expect(reach(board, { from: "p", to: "q", ranged: false })).toEqual({ refused: "melee" });
  });
});

it("warns of a build that departs from the creation rules", () => {
  const drives = [8, 7, 6, 5, 4].map((value) => ({ value, statement: value > 5 ? "A statement" : "" }));
  const build = { rank: "character", skills: [8, 6, 6, 4, 4], drives, focuses: 4, talents: 3, assets: 3 };
  expect(warnings(build)).toEqual([]);
  expect(warnings({ ...build, skills: [9, 6, 6, 4, 4], assets: 6 }).map(({ code }) => code)).toEqual([
    "range",
    "skills",
    "assets",
  ]);
});
