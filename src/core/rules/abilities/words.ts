// The part of a ruleset's vocabulary that the pure functions read.
import type { Stage } from "./ability.ts";

/** Says what an amount may be: nothing, a whole number, or a number with dice. */
export type AmountKind = "none" | "number" | "dice";

/** Declares one way to change a roll, or the harm that follows it. The ruleset's own rules read it. */
export interface AdjustmentWord {
  /** The stages at which it can step in. An ability that is always on does so at the first. */
  at: readonly [Stage, ...Stage[]];
  amount: AmountKind;
  /** The kinds of roll that it can change. By default, any. */
  rolls?: readonly string[];
  options?: readonly string[];
}

/** Declares one thing that an ability can do to an actor, such as damage or a gain. */
export interface ImpactWord {
  amount: AmountKind;
  options?: readonly string[];
  /** It leaves something with a name and a duration, such as an aspect. */
  lasts?: boolean;
  /** It leaves something with a name, and no duration. */
  named?: boolean;
  /** It is damage, which its target's abilities may answer. */
  harms?: boolean;
  /** The ruleset rolls its dice later, on a card of its own. */
  rolledLater?: boolean;
}

/** Declares a condition: a stored flag, or one word in a stored list. */
export interface ConditionWord {
  path: string;
  word?: string;
}

/** Holds the words of one ruleset. */
export interface Words {
  adjustments: Readonly<Record<string, AdjustmentWord>>;
  impacts: Readonly<Record<string, ImpactWord>>;
  conditions: Readonly<Record<string, ConditionWord>>;
}

/** Finds a word that a user may have typed. */
export function wordIn<W>(words: Readonly<Record<string, W>>, id: string): W | undefined {
  return Object.hasOwn(words, id) ? words[id] : undefined;
}
