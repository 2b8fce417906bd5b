import { applyChanges, deepClone, isData, isList, splitKey, type Data } from "../../shared/data.ts";
import { host } from "./host.ts";
import { onlyOptions, unsupported } from "./strict.ts";

const isObject = (value: unknown): value is Data => typeof value === "object" && value !== null;

export function getProperty(object: unknown, path: string): unknown {
  if (isObject(object) && path in object) return object[path];
  return path.split(".").reduce((at, key) => (isObject(at) && key in at ? at[key] : undefined), object);
}

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => ["__proto__", "constructor", "prototype"].includes(key))) return false;
  const last = keys.pop() ?? "";
  let at = object;
  for (const key of keys) {
    const next = at[key] ?? (at[key] = {});
    if (!isObject(next)) throw new Error(`Cannot set "${path}": "${key}" is not an object.`);
    at = next;
  }
  const changed = at[last] !== value;
  at[last] = value;
  return changed;
}

/** Dots expand at every depth, which is why a UUID cannot be a key. */
export function expandObject(object: Data): Data {
  const expand = (value: unknown): unknown => {
    if (isList(value)) return value.map(expand);
    return isData(value) ? expandObject(value) : value;
  };
  const result: Data = {};
  for (const [key, value] of Object.entries(object)) setProperty(result, key, expand(value));
  return result;
}

export function mergeObject(original: Data, other: Data = {}, options: Data = {}): Data {
  const operators = host.generation === 13 ? "performDeletions" : "applyOperators";
  onlyOptions("mergeObject", options, ["inplace", operators]);
  const target = options.inplace === false ? deepClone(original) : original;
  const merge = (into: Data, from: Data): Data => {
    for (const [key, value] of Object.entries(from)) {
      const current = into[key];
      into[key] = isData(value) ? merge(isData(current) ? current : {}, value) : value;
    }
    return into;
  };
  return options[operators] ? applyChanges(target, toWire(expandObject(other))) : merge(target, expandObject(other));
}

export function escapeHTML(text: unknown): string {
  const entities: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "#x27" };
  return String(text).replace(/[&<>"']/g, (character) => `&${entities[character] ?? ""};`);
}

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: number | undefined;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

/** v14's `_del` and `_replace(value)`. */
export class Operator {
  readonly prefix: "-=" | "==";
  readonly value: unknown;

  constructor(prefix: "-=" | "==", value: unknown) {
    this.prefix = prefix;
    this.value = value;
  }
}

export const DELETE = new Operator("-=", null);

/** Turns this generation's spelling of deletions and replacements into the wire's, and refuses the other's. */
export function toWire(changes: Data): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const [prefix] = splitKey(key);
    if (prefix && host.generation === 14) unsupported(`The deprecated key "${key}"`);
    if (prefix === "-=" && value !== null) throw new Error(`The deletion "${key}" needs null as its value.`);
    if (value instanceof Operator) result[value.prefix + key] = value.value;
    else result[key] = isData(value) ? toWire(value) : value;
  }
  return result;
}

export function fromWire(changes: Data): Data {
  if (host.generation === 13) return deepClone(changes);
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const [prefix, name] = splitKey(key);
    if (prefix) result[name] = prefix === "-=" ? DELETE : new Operator(prefix, value);
    else result[name] = isData(value) ? fromWire(value) : value;
  }
  return result;
}
