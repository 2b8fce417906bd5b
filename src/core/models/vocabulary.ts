// The words with which a ruleset's abilities are written. Their texts are under `QUINTE.<ruleset>.abilities`.
import type { Facts } from "../rules/abilities/applies.ts";
import type { ConditionWord, Words } from "../rules/abilities/words.ts";
import type { Bands } from "../rules/distance.ts";
import type { Named } from "../rules/modifier.ts";
import type { Class } from "./lookup.ts";

/** Pairs a word that abilities store with its label. */
export interface Word extends Named {
  id: string;
}

/** Holds a ruleset's words, and reads their values from an actor. */
export interface Vocabulary<M = unknown> extends Words {
  /** The actors that can have abilities. */
  model: Class<M>;
  conditions: Readonly<Record<string, ConditionWord & Named>>;
  /** Lists the numbers that a formula may name. An id is one word of ASCII letters and digits. */
  scores(actor: M): (Word & { value: number })[];
  /** The numbers that a card adds for the abilities that answer it, such as its damage. */
  numbers?: readonly Word[];
  /** Its named ranges, whose labels are under `QUINTE.<ruleset>.ranges`. Without them, a range is in metres. */
  ranges?: Bands;
  /** Lists the values that the editor offers for each fact: `roll`, `score`, `range`, `result`, `equipped` and `foe`. */
  choices(actor: M): Readonly<Record<string, readonly Word[]>>;
  /** Gives more words that are true of an actor: `self` for its state, `equipped` for its gear, `foe` for its kind. */
  facts?(actor: M): Facts;
}

const vocabularies = new Map<string, Vocabulary>();

/** Records a ruleset's words. */
export function registerVocabulary(scope: string, vocabulary: Vocabulary): void {
  vocabularies.set(scope, vocabulary);
}

/** Finds a ruleset's words, if it has abilities. */
export function vocabularyOf(scope: string): Vocabulary | undefined {
  return vocabularies.get(scope);
}
