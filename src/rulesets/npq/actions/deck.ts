import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { plural, t } from "../../../core/foundry/i18n.ts";
import type { CardLink } from "../../../core/models/card.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { ask, confirm } from "../../../core/ui/dialog.ts";
import { party } from "../../../core/ui/targets.ts";
import { dealCard } from "../cards/deal.ts";
import { NpqCharacter } from "../models/character.ts";
import { liveCards } from "../models/shared-pools.ts";
import { DISCARDS, gmHandSize, PILE, type DeckCard } from "../rules/deck.ts";
import { cardOptions } from "./controls.ts";
import { rollLots } from "./dice.ts";

/** Gives a character a card from the pile, or takes one from their hand at random. */
export async function deal(actor: NpqCharacter, move: "give" | "take", link?: CardLink): Promise<Card | null> {
  return postCard(dealCard, { actor, data: { move, lots: await rollLots(1), ids: [] }, link });
}

/** Tells what a hand must do next: keep one of the cards on offer, or else discard down to the limit. */
function handChoice({ hand, handLimit }: NpqCharacter): { move: "keep" | "discard"; count: number; cards: DeckCard[] } {
  const offered = hand.filter((card) => card.offered);
  if (offered.length > 0) return { move: "keep", count: 1, cards: offered };
  return { move: "discard", count: hand.length - handLimit, cards: hand };
}

/** Keeps one card after a double critique or a rest, or else discards down to the limit. */
export async function settleHand(actor: NpqCharacter): Promise<Card | null> {
  if (!actor.handUnsettled) return null;
  const chosen = (ids: string[]): string[] =>
    handChoice(actor.current).cards.flatMap(({ id }) => (ids.includes(id) ? id : []));
  const asked = await ask<{ ids: string[] }>({
    scope: "npq",
    title: `${actor.ref.name} · ${t("QUINTE.npq.deck.settle")}`,
    needs: [actor.ref],
    initial: { ids: [] },
    view({ ids }) {
      const { move, count, cards } = handChoice(actor.current);
      const label = t(`QUINTE.npq.deck.${move}`);
      const miscount = chosen(ids).length === count ? null : refuse("pickCards", { count });
      return {
        controls: [{ kind: "checks", name: "ids", label, options: cardOptions(cards), single: count === 1 }],
        confirm: label,
        refusal: count > 0 ? miscount : refuse("nothing"),
      };
    },
  });
  if (!asked) return null;
  return postCard(dealCard, {
    actor,
    data: { move: handChoice(actor.current).move, lots: [], ids: chosen(asked.ids) },
  });
}

/** Gives a card from the pile, from the deck's window or in answer to a roll. */
export function giveCard(actor: NpqCharacter, _args: object, { card }: ActionContext): Promise<Card | null> {
  return deal(actor, "give", card?.answer("gift"));
}

/** Takes a card from the hand at random, from the deck's window or in answer to a roll. */
export function takeCard(actor: NpqCharacter, _args: object, { card }: ActionContext): Promise<Card | null> {
  return deal(actor, "take", card?.answer("gift"));
}

/** Draws the GM's own cards. */
export async function drawGmHand(): Promise<Card | null> {
  const lots = await rollLots(gmHandSize(party(NpqCharacter).length));
  return postCard(dealCard, { actor: null, data: { move: "gmDraw", lots, ids: [] } });
}

/** Puts every card back in the pile. It asks first if that would empty a hand. */
export async function gatherCards(): Promise<Card | null> {
  const held = liveCards().filter(({ holder }) => holder !== PILE && holder !== DISCARDS).length;
  if (held > 0 && !(await confirm("npq", t("QUINTE.npq.deck.gather"), plural("QUINTE.npq.deck.takesBack", held))))
    return null;
  return postCard(dealCard, { actor: null, data: { move: "gather", lots: [], ids: [] } });
}
