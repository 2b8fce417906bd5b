// What applying and undoing need from the outside. Nothing in this folder touches Foundry.
import type { BoundsOf, Change, Patch } from "../rules/changes.ts";
import type { Pending } from "../rules/embedded.ts";
import type { Journal, JournalPatch } from "../rules/journal.ts";
import type { Data } from "../rules/paths.ts";
import type { Refusal } from "../rules/refusal.ts";
import type { GainSignOf } from "../rules/resources.ts";

/** Describes a user. */
export interface Person {
  id: string;
  role: number;
  isGM: boolean;
}

/** Stands for a document with a journal: an actor, a scene or a shared pool. Its getters read the latest data. */
export interface Journalled {
  readonly uuid: string;
  readonly name: string;
  readonly state: Data;
  readonly journal: Journal;
  readonly bounds: BoundsOf;
  readonly gainSign: GainSignOf;
  /** Turns the values of an edit into those to store, where effects impose a flag or a word. */
  toStore?(values: Patch): Patch;
  /** Tells whether Foundry lets this user store the document. */
  writableBy(user: string): boolean;
  /** Tells whether this user may change it by hand. */
  editableBy(user: string): boolean;
  /** Stores values and journal in one write. Values of embedded documents become pending, and `state` shows them. */
  write(values: Patch, journal: JournalPatch): Promise<void>;
  /** The lists of embedded documents as they are stored, without what is pending. */
  readonly embedded?: Data;
  /** The writes to embedded documents that are still to make. */
  readonly pending?: readonly Pending[];
  /** Makes the pending writes. */
  finish?(): Promise<void>;
}

/**
 * Says why a document was written: true for a journal entry, false for a write from outside the journal, or the keys of
 * the pending writes that it makes or clears.
 */
export type Cause = boolean | string[];

/** Says what applying a change would write. */
export interface Plan {
  set: Patch;
  /** Values that `onActor` adds to `set` as they are, whatever effects do, so that they outlast those effects. */
  stored?: Patch;
  /** The steps of the parts that follow; all of them by default. */
  parts?: string[];
  /** Kept in the entry, and given to each part as its choice. */
  note?: string;
}

/** Stands for one step of one card on one target. */
export interface JournalStep {
  readonly key: string;
  readonly card: string;
  readonly step: string;
  readonly time: number;
  readonly secret: boolean;
  /** The documents that its action changes: its lead's and those of all the parts. */
  readonly related?: readonly string[];
  /** True while it is applied, and a part of it on another document is still to apply. */
  readonly missingParts?: boolean;
  /** Tells why this user may neither apply nor undo it. Null when they may. */
  denies(user: string): Refusal | null;
  /** Tells why it must not be undone, given the other documents. */
  undoObstacle?(world: World): Refusal | null;
  /** Works out what applying would do now. `parts` holds journal keys here. */
  plan(choice: string): Required<Omit<Plan, "stored">> | Refusal;
}

/** Looks up the users, documents and steps that a write request names. */
export interface World {
  person(id: string): Person | null;
  journalled(uuid: string): Journalled | null;
  step(card: string, step: string, target: string): JournalStep | null;
}

/** Stands for a journalled document that can also put its changes into words. */
export interface DescribedJournalled extends Journalled {
  /** Puts a change into words. Null when this user may not see the change. */
  describe(change: Change): string | null;
}
