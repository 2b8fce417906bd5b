// A card that no longer holds as it was posted says so before anything else.
import { t } from "../foundry/i18n.ts";
import { isApplied } from "../rules/journal.ts";
import { isRefusal } from "../rules/refusal.ts";
import { journalledAt } from "../writes/journalled.ts";
import { isBusy } from "../writes/submit.ts";
import { firstChoice } from "./apply.ts";
import type { Card } from "./card.ts";
import { lostItsCost, stepsOf, type CardStep } from "./steps.ts";
import type { CardView, StandingView } from "./view.ts";

/** Names why a card does not hold as it was posted. */
export type Standing = "superseded" | "cancelled" | "unpaid" | "due" | "earlier" | "undone" | "unmade" | "tooOld";

/** Lists the standings of a card whose outcome does not count. */
const VOID: readonly Standing[] = ["superseded", "cancelled", "unpaid"];

function canBePaid(cost: CardStep): boolean {
  return !cost.entry && !isRefusal(cost.plan(firstChoice(cost)));
}

/** Tells whether a change that is all of its card, such as a gift, waits or was refused. */
function isUnmade({ change, entry, target, key }: CardStep): boolean {
  return change.applies === "always" && !entry && !!journalledAt(target) && !isBusy(target, key);
}

/** Tells why a card does not hold as it was posted. Null when it does. */
export function standingOf(card: Card): Standing | null {
  if (card.superseded) return "superseded";
  const steps = stepsOf(card);
  const unpaid = steps.filter((step) => step.unpaid);
  if (unpaid.some(({ undone }) => undone) || lostItsCost(card)) return "cancelled";
  if (unpaid.length > 0) return unpaid.every(canBePaid) ? "due" : "unpaid";
  // An extension is the same roll as the card that applied it.
  const isAnswer = card.source.link !== null && card.source.link.mode !== "extend";
  if (isAnswer && steps.some(({ appliedByDeletedCard }) => appliedByDeletedCard)) return "earlier";
  if (steps.some(({ undone }) => undone) && !steps.some(({ entry }) => isApplied(entry))) return "undone";
  if (steps.some(({ tooOld }) => tooOld)) return "tooOld";
  return steps.some(isUnmade) ? "unmade" : null;
}

/** Tells whether a card in this standing counts for nothing. */
export function isVoid(standing: Standing | null): boolean {
  return standing !== null && VOID.includes(standing);
}

/** Puts a card's standing at the top of its view. An outcome that does not hold loses its colour. */
export function withStanding(card: Card, view: CardView): StandingView {
  const standing = standingOf(card);
  if (!standing) return view;
  // A roll still stands when its changes are undone, or too old to know.
  const holds = standing === "tooOld" || (standing === "undone" && !!view.dice?.length);
  const outcome = view.outcome && !holds ? { ...view.outcome, tone: "neutral" as const } : view.outcome;
  return { ...view, outcome, standing: t(`QUINTE.core.card.standing.${standing}`), struck: isVoid(standing) };
}
