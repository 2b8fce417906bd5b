import { describe, expect, it } from "vitest";
import { convertActor, convertChanges, convertItem } from "../../../../src/core/rules/conversion/convert.ts";
import {
  answersTo,
  convertedId,
  keyedToItems,
  listToItems,
  oldNumber,
} from "../../../../src/core/rules/conversion/helpers.ts";

const conversions = {
  items: [
    {
      types: ["potion"],
      removed: ["bonus"],
      convert: (item) => item.system.bonus && item.effects.push({ id: "bonus", by: item.system.bonus }),
    },
  ],
  actors: [
    {
      types: ["hero"],
      removed: ["spent", "traits"],
      convert(state) {
        keyedToItems(state, "spent", (item, used) => (item.system.quantity -= used), "quantity");
        listToItems(state, "traits", ({ name, value }) => ({ name, type: "trait", system: { value } }));
      },
    },
    {
      types: ["hero"],
      removed: ["sols"],
      convert: (state) => (state.money = oldNumber(state, "money") + 100 * oldNumber(state, "sols")),
    },
  ],
};

const potion = (system) => ({ id: "p", name: "Potion", type: "potion", system, effects: [] });
const BRAVE = convertedId("traits", "x");
const brave = (value) => ({ id: BRAVE, name: "Brave", type: "trait", system: { value }, effects: [] });
const old = (value) => ({ id: "x", name: "Brave", value });

function rewritten(state, ...changes) {
  const entries = Object.fromEntries(changes.map((each, seq) => [`k1234567e${seq}`, { seq, changes: each }]));
  const { journal } = convertActor(conversions, "hero", { ...state, journal: { entries, stamps: {} } });
  return Object.values(journal.entries).map((entry) => entry.changes);
}

describe("an actor's conversion", () => {
  it("runs its items' conversions and its own, drops the old fields, and leaves its input alone", () => {
    const state = { hp: 4, sols: 3, spent: { p: 1, gone: 2 }, traits: [old(2)], items: [potion({ quantity: 3 })] };
    const copy = structuredClone(state);
    expect(convertActor(conversions, "hero", state)).toEqual({
      hp: 4,
      money: 300,
      items: [potion({ quantity: 2 }), brave(2)],
      effects: [],
      timers: [],
    });
    expect(state).toEqual(copy);
  });

  it("gives a lone item its effects", () => {
    expect(convertItem(conversions, potion({ bonus: 2 }))).toEqual({
      ...potion({}),
      effects: [{ id: "bonus", by: 2 }],
    });
  });

  it("keeps records with no id, the same id or no name", () => {
    const { items } = convertActor(conversions, "hero", { traits: [old(1), old(2), { name: " ", value: 3 }] });
    expect(items.map(({ name, system }) => [name, system.value])).toEqual([
      ["Brave", 1],
      ["Brave", 2],
      ["–", 3],
    ]);
    expect(new Set(items.map(({ id }) => id)).size).toBe(3);
    expect(items.map((item) => answersTo(item, "traits", "x"))).toEqual([true, false, false]);
  });

  it("points timers at the items", () => {
    const timers = ["traits#x", "traits#x.value", "traits#xy", "spent.p"].map((path) => ({ path }));
    const state = convertActor(conversions, "hero", { traits: [old(1)], items: [potion({})], timers });
    expect(state.timers.map(({ path }) => path)).toEqual([
      `items#${BRAVE}`,
      `items#${BRAVE}.system.value`,
      "traits#xy",
      "items#p.system.quantity",
    ]);
  });

  it.each([{ sols: "three" }, { traits: "Brave" }, { spent: [] }])("throws on %j", (state) => {
    expect(() => convertActor(conversions, "hero", state)).toThrow(/is not a/);
  });
});

describe("a journal's conversion", () => {
  it("moves each use to the item, as it then was, and keeps the other changes", () => {
    const state = { hp: 4, spent: { p: 2 }, items: [potion({ quantity: 3 })] };
    const first = [
      ["spent.p", 0, 1],
      ["hp", 1, 4],
    ];
    expect(rewritten(state, first, [["spent.p", 1, 2]])).toEqual([
      [
        ["hp", 1, 4],
        ["items#p.system.quantity", 3, 2],
      ],
      [["items#p.system.quantity", 2, 1]],
    ]);
  });

  it("follows a record from its creation to its deletion", () => {
    const life = [[["traits#x", null, old(1)]], [["traits#x", old(1), old(2)]], [["traits#x", old(2), null, 0]]];
    expect(rewritten({ traits: [] }, ...life)).toEqual([
      [[`items#${BRAVE}`, null, brave(1)]],
      [[`items#${BRAVE}.system.value`, 1, 2]],
      [[`items#${BRAVE}`, brave(2), null, 0]],
    ]);
  });

  it("rewrites a card's changes that are yet to be applied", () => {
    expect(convertChanges(conversions, "hero", { sols: 9 }, [["sols", 5, 3]])).toEqual([["money", 500, 300]]);
  });
});
