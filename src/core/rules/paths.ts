// A path is dotted. In a list, `3` picks by position and `wounds#ab` picks the record whose id is `ab`.

/** Stands for a plain object of any shape. */
export type Data = Record<string, unknown>;

/** Tells whether a value is an object, and not a list. */
export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Tells whether a value is a list. */
export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

/** Gives a record's id, if it has one. */
export function idOf(value: unknown): string | undefined {
  return isData(value) && typeof value.id === "string" && value.id !== "" ? value.id : undefined;
}

/** Compares two JSON values in depth. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isList(a) && isList(b)) return a.length === b.length && a.every((each, index) => same(each, b[index]));
  return isData(a) && isData(b) && Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

/** Copies plain JSON data in depth. */
export function copyOf<T extends object>(data: T): T {
  return JSON.parse(JSON.stringify(data)) as T;
}

function segments(path: string): string[] {
  return path.replaceAll("#", ".#").split(".");
}

function position(list: readonly unknown[], segment: string): number {
  const index = segment.startsWith("#") ? list.findIndex((each) => idOf(each) === segment.slice(1)) : Number(segment);
  return Number.isInteger(index) && index >= 0 && index < list.length ? index : list.length;
}

function child(parent: unknown, segment: string): unknown {
  if (isList(parent)) return parent[position(parent, segment)];
  return isData(parent) && Object.hasOwn(parent, segment) ? parent[segment] : undefined;
}

/** Reads the value at `path`. Undefined if there is none. */
export function getAt(data: unknown, path: string): unknown {
  return segments(path).reduce(child, data);
}

/** Tells whether the object or list that would hold `path` exists. */
export function reaches(data: unknown, path: string): boolean {
  const parent = segments(path).slice(0, -1).reduce(child, data);
  return isData(parent) || isList(parent);
}

function put(parent: unknown, [segment, ...rest]: string[], value: unknown, at?: number): unknown {
  if (segment === undefined) return value;
  const next = put(child(parent, segment), rest, value, at);
  if (!isList(parent)) return { ...(isData(parent) ? parent : {}), [segment]: next };
  const copy = [...parent];
  const index = position(parent, segment);
  if (next === null && rest.length === 0) copy.splice(index, 1);
  else if (index === parent.length) copy.splice(at ?? index, 0, next);
  else copy[index] = next;
  return copy;
}

/** Gives a copy with `value` at `path`. In a list, null removes, and an unknown entry goes in at `at` or last. */
export function setAt(data: Data, path: string, value: unknown, at?: number): Data {
  return put(data, segments(path), value, at) as Data;
}

/** Cuts a path at its first list, since Foundry writes a list whole. */
export function storedPath(data: Data, path: string): string {
  const kept: string[] = [];
  let value: unknown = data;
  for (const segment of segments(path)) {
    if (isList(value)) break;
    kept.push(segment);
    value = child(value, segment);
  }
  return kept.join(".");
}

/** Gives a copy with each of `values` set at its path. */
export function withValues(data: Data, values: Data): Data {
  return Object.entries(values).reduce((next, [path, value]) => setAt(next, path, value), data);
}

/** Gives the values, by path, that turn `from` into `to`. A keyed number that `to` lacks goes back to 0. */
export function differences(from: Data, to: Data, prefix = ""): Data {
  const found: Data = {};
  for (const key of Object.keys({ ...from, ...to })) {
    const [old, wanted] = [from[key], to[key] ?? (typeof from[key] === "number" && !(key in to) ? 0 : to[key])];
    if (old === wanted) continue;
    if (isData(old) && isData(wanted)) Object.assign(found, differences(old, wanted, `${prefix}${key}.`));
    else if (wanted !== undefined && !same(old, wanted)) found[prefix + key] = wanted;
  }
  return found;
}
