import { expect, it } from "vitest";
import { lessened, takeDamage } from "../../../src/rulesets/rdd/rules/blows.ts";
import { draftOf } from "../../../src/rulesets/rdd/rules/body.ts";

it.each([
  ["a critique to a grave", 21, [], 3, ["grave"], 6],
  ["a grave to a légère", 17, [5, 2], 3, ["legere"], 5],
  ["a légère to an éraflure", 12, [6, 2], 2, [], 4],
  ["an éraflure to nothing", 3, [2], 5, [], 0],
])("less damage turns %s", (_, total, faces, points, wounds, peLost) => {
  const draft = draftOf();
  takeDamage(draft, lessened({ harms: [{ total, lethal: true, faces }], wear: {} }, points), "s", {
    bookHealth: false,
  });
  expect([draft.wounds.map(({ level }) => level), draft.peLost]).toEqual([wounds, peLost]);
});
