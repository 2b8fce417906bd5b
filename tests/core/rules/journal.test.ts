import { expect, it } from "vitest";
import { hash } from "../../../src/core/rules/hash.ts";
import { entryKey, ownJournal, record, withPatch } from "../../../src/core/rules/journal.ts";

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
  let stored = { entries: {}, stamps: {} };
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
  expect(ownJournal(filled("Actor.a", 53), "Scene.s.Token.t.Actor.a")).toEqual({
    entries: {},
    horizon: 0,
    tick: 0,
    key: "",
  });
});

it("makes distinct keys with no dot", () => {
  const keys = Array.from({ length: 5000 }, (_, index) => entryKey(`card${index}`, "a.b", "Actor.a"));
  expect(new Set(keys).size).toBe(5000);
  expect(keys.filter((key) => !/^k[0-9a-f]{19}$/.test(key))).toEqual([]);
  expect(hash("ab", "c")).not.toBe(hash("a", "bc"));
});
