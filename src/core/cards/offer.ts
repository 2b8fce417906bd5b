import { t } from "../foundry/i18n.ts";
import type { Ref } from "../models/lookup.ts";
import type { Refusal } from "../rules/refusal.ts";

/** Names one of a ruleset's actions, with the arguments to run it with. */
export interface ActionCall {
  action: string;
  args: object;
}

/** Describes a button on a card. It is plain data: a click runs the named action, which usually posts the next card. */
export interface Offer extends ActionCall {
  /** The step that it answers. Once that has an answer, every offer for it goes. */
  step: string;
  /** Tells apart several offers for one step. */
  id?: string;
  label: string;
  /** Shown beside the label: the odds, or a price. */
  hint?: string;
  /** Shown only to that actor's owners and to GMs, or to GMs alone. Default: everyone. */
  by?: Ref | "gm" | null;
  /** Who acts. Default: the actor that `by` names, else the card's own. */
  actor?: Ref;
  /** Turns the button off and says why. */
  refusal?: Refusal | null;
  /** Positions in the card's first group of dice, which become buttons for picking them. */
  picks?: readonly number[];
  /** A click rolls with the usual choices. The dialog opens only if an ability is on offer, or the roll is refused. */
  atOnce?: boolean;
  /** The tab that posts the card takes it with no click, unless someone has something to choose. */
  follows?: boolean;
}

/** Makes the button that opens the dialog of a roll whose own button rolls at once. */
export function adjustOffer({ step, action, args, by, refusal }: Offer, hint?: string): Offer[] {
  return refusal ? [] : [{ step, action, args, by, hint, id: "adjust", label: t("QUINTE.core.card.adjust") }];
}

/** Makes a ruleset's `call` function. `Args` maps each action's name to its arguments, so that a wrong call fails to compile. */
export function actionCalls<Args extends Record<keyof Args, object>>(): <Name extends keyof Args & string>(
  action: Name,
  args: Args[Name],
) => ActionCall {
  return (action, args) => ({ action, args });
}
