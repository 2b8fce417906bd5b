import { expect, it } from "vitest";
import { withChanges } from "../../../src/core/rules/changes.ts";
import { hash } from "../../../src/core/rules/hash.ts";
import { entryKey, erased, ownJournal, record, repair, withPatch } from "../../../src/core/rules/journal.ts";

const bounds = () => ({ min: 0, max: 10 });
const entry = (more) => ({
  rev: 1,
  card: "c",
  step: "s",
  user: "u",
  time: 0,
  secret: false,
  changes: [],
  parts: [],
  note: "",
  ...more,
});

function filled(uuid, count) {
  let stored = { entries: {}, horizons: {} };
  for (let time = 1; time <= count; time++) {
    stored = withPatch(
      stored,
      uuid,
      record(ownJournal(stored, uuid), entryKey(`card${time}`, "s", uuid), entry({ time })),
    );
  }
  return stored;
}

it("keeps the latest 50 entries, and the time of the last one dropped", () => {
  const { entries, horizon } = ownJournal(filled("Actor.a", 53), "Actor.a");
  expect(Object.values(entries).map(({ seq }) => seq)).toEqual(Array.from({ length: 50 }, (_, index) => index + 4));
  expect(horizon).toBe(3);
});

it("gives a copy or a token none of what it inherits", () => {
  expect(ownJournal(filled("Actor.a", 53), "Scene.s.Token.t.Actor.a")).toEqual({ entries: {}, horizon: 0 });
});

it("makes distinct keys with no dot", () => {
  const keys = Array.from({ length: 5000 }, (_, index) => entryKey(`card${index}`, "a.b", "Actor.a"));
  expect(new Set(keys).size).toBe(5000);
  expect(keys.filter((key) => !/^k[0-9a-f]{19}$/.test(key))).toEqual([]);
  expect(hash("ab", "c")).not.toBe(hash("a", "bc"));
});

it("replays two writes that share a sequence number, and what followed them", () => {
  const entries = {
    a: entry({
      seq: 6,
      changes: [
        ["hp", 10, 7],
        ["wounds#x", null, { id: "x" }],
      ],
    }),
    b: entry({
      seq: 6,
      changes: [
        ["hp", 10, 8],
        ["wounds#y", null, { id: "y" }],
      ],
    }),
    c: entry({ seq: 7, changes: [["hp", 8, 7]] }),
  };
  const state = { hp: 7, wounds: [{ id: "y" }] };
  const { changes, put } = repair(state, entries, bounds);
  const mended = withChanges(state, changes);
  expect(mended).toEqual({ hp: 4, wounds: [{ id: "y" }, { id: "x" }] });
  expect(Object.values(put).map(({ seq }) => seq)).toEqual([6, 7, 8]);
  expect(repair(mended, put, bounds)).toBeNull();
});

it("tells an erased entry from one dropped for age", () => {
  const [before, after] = [52, 53].map((count) => ownJournal(filled("Pool.p", count), "Pool.p"));
  expect(erased(before, after)).toEqual({});
  const [mine, theirs] = ["a", "b"].map((key) => ({ entries: { [key]: entry({ seq: 1 }) }, horizon: 0 }));
  expect(erased(mine, theirs)).toEqual(mine.entries);
});
