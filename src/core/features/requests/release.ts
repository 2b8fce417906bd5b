// Applies what the answers to a hidden difficulty held back, once everyone has rolled or the GM says.
import { applyAutomatic } from "../../cards/apply.ts";
import { cardOf, messageOf, type Card } from "../../cards/card.ts";
import { followers } from "../../cards/chain.ts";
import { diceLanded } from "../../foundry/dice.ts";
import { notifyRefusal, runReportingErrors } from "../../foundry/notify.ts";
import { refuse } from "../../rules/refusal.ts";
import { coordinator } from "../../writes/submit.ts";
import { awaited, firstRoll, REVEALED, type RollRequest } from "./answers.ts";
import { requestCard } from "./card.ts";

/** Lists the cards that held a change back, earliest first. */
function heldCards(request: Card): Card[] {
  const cards = followers(request).filter(({ source, superseded }) => source.waited && !superseded);
  return cards.sort((a, b) => a.header.time - b.header.time);
}

/** Lets the GM show a request's results before everyone has rolled. */
export async function revealAnswers(request: Card<RollRequest>): Promise<null> {
  if (!game.user.isGM) return notifyRefusal(refuse("gmOnly"));
  const update: object = { [REVEALED]: true };
  await messageOf(request)?.update(update);
  for (const card of heldCards(request)) await applyAutomatic(card);
  return null;
}

/** Finds the request with a hidden difficulty for which this is the last roll. */
function completedBy(roll: Card): Card<RollRequest> | null {
  let request = roll.parent;
  while (request && !request.kind.holdsFor) request = request.parent;
  if (!request?.is(requestCard) || !request.data.veiled || awaited(request).length > 0) return null;
  return request.data.who.some((_, index) => firstRoll(request, index)?.id === roll.id) ? request : null;
}

async function release(request: Card, last: Card): Promise<void> {
  await diceLanded(last.id);
  // The last roll's author applies it, as with any roll.
  for (const card of heldCards(request).filter(({ id }) => id !== last.id)) {
    const mayApply = (user: string): boolean => user === card.header.author || !!game.users.get(user)?.isGM;
    if (await coordinator()?.leads(mayApply)) await applyAutomatic(card);
  }
}

/** Applies the held changes when the last answer comes. One tab does: a GM's, else that of each card's author. */
export function releaseOnLastAnswer(): void {
  Hooks.on("createChatMessage", (message) => {
    const card = cardOf(message);
    const request = card && completedBy(card);
    if (request) runReportingErrors(() => release(request, card));
  });
}
