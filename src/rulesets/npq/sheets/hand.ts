import { cardFace, cardName } from "../models/shared-pools.ts";
import { cardQualites, cardValue, type DeckCard } from "../rules/deck.ts";

/** Describes a card as the `npq/hand` template shows it. */
export interface HandCard {
  name: string;
  value: number;
  qualites: number;
  red: boolean;
  offered: boolean;
  /** What its corners show, above the suit. */
  index: string;
  suit: string;
  /** Where each sign of the suit stands, in percent of the card's middle. Empty for a figure or an ace. */
  pips: { x: number; y: number }[];
}

/** Gives the heights of the pips in each outer column, then in the middle one. */
const PIPS: Record<number, [number[], number[]] | undefined> = {
  7: [[0, 50, 100], [25]],
  8: [
    [0, 50, 100],
    [25, 75],
  ],
  9: [[0, 33, 67, 100], [50]],
  10: [
    [0, 33, 67, 100],
    [17, 83],
  ],
};

/** Lists cards for the `npq/hand` template. */
export function handView(cards: readonly DeckCard[]): HandCard[] {
  return cards.map(({ id, offered }) => {
    const [value, { rank, suit }] = [cardValue(id), cardFace(id)];
    const [outer, middle] = PIPS[value] ?? [[], []];
    return {
      name: cardName(id),
      value,
      qualites: cardQualites(value),
      red: /^[hd]/.test(id),
      offered,
      index: outer.length > 0 ? rank : rank.charAt(0),
      suit,
      pips: [...outer.flatMap((y) => [0, 100].map((x) => ({ x, y }))), ...middle.map((y) => ({ x: 50, y }))],
    };
  });
}
