// Runs conversions. A journal is rewritten by converting the actor as it was before and after each entry.
import { withChanges, type Change } from "../changes.ts";
import { inOrder, ownerTag, type Entries } from "../journal.ts";
import { copyOf, getAt, isData, isList, setAt, type Data } from "../paths.ts";
import { forType, type ActorState, type Conversion, type Conversions, type ItemState } from "./conversion.ts";
import { deleteAt } from "./old-fields.ts";
import { changesBetween, holdsBetween } from "./state-changes.ts";

/** Holds the conversions to run, and what only the models know. */
export interface Converter extends Conversions {
  /** Tells whether an owned item is still in format 1. By default, all are. */
  isOld?(item: ItemState): boolean;
  /** Gives a converted item as it will be stored, with every field of its schema. */
  complete?(item: ItemState): ItemState;
}

function dropRemoved<S>(system: Data, conversions: readonly Conversion<S>[]): void {
  for (const path of conversions.flatMap(({ removed }) => removed ?? [])) deleteAt(system, path);
}

function finished(converter: Converter, item: ItemState): ItemState {
  dropRemoved(item.system, forType(converter.items, item.type));
  return converter.complete?.(item) ?? item;
}

/** Gives a format 1 item in format 2. */
export function convertItem(converter: Converter, old: ItemState): ItemState {
  const item = copyOf(old);
  for (const each of forType(converter.items, item.type)) each.convert(item);
  return finished(converter, item);
}

function convertState(converter: Converter, type: string, old: Data): ActorState {
  const state: ActorState = copyOf({ items: [], effects: [], timers: [], ...old, journal: undefined });
  for (const item of state.items.filter((each) => converter.isOld?.(each) ?? true)) {
    for (const each of forType(converter.items, item.type)) each.convert(item);
  }
  const conversions = forType(converter.actors, type);
  for (const each of conversions) each.convert(state);
  dropRemoved(state, conversions);
  return { ...state, items: state.items.map((item) => finished(converter, item)) };
}

/** Gives `state` with the values that `changes` had before, or after. A list that it lacks starts empty. */
function at(side: "before" | "after", state: Data, changes: readonly Change[]): Data {
  return changes.reduce((data, [path, before, after, index]) => {
    const [list = ""] = path.split("#");
    const whole = list === path || isList(getAt(data, list)) ? data : setAt(data, list, []);
    return setAt(whole, path, side === "before" ? before : after, index);
  }, state);
}

/** Gives format 1 `changes` in format 2. `state` is their actor in format 1, before or after them. */
export function convertChanges(converter: Converter, type: string, state: Data, changes: readonly Change[]): Change[] {
  const before = convertState(converter, type, at("before", state, changes));
  const after = convertState(converter, type, at("after", state, changes));
  const kept = changes.filter((change) => holdsBetween(change, before, after));
  return [...kept, ...changesBetween(withChanges(before, kept), after)];
}

function convertEntries(converter: Converter, type: string, state: Data, entries: Entries): Entries {
  const converted = { ...entries };
  // Each document that wrote to this journal has its own past, which is followed back from the present.
  const pasts = new Map<string, Data>();
  for (const [key, entry] of inOrder(entries).reverse()) {
    if (!isList(entry.changes)) continue;
    const tag = key.slice(0, ownerTag("").length);
    const then = pasts.get(tag) ?? state;
    converted[key] = { ...entry, changes: convertChanges(converter, type, then, entry.changes) };
    pasts.set(tag, at("before", then, entry.changes));
  }
  return converted;
}

/** Gives a format 1 actor's whole state in format 2, with its journal rewritten. */
export function convertActor(converter: Converter, type: string, old: Data): ActorState {
  const state = convertState(converter, type, old);
  const { journal } = old;
  if (isData(journal) && isData(journal.entries)) {
    state.journal = { ...journal, entries: convertEntries(converter, type, old, journal.entries as Entries) };
  } else Reflect.deleteProperty(state, "journal");
  return state;
}
