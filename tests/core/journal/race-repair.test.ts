import { expect, test } from "vitest";
import { RaceRepair } from "../../../src/core/journal/race-repair.ts";
import { withChanges } from "../../../src/core/rules/changes.ts";
import { mayHaveDropped, record } from "../../../src/core/rules/journal.ts";

const QUANTITY = "items#a.system.quantity";
const potions = { id: "a", system: { quantity: 3 } };
const entry = (changes, seq = 1) => ({ rev: 1, seq, time: seq, changes, parts: [] });

/** Lets two writers each write one entry from the same data, and gives the repair. */
function race(first, second) {
  const races = new RaceRepair();
  const actor = {
    uuid: "Actor.a",
    state: { money: 5, items: [potions] },
    embedded: { items: [potions] },
    journal: { entries: {}, horizon: 0, tick: 0, key: "" },
    bounds: () => ({ min: 0, max: Infinity }),
  };
  races.observe(actor, false);
  for (const [key, changes] of Object.entries({ first, second })) {
    actor.embedded = { items: actor.state.items };
    actor.state = withChanges(actor.state, changes);
    actor.journal = { entries: { ...actor.journal.entries, [key]: entry(changes) }, horizon: 0, tick: 1, key };
    races.observe(actor, true);
  }
  const { values, journal } = races.repair(actor);
  return { values, withdrawn: journal.drop };
}

test.each([
  ["two potions drunk at once both count", [[QUANTITY, 3, 2]], [[QUANTITY, 3, 2]], { [QUANTITY]: 1 }, []],
  ["a stack is not taken twice", [["items#a", potions, null]], [["items#a", potions, null]], {}, ["second"]],
  ["coins are not spent twice", [["money", 5, 1]], [["money", 5, 3]], { money: 1 }, ["second"]],
  [
    "a stack that was drunk from is not taken whole",
    [[QUANTITY, 3, 2]],
    [["items#a", potions, null]],
    { "items#a": { id: "a", system: { quantity: 2 } } },
    ["second"],
  ],
])("%s", (_, first, second, values, withdrawn) => {
  expect(race(first, second)).toEqual({ values, withdrawn });
});

test("a write reads no item that the journal does not name", () => {
  const unread = { id: "b", toJSON: () => expect.unreachable() };
  const journal = { entries: { one: entry([[QUANTITY, 4, 3]]) }, horizon: 0, tick: 1, key: "one" };
  const actor = {
    uuid: "Actor.a",
    state: { items: [potions, unread] },
    embedded: { items: [potions, unread] },
    journal,
  };
  const races = new RaceRepair();
  races.observe(actor, false);
  races.observe({ ...actor, journal: { ...journal, tick: 2 } }, true);
  expect(races.repair(actor)).toBeNull();
});

test("a full journal keeps a partly applied entry, and still knows that it dropped others", () => {
  const entries = Object.fromEntries(Array.from({ length: 51 }, (_, at) => [`k${at + 1}`, entry([], at + 1)]));
  const { put, drop } = record({ entries, horizon: 0, tick: 51, key: "" }, "new", entry([]), (key) => key === "k1");
  expect(drop).toEqual(["k2"]);
  delete entries.k2;
  expect([1, 2].map((seen) => mayHaveDropped({ entries: { ...entries, ...put } }, seen))).toEqual([true, false]);
});
