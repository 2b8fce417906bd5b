// Works out where an item goes as it comes to an actor.
import type { Patch } from "../rules/changes.ts";
import type { ItemRecord } from "../rules/embedded.ts";
import { areAlike, quantityOf, quantityPath } from "../rules/stacks.ts";
import type { ActorModel } from "./actor.ts";
import { BelongingModel } from "./belonging.ts";

/** Finds another of an actor's stacks that an item can join. */
export function stackFor(actor: ActorModel, item: ItemRecord): BelongingModel | undefined {
  return actor
    .itemsOf(BelongingModel)
    .find((held) => held.item.name === item.name && held.id !== item.id && held.stacks && areAlike(held.record, item));
}

/** Gives the values that add an item to an actor: to a stack of its like, or else last on the sheet. */
export function receiving(actor: ActorModel, item: ItemRecord): Patch {
  const stack = stackFor(actor, item);
  if (stack) return { [quantityPath(stack)]: stack.quantity + quantityOf(item) };
  const last = Math.max(0, ...actor.actor.items.map(({ sort }) => sort));
  return { [`items#${item.id}`]: { ...item, sort: last + 1 } };
}
