import type { Card } from "../cards/card.ts";
import type { ActionCall, Offer } from "../cards/offer.ts";
import { ActorModel } from "../models/actor.ts";
import { modelAt } from "../models/lookup.ts";
import type { Action, ActionContext } from "./action.ts";
import { gameplayOf } from "./registry.ts";

const coreActions = new Map<string, Action>();

/** Records the actions that core's own cards and buttons name, on any ruleset's card or sheet. */
export function registerCoreActions(actions: Readonly<Record<string, Action>>): void {
  for (const [name, action] of Object.entries(actions)) coreActions.set(name, action);
}

let followUp: (card: Card, quick: boolean) => Promise<void> = () => Promise.resolve();

/** Records what follows by itself from the card of any action. */
export function registerFollowUp(run: typeof followUp): void {
  followUp = run;
}

/** Runs a named action of a ruleset, or of "core". Sheets, cards, macros, commands, links and the API all come here. */
export async function runAction(
  scope: string,
  { action, args }: ActionCall,
  context: Partial<ActionContext> = {},
): Promise<Card | null> {
  const run = (scope === "core" ? undefined : (await gameplayOf(scope)).actions[action]) ?? coreActions.get(action);
  if (!run) throw new Error(`${scope} has no action "${action}"`);
  const { actor = null, card = null, picked = [], quick = false, hidden = false, modifier = 0 } = context;
  const whole = { ...context, actor: actor?.current ?? null, card, picked, quick, hidden, modifier };
  // The ruleset's `call` function has checked the arguments against the name.
  const posted = await run(args as never, whole);
  if (posted) await followUp(posted, quick);
  return posted;
}

/** Says how an offer is taken. */
export type OfferClick = Pick<ActionContext, "quick" | "picked" | "atOnce">;

/** Runs the action that a card's button names. */
export async function runOffer(card: Card, offer: Offer, click: OfferClick): Promise<Card | null> {
  const { by, actor = by && by !== "gm" ? by : card.actor } = offer;
  return runAction(card.scope, offer, {
    atOnce: offer.atOnce ? "orAsk" : undefined,
    ...click,
    card,
    actor: modelAt(actor.uuid, ActorModel),
  });
}
