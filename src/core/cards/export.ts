import { seesNumbers } from "../foundry/references.ts";
import { t } from "../foundry/words.ts";
import type { Card } from "./card.ts";
import { formatCard, type Format } from "./formats.ts";
import type { CardView } from "./view.ts";

function viewWith(card: Card, shows: (secret: string) => boolean): CardView {
  const view = card.kind.view(card);
  const typed = card.source.typed ? [t("QUINTE.core.card.typed")] : [];
  const lines = view.lines?.filter(({ secret }) => !secret || shows(secret));
  return { ...view, lines, notes: [...(view.notes ?? []), ...typed] };
}

/** The card as this user may read it. */
export function readersView(card: Card): CardView {
  return viewWith(card, seesNumbers);
}

/** The card as text for anyone's eyes, so without any line that gives an actor's numbers away. */
export function exportCard(card: Card, format: Format): string {
  return formatCard(
    card.actor.name,
    viewWith(card, () => false),
    format,
  );
}
