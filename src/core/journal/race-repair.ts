import { canRebase, rebase, withChanges, type Patch } from "../rules/changes.ts";
import { outerDocument, stateDifferences, withWritten } from "../rules/embedded.ts";
import { mayHaveDropped, pendingKey, record, type Entry, type Journal, type JournalPatch } from "../rules/journal.ts";
import { getAt, isList, same, type Data } from "../rules/paths.ts";
import type { Cause, Journalled } from "./ports.ts";

interface Snapshot {
  state: Data;
  journal: Journal;
}

interface Watched {
  /** The latest snapshot, as `take` gives it. Only a race needs it read. */
  last: string;
  /** The number of the latest write. */
  lastTick: number;
  /** The keys of the pending writes. */
  pending: string[];
  /** True from an embedded write that came out of turn, until nothing is pending. */
  contested: boolean;
  /** The highest write number seen. */
  tick: number;
  /** What the document should hold, while it holds something else. */
  expected: Snapshot | null;
}

/**
 * Takes a snapshot as JSON, which is quick. A late write can only spoil the embedded documents that the journal names,
 * so the others are left out unless it must be `whole`.
 */
function take({ state, journal, embedded = {}, pending = [] }: Journalled, whole: boolean): string {
  if (whole) return JSON.stringify({ state: { ...state, journal: null }, journal, named: [] });
  const own = Object.entries(state).filter(([key]) => !(key in embedded));
  const written = [
    ...Object.values(journal.entries).flatMap(({ changes }) => changes.map(([path]) => path)),
    ...pending.flatMap(({ values }) => values.map(([path]) => path)),
  ];
  const paths = new Set(written.flatMap((path) => outerDocument(path) ?? []));
  const named = [...paths].map((path) => [path, getAt(state, path) ?? null]);
  return JSON.stringify({ state: { ...Object.fromEntries(own), journal: null }, journal, named });
}

/** Reads a snapshot. The embedded documents that it left out are taken as they are stored now. */
function read(json: string, { embedded }: Journalled): Snapshot {
  const { state, journal, named } = JSON.parse(json) as Snapshot & { named: [string, unknown][] };
  return { state: withWritten({ ...(JSON.parse(JSON.stringify(embedded ?? {})) as Data), ...state }, named), journal };
}

/**
 * Adds the entry of the latest write to `expected`, unless it is already there: two writers may serve one request. An
 * entry that takes what is gone is left out, so that its repair withdraws it.
 */
function withNewEntry(expected: Snapshot, written: Journal, journalled: Journalled): Snapshot {
  const entry = written.entries[written.key];
  const known = expected.journal.entries[written.key];
  if (!entry || (known ? known.rev >= entry.rev : mayHaveDropped(expected.journal, entry.seq - 1))) return expected;
  if (!canRebase(expected.state, entry.changes)) return expected;
  const changes = rebase(expected.state, entry.changes, journalled.bounds);
  const keeps = (key: string, { parts }: Entry): boolean => parts.length > 0 && key in written.entries;
  const { put, drop, horizon } = record(expected.journal, written.key, { ...entry, changes }, keeps);
  const kept = Object.entries(expected.journal.entries).filter(([key]) => !drop.includes(key));
  return {
    state: withChanges(expected.state, changes),
    journal: { ...expected.journal, entries: { ...Object.fromEntries(kept), ...put }, horizon },
  };
}

function sameSnapshot(a: Snapshot, b: Snapshot): boolean {
  const revisions = ({ journal }: Snapshot): Data =>
    Object.fromEntries(Object.entries(journal.entries).map(([key, { rev }]) => [key, rev]));
  return Object.keys(stateDifferences(a.state, b.state)).length === 0 && same(revisions(a), revisions(b));
}

/** Works out what a document should hold after a write that left it as `last`. Null if it does hold that. */
function expectedAfter(
  before: Watched,
  last: string,
  cause: Cause,
  isLate: boolean,
  journalled: Journalled,
): Snapshot | null {
  let expected = before.expected ?? (isLate ? read(before.last, journalled) : null);
  if (!expected) return null;
  const now = read(last, journalled);
  if (cause === true) expected = withNewEntry(expected, now.journal, journalled);
  else if (cause === false) {
    const edited = Object.entries(stateDifferences(read(before.last, journalled).state, now.state));
    expected = { ...expected, state: withWritten(expected.state, edited) };
  }
  return sameSnapshot(expected, now) ? null : expected;
}

/**
 * Detects and repairs lost writes. Two writers can overlap, at a hand-over or when a connection stalls, and the later
 * write then overwrites what it never saw. Every tab sees writes in the server's order, and each write has a number.
 * One whose number is not new was made from old data, so every tab can work out what the document should hold.
 *
 * The state shows embedded writes from the moment they are pending. So one that changes the state came too late.
 */
export class RaceRepair {
  readonly #watched = new Map<string, Watched>();

  /** Notes a change of the document. */
  observe(journalled: Journalled, cause: Cause): void {
    const { uuid, journal } = journalled;
    const pending = (journalled.pending ?? []).map((each) => pendingKey(uuid, each)).sort();
    const seen = { lastTick: journal.tick, pending };
    const before = this.#watched.get(uuid);
    // An import over the document brings its own journal, and simply wins.
    if (!before || (!cause && journal.tick !== before.lastTick)) {
      this.#watched.set(uuid, {
        ...seen,
        last: take(journalled, false),
        tick: journal.tick,
        contested: false,
        expected: null,
      });
      return;
    }
    // A write in its turn is trusted, because Foundry may tidy what it stores.
    const contested = before.contested || (isList(cause) && !same(cause.toSorted(), before.pending));
    const isLate = isList(cause) ? contested : cause && journal.tick <= before.tick;
    const last = take(journalled, isLate || before.expected !== null);
    this.#watched.set(uuid, {
      ...seen,
      last,
      tick: Math.max(before.tick, journal.tick),
      contested: contested && pending.length > 0,
      expected: expectedAfter(before, last, cause, isLate, journalled),
    });
  }

  /** Gives a number above that of every write seen on the document. */
  nextWriteNumber(journalled: Journalled): number {
    return Math.max(journalled.journal.tick, this.#watched.get(journalled.uuid)?.tick ?? 0) + 1;
  }

  /** Tells whether a document holds something else than it should. */
  isSpoilt(uuid: string): boolean {
    return !!this.#watched.get(uuid)?.expected;
  }

  /** Gives the write that puts the document right. Null if it needs none. */
  repair(journalled: Journalled): { values: Patch; journal: JournalPatch } | null {
    const { last: json, expected } = this.#watched.get(journalled.uuid) ?? {};
    if (!json || !expected) return null;
    const last = read(json, journalled);
    const { entries, horizon } = expected.journal;
    const put = Object.entries(entries).filter(([key, entry]) => !same(entry, last.journal.entries[key]));
    const drop = Object.keys(last.journal.entries).filter((key) => !entries[key]);
    return {
      values: stateDifferences(last.state, expected.state),
      journal: { put: Object.fromEntries(put), drop, horizon, tick: this.nextWriteNumber(journalled), key: "" },
    };
  }
}
