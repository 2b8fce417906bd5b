// Tells where a card's changes stand, for the cards and the rolls that build on them.
import { cardAt, type Card } from "../../../core/cards/card.ts";
import { standingOf } from "../../../core/cards/standing.ts";
import { stepsOf, type CardStep } from "../../../core/cards/steps.ts";
import type { CardView } from "../../../core/cards/view.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { isApplied } from "../../../core/rules/journal.ts";
import { journalledAt } from "../../../core/writes/journalled.ts";

/** Tells whether a card's change has yet to be applied for the first time. A blind roll counts only once it is. */
export function awaitsApply(card: Card, step: string): boolean {
  const waits = (each: CardStep): boolean => each.step === step && !each.entry && !each.tooOld && !each.isNoOp;
  return !card.header.blind && !card.superseded && stepsOf(card).some(waits);
}

/** Tells whether a card's change was applied, then undone. */
export function wasUndone(card: Card, step: string): boolean {
  return stepsOf(card).some((each) => each.step === step && each.undone);
}

/** Takes off a card the story that its change tells, while that change is undone. */
export function unlessUndone(view: CardView, card: Card, step: string): CardView {
  if (!wasUndone(card, step)) return view;
  // Core says it at the top of the card, unless another of its changes still stands.
  const undone = { text: t("QUINTE.core.card.state.undone"), tone: "neutral" } as const;
  return { ...view, outcome: standingOf(card) === "undone" ? undefined : undone, notes: [] };
}

/** Tells whether a card posted after this one has changed an actor, and still stands. An effect that ran out is no action. */
export function changedAfter({ header }: Card, uuid: string): boolean {
  return Object.values(journalledAt(uuid)?.journal.entries ?? {}).some(
    (entry) => isApplied(entry) && entry.time > header.time && cardAt(entry.card)?.kind.type !== "expiry",
  );
}
