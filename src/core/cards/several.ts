// Applies or undoes several of a card's steps in one go.
import { inBatches } from "../foundry/batches.ts";
import { notifyRefusal } from "../foundry/notify.ts";
import { isApplied } from "../rules/journal.ts";
import { applyStep, undoObstacle, undoStep } from "./apply.ts";
import type { Card } from "./card.ts";
import { stepsOf, type CardStep } from "./steps.ts";

/** Runs `act` on each step, in order for any one target, and counts those for which it gave true. */
async function byTarget(steps: readonly CardStep[], act: (step: CardStep) => Promise<boolean>): Promise<number> {
  // Steps with parts may meet on a third document, so they keep their order.
  const linked = steps.some((step) => step.parts().length > 0);
  const queues = new Map<string, CardStep[]>();
  for (const step of steps) {
    const key = linked ? "" : step.target;
    queues.set(key, [...(queues.get(key) ?? []), step]);
  }
  let count = 0;
  await inBatches([...queues.values()], async (queue) => {
    for (const step of queue) if (await act(step)) count += 1;
  });
  return count;
}

/** Applies the steps that are not applied yet, and counts them. Costs come first, since nothing lands until they are paid. */
export async function applySteps(
  steps: readonly CardStep[],
  choiceFor: (step: CardStep) => string = () => "",
): Promise<number> {
  const open = steps.filter(({ entry, isNoOp }) => !isApplied(entry) && !isNoOp);
  const apply = (step: CardStep): Promise<boolean> => applyStep(step, choiceFor(step));
  let paid = 0;
  for (const cost of open.filter(({ isCost }) => isCost)) paid += Number(await apply(cost));
  const rest = open.filter(({ isCost }) => !isCost);
  return paid + (await byTarget(rest, apply));
}

/** Undoes the steps that their own card applied, latest first, and counts them. If any would be refused, none is undone. */
export async function undoSteps(steps: readonly CardStep[]): Promise<number> {
  const applied = steps.filter(({ entry, card }) => isApplied(entry) && entry?.card === card);
  applied.sort((a, b) => (b.entry?.seq ?? 0) - (a.entry?.seq ?? 0));
  // A cost must not come back while its gain stays.
  const [costs, rest] = [applied.filter(({ isCost }) => isCost), applied.filter(({ isCost }) => !isCost)];
  const refusal = undoObstacle([...rest, ...costs]);
  if (refusal) {
    notifyRefusal(refusal, applied[0]?.owner.scope);
    return 0;
  }
  let undone = await byTarget(rest, (step) => undoStep(step));
  for (const cost of costs) undone += Number(await undoStep(cost));
  return undone;
}

/** Applies all of a card's changes, except those that leave their target a choice. */
export async function applyAll(card: Card | null): Promise<void> {
  await applySteps((card ? stepsOf(card) : []).filter(({ entry, change }) => !entry && change.choices().length === 0));
}
