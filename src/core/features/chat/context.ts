// Builds the context of a card's template.
import type { Card } from "../../cards/card.ts";
import { readersView } from "../../cards/export.ts";
import { COPY_FORMATS, type CopyFormat } from "../../cards/formats.ts";
import type { Offer } from "../../cards/offer.ts";
import { portraitOn } from "../../cards/unseen.ts";
import type { DieView, StandingView } from "../../cards/view.ts";
import { reasonFor } from "../../foundry/i18n.ts";
import { listView, type ListView } from "./list.ts";
import { openOffers } from "./rows.ts";
import { distantParent } from "./thread.ts";

/** Holds the offers that this user is taking, as `<card>.<step>`. */
export const running = new Set<string>();
/** Holds the dice that this user has pressed, as `<card>.<position>`. */
export const pressed = new Set<string>();
/** Holds the ids of the cards whose details this user has opened. */
export const unfolded = new Set<string>();

interface CardContext extends StandingView, ListView {
  scope: string;
  superseded: boolean;
  name: string;
  portrait: string | null;
  dice?: { label?: string; dice: (DieView & { pickable?: boolean; picked?: boolean })[] }[];
  /** The title of the card that this one follows, where that one is not just above. */
  answering?: string;
  offers: { id: string; label: string; hint?: string; disabled: boolean }[];
  /** Null while the card's details are folded. */
  tools: { amendable?: boolean; formats: readonly CopyFormat[] } | null;
}

interface HiddenCardContext {
  scope: "core";
  /** Why this user may not read the card, as a translation key. */
  hidden: string;
}

/** Names an offer among those of its card. */
export function offerId({ step, id = "" }: Offer): string {
  return `${step}:${id}`;
}

/** Gives what the card's template shows to this user now. */
export function contextOf(card: Card): CardContext | HiddenCardContext {
  // Not even the ruleset's colour shows: it would hint at what was rolled.
  if (!card.header.readable)
    return {
      scope: "core",
      hidden:
        card.isHeldFromReader && card.header.whisper.length === 0
          ? "QUINTE.core.request.held"
          : "QUINTE.core.card.hidden",
    };
  const open = openOffers(card);
  const offers = open.map((offer) => ({
    id: offerId(offer),
    label: offer.label,
    hint: offer.refusal ? reasonFor(offer.refusal, card.scope) : offer.hint,
    disabled: !!offer.refusal || running.has(`${card.id}.${offer.step}`),
  }));
  const { scope, superseded } = card;
  const view = readersView(card);
  const picks = open.flatMap((offer) => (offer.refusal ? [] : (offer.picks ?? [])));
  const dice = view.dice?.map((group, at) => ({
    ...group,
    dice: group.dice.map((die, index) =>
      at === 0 && picks.includes(index) ? { ...die, pickable: true, picked: pressed.has(`${card.id}.${index}`) } : die,
    ),
  }));
  const amendable = game.user.isGM && !superseded && card.source.link?.mode !== "extend" && card.kind.amendable;
  const tools = unfolded.has(card.id) ? { amendable, formats: COPY_FORMATS } : null;
  return {
    scope,
    superseded,
    ...view,
    ...listView(card),
    answering: distantParent(card),
    dice,
    offers,
    tools,
    name: card.actor.name,
    portrait: portraitOn(card.source, card.actor.uuid),
  };
}
