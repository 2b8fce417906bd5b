import { expect, it } from "vitest";
import { difficultyModifiers } from "../../../src/rulesets/dune/rules/adjustments.ts";
import { hit, UNHARMED } from "../../../src/rulesets/dune/rules/defeat.ts";

const adjustment = (what, value) => ({ name: what, what, value, dice: [], thrown: [], options: [] });

it("turns what eases a defence into a harder attack", () => {
  const all = [adjustment("easier", 2), adjustment("harder", 1), adjustment("dice", 1)];
  expect(difficultyModifiers(all, false).map(({ value }) => value)).toEqual([-2, 1]);
  expect(difficultyModifiers(all, true).map(({ value }) => value)).toEqual([2, -1]);
});

it("takes spared points off a hit, and leaves a minor character standing only if none remain", () => {
  const blow = { quality: 1, requirement: 6 };
  expect(hit(UNHARMED, { ...blow, spared: 2 })).toMatchObject({ points: 1, state: "standing" });
  expect(hit({ ...UNHARMED, points: 2 }, { ...blow, spared: 5 })).toMatchObject({ points: 2 });
  expect(hit(UNHARMED, { ...blow, minor: true, spared: 2 })).toMatchObject({ state: "defeated" });
  expect(hit(UNHARMED, { ...blow, minor: true, spared: 3 })).toEqual(UNHARMED);
});
