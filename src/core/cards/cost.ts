// A cost is a change that is applied as soon as its card is posted, even if the card is blind.
import type { Plan } from "../journal/ports.ts";
import type { Class, Ref } from "../models/lookup.ts";
import type { SharedPool } from "../models/shared-pool.ts";
import { changesOf, isAmount } from "../rules/changes.ts";
import type { Entry } from "../rules/journal.ts";
import type { Data } from "../rules/paths.ts";
import { isRefusal, refuse, type Refusal } from "../rules/refusal.ts";
import { shift } from "../rules/track.ts";
import { journalledAt } from "../writes/journalled.ts";
import { hasWriter } from "../writes/submit.ts";
import type { Card } from "./card.ts";
import { onActor, onPool, type CardChange } from "./change.ts";

type CostOptions = Pick<CardChange, "step" | "label" | "stays" | "parts">;

/** Makes a cost that an actor pays. `plan` refuses when the actor cannot. */
export function actorCost<M>(
  Model: Class<M>,
  options: CostOptions & { target: Ref; plan(payer: M): Plan | Refusal },
): CardChange {
  return onActor(Model, { ...options, applies: "cost" });
}

/** Makes a cost that a shared pool pays. `plan` refuses when the pool cannot. */
export function poolCost<S extends Data>(
  pool: SharedPool<S>,
  options: CostOptions & { plan(state: S): Plan | Refusal },
): CardChange {
  return onPool(pool, { ...options, applies: "cost" });
}

/** Tells why these costs cannot be paid now. Null when they all can. */
export function cannotPay(costs: readonly CardChange[]): Refusal | null {
  return costs.map((cost) => cost.plan(cost.choices()[0]?.id ?? "")).find(isRefusal) ?? null;
}

/**
 * Refuses costs that could each be paid alone, but that together take a number out of its range. `undone` lists what a
 * reroll takes back before they are paid.
 */
export function overdrawn(
  costs: readonly CardChange[],
  undone: readonly { target: string; entry?: Entry }[] = [],
): Refusal | null {
  const all = costs.length + undone.length > 1 ? costs.flatMap((cost) => [cost, ...(cost.parts ?? [])]) : [];
  const moved = new Map<string, number>();
  const move = (key: string, by: number): number => moved.set(key, (moved.get(key) ?? 0) + by).get(key) ?? 0;
  for (const { target, entry } of undone)
    for (const [path, before, after] of entry?.changes.filter(isAmount) ?? []) move(target + path, before - after);
  for (const cost of all) {
    const [journalled, plan] = [journalledAt(cost.target.uuid), cost.plan(cost.choices()[0]?.id ?? "")];
    if (!journalled || isRefusal(plan)) continue;
    const { state, bounds } = journalled;
    for (const [path, before, after] of changesOf(state, plan.set).filter(isAmount)) {
      const by = move(cost.target.uuid + path, after - before);
      if (by !== after - before && shift(before, by, bounds(path, state)) !== before + by) return refuse("overdrawn");
    }
  }
  return null;
}

/** Tells whether one of a card's costs was refused or undone. One that waits for a GM, or has left the journal, counts as paid. */
export function unpaid(card: Card, costs: readonly CardChange[]): Refusal | null {
  const isOpen = ({ step, target: { uuid } }: CardChange): boolean =>
    !card.applied(step, uuid) && hasWriter(uuid) && card.header.time > (journalledAt(uuid)?.journal.horizon ?? 0);
  return costs.some(isOpen) ? refuse("unpaid") : null;
}
