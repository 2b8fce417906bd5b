import { expect, test } from "vitest";
import { equalShares, inCoins } from "../../../src/core/rules/money.ts";
import { areAlike, portionOf, takingFrom } from "../../../src/core/rules/stacks.ts";

const potion = {
  ...{ id: "a", name: "Potion", type: "gear", img: "", sort: 0, source: "", flags: {} },
  system: { quantity: 3, doses: 2, equipped: true },
  effects: [{ id: "e", name: "Glow", disabled: false }],
};

test("items are alike whatever their quantity, place, ids and translations", () => {
  const other = { ...portionOf(potion, "b", 1), sort: 5, flags: { quinte: { translations: {} } } };
  expect(areAlike(potion, { ...other, effects: [{ ...potion.effects[0], id: "f" }] })).toBe(true);
});

test.each([
  ["half used", { system: { ...potion.system, doses: 1 } }],
  ["renamed", { name: "Poison" }],
  ["switched off", { effects: [{ ...potion.effects[0], disabled: true }] }],
  ["marked by a module", { flags: { shop: { stolen: true } } }],
])("an item that is %s stays apart", (_, changes) => {
  expect(areAlike(potion, { ...potion, ...changes })).toBe(false);
});

test("a portion keeps the stack's state, and the last one takes the item away", () => {
  expect(portionOf(potion, "b", 2, { equipped: false }).system).toEqual({ quantity: 2, doses: 2, equipped: false });
  expect(takingFrom(potion, 2)).toEqual({ "items#a.system.quantity": 1 });
  expect(takingFrom(potion, 3)).toEqual({ "items#a": null });
});

test("money is broken into coins, and shared with nothing lost", () => {
  const coins = [100, 10, 1].map((worth) => ({ id: String(worth), worth }));
  expect(inCoins(1207, coins).map(({ count }) => count)).toEqual([12, 0, 7]);
  expect(equalShares(25, 4)).toEqual({ share: 6, left: 1 });
  expect(equalShares(25, 0)).toEqual({ share: 0, left: 25 });
});
