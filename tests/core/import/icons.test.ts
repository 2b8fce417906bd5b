import { expect, it } from "vitest";
import { fittingIcon } from "../../../src/core/import/icons.ts";

const shipped = new Set(["wolf-head", "skeleton", "archer", "bow-arrow", "crossbow", "cloak", "broadsword"]);

it.each([
  ["Dire Wolf", "Actor", "wolf-head"],
  ["Meute de loups", "Actor", "wolf-head"],
  ["Skeleton Archer", "Actor", "skeleton"],
  ["Wolf cloak", "Item", "cloak"],
  ["Épée bâtarde", "Item", "broadsword"],
  ["Hand Crossbow", "Item", "crossbow"],
  ["Arcane rainbow", "Item", undefined],
  ["Red Dragon", "Actor", undefined],
] as const)("gives %s (%s) the icon %s, by whole words and among those shipped", (name, document, icon) => {
  expect(fittingIcon(name, document, shipped)).toBe(icon);
});
