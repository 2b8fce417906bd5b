// What a ruleset tells core so that a GM can amend rolls, deal harm and time effects.
import type { Card, CardKind } from "../cards/card.ts";
import type { ActionCall } from "../cards/offer.ts";
import type { Post } from "../cards/post.ts";
import type { Dice } from "../foundry/dice.ts";
import type { Plan } from "../journal/ports.ts";
import type { ActorModel } from "../models/actor.ts";
import type { Class } from "../models/lookup.ts";
import type { Named } from "../rules/modifier.ts";
import type { Refusal } from "../rules/refusal.ts";
import type { Limits } from "../rules/schema.ts";
import type { DiceSpec } from "../rules/typed-input.ts";

/** Describes a number that the GM may change on a card. */
export interface AmendableNumber extends Limits {
  /** Null for a difficulty that the roll never had. */
  value: number | null;
  /** A translation key, where core's word does not fit. */
  label?: string;
  /** Names each value from `min` to `max`, where the game picks them by name. */
  level?(value: number): Named;
  /** The UUID of the actor whose number this is, or "" if anyone may know it. Default: whoever rolled. */
  secret?: string;
}

/** Names a number that the GM may change. */
export type AmendableName = "modifier" | "difficulty" | "damage";
/** Holds the numbers that the GM may change on one card. */
export type AmendableNumbers = Partial<Record<AmendableName, AmendableNumber>>;
/** Holds the new values of the numbers that the GM changed. */
export type AmendedNumbers = Partial<Record<AmendableName, number>>;

/** Says how the GM amends one kind of card. */
export interface Amender<D extends object = object> {
  kind: CardKind<D>;
  /** Lists the numbers that the GM may change on this card. */
  numbers(card: Card<D>): AmendableNumbers;
  /** Lists the dice that the change adds, where a modifier counts dice. */
  dice?(card: Card<D>, moved: AmendedNumbers): DiceSpec[];
  /** Judges the same roll again. It rolls nothing: the dialog calls it for its preview. */
  amend(card: Card<D>, moved: AmendedNumbers, faces: number[]): D | Refusal;
  /** Tells whether the outcome depends on what `finish` will roll, so that the dialog cannot show it. */
  undecided?(before: D, after: D): boolean;
  /** Rolls what the new outcome calls for, such as the damage of a blow that is no longer dodged. */
  finish?(card: Card<D>, data: D, dice: Dice): Promise<{ data: D; dice: Dice }>;
  /** Tells whether an applied step is the same after the change, and so is left alone. By default, costs are. */
  settles?(step: string, before: D, after: D): boolean | undefined;
  /** Tells whether the answer to a step still holds. Any other is undone, with all that followed it. */
  keeps?(step: string, before: D, after: D): boolean;
}

/** Describes one way to harm or heal with no roll. */
export interface Harm<M extends ActorModel = ActorModel> {
  /** A translation key. */
  label: string;
  heals?: boolean;
  /** Works out what it would write now. Null when dice will decide. */
  plan(target: M, amount: number): Plan | Refusal | null;
  /**
   * Posts the ruleset's own card, where the harm has choices or a follow-up. Otherwise core's card does what `plan`
   * says.
   */
  post?(target: M, amount: number, post: Pick<Post<object>, "actor" | "caption" | "mode">): Promise<Card | null> | null;
}

/** Describes something that an actor can be or have for a while. */
export interface TimedCondition {
  name: string;
  /** A stored flag or list of words, which the effect imposes; an item's effect; or what goes at the end, such as an item. */
  path: string;
  /** For one word in a list of words. */
  word?: string;
}

/** Holds what a ruleset gives the GM's tools: amending, harm and timed effects. */
export interface GmTools<M extends ActorModel = ActorModel> {
  /** The actors that all this is for. */
  of: Class<M>;
  amenders: readonly Amender[];
  harms: readonly Harm<M>[];
  /** Lists the conditions that the GM may put on an actor for a while. */
  conditions(actor: M): TimedCondition[];
  /** The game's own end of scene, whose card `ends` the scene. */
  endScene?: ActionCall;
  /** The same, for a day and for a game session. */
  endDay?: ActionCall;
  endSession?: ActionCall;
}

/**
 * Finds the GM tools for an actor. Undefined for one that cannot be harmed, such as a House, or whose ruleset is not
 * played.
 */
export function gmToolsFor(toolsByRuleset: ReadonlyMap<string, GmTools>, actor: ActorModel): GmTools | undefined {
  const gmTools = toolsByRuleset.get(actor.scope);
  return gmTools && actor instanceof gmTools.of ? gmTools : undefined;
}
