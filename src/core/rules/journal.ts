import type { Change } from "./changes.ts";
import type { Pending } from "./embedded.ts";
import { hash } from "./hash.ts";

/** Sets how many entries a document's journal keeps. */
export const JOURNAL_SIZE = 50;

/**
 * Records one action on one document. Every field is always written, because Foundry merges an entry into its last
 * revision.
 */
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

/** Holds a journal's entries by key. */
export type Entries = Record<string, Entry>;

/** What each write leaves beside its entry. */
interface Stamp {
  /** The latest card time among the entries dropped. */
  horizon: number;
  /** The write's number, and the key of the entry that it made or revised. */
  tick: number;
  key: string;
}

/** Holds a journal as it is stored. It may include what a copy or an unlinked token inherited from another document. */
export interface StoredJournal {
  entries: Entries;
  /** Each in a list of one, which Foundry sends whole, where it would send only an object's changed fields. */
  stamps: Record<string, [Stamp]>;
}

/** Holds the stored journal of a document that embeds others, with the writes to them that are still to make. */
export interface DocumentJournal extends StoredJournal {
  /** Each in a list of one, like a stamp. */
  pending: Record<string, [Pending]>;
}

/** Holds one document's own part of a stored journal. */
export interface Journal extends Stamp {
  entries: Entries;
}

/** Says what one write adds to a journal, and what it drops. */
export interface JournalPatch extends Stamp {
  put: Entries;
  drop: string[];
}

/** Gives the prefix of a document's own journal keys, which tells them from inherited ones. */
export function ownerTag(uuid: string): string {
  return `k${hash(uuid).slice(0, 7)}`;
}

/**
 * Gives the journal key of one step on one document. Rival answers share a slot, so only one of them can be applied.
 */
export function entryKey(slot: string, step: string, uuid: string): string {
  return ownerTag(uuid) + hash(slot, step).slice(2, 14);
}

/** Picks a document's own entries out of its stored journal. */
export function ownJournal(stored: StoredJournal, uuid: string): Journal {
  const tag = ownerTag(uuid);
  // A revision that races with its entry being dropped leaves a fragment, which counts for nothing.
  const own = ([key, entry]: [string, Partial<Entry>]): boolean => key.startsWith(tag) && entry.parts !== undefined;
  const entries = Object.fromEntries(Object.entries(stored.entries).filter(own));
  return { horizon: 0, tick: 0, key: "", ...stored.stamps[tag]?.[0], entries };
}

/** Gives the key under which a write's pending part is stored. Two writers that overlap keep theirs apart. */
export function pendingKey(uuid: string, { tick, key }: Pending): string {
  return ownerTag(uuid) + hash(String(tick), key).slice(2, 14);
}

/** Picks a document's own pending writes out of its stored journal. */
export function ownPending({ pending }: DocumentJournal, uuid: string): Pending[] {
  return Object.entries(pending).flatMap(([key, [each]]) => (key.startsWith(ownerTag(uuid)) ? [each] : []));
}

/** Tells whether an entry exists and has not been undone. */
export function isApplied(entry: Entry | undefined): boolean {
  return entry !== undefined && entry.rev % 2 === 1;
}

/** Lists the entries, oldest first. */
export function inOrder(entries: Entries): [key: string, entry: Entry][] {
  return Object.entries(entries).sort(([keyA, a], [keyB, b]) => a.seq - b.seq || (keyA < keyB ? -1 : 1));
}

/** Gives the sequence number of the latest entry, or 0. */
export function lastSeq({ entries }: Journal): number {
  return Math.max(0, ...Object.values(entries).map((entry) => entry.seq));
}

/** Tells whether entries written after `seq` may have been dropped, so that a missing key proves nothing. */
export function mayHaveDropped({ entries }: Journal, seq: number): boolean {
  return Object.values(entries).filter((entry) => entry.seq > seq + 1).length >= JOURNAL_SIZE;
}

/** Adds or revises one entry and drops the oldest beyond the limit, except those that it `keeps`. */
export function record(
  journal: Journal,
  key: string,
  entry: Omit<Entry, "seq">,
  keeps?: (key: string, old: Entry) => boolean,
): JournalPatch {
  const put = { [key]: { ...entry, seq: lastSeq(journal) + 1 } };
  const dropped = inOrder({ ...journal.entries, ...put })
    .slice(0, -JOURNAL_SIZE)
    .filter((old) => !keeps?.(...old));
  const horizon = Math.max(journal.horizon, ...dropped.map(([, old]) => old.time));
  return { put, drop: dropped.map(([old]) => old), horizon, tick: journal.tick + 1, key };
}

/** Gives a copy of a stored journal with a patch made. */
export function withPatch(stored: StoredJournal, uuid: string, { put, drop, ...stamp }: JournalPatch): StoredJournal {
  const kept = Object.entries(stored.entries).filter(([key]) => !drop.includes(key));
  return {
    entries: { ...Object.fromEntries(kept), ...put },
    stamps: { ...stored.stamps, [ownerTag(uuid)]: [stamp] },
  };
}
