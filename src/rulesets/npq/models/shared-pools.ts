// The two shared pools: the deck and the scene.
import { t } from "../../../core/foundry/i18n.ts";
import { actorAt } from "../../../core/models/lookup.ts";
import { SharedPool } from "../../../core/models/shared-pool.ts";
import type { Change } from "../../../core/rules/changes.ts";
import { getAt } from "../../../core/rules/paths.ts";
import { field } from "../../../core/rules/schema.ts";
import { cardValue, DISCARDS, GM, newDeck, PILE, type DeckCard } from "../rules/deck.ts";
import { SCENE } from "./schemas.ts";

const SUITS: Record<string, string> = { s: "♠", h: "♥", d: "♦", c: "♣" };

/** Gives a card's rank and the sign of its suit. */
export function cardFace(id: string): { rank: string; suit: string } {
  const value = cardValue(id);
  return { rank: value > 10 ? t(`QUINTE.npq.figures.${value}`) : String(value), suit: SUITS[id.charAt(0)] ?? "" };
}

/** Gives a card's value and suit, such as "10 ♠". */
export function cardName(id: string): string {
  const { rank, suit } = cardFace(id);
  return `${rank} ${suit}`;
}

function holderName(holder: unknown): string {
  return holder === GM ? t("QUINTE.npq.deck.gm") : (actorAt(String(holder))?.name ?? "");
}

/** Words a card's move. It never names the card, even to its holder, because a preview would show the next draw. */
function describeMove([, before, after]: Change): string | null {
  const [from, to] = [holderName(getAt(before, "holder")), holderName(getAt(after, "holder"))];
  if (from === to) return null;
  return to ? t("QUINTE.npq.deck.gains", { name: to }) : t("QUINTE.npq.deck.loses", { name: from });
}

const card = field.object({ id: field.id(), holder: field.id(), offered: field.bool() });

/** Stores who holds each of the 32 cards. */
export const deck = new SharedPool({
  scope: "npq",
  id: "deck",
  shape: field.object({ cards: field.list(card, newDeck(), { fixed: true }) }),
  describe: describeMove,
});

/** Lists the deck's cards, counting those that a deleted character held as discarded. */
export function liveCards(): DeckCard[] {
  const isThere = (holder: string): boolean => [PILE, DISCARDS, GM].includes(holder) || !!actorAt(holder);
  return deck.state.cards.map((each) => (isThere(each.holder) ? each : { ...each, holder: DISCARDS, offered: false }));
}

/** Stores the current scene, with the attributs de circonstance on offer. */
export const scene = new SharedPool({
  scope: "npq",
  id: "scene",
  shape: field.object(SCENE),
  describe: ([path]) => (path.startsWith("offered") ? undefined : null),
});
