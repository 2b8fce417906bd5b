import { diceLanded } from "../foundry/dice.ts";
import { decide } from "../journal/decide.ts";
import type { Journalled, World } from "../journal/ports.ts";
import type { Outcome, WriteRequest } from "../journal/protocol.ts";
import { withChanges } from "../rules/changes.ts";
import { isApplied, record, type Entry } from "../rules/journal.ts";
import { isRefusal, refuse, type Refusal } from "../rules/refusal.ts";
import { journalledAt } from "../writes/journalled.ts";
import { hasWriter, submit } from "../writes/submit.ts";
import { cardAt, type Card } from "./card.ts";
import { defencesOn, followers } from "./chain.ts";
import { notifyWriteRefusal, withLaterAction } from "./history.ts";
import { cardsThatWaited } from "./links.ts";
import { costStepsOf, stepAt, stepsLeftBy, stepsOf, stepsToReverse, world, type CardStep } from "./steps.ts";

const RECENT_MESSAGES = 50;

function applyRequest(step: CardStep, choice = "", revision = step.entry?.rev ?? 0): WriteRequest {
  return { op: "apply", target: step.target, key: step.key, revision, card: step.card, step: step.step, choice };
}

function undoRequest(step: CardStep, revision = step.entry?.rev ?? 0): WriteRequest {
  return { op: "undo", target: step.target, key: step.key, revision };
}

/** Tells why the writer would refuse a request, as far as this tab can tell. */
function predictRefusal(request: WriteRequest): Refusal | null {
  const journalled = journalledAt(request.target);
  if (!journalled) return refuse("noTarget");
  const decision = decide(world, journalled, request, game.user.id);
  if (isRefusal(decision)) return decision;
  return hasWriter(request.target) ? null : refuse("noWriter", { name: journalled.name });
}

/** Tells the user why a write was refused. True if it was not. */
function report(outcome: Outcome, scope: string): boolean {
  if (isRefusal(outcome)) notifyWriteRefusal(outcome, scope);
  return !isRefusal(outcome);
}

/** Applies the parts of an applied step that are still missing, as far as this user may. */
export async function finishStep(step: CardStep): Promise<void> {
  // A writer makes its pending writes before it reads a request, even one that is stale.
  for (const each of [step, ...step.owedParts()].filter(({ pending }) => pending)) await submit(applyRequest(each));
  const owed = step.owedParts().filter((part) => !isApplied(part.entry) && !part.denies(game.user.id));
  for (const part of owed) report(await submit(applyRequest(part)), step.owner.scope);
}

interface HookPayload {
  message: ChatMessage.Implementation | undefined;
  step: string;
  target: string;
}

/** Gives what the apply and undo hooks receive. See docs/play/macros.md. */
function hookPayload({ card, step, target }: CardStep): HookPayload {
  return { message: game.messages.get(card), step, target };
}

/**
 * Applies a step and then its parts, and tells whether it did. `revision` is the one that the user saw when they
 * clicked.
 */
export async function applyStep(step: CardStep, choice = "", revision?: number): Promise<boolean> {
  if (!Hooks.call("quinte.preApply", hookPayload(step))) return false;
  if (!report(await submit(applyRequest(step, choice, revision)), step.owner.scope)) return false;
  await finishStep(step);
  Hooks.callAll("quinte.apply", hookPayload(step));
  return true;
}

function undoRequests(step: CardStep, revision?: number): WriteRequest[] {
  const parts = step.parts().filter(({ entry }) => isApplied(entry));
  return [...parts.reverse().map((part) => undoRequest(part)), undoRequest(step, revision)];
}

/** Gives a document as it would be once a request is written. */
function afterWrite(journalled: Journalled, key: string, entry: Omit<Entry, "seq">): Journalled {
  const { state, journal } = journalled;
  const { uuid, name, bounds, gainSign } = journalled;
  return {
    ...{ uuid, name, bounds, gainSign },
    state: withChanges(state, entry.changes),
    journal: { ...journal, entries: { ...journal.entries, ...record(journal, key, entry).put } },
    writableBy: (user) => journalled.writableBy(user),
    editableBy: (user) => journalled.editableBy(user),
    write: () => Promise.resolve(),
  };
}

/** Tells why the writers would refuse one of these undos, each made after those before it. It writes nothing. */
function rehearse(requests: readonly WriteRequest[]): Refusal | null {
  const rehearsed = new Map<string, Journalled>();
  const imagined: World = { ...world, journalled: (uuid) => rehearsed.get(uuid) ?? journalledAt(uuid) };
  for (const request of requests) {
    const journalled = imagined.journalled(request.target);
    if (!journalled) return refuse("noTarget");
    const decision = decide(imagined, journalled, request, game.user.id);
    if (isRefusal(decision)) return withLaterAction(decision);
    if (decision) rehearsed.set(request.target, afterWrite(journalled, request.key, decision));
  }
  return null;
}

/** Tells why undoing these steps in turn would stop. */
export function undoObstacle(steps: CardStep[]): Refusal | null {
  return obstacleTo(steps.flatMap((step) => undoRequests(step)));
}

function obstacleTo(requests: readonly WriteRequest[]): Refusal | null {
  const unwritable = requests.find(({ target }) => !hasWriter(target));
  const name = unwritable && journalledAt(unwritable.target)?.name;
  return rehearse(requests) ?? (name === undefined ? null : refuse("noWriter", { name }));
}

/**
 * Tells why this user cannot put another card, such as a reroll, in this one's place: what it and the cards built on
 * it applied cannot all be undone. An undo that only waits for a GM is no obstacle. Ask before a cost or a die.
 */
export function cannotReplace(card: Card): Refusal | null {
  if (card.superseded) return refuse("superseded");
  const chain = [card, ...card.replaced()];
  const built = followers(card, defencesOn(card)).filter(({ superseded }) => !superseded);
  if ([card, ...built].flatMap(stepsOf).some(({ tooOld }) => tooOld)) return refuse("tooOld");
  const steps = stepsLeftBy(chain);
  const denied = steps.flatMap((step) => [step, ...step.owedParts()]).find((step) => step.denies(game.user.id));
  if (denied) return refuse("undoFirst", { name: denied.change.target.name });
  return rehearse(steps.flatMap((step) => undoRequests(step)));
}

/** Undoes the parts, then the step. If any of it would be refused, none of it starts. */
export async function undoStep(step: CardStep, revision?: number): Promise<boolean> {
  const requests = undoRequests(step, revision);
  const refusal = obstacleTo(requests);
  if (refusal) return report(refusal, step.owner.scope);
  if (!Hooks.call("quinte.preUndo", hookPayload(step))) return false;
  for (const request of requests) if (!report(await submit(request), step.owner.scope)) return false;
  Hooks.callAll("quinte.undo", hookPayload(step));
  return true;
}

/** Undoes an entry from a history list. Its card may be gone, or the entry may be an edit by hand. */
export async function undoEntry(target: string, key: string, revision: number): Promise<boolean> {
  const entry = journalledAt(target)?.journal.entries[key];
  const step = entry?.card ? stepAt(entry.card, entry.step, target) : null;
  if (step?.lead && isApplied(step.lead.entry)) return undoStep(step.lead);
  if (step) return undoStep(step, revision);
  return report(await submit({ op: "undo", target, key, revision }), "core");
}

function isDue(step: CardStep): boolean {
  return step.automatic && !step.held && !step.isNoOp && !step.entry && !step.denies(game.user.id);
}

/** Gives the choice that a step takes when it is applied with no click. */
export function firstChoice({ change }: CardStep): string {
  return change.choices()[0]?.id ?? "";
}

/** Reverses what a replaced card gave, then applies the changes that need no click. A refusal stops what follows. */
export async function applyAutomatic(card: Card): Promise<void> {
  // A sheet or the tracker would tell the result while the dice still roll.
  await diceLanded(card.id);
  for (const step of stepsToReverse(card).filter((each) => !each.denies(game.user.id))) {
    if (!(await undoStep(step)) && [step, ...step.owedParts()].every(({ target }) => hasWriter(target))) return;
  }
  for (const cost of costStepsOf(card).filter(isDue)) {
    if (!(await applyStep(cost, firstChoice(cost))) && hasWriter(cost.target)) return;
  }
  // A cost that waits for a click holds back what it pays for.
  if (costStepsOf(card).some(({ unpaid }) => unpaid)) return;
  const gains = stepsOf(card).filter((step) => !step.isCost && isDue(step));
  await Promise.all(gains.map((step) => applyStep(step, firstChoice(step))));
}

function owesParts(step: CardStep): boolean {
  return step.owedParts().some(({ entry }) => !entry);
}

/** Lists the documents that a card has yet to change with no click. */
export function dueTargets(card: Card): string[] {
  const parts = stepsOf(card).flatMap((step) => step.owedParts().filter(({ entry }) => !entry));
  return [...stepsToReverse(card), ...stepsOf(card).filter(isDue), ...parts].map(({ target }) => target);
}

/** Applies what a card has yet to change with no click, and finishes what was interrupted. */
export async function applyDue(card: Card): Promise<void> {
  for (const step of stepsOf(card).filter(owesParts)) await finishStep(step);
  await applyAutomatic(card);
}

/** Lists the last card of each user who has left, since they may have left before its changes were sent. */
function partingCards(): string[] {
  const recent = game.messages.contents.slice(-RECENT_MESSAGES).filter(({ type }) => type !== "base");
  const absent = game.users.filter(({ active }) => !active);
  return absent.flatMap((user) => recent.findLast(({ author }) => author?.id === user.id)?.id ?? []);
}

/** Lists the cards that were posted with no GM there, or as their author left, and whose changes could be applied now. */
export function waitingCards(): Card[] {
  const canApply = (step: CardStep): boolean => isDue(step) && !predictRefusal(applyRequest(step, firstChoice(step)));
  return [...new Set([...cardsThatWaited(), ...partingCards()])]
    .flatMap((id) => cardAt(id) ?? [])
    .sort((a, b) => a.header.time - b.header.time)
    .filter(
      (card) => stepsToReverse(card).length > 0 || stepsOf(card).some((step) => canApply(step) || owesParts(step)),
    );
}

/** Applies the changes of every card that waited for a GM. */
export async function applyWaiting(): Promise<void> {
  for (const card of waitingCards()) await applyDue(card);
}
