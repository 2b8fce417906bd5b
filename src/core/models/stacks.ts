// Works out where an item goes as it comes to an actor, and whether the actor can pay.
import type { Patch } from "../rules/changes.ts";
import type { ItemRecord } from "../rules/embedded.ts";
import { refuse, type Refusal } from "../rules/refusal.ts";
import { areAlike, portionOf, quantityOf, quantityPath } from "../rules/stacks.ts";
import type { ActorModel } from "./actor.ts";
import { BelongingModel } from "./belonging.ts";
import { moneyText } from "./currency.ts";
import { copiedRecord } from "./records.ts";

/** Makes a new copy of a belonging, as it is when it changes hands: not yet worn or wielded. */
export function freshCopy(item: BelongingModel, quantity = item.quantity): ItemRecord {
  const copy = copiedRecord(item);
  return portionOf(copy, copy.id, quantity, item.shed);
}

/** Finds another of an actor's stacks that an item can join. `only` is the id of the one to consider. */
export function stackFor(actor: ActorModel, item: ItemRecord, only?: string): BelongingModel | undefined {
  return actor
    .itemsOf(BelongingModel)
    .filter(({ id }) => id === (only ?? id))
    .find((held) => held.item.name === item.name && held.id !== item.id && held.stacks && areAlike(held.record, item));
}

/** Gives the values that add an item to an actor: to a stack of its like, or else last on the sheet. */
export function receiving(actor: ActorModel, item: ItemRecord): Patch {
  const stack = stackFor(actor, item);
  if (stack) return { [quantityPath(stack)]: stack.quantity + quantityOf(item) };
  const last = Math.max(0, ...actor.actor.items.map(({ sort }) => sort));
  return { [`items#${item.id}`]: { ...item, sort: last + 1 } };
}

/** Refuses a payment that an actor cannot make, and says what it has. */
export function shortOfMoney({ ref, scope, money }: ActorModel): Refusal {
  return refuse("shortOfMoney", { name: ref.name, has: moneyText(scope, money) });
}
