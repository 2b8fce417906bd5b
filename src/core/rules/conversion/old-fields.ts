// Foundry drops the keys that a schema lacks as it loads. So format 1's fields are moved into `format1` first.
import { getAt, isData, setAt, type Data } from "../paths.ts";
import type { Conversion } from "./conversion.ts";

/** Lists the paths that a subtype's conversions remove, and those that they change. */
export type OldFields = Pick<Conversion<never>, "removed" | "changed">;

/** Deletes the value at a dotted path, in place. */
export function deleteAt(data: Data, path: string): void {
  const dot = path.lastIndexOf(".");
  const parent = dot < 0 ? data : getAt(data, path.slice(0, dot));
  if (isData(parent)) Reflect.deleteProperty(parent, path.slice(dot + 1));
}

/** Gives a copy of `under` with `over` merged in as Foundry merges: objects key by key, and lists whole. */
export function merged(under: Data, over: Data): Data {
  const result = { ...under };
  for (const [key, value] of Object.entries(over)) {
    const old = under[key];
    result[key] = isData(old) && isData(value) ? merged(old, value) : value;
  }
  return result;
}

/** Tells whether this is a document's whole `system` as format 1 stored it. No update holds `unconverted`. */
function isStoredFormat1(system: Data): boolean {
  return "unconverted" in system && !("format1" in system);
}

/** Moves the old fields of a stored format 1 `system` into `format1`, in place. It leaves anything else alone. */
export function holdOldFields(system: Data, fields: readonly OldFields[]): void {
  const first = isStoredFormat1(system);
  if (!first && !isData(system.format1)) return;
  let held: Data = {};
  // Once a changed field is held, what stands in its place is format 2's default.
  for (const path of fields.flatMap(({ removed = [], changed = [] }) => (first ? [...removed, ...changed] : removed))) {
    const value = getAt(system, path);
    if (value !== undefined) held = setAt(held, path, value);
    deleteAt(system, path);
  }
  system.format1 = merged(isData(system.format1) ? system.format1 : {}, held);
}

/** Tells whether a `system`, whole or in part, is still in format 1. */
export function isOld(system: unknown, fields: readonly OldFields[]): boolean {
  if (!isData(system)) return false;
  const hasRemoved = ({ removed = [] }: OldFields): boolean => removed.some((at) => getAt(system, at) !== undefined);
  return isData(system.format1) || isStoredFormat1(system) || fields.some(hasRemoved);
}

/** Gives a `system` with the fields that `format1` held back in their places. */
export function withOldFields(system: unknown): Data {
  const { format1, ...own } = isData(system) ? system : ({} as Data);
  return isData(format1) ? merged(own, format1) : own;
}
