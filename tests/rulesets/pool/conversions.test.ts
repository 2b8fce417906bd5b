import { expect, test, vi } from "vitest";
import { convertActor, convertChanges } from "../../../src/core/rules/conversion/convert.ts";
import { conversions } from "../../../src/rulesets/pool/models/conversions.ts";

vi.stubGlobal("game", { i18n: { lang: "en", localize: (key) => key, format: (key) => key } });

const body = { id: "body", kind: "axe", name: "Body", value: 2, parent: "" };
const shooting = { id: "x7", kind: "voie", name: "Shooting", value: 3, parent: "body" };
const rifle = { id: "rifle", name: "Rifle", type: "poolGear", system: { equipped: true }, effects: [] };
const old = { xp: 3, traits: [body, shooting], items: [rifle] };

test.each(["poolCharacter", "poolFoe"])("a %s's traits become items that keep their ids and links", (type) => {
  const state = convertActor(conversions, type, old);
  expect(state).not.toHaveProperty("traits");
  expect(state.items).toMatchObject([
    rifle,
    { name: "Body", type: "poolTrait", system: { slug: "body", kind: "axe", value: 2, parentSlug: "" } },
    { name: "Shooting", type: "poolTrait", system: { slug: "x7", kind: "voie", value: 3, parentSlug: "body" } },
  ]);
});

test("a trait with no name takes that of its kind, and a list that is none is refused", () => {
  const { items } = convertActor(conversions, "poolFoe", { traits: [{ id: "a", kind: "don" }] });
  expect(items).toMatchObject([{ name: "QUINTE.pool.kinds.don", system: { value: 1 } }]);
  expect(() => convertActor(conversions, "poolFoe", { traits: "Body" })).toThrow("traits");
});

test("a raise and a purchase in the journal are told on the item, as is a timed modifier", () => {
  const timers = [{ id: "t", path: "traits#x7.value", by: 1 }];
  const state = convertActor(conversions, "poolCharacter", { ...old, timers });
  const item = state.items[2];
  expect(state.timers[0].path).toBe(`items#${item.id}.system.value`);
  const changesOf = (before) =>
    convertChanges(conversions, "poolCharacter", old, [
      ["xp", 12, 3],
      ["traits#x7", before, shooting],
    ]);
  expect(changesOf({ ...shooting, value: 2 })).toEqual([
    ["xp", 12, 3],
    [`items#${item.id}.system.value`, 2, 3],
  ]);
  expect(changesOf(null)).toEqual([
    ["xp", 12, 3],
    [`items#${item.id}`, null, item],
  ]);
});
