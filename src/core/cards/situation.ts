// What a card tells abilities about itself.
import type { Ref } from "../models/lookup.ts";
import type { Facts } from "../rules/abilities/applies.ts";
import type { Scores } from "../rules/abilities/formula.ts";

/** Describes one of those whom a roll is aimed at. */
export interface Aimed extends Ref {
  /** Null while that is yet to be known, as before a defence. By default it follows the roll's success. */
  hit?: boolean | null;
  /** What followed the roll can no longer be changed by this target's abilities. */
  settled?: boolean;
}

/** Describes a card to the abilities that were used on it, and to those that may answer it. */
export interface CardSituation {
  /** `roll` holds the kinds of roll, `score` the scores used, `item` the ids of the gear used, and so on. */
  facts: Facts;
  /** Null when the GM is to judge. Absent for a card that is no test, such as damage. */
  success?: boolean | null;
  /** The roll can no longer be changed by the abilities that follow it. Use a function if that reads the card's changes. */
  settled?: boolean | (() => boolean);
  /** The roll is yet to be made, on a later card. Its targets may adjust it now. */
  announces?: boolean;
  /** The roll is a defence. Its `targets` are the attackers, whom it does not aim at. */
  defends?: boolean;
  targets?: readonly Aimed[];
  /** The card's changes that deal damage, each with the facts that differ for its target. */
  harms?: readonly { step: string; target: Ref; facts?: Facts }[];
  /** The values of the vocabulary's `numbers`. */
  numbers?: Scores;
  /** The difficulty of resisting it, where an ability sets none. */
  resistAt?: number;
}
