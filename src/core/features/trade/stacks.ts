// Adds to, splits and merges an actor's own stacks. Each is one edit, which its history can undo.
import { notifyRefusal } from "../../foundry/notify.ts";
import type { ActorModel } from "../../models/actor.ts";
import { BelongingModel } from "../../models/belonging.ts";
import { newDocumentId } from "../../models/records.ts";
import { receiving, shortOfMoney, stackFor } from "../../models/stacks.ts";
import type { Patch } from "../../rules/changes.ts";
import type { ItemRecord } from "../../rules/embedded.ts";
import { getAt } from "../../rules/paths.ts";
import { quantityOf, quantityPath } from "../../rules/stacks.ts";
import { saved, whileSaving } from "../../ui/saving.ts";
import { editOwned } from "../../writes/owned.ts";

/** Writes what `plan` works out from the actor as it is now. The writer refuses if one of those counts has moved. */
async function recount(actor: ActorModel, plan: (current: ActorModel) => Patch): Promise<boolean> {
  await saved(actor.ref.uuid);
  const { current } = actor;
  const { state } = current;
  const values = plan(current);
  const counts = Object.entries(values).map(([path, value]) => (value === null ? `${path}.system.quantity` : path));
  const read = counts.map((path) => [path, getAt(state, path)] as const).filter(([, was]) => typeof was === "number");
  return whileSaving(actor.ref.uuid, editOwned(current, values, Object.fromEntries(read)));
}

/** Adds an item to an actor, on a stack of its like if there is one, and takes `cost` from its purse. */
export function acquire(actor: ActorModel, item: ItemRecord, cost = 0): Promise<boolean> {
  return recount(actor, (current) => {
    const left = Number(current.stored.money) - cost;
    if (left >= 0 || cost === 0) return { ...receiving(current, item), ...(cost > 0 && { money: left }) };
    notifyRefusal(shortOfMoney(current));
    return {};
  });
}

/** Adds several items to an actor, in their order, each on a stack of its like if the actor has one. */
export function acquireAll(actor: ActorModel, items: readonly ItemRecord[]): Promise<boolean> {
  return recount(actor, (current) => {
    const values: Patch = {};
    let sort = Math.max(0, ...current.actor.items.map((each) => each.sort));
    for (const item of items) {
      const stack = stackFor(current, item);
      if (stack) values[quantityPath(stack)] = Number(values[quantityPath(stack)] ?? stack.quantity) + quantityOf(item);
      else values[`items#${item.id}`] = { ...item, sort: ++sort };
    }
    return values;
  });
}

/** Sets some of a stack apart, as an item of its own beside it. */
export function splitStack(actor: ActorModel, { id }: BelongingModel, quantity: number): Promise<boolean> {
  return recount(actor, (current) => {
    const stack = current.itemAt(id);
    if (!(stack instanceof BelongingModel) || stack.quantity <= quantity) return {};
    const { left, portion } = stack.parted(newDocumentId(), quantity);
    return { ...left, [`items#${portion.id}`]: portion };
  });
}

/** Adds a stack to another of its like: `onto`, or else the first on the sheet. */
export function mergeStack(actor: ActorModel, { id }: BelongingModel, onto?: string): Promise<boolean> {
  return recount(actor, (current) => {
    const stack = current.itemAt(id);
    if (!(stack instanceof BelongingModel)) return {};
    const other = stackFor(current, stack.record, onto);
    return other ? { [quantityPath(other)]: other.quantity + stack.quantity, [stack.path()]: null } : {};
  });
}
