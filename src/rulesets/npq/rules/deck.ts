// The deck is 32 records, and each says who holds its card. Only holders change, so no card is lost or doubled.
import { integer, list } from "../../../core/rules/check.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";

export interface DeckCard {
  /** A suit's letter, then the value: `h12` is the queen of hearts. */
  id: string;
  holder: string;
  /** One of the two cards of a double critique, until its holder keeps one. */
  offered: boolean;
}

export type Deck = readonly DeckCard[];

export const PILE = "pile";
export const DISCARDS = "discards";
export const GM = "gm";

export function newDeck(): DeckCard[] {
  return ["s", "h", "d", "c"].flatMap((suit) =>
    [7, 8, 9, 10, 11, 12, 13, 14].map((value) => ({ id: `${suit}${value}`, holder: PILE, offered: false })),
  );
}

export function cardValue(id: string): number {
  return Number(id.slice(1));
}

export function cardQualites(value: number): number {
  return integer("value", value, 7, 14) > 12 ? 3 : value > 10 ? 2 : 1;
}

export function heldBy(deck: Deck, holder: string): DeckCard[] {
  return deck.filter((card) => card.holder === holder);
}

function hand(deck: Deck, cards: readonly (DeckCard | undefined)[], holder: string, offered = false): DeckCard[] {
  return deck.map((card) => (cards.includes(card) ? { ...card, holder, offered } : card));
}

function byLot(cards: Deck, lot: number): DeckCard | undefined {
  return cards[(integer("lot", lot, 1) - 1) % cards.length];
}

/** Draws a card for each lot, the face of a very large die. An empty pile is made again from the discards. */
export function draw(deck: Deck, holder: string, lots: readonly number[], offered = false): DeckCard[] | Refusal {
  let cards = [...deck];
  for (const lot of list("lots", lots, (name, each) => integer(name, each, 1))) {
    if (heldBy(cards, PILE).length === 0) cards = hand(cards, heldBy(cards, DISCARDS), PILE);
    const drawn = byLot(heldBy(cards, PILE), lot);
    if (!drawn) return refuse("deckEmpty");
    cards = hand(cards, [drawn], holder, offered);
  }
  return cards;
}

export function discard(deck: Deck, holder: string, ids: readonly string[]): DeckCard[] | Refusal {
  const cards = heldBy(deck, holder).filter(({ id }) => ids.includes(id));
  return cards.length < ids.length ? refuse("notInHand") : hand(deck, cards, DISCARDS);
}

export function loseAtRandom(deck: Deck, holder: string, lot: number): DeckCard[] | Refusal {
  const lost = byLot(heldBy(deck, holder), lot);
  return lost ? hand(deck, [lost], DISCARDS) : refuse("emptyHand");
}

/** The draw comes first, so that the card bought back cannot be one of the two. */
export function buyBack(deck: Deck, holder: string, id: string, lots: readonly number[]): DeckCard[] | Refusal {
  if (!heldBy(deck, holder).some((card) => card.id === id)) return refuse("notInHand");
  const drawn = draw(deck, holder, lots);
  return isRefusal(drawn) ? drawn : discard(drawn, holder, [id]);
}

/** Keeps one of the cards that a double critique offered, and discards the rest of them. */
export function keep(deck: Deck, holder: string, id: string): DeckCard[] | Refusal {
  const offered = heldBy(deck, holder).filter((card) => card.offered);
  const kept = offered.find((card) => card.id === id);
  const others = offered.filter((card) => card !== kept);
  return kept ? hand(hand(deck, others, DISCARDS), [kept], holder) : refuse("notInHand");
}

/** `circonstances` holds the scores of the scene's attributs, and `attributs` all eleven. */
export function handLimit(circonstances: readonly number[], attributs: readonly number[]): number {
  return Math.max(0, ...list("scores", circonstances.length > 0 ? circonstances : attributs, integer));
}
