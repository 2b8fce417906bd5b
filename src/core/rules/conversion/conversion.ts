// What a ruleset declares to bring format 1's actors, items and cards to format 2.
import type { Change } from "../changes.ts";
import type { EffectRecord } from "../effect.ts";
import type { Moment } from "../moments.ts";
import type { Data } from "../paths.ts";

/** Holds one of format 1's timed effects. */
export interface Timer {
  id: string;
  name: string;
  until: Moment;
  /** The flag, number, record or list concerned; "" for a mere reminder. */
  path: string;
  /** What a modifier added to the stored number. */
  by: number;
  /** The word to take out of the list. */
  word: string;
}

/** Holds an item while it is converted. Its `system` still has the old fields. */
export interface ItemState {
  id: string;
  name: string;
  type: string;
  img?: string;
  system: Data;
  flags?: Data;
  effects: EffectRecord[];
}

/** Holds an actor while it is converted: its `system` with the old fields, its items and its effects. */
export type ActorState = Data & { items: ItemState[]; effects: EffectRecord[]; timers: Timer[] };

/** Converts the actors or the items of some subtypes. */
export interface Conversion<State> {
  types: readonly string[];
  /** The paths in `system` that format 2 no longer has. They are dropped once every conversion has run. */
  removed?: readonly string[];
  /** The paths that keep their name, but not their type or their unit. */
  changed?: readonly string[];
  /**
   * Rewrites `state` in place, with the same result on every run. Any old field may be absent. It also runs on the
   * actor's past states, to rewrite its journal. It throws on what it cannot convert.
   */
  convert(state: State): void;
}

/** Holds the changes that a card has recorded for one actor. */
export interface Recorded {
  uuid: string;
  changes: Change[];
}

/** Finds the recorded changes in the `system` of the cards of some subtypes, so that core can rewrite them. */
export interface CardConversion {
  types: readonly string[];
  recorded(card: { actor: { uuid: string } | null; data: Data }): Recorded[];
}

/** Lists conversions. An actor's items are converted first, then the actor, each in this order. */
export interface Conversions {
  actors?: readonly Conversion<ActorState>[];
  items?: readonly Conversion<ItemState>[];
  cards?: readonly CardConversion[];
}

/** Joins several sets of conversions into one, in order. */
export function joined(all: readonly Conversions[]): Required<Conversions> {
  return {
    actors: all.flatMap(({ actors }) => actors ?? []),
    items: all.flatMap(({ items }) => items ?? []),
    cards: all.flatMap(({ cards }) => cards ?? []),
  };
}

/** Picks the conversions of one subtype. */
export function forType<C extends { types: readonly string[] }>(all: readonly C[] | undefined, type: string): C[] {
  return (all ?? []).filter(({ types }) => types.includes(type));
}
