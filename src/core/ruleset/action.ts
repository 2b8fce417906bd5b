// An action is one thing that a user can do. It gathers choices, asks a model, and posts a card.
import type { Card, CardKind } from "../cards/card.ts";
import { notifyRefusal } from "../foundry/notify.ts";
import type { ActorModel } from "../models/actor.ts";
import type { CardLink } from "../models/card.ts";
import type { Class } from "../models/lookup.ts";
import { refuse, type Refusal } from "../rules/refusal.ts";
import type { Using } from "../ui/ability-choices.ts";
import type { AtOnce } from "../ui/roll-dialog.ts";

/** Says how an action was started. */
export interface ActionContext {
  /** Who acts. Null for what a GM does to the whole party. */
  actor: ActorModel | null;
  /** The card whose button was clicked. */
  card: Card | null;
  /** The positions of the dice that the user pressed on that card. */
  picked: readonly number[];
  /** Skip the dialog. */
  quick: boolean;
  /** Set by a button that rolls with the usual choices. Hand it to the roll dialog. */
  atOnce?: AtOnce;
  /** Given by a window that shows refusals itself. An action that supports it calls this in place of a notification. */
  onRefusal?: (refusal: Refusal) => void;
  /** The ability that is being played. Hand it to the roll dialog, which pays for it. */
  using?: Using;
  /** The request that the roll answers. */
  link?: CardLink;
  /** The id that this request asks for in each group of rollables. The dialog must not let the user change those. */
  requested?: Readonly<Record<string, string | undefined>>;
  /** A difficulty set by a request, a command, a link or a script. */
  difficulty?: number;
  /** That difficulty is for GMs' eyes: give its lines and odds `secret: HIDDEN_DIFFICULTY`. */
  hidden: boolean;
  /** A modifier set in the same ways, or by a `quinte.preRoll` hook. */
  modifier: number;
}

/**
 * Does one thing that a user asked for, and gives the card that it posted. Null when it is refused or dismissed, or
 * posts none.
 */
export type Action<A = never> = (args: A, context: ActionContext) => Promise<Card | null>;

/** Holds a ruleset's actions. `Args` maps each name to its arguments. */
export type Actions<Args> = { readonly [Name in keyof Args]: Action<Args[Name]> };

/** Makes an action for one kind of actor. It is refused for any other, and for one that is gone. */
export function forActor<M, A>(
  Model: Class<M>,
  run: (actor: M, args: A, context: ActionContext) => Promise<Card | null>,
): Action<A> {
  return async (args, context) =>
    context.actor instanceof Model ? run(context.actor, args, context) : notifyRefusal(refuse("noActor"));
}

/** Makes an action that follows from one kind of card. */
export function forCard<D extends object, A>(
  kind: CardKind<D>,
  run: (card: Card<D>, args: A, context: ActionContext) => Promise<Card | null>,
): Action<A> {
  return async (args, context) =>
    context.card?.is(kind) ? run(context.card, args, context) : notifyRefusal(refuse("noCard"));
}

/** Makes an action that only opens a window. */
export function opensWindow(open: () => Promise<unknown>): Action<object> {
  return async () => {
    await open();
    return null;
  };
}
