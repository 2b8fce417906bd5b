// Shows the cards of one exchange as a thread: each hangs under the card that it follows.
import { cardAt, type Card } from "../../cards/card.ts";
import { postedBefore } from "../../cards/links.ts";

function rootOf(card: Card): string {
  const { parent } = card;
  return parent ? rootOf(parent) : card.id;
}

/** Tells whether a card follows one that this user can read. */
export function isReply(card: Card): boolean {
  return card.header.readable && !!card.parent?.header.readable;
}

/** Gives the title of the card that this one follows, if other messages came between them. */
export function distantParent(card: Card): string | undefined {
  const { parent } = card;
  if (!parent || !isReply(card)) return undefined;
  const above = cardAt(postedBefore(card.id));
  return above && rootOf(above) === rootOf(card) ? undefined : parent.kind.view(parent).title;
}

/** Scrolls the log that holds `content` to the card that this one follows. */
export function showParent(card: Card, content: Element): void {
  const log = content.closest("[data-message-id]")?.parentElement;
  const parent = log?.querySelector<HTMLElement>(`[data-message-id="${card.parent?.id ?? ""}"] .q-card`);
  if (!parent) return;
  parent.tabIndex = -1;
  parent.focus({ focusVisible: true } as FocusOptions);
}
