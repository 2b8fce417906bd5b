import { decide } from "../actions/decide.ts";
import type { Order, Outcome } from "../actions/protocol.ts";
import { atAGlance } from "../foundry/glance.ts";
import { ledgerAt } from "../foundry/ledgers.ts";
import { desk, explain, submit, withLaterAction } from "../foundry/orders.ts";
import { isApplied } from "../rules/journal.ts";
import { isRefusal, refuse, type Refusal } from "../rules/refusal.ts";
import { cardAt, type Card } from "./card.ts";
import { cardsThatWaited } from "./links.ts";
import { leftovers, stepAt, stepsOf, world, type CardStep } from "./steps.ts";

function applyOrder(step: CardStep, choice = "", revision = step.entry?.rev ?? 0): Order {
  return { op: "apply", target: step.target, key: step.key, revision, card: step.card, step: step.step, choice };
}

function undoOrder(step: CardStep, revision = step.entry?.rev ?? 0): Order {
  return { op: "undo", target: step.target, key: step.key, revision };
}

export function hasWriter(target: string): boolean {
  const ledger = ledgerAt(target);
  return !!ledger && !!desk()?.writerOf(ledger);
}

/** Why the writer would refuse an order, as far as this tab can tell. */
function foresee(order: Order): Refusal | null {
  const ledger = ledgerAt(order.target);
  if (!ledger) return refuse("noTarget");
  const decision = atAGlance(() => decide(world, ledger, order, game.user.id));
  if (isRefusal(decision)) return decision;
  return hasWriter(order.target) ? null : refuse("noWriter", { name: ledger.name });
}

/** True if it landed; otherwise the user is told why. */
function report(outcome: Outcome, scope: string): boolean {
  if (isRefusal(outcome)) explain(outcome, scope);
  return !isRefusal(outcome);
}

/** Lands the parts that an applied step still owes, as far as this user may. */
export async function finishStep(step: CardStep): Promise<void> {
  const owed = step.owedParts().filter((part) => !isApplied(part.entry) && !part.denies(game.user.id));
  for (const part of owed) report(await submit(applyOrder(part)), step.owner.scope);
}

/** What the hooks of docs/macros.md are told. */
function changeOf({ card, step, target }: CardStep): object {
  return { message: game.messages.get(card), step, target };
}

/** `revision` is the one that the user saw when they clicked. */
export async function applyStep(step: CardStep, choice = "", revision?: number): Promise<boolean> {
  if (!Hooks.call("quinte.preApply", changeOf(step))) return false;
  if (!report(await submit(applyOrder(step, choice, revision)), step.owner.scope)) return false;
  await finishStep(step);
  Hooks.callAll("quinte.apply", changeOf(step));
  return true;
}

function undoOrders(step: CardStep, revision?: number): Order[] {
  const parts = step.parts().filter(({ entry }) => isApplied(entry));
  return [...parts.reverse().map((part) => undoOrder(part)), undoOrder(step, revision)];
}

/** Why undoing these steps in turn would stop. Only the first undo on each document can be told in advance. */
export function undoObstacle(steps: CardStep[]): Refusal | null {
  const orders = steps.flatMap((step) => undoOrders(step));
  const firsts = orders.filter((order) => orders.find(({ target }) => target === order.target) === order);
  const refusal = firsts.map(foresee).find(isRefusal);
  return refusal ? withLaterAction(refusal) : null;
}

/** Undoes the parts, then the step. If any of it would be refused, none of it starts. */
export async function undoStep(step: CardStep, revision?: number): Promise<boolean> {
  const orders = undoOrders(step, revision);
  const refusal = orders.map(foresee).find(isRefusal);
  if (refusal) return report(refusal, step.owner.scope);
  if (!Hooks.call("quinte.preUndo", changeOf(step))) return false;
  for (const order of orders) if (!report(await submit(order), step.owner.scope)) return false;
  Hooks.callAll("quinte.undo", changeOf(step));
  return true;
}

/** Undoes from a history, where the card may be gone or the entry be an edit by hand. */
export async function undoEntry(target: string, key: string, revision: number): Promise<boolean> {
  const entry = ledgerAt(target)?.journal.entries[key];
  const step = entry?.card ? stepAt(entry.card, entry.step, target) : null;
  if (step?.lead && isApplied(step.lead.entry)) return undoStep(step.lead);
  if (step) return undoStep(step, revision);
  return report(await submit({ op: "undo", target, key, revision }), "core");
}

function isDue(step: CardStep): boolean {
  return step.automatic && !step.idle && !step.entry && !step.denies(game.user.id);
}

function firstChoice({ effect }: CardStep): string {
  return effect.choices()[0]?.id ?? "";
}

/** Reverses what a replaced card gave, then lands what needs no click. A refused cost stops the rest. */
export async function land(card: Card): Promise<void> {
  const mayReverse = (step: CardStep): boolean => !card.envelope.blind && !step.denies(game.user.id);
  for (const step of leftovers(card).filter(mayReverse)) await undoStep(step);
  const due = atAGlance(() => stepsOf(card).filter(isDue));
  if (due.length === 0) return;
  for (const cost of due.filter(({ effect }) => effect.lands === "cost")) {
    if (!(await applyStep(cost, firstChoice(cost))) && hasWriter(cost.target)) return;
  }
  // A cost that waits for a click may hold back what it pays for.
  const held = stepsOf(card).some(({ effect, automatic }) => effect.lands === "cost" && !automatic);
  const gains = due.filter(
    (step) => step.effect.lands !== "cost" && !(held && isRefusal(step.plan(firstChoice(step)))),
  );
  await Promise.all(gains.map((step) => applyStep(step, firstChoice(step))));
}

function owesParts(step: CardStep): boolean {
  return step.owedParts().some(({ entry }) => !entry);
}

/** Cards made while no GM was there, whose changes could land now. */
export function waitingCards(): Card[] {
  const canLand = (step: CardStep): boolean => isDue(step) && !foresee(applyOrder(step, firstChoice(step)));
  return cardsThatWaited()
    .flatMap((id) => cardAt(id) ?? [])
    .filter((card) => leftovers(card).length > 0 || stepsOf(card).some((step) => canLand(step) || owesParts(step)));
}

export async function landWaiting(): Promise<void> {
  for (const card of waitingCards()) {
    await land(card);
    for (const step of stepsOf(card).filter(owesParts)) await finishStep(step);
  }
}
