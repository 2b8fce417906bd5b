// What a ruleset tells core so that abilities can be paid for, can land, and can answer its cards.
import type { Plan } from "../../journal/ports.ts";
import type { ActorModel } from "../../models/actor.ts";
import type { Ref } from "../../models/lookup.ts";
import { registerVocabulary, type Vocabulary } from "../../models/vocabulary.ts";
import type { Amount } from "../../rules/abilities/formula.ts";
import type { Lasting } from "../../rules/abilities/play.ts";
import type { ImpactWord } from "../../rules/abilities/words.ts";
import type { Refusal } from "../../rules/refusal.ts";
import type { Card } from "../card.ts";
import type { CardChange } from "../change.ts";
import type { ActionCall, Offer } from "../offer.ts";

/** Declares something that a cost can be paid in: one of the actor's own tracks, or a shared pool, which may give several changes or none. */
export type Track<M> =
  | { pay(actor: M, amount: number): Plan | Refusal }
  | { shared(payer: Ref, amount: number, row: Pick<CardChange, "step" | "label">): CardChange | CardChange[] };

/** Holds one impact as it reaches its receivers. */
export interface Reached {
  card: Card;
  /** The name of what it leaves behind, else the ability's. */
  name: string;
  /** The UUID of the ability's item, else of its owner. */
  origin: string;
  /** With its dice, unless the impact is `rolledLater`. */
  value: number;
  amount: Amount;
  options: readonly string[];
  lasting: Lasting;
}

/** Declares an impact. It is a row for each receiver, or one button that runs an action for them all. */
export interface Impact extends ImpactWord {
  /** Spread `row` into the change. `id` is for a document that it creates, and is the same at each use of the ability. */
  change?(
    reached: Reached & { id: string },
    row: Pick<CardChange, "step" | "label" | "target" | "applies">,
  ): CardChange | undefined;
  /** The action must post its card as the answer to `step`. */
  offer?(reached: Reached, targets: Ref[], step: string): ActionCall;
  /** Lists the buttons that follow from one receiver's row, such as a roll to stay up once damage is applied. */
  follows?(card: Card, step: string, target: Ref): Offer[];
}

/** Holds all that a ruleset's abilities need at start-up. */
export interface AbilityRules<M extends ActorModel = ActorModel> extends Vocabulary<M> {
  tracks: Readonly<Record<string, Track<M>>>;
  impacts: Readonly<Record<string, Impact>>;
}

const registered = new Map<string, AbilityRules>();

/** Records what a ruleset's abilities need. */
export function registerAbilityRules(scope: string, rules: AbilityRules): void {
  registered.set(scope, rules);
  registerVocabulary(scope, rules);
}

/** Finds what a ruleset's abilities need, if it has any. */
export function abilityRulesOf(scope: string): AbilityRules | undefined {
  return registered.get(scope);
}

const clocks = new Map<string, () => number>();

/** Records how to read a ruleset's clock, for the durations of its abilities. */
export function registerClock(scope: string, now: () => number): void {
  clocks.set(scope, now);
}

/** Reads a ruleset's clock. Undefined if it has none. */
export function timeIn(scope: string): number | undefined {
  return clocks.get(scope)?.();
}
