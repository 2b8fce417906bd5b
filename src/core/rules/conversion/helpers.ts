// The steps that several rulesets' conversions share.
import { hash } from "../hash.ts";
import { getAt, idOf, isData, isList, type Data } from "../paths.ts";
import type { ActorState, ItemState } from "./conversion.ts";

/** Gives the id of the item or effect made from record `id` of an old list. Stored ids depend on it. */
export function convertedId(list: string, id: string): string {
  return hash("converted", list, id);
}

/** Gives the id of the item that a card of any age creates. A card of format 1 holds a record's id, which is shorter. */
export function createdId(list: string, id: string): string {
  return /^[a-zA-Z0-9]{16}$/.test(id) ? id : convertedId(list, id);
}

/** Tells whether `id`, from a macro or a card of any age, names this item. `list` is where format 1 kept it. */
export function answersTo(item: { id: string }, list: string, id: string): boolean {
  return item.id === id || item.id === convertedId(list, id);
}

/** Reads an old number. It is 0 if absent, and throws if it is anything else. */
export function oldNumber(data: unknown, path: string): number {
  const value = getAt(data, path) ?? 0;
  if (typeof value !== "number") throw new Error(`${path} is not a number`);
  return value;
}

/** Reads an old list of records. It is empty if absent, and throws if it is anything else. */
export function oldRecords(data: unknown, path: string): Data[] {
  const list = getAt(data, path) ?? [];
  if (!isList(list) || !list.every(isData)) throw new Error(`${path} is not a list of records`);
  return list;
}

/** Points the timers on the path `from`, or on anything under it, at `to`. `under` goes before the rest of the path. */
export function retargetTimers(state: ActorState, from: string, to: string, under = ""): void {
  for (const timer of state.timers) {
    if (timer.path === from) timer.path = to;
    else if (timer.path.startsWith(`${from}.`)) timer.path = to + under + timer.path.slice(from.length);
  }
}

/** Describes the item that one old record becomes. Core fills in the fields that `system` lacks. */
export type NewItem = Pick<ItemState, "name" | "type" | "system"> & Partial<Pick<ItemState, "img" | "effects">>;

/** Turns each record of an old list into an item, and points its timers at that item. */
export function listToItems(state: ActorState, list: string, make: (record: Data, id: string) => NewItem): void {
  const seen = new Set<string>();
  oldRecords(state, list).forEach((record, index) => {
    const own = idOf(record);
    const old = own === undefined || seen.has(own) ? `at ${index}` : own;
    seen.add(old);
    const id = convertedId(list, old);
    const made = make(record, id);
    // Foundry refuses an item with no name.
    const item = { effects: [], ...made, id, name: made.name.trim() || "–" };
    const at = state.items.findIndex((each) => each.id === id);
    state.items.splice(at < 0 ? state.items.length : at, 1, item);
    retargetTimers(state, `${list}#${old}`, `items#${id}`, ".system");
  });
}

/**
 * Hands each value of an old map, keyed by item id, to its item. A value whose item is gone meant nothing, and is
 * dropped. With `field`, the value's timers move to that field of the item.
 */
export function keyedToItems(
  state: ActorState,
  map: string,
  move: (item: ItemState, value: unknown) => void,
  field?: string,
): void {
  const values = getAt(state, map) ?? {};
  if (!isData(values)) throw new Error(`${map} is not a map`);
  for (const item of state.items) {
    if (Object.hasOwn(values, item.id)) move(item, values[item.id]);
    if (field) retargetTimers(state, `${map}.${item.id}`, `items#${item.id}.system.${field}`);
  }
}
