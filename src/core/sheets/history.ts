import { undoDenied } from "../actions/decide.ts";
import { cardAt } from "../cards/card.ts";
import { stepAt, world } from "../cards/steps.ts";
import { describeAll, type ShownLedger } from "../foundry/ledgers.ts";
import { t } from "../foundry/words.ts";
import { inOrder, isApplied, type Entry } from "../rules/journal.ts";

/** An entry is as visible as its card. */
function isVisible({ card, secret }: Entry): boolean {
  return (card ? cardAt(card)?.envelope.readable : true) ?? (!secret || game.user.isGM);
}

function causeOf(ledger: ShownLedger, { card, step }: Entry): string {
  if (!card) return t("QUINTE.core.history.byHand");
  const found = stepAt(card, step, ledger.uuid);
  if (!found) return t("QUINTE.core.history.cardGone");
  return [found.owner.actor.name, found.owner.kind.view(found.owner).title].filter(Boolean).join(" · ");
}

export function describeEntry(ledger: ShownLedger, entry: Entry): string {
  if (!isVisible(entry)) return t("QUINTE.core.history.hidden");
  return [causeOf(ledger, entry), describeAll(ledger, entry.changes)].filter(Boolean).join(" · ");
}

/** For `core/history`, newest first. */
export function historyOf(ledger: ShownLedger): object[] {
  return inOrder(ledger.journal.entries)
    .reverse()
    .filter(([, entry]) => isVisible(entry))
    .map(([key, entry]) => ({
      key,
      revision: entry.rev,
      cause: causeOf(ledger, entry),
      who: game.users.get(entry.user)?.name ?? "",
      summary: describeAll(ledger, entry.changes),
      undone: !isApplied(entry),
      undoable: isApplied(entry) && !undoDenied(world, ledger, entry, game.user.id),
    }));
}
