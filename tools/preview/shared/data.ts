/** Plain JSON, and the merge that the server and every tab apply to it. */
export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const isList = (value: unknown): value is unknown[] => Array.isArray(value);
export const asData = (value: unknown): Data => (isData(value) ? value : {});
export const asRecords = (value: unknown): Data[] => (isList(value) ? value.filter(isData) : []);
export const asText = (value: unknown): string => (typeof value === "string" ? value : "");
export const asTexts = (value: unknown): string[] => (isList(value) ? value.map(asText) : []);
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Copies plain objects and arrays; class instances are shared. */
export function deepClone<T>(value: T): T {
  if (isList(value)) return value.map(deepClone) as T;
  if (!isData(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) if (key !== "__proto__") copy[key] = deepClone(value[key]);
  return copy as T;
}

export function isEqual(a: unknown, b: unknown): boolean {
  if (isList(a) && isList(b)) return a.length === b.length && a.every((item, index) => isEqual(item, b[index]));
  if (!isData(a) || !isData(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isEqual(a[key], b[key]));
}

/** On the wire, both generations spell deletion `-=key` and replacement `==key`. */
export function splitKey(key: string): [operator: "-=" | "==" | "", name: string] {
  const start = key.slice(0, 2);
  return start === "-=" || start === "==" ? [start, key.slice(2)] : ["", key];
}

/** Objects merge, so an omitted key stays; anything else, an array included, is replaced whole. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    const [operator, name] = splitKey(key);
    if (name === "__proto__" || value === undefined) continue;
    if (operator === "-=") Reflect.deleteProperty(target, name);
    else if (isData(value)) target[name] = applyChanges(operator ? {} : asData(target[name]), value);
    else target[name] = deepClone(value);
  }
  return target;
}

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join("");
}

export const isId = (value: unknown): value is string => typeof value === "string" && /^[A-Za-z0-9]{16}$/.test(value);
