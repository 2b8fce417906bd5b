import { nameOf, numeral, t } from "../foundry/i18n.ts";
import { actorAt } from "../models/lookup.ts";
import { forAnyone, seesNumbers } from "../models/visibility.ts";
import type { Named } from "../rules/modifier.ts";
import { withAbilities } from "./abilities/view.ts";
import type { Card } from "./card.ts";
import { distancesView } from "./distances.ts";
import { formatCard, HTML, type Markup } from "./formats.ts";
import { withStanding } from "./standing.ts";
import type { CardView, StandingView } from "./view.ts";

function valueText(value: Named | number | null): string {
  return typeof value === "number" ? numeral(value) : value ? nameOf(value) : "–";
}

function viewWith(card: Card, shows: (secret: string) => boolean, more: string[] = []): CardView {
  if (card.isHeldFromReader) return { title: t("QUINTE.core.request.held") };
  const view = withAbilities(card, card.kind.view(card));
  const { typed, amended, caption, actor } = card.source;
  const changes = amended?.changes.map(({ label, from, to, secret }) =>
    secret && !shows(secret) ? t(label) : `${t(label)} ${valueText(from)} → ${valueText(to)}`,
  );
  const distances = distancesView(card.scope, card.source);
  const notes = [
    caption,
    ...distances.notes,
    ...(view.notes ?? []),
    typed && t("QUINTE.core.card.typed"),
    changes && t("QUINTE.core.amend.note", { changes: changes.join(", ") }),
    ...more,
  ];
  // The sum behind a foe's roll is made of that foe's numbers.
  const lines = view.lines?.filter(({ secret }) => (secret ? shows(secret) : !actor || seesNumbers(actor.uuid)));
  return {
    ...view,
    lines: distances.lines.length > 0 ? [...(lines ?? []), ...distances.lines] : lines,
    notes: notes.filter((note): note is string => !!note),
  };
}

/** Gives the card's view, without the lines that this user may not read. */
export function readersView(card: Card): StandingView {
  return withStanding(card, viewWith(card, seesNumbers));
}

/** Gives the card's view for anyone: it has no hidden name, and no numbers but those of the player character who rolled. */
function publicView(card: Card): CardView {
  const { uuid } = card.actor;
  return viewWith(card, (secret) => secret === uuid && !!actorAt(uuid)?.hasPlayerOwner);
}

/** Writes the card as it was posted, for its message's stored content. */
export function plainContent(card: Card): string {
  return forAnyone(() => formatCard(card.actor.name, publicView(card), HTML));
}

/** Writes the card as it stands now, with the numbers that every player may read, so that a reader can check it. */
export function exportCard(card: Card, markup: Markup, notes?: string[]): string {
  return forAnyone(() => formatCard(card.actor.name, withStanding(card, viewWith(card, seesNumbers, notes)), markup));
}
