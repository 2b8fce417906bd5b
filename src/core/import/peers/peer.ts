// What a ruleset supplies to read the documents of a peer: another Foundry system for the same game.
import type { Lexicon } from "../lexicon.ts";
import type { Converted, PeerDocument } from "./document.ts";

/** Holds what a converter may consult. */
export interface PeerContext {
  readonly words: Lexicon;
  /** All the documents of this import, without their items. */
  readonly documents: readonly PeerDocument[];
  /** Finds one of them by its id, or by a UUID that ends with its id. */
  readonly find: (uuid: string) => PeerDocument | undefined;
  /** Gives the UUID to store for one of them, which follows it to where it is imported. Empty if it is not there. */
  link(uuid: string): string;
}

/** Converts a peer's documents. Whatever it leaves unread goes to the entry's notes, and is named in the report. */
export interface Peer {
  /** The ids that Foundry knows the system by. The first names it in messages. */
  ids: readonly [string, ...string[]];
  /** Tells by its shape whether a document that names no system is this one's. It may only `peek`. */
  recognises(document: PeerDocument): boolean;
  /** Gives the entries that a document becomes. None means that its type has no place here. */
  convert(document: PeerDocument, context: PeerContext): Converted | Converted[] | null;
}
