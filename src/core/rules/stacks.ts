// A stack is one item that stands for several alike, as many as its `quantity`.
import type { Patch } from "./changes.ts";
import type { ItemRecord } from "./embedded.ts";
import { same, withValues, type Data } from "./paths.ts";

/** Gives how many an item stands for. */
export function quantityOf({ system }: ItemRecord): number {
  return Number(system.quantity ?? 1);
}

/** Gives the path of an item's quantity in its actor's state. */
export function quantityPath({ id }: { id: string }): string {
  return `items#${id}.system.quantity`;
}

function likeness({ type, name, img, system, flags, effects }: ItemRecord): Data {
  // A pack's translations say nothing of the item itself, and a copy may have lost them.
  const own = withValues(flags, { "quinte.translations": null });
  const withoutIds = effects.map((effect) => ({ ...effect, id: "" }));
  return { type, name, img, system: { ...system, quantity: 0 }, flags: own, effects: withoutIds };
}

/** Tells whether two items differ only in quantity. A half-used one is not like a full one. */
export function areAlike(a: ItemRecord, b: ItemRecord): boolean {
  return a.name === b.name && same(likeness(a), likeness(b));
}

/** Makes a new stack out of some of another. `values` are set in its `system`. */
export function portionOf(stack: ItemRecord, id: string, quantity: number, values: Data = {}): ItemRecord {
  return { ...stack, id, system: withValues(stack.system, { ...values, quantity }) };
}

/** Gives an item with some of its effects switched off, as they are once they have ended. */
export function switchedOff(item: ItemRecord, ended: readonly { id: string }[]): ItemRecord {
  const effects = item.effects.map((effect) =>
    ended.some(({ id }) => id === effect.id) ? { ...effect, disabled: true, endsAt: null } : effect,
  );
  return { ...item, effects };
}

/** Gives the values that take some from a stack. Its last one takes the item away. */
export function takingFrom(stack: ItemRecord, quantity: number): Patch {
  const left = quantityOf(stack) - quantity;
  return left > 0 ? { [quantityPath(stack)]: left } : { [`items#${stack.id}`]: null };
}
