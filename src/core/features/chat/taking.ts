// Takes a card's offers: at a click, or with none where an offer follows by itself.
import type { Card } from "../../cards/card.ts";
import type { Offer } from "../../cards/offer.ts";
import { runReportingErrors } from "../../foundry/notify.ts";
import { signal } from "../../foundry/signals.ts";
import { runOffer, type OfferClick } from "../../ruleset/run-action.ts";
import { awaitsAbility } from "../abilities/offers.ts";
import { running } from "./context.ts";
import { openOffers } from "./rows.ts";

/** Runs an offer's action, unless this tab is already answering its step. Its buttons are off meanwhile. */
export async function takeOffer(card: Card, offer: Offer | undefined, click: OfferClick): Promise<void> {
  const key = `${card.id}.${offer?.step ?? ""}`;
  if (!offer || offer.refusal || running.has(key)) return;
  running.add(key);
  signal("cards");
  try {
    await runOffer(card, offer, click);
  } finally {
    running.delete(key);
    signal("cards");
  }
}

/**
 * Takes the offer that follows by itself from a card that this tab has just posted, such as the damage of a hit. It is
 * left on the card while anyone could answer with an ability, and when its author may not read the roll.
 */
export async function followUp(card: Card, quick: boolean): Promise<void> {
  const next = (): Offer | undefined => openOffers(card).find(({ follows }) => follows);
  // Most cards have no such offer, and this spares them the search for abilities.
  if (!card.kind.offers?.(card).some(({ follows }) => follows)) return;
  if (!card.header.readable || awaitsAbility(card)) return;
  await takeOffer(card, next(), { quick: false, picked: [], atOnce: "orStop" });
  // It is still open if its own roll has something to choose. Whoever started the action does not wait for that dialog.
  if (!quick) runReportingErrors(() => takeOffer(card, next(), { quick, picked: [] }));
}
