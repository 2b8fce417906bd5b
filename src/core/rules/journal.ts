import { isAmount, rebase, withChanges, type BoundsOf, type Change } from "./changes.ts";
import { hash } from "./hash.ts";
import { getAt, same, setAt, type Data } from "./paths.ts";

export const JOURNAL_SIZE = 50;

/** Every field is always written, because Foundry merges an entry into its last revision. */
export interface Entry {
  seq: number;
  /** Odd while applied, even once undone. */
  rev: number;
  /** The card's id, or "" for an edit by hand. */
  card: string;
  step: string;
  user: string;
  /** When the card was made. */
  time: number;
  /** Whether the card was private, for the day that it is deleted. */
  secret: boolean;
  /** What the latest revision wrote. */
  changes: Change[];
  /** The keys of the action's remaining parts, on other documents. */
  parts: string[];
  /** What the plan wanted its parts and its card to know. */
  note: string;
}

export type Entries = Record<string, Entry>;

/** As stored. It may hold what a copy or an unlinked token inherited from another document. */
export interface StoredJournal {
  entries: Entries;
  horizons: Record<string, number>;
}

/** One document's own part of a stored journal. */
export interface Journal {
  entries: Entries;
  /** The latest card time among the entries dropped. */
  horizon: number;
}

export interface JournalPatch {
  put: Entries;
  drop: string[];
  horizon: number;
}

export function ownerTag(uuid: string): string {
  return `k${hash(uuid).slice(0, 7)}`;
}

/** Rival answers share a slot, so their keys collide. */
export function entryKey(slot: string, step: string, uuid: string): string {
  return ownerTag(uuid) + hash(slot, step).slice(2, 14);
}

export function ownJournal(stored: StoredJournal, uuid: string): Journal {
  const tag = ownerTag(uuid);
  // A revision that races with its entry being dropped leaves a fragment, which counts for nothing.
  const own = ([key, entry]: [string, Partial<Entry>]): boolean => key.startsWith(tag) && entry.parts !== undefined;
  return {
    entries: Object.fromEntries(Object.entries(stored.entries).filter(own)),
    horizon: stored.horizons[tag] ?? 0,
  };
}

export function isApplied(entry: Entry | undefined): boolean {
  return entry !== undefined && entry.rev % 2 === 1;
}

/** Oldest first. */
export function inOrder(entries: Entries): [key: string, entry: Entry][] {
  return Object.entries(entries).sort(([keyA, a], [keyB, b]) => a.seq - b.seq || (keyA < keyB ? -1 : 1));
}

export function lastSeq({ entries }: Journal): number {
  return Math.max(0, ...Object.values(entries).map((entry) => entry.seq));
}

/** Whether entries written after `seq` may have been dropped, so that a missing key proves nothing. */
export function mayHaveDropped({ entries }: Journal, seq: number): boolean {
  const all = Object.values(entries);
  return all.length >= JOURNAL_SIZE && all.every((entry) => entry.seq > seq + 1);
}

/** Adds or revises one entry and drops the oldest beyond the limit. */
export function record(journal: Journal, key: string, entry: Omit<Entry, "seq">): JournalPatch {
  const put = { [key]: { ...entry, seq: lastSeq(journal) + 1 } };
  const dropped = inOrder({ ...journal.entries, ...put }).slice(0, -JOURNAL_SIZE);
  const horizon = Math.max(journal.horizon, ...dropped.map(([, old]) => old.time));
  return { put, drop: dropped.map(([old]) => old), horizon };
}

export function withPatch(stored: StoredJournal, uuid: string, { put, drop, horizon }: JournalPatch): StoredJournal {
  const kept = Object.entries(stored.entries).filter(([key]) => !drop.includes(key));
  return {
    entries: { ...Object.fromEntries(kept), ...put },
    horizons: { ...stored.horizons, [ownerTag(uuid)]: horizon },
  };
}

/** The entries of `before` that a racing write of the whole journal erased or set back. */
export function erased(before: Journal, after: Journal): Entries {
  const lost = ([key, entry]: [string, Entry]): boolean => {
    const kept = after.entries[key];
    return kept ? kept.rev < entry.rev : !mayHaveDropped(after, entry.seq - 1);
  };
  return Object.fromEntries(Object.entries(before.entries).filter(lost));
}

/**
 * Two writers that overlap at a hand-over give two entries one sequence number, and the later write hides the
 * earlier one's changes. This plays everything from there again, in order. Null when there was no race.
 */
export function repair(state: Data, entries: Entries, bounds: BoundsOf): { changes: Change[]; put: Entries } | null {
  const ordered = inOrder(entries);
  const first = ordered.findIndex(([, entry], index) => entry.seq === ordered[index + 1]?.[1].seq);
  if (first < 0) return null;
  const raced = ordered.slice(first);

  const starts = new Map<string, Change>();
  for (const change of raced.flatMap(([, entry]) => entry.changes)) {
    if (!starts.has(change[0])) starts.set(change[0], change);
  }
  let replayed = [...starts.values()].reduce((data, [path, before, , at]) => setAt(data, path, before, at), state);
  let seq = ordered[first]?.[1].seq ?? 0;
  const put: Entries = {};
  for (const [key, entry] of raced) {
    const changes = rebase(replayed, entry.changes, bounds);
    replayed = withChanges(replayed, changes);
    put[key] = { ...entry, seq: seq++, changes };
  }
  const changes = [...starts].map(([path, start]): Change => {
    const absent = isAmount(start) ? 0 : null;
    return [path, getAt(state, path) ?? absent, getAt(replayed, path) ?? absent];
  });
  return { changes: changes.filter(([, before, after]) => !same(before, after)), put };
}
