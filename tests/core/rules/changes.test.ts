import fc from "fast-check";
import { expect, it } from "vitest";
import { changesOf, patchOf, reverse, withChanges } from "../../../src/core/rules/changes.ts";

const track = (path, state) => ({ min: 0, max: path === "hp" ? state.max : Infinity });
const wound = (id, level = 1) => ({ id, level });

it.each([
  { when: "nothing came after", was: 10, left: 7, now: 7, back: 10 },
  { when: "another hit came after", was: 10, left: 7, now: 5, back: 8 },
  { when: "the hit was cut short at 0", was: 4, left: 0, now: 0, back: 4 },
  { when: "healing came after", was: 10, left: 7, now: 9, back: 10 },
  { when: "it was healing that has been lost since", was: 2, left: 6, now: 1, back: 0 },
  { when: "a house rule put the value past its track", was: 10, left: 7, now: 12, back: 12 },
])("undoes a number when $when", ({ was, left, now, back }) => {
  const state = { hp: now, max: 10 };
  expect(withChanges(state, reverse(state, [["hp", was, left]], track)).hp).toBe(back);
});

it("clamps to the maximum that the undo itself restores", () => {
  const changes = changesOf({ hp: 6, max: 6 }, { hp: 5, max: 5 });
  expect(withChanges({ hp: 5, max: 5 }, reverse({ hp: 5, max: 5 }, changes, track))).toEqual({ hp: 6, max: 6 });
});

it("journals a list record by record, and stores it whole", () => {
  const state = { wounds: [wound("a"), wound("b")] };
  const changes = changesOf(state, { "wounds#b.level": 2, "wounds#c": wound("c") });
  expect(changes).toEqual([
    ["wounds#b", wound("b"), wound("b", 2)],
    ["wounds#c", null, wound("c")],
  ]);
  expect(patchOf(state, changes)).toEqual({ wounds: [wound("a"), wound("b", 2), wound("c")] });
});

it("undoes a record only if it is unchanged, whatever became of its neighbours", () => {
  const added = changesOf({ wounds: [] }, { wounds: [wound("a")] });
  const later = { wounds: [wound("a"), wound("b")] };
  expect(withChanges(later, reverse(later, added, track))).toEqual({ wounds: [wound("b")] });
  expect(reverse({ wounds: [wound("a", 2)] }, added, track)).toEqual({ conflict: "wounds#a" });
});

it("counts a new key of a keyed number from 0", () => {
  expect(changesOf({ marks: {} }, { "marks.x": 2, "marks.y": 0 })).toEqual([["marks.x", 0, 2]]);
});

it("reaches any state, and comes back from it exactly", () => {
  const record = fc.record({ id: fc.constantFrom(..."abcde"), level: fc.nat(2) }, { noNullPrototype: true });
  const state = fc.record(
    {
      hp: fc.nat(10),
      max: fc.constant(10),
      down: fc.boolean(),
      tags: fc.array(fc.nat(2)),
      wounds: fc.uniqueArray(record, { selector: ({ id }) => id }),
    },
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(state, state, (before, after) => {
      const untouched = structuredClone(before);
      const changes = JSON.parse(JSON.stringify(changesOf(before, after)));
      expect(withChanges(before, changes)).toEqual(after);
      expect(withChanges(after, reverse(after, changes, track))).toEqual(untouched);
      expect(before).toEqual(untouched);
    }),
    { seed: 2, numRuns: 500 },
  );
});
