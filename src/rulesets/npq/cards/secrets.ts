// A card stores no secret aspect's name with its dice. Its owners and GMs read that name from the sheet.
import type { Card } from "../../../core/cards/card.ts";
import { actorAt } from "../../../core/models/lookup.ts";
import { knowsSecrets } from "../../../core/models/visibility.ts";
import { characterOf } from "./changes.ts";

/** Tells whether this reader may know the secrets of the card's character. */
export function readsSecrets({ actor }: Card): boolean {
  return knowsSecrets(actorAt(actor.uuid) ?? { isOwner: game.user.isGM });
}

/** Gives a card's aspects, with the name of each secret that this reader may know. */
export function withSecrets<A extends { id: string; name: string }>(card: Card, used: readonly A[]): A[] {
  const known = readsSecrets(card) ? characterOf(card)?.aspects.filter(({ kind }) => kind === "secret") : [];
  return used.map((each) => {
    const name = known?.find(({ id }) => id === each.id)?.name;
    return name && name !== each.name ? { ...each, name: `${name} (${each.name})` } : each;
  });
}
