// Takes up the gifts that were cut short, so that nothing stays between two actors.
import { undoStep } from "../../cards/apply.ts";
import type { Card } from "../../cards/card.ts";
import { GIVING, isGoingBack, noteGiftsOf, onTheWay, RECEIVING, recordedGifts, type Gift } from "../../cards/gift.ts";
import { stepsOf, type CardStep } from "../../cards/steps.ts";
import { runReportingErrors } from "../../foundry/notify.ts";
import { onSignal } from "../../foundry/signals.ts";
import { isApplied } from "../../rules/journal.ts";
import { causeOf } from "../../writes/document-journal.ts";
import { journalledAt } from "../../writes/journalled.ts";
import { coordinator, hasWriter, submit } from "../../writes/submit.ts";

/** Lists the receivers' steps that have yet to land, or that an unfinished undo took back. */
function missingParts(giving: CardStep): CardStep[] {
  return giving
    .owedParts()
    .filter((part) => (journalledAt(part.target) ? !isApplied(part.entry) && !part.tooOld : onTheWay.has(part.key)));
}

async function settle(card: Card<Gift>): Promise<void> {
  const [giving] = stepsOf(card);
  if (!giving) return;
  noteGiftsOf(giving.target);
  const giver = journalledAt(giving.target);
  const missing = missingParts(giving);
  for (const { key } of missing) onTheWay.add(key);
  const writers = giver ? [giver] : missing.flatMap(({ target }) => journalledAt(target) ?? []);
  const mayWrite = (user: string): boolean => writers.every((each) => each.writableBy(user));
  if (missing.length === 0 || !(await coordinator()?.leads(mayWrite))) return;
  if (giver && isGoingBack(card)) {
    const isReachable = ({ target }: CardStep): boolean => hasWriter(target) || !journalledAt(target);
    if (missingParts(giving).length > 0 && giving.owedParts().every(isReachable)) await undoStep(giving);
    return;
  }
  for (const { target, key, entry, step } of missingParts(giving).filter(({ target }) => hasWriter(target))) {
    await submit({ op: "apply", target, key, revision: entry?.rev ?? 0, card: card.id, step, choice: "" });
  }
}

function settleAll(): void {
  for (const card of recordedGifts()) runReportingErrors(() => settle(card));
}

/** Notes a gift that has just left its giver or a receiver, or that has just arrived. */
function follow(uuid: string): void {
  const journal = journalledAt(uuid)?.journal;
  const entry = journal?.entries[journal.key];
  if (entry?.step === GIVING && isApplied(entry)) {
    for (const key of entry.parts) onTheWay.add(key);
    // A receiver may have been deleted while this write was in flight.
    const orphans = recordedGifts(entry.card).filter(({ data }) => data.to.some((to) => !journalledAt(to.uuid)));
    for (const card of orphans) runReportingErrors(() => settle(card));
  }
  if (!journal || entry?.step !== RECEIVING) return;
  if (isApplied(entry)) onTheWay.delete(journal.key);
  else onTheWay.add(journal.key);
}

/**
 * Follows every gift. The giver's writer finishes one whose sender has left, or whose receiver was deleted. The
 * receivers' writer finishes one whose giver was deleted.
 */
export function watchGifts(): void {
  Hooks.on("updateActor", ({ uuid }, _changes, options) => {
    if (causeOf(options)) noteGiftsOf(uuid);
    if (causeOf(options) === true) follow(uuid);
  });
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(hook, settleAll);
  onSignal((what) => what === "tabs" && settleAll());
}
