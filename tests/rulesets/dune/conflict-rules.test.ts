import { describe, expect, it } from "vitest";
import { afterRemoval, usualDifficulty } from "../../../src/rulesets/dune/rules/actions.ts";
import { guards } from "../../../src/rulesets/dune/rules/board.ts";
import { hasStatement } from "../../../src/rulesets/dune/rules/character.ts";
import { harm, heal, UNHARMED } from "../../../src/rulesets/dune/rules/defeat.ts";
import { poolFor, spendCost } from "../../../src/rulesets/dune/rules/momentum.ts";
import { taskProgress, traitModifier } from "../../../src/rulesets/dune/rules/test.ts";
import { markAfter } from "../../../src/rulesets/dune/rules/turns.ts";

describe("an action", () => {
  it("starts at difficulty 2, or 1 for an obstacle", () => {
    expect(["subtle", "disarm", "create", "save", "obstacle"].map(usualDifficulty)).toEqual([2, 2, 2, 2, 1]);
  });

  it("destroys an intangible asset, and leaves a tangible one to be got back", () => {
    expect(afterRemoval({ tangible: false })).toBeNull();
    expect(afterRemoval({ tangible: true })).toEqual({ lost: true });
  });

  it.each([
    ["subtle", true, "free"],
    ["subtle", false, "barred"],
    ["bold", true, "plain"],
    ["bold", false, "barred"],
    ["create", false, "plain"],
  ])("marks the turn: %s, passed %s, is %s", (action, success, mark) => {
    expect(markAfter(action, success)).toBe(mark);
  });

  it("is easier with a trait that helps, which on a defence hinders the attacker", () => {
    const both = (defending) => [false, true].map((complication) => traitModifier({ complication, defending }));
    expect(both(false)).toEqual([-1, 1]);
    expect(both(true)).toEqual([1, -1]);
  });

  it("adds 2 and the asset's quality to a task on a pass, and nothing on a failure", () => {
    expect(taskProgress({ points: 2, success: true, quality: 1 })).toBe(5);
    expect(taskProgress({ points: 2, success: false, quality: 1 })).toBe(2);
  });
});

describe("defensive assets", () => {
  const piece = (actor, asset, side, zone) => ({ id: actor + asset, name: "", actor, asset, side, zone });
  const defensive = { ada: ["shield", "wall"], bo: ["guard", "door"], foe: ["screen"] };

  it("count in the target's zone, for its own side", () => {
    const pieces = [
      piece("ada", "", "party", "hall"),
      piece("ada", "wall", "party", "yard"),
      piece("bo", "", "party", "yard"),
      piece("bo", "guard", "party", "hall"),
      piece("bo", "knife", "party", "hall"),
      piece("foe", "screen", "foes", "hall"),
    ];
    // Ada's carried shield, and Bo's guard.
    expect(guards({ zones: [], links: [], pieces }, "ada", defensive)).toBe(2);
  });

  it("are all the target's own outside a conflict", () => {
    expect(guards({ zones: [], links: [], pieces: [] }, "foe", defensive)).toBe(1);
  });
});

describe("harm with no roll", () => {
  const notable = { requirement: 7, minor: false };

  it("defeats at the requirement, and a minor character at once", () => {
    expect(harm(UNHARMED, 6, notable)).toMatchObject({ points: 6, state: "standing" });
    expect(harm({ ...UNHARMED, points: 6 }, 3, notable)).toMatchObject({ points: 7, state: "defeated" });
    expect(harm(UNHARMED, 1, { ...notable, minor: true })).toMatchObject({ points: 0, state: "defeated" });
    expect(harm({ ...UNHARMED, state: "saved" }, 1, notable)).toMatchObject({ refused: "alreadyDefeated" });
  });

  it("is healed, unless the defeat is lasting", () => {
    expect(heal({ ...UNHARMED, points: 7, state: "defeated", recovery: 2 }, 3)).toEqual({ ...UNHARMED, points: 4 });
    expect(heal({ ...UNHARMED, points: 1 }, 3)).toEqual(UNHARMED);
    expect(heal({ ...UNHARMED, state: "lasting" }, 3)).toMatchObject({ refused: "saveFirst" });
  });
});

describe("spending", () => {
  it("costs 1 for a question, a House's trait or a rival House, and otherwise 2", () => {
    expect(["question", "borrow", "rival", "trait", "asset"].map(spendCost)).toEqual([1, 1, 1, 2, 2]);
  });

  it("keeps NPCs out of the players' pool", () => {
    expect(poolFor(false, { threat: true })).toBe("momentum");
    expect(poolFor(true, { threat: true })).toBe("threat");
    expect(poolFor(true)).toBe("none");
  });

  it("is backed by a statement until it is challenged", () => {
    expect(hasStatement({ statement: "My House first", challenged: false })).toBe(true);
    expect(hasStatement({ statement: "My House first", challenged: true })).toBe(false);
    expect(hasStatement({ statement: "", challenged: false })).toBe(false);
  });
});
