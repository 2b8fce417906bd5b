// Reads the values of another system's document, and remembers which were read, so that none is lost in silence.
import { getAt, isData, isList, type Data } from "../../rules/paths.ts";

/** Holds a value that no converter has read. */
export interface Unread {
  path: string[];
  value: string | number | boolean;
}

/** Holds the paths that were read, as a tree. The key `*` stands for any key, and `true` for all that lies below. */
type Marks = Map<string, Marks | true>;

function mark(marks: Marks, [key = "", ...rest]: readonly string[]): void {
  const below = marks.get(key) ?? new Map<string, Marks | true>();
  marks.set(key, rest.length === 0 || below);
  if (below !== true && rest.length > 0) mark(below, rest);
}

/** Tells whether a value says nothing: it is empty, zero or false. */
export function isBlank(value: unknown): boolean {
  if (typeof value === "string") return /^(\s|&nbsp;|<\/?(p|br) ?\/?>)*$|^[+-]?0$/.test(value);
  return isList(value) || isData(value) ? Object.values(value).every(isBlank) : !value;
}

function unreadIn(value: unknown, marks: readonly (Marks | true)[], path: string[]): Unread[] {
  if (marks.includes(true)) return [];
  if (!isData(value) && !isList(value)) return isBlank(value) ? [] : [{ path, value: value as Unread["value"] }];
  return Object.entries(value).flatMap(([key, each]) => {
    const below = marks.flatMap((tree) => (tree === true ? [] : [tree.get(key) ?? [], tree.get("*") ?? []].flat()));
    return unreadIn(each, below, [...path, key]);
  });
}

/**
 * Reads a document's `system`, or a record inside it. Paths are dotted. A value that is not of the form asked for
 * gives undefined, and stays unread.
 */
export class PeerFields {
  readonly #data: unknown;
  readonly #marks: Marks;
  readonly #path: readonly string[];

  constructor(data: unknown, marks: Marks = new Map(), path: readonly string[] = []) {
    this.#data = data;
    this.#marks = marks;
    this.#path = path;
  }

  /** Its key in the list or the keyed object that holds it. */
  get key(): string {
    return this.#path.at(-1) ?? "";
  }

  /** Looks at a value, and leaves it unread. With no path, it gives the whole record. */
  peek(path = ""): unknown {
    return path ? getAt(this.#data, path) : this.#data;
  }

  /** Looks at a text or a number as text, and leaves it unread. */
  peekText(path: string): string {
    return new PeerFields(this.#data).text(path);
  }

  /** Marks values as read, such as labels or what Quinte derives. A `*` stands for any key. */
  ignore(...paths: string[]): void {
    for (const path of paths) mark(this.#marks, [...this.#path, ...(path ? path.split(".") : ["*"])]);
  }

  /** Marks as read each value, by its path, that is still the one that the peer gives a new document. */
  ignoreDefaults(defaults: Readonly<Record<string, string | number>>): void {
    for (const [path, value] of Object.entries(defaults)) {
      if (String(this.peek(path)) === String(value)) this.ignore(path);
    }
  }

  /** Reads a value whole, as it is. */
  take(path = ""): unknown {
    this.ignore(path);
    return this.peek(path);
  }

  #read<T>(path: string, value: T | undefined): T | undefined {
    if (value !== undefined) this.ignore(path);
    return value;
  }

  /** Reads a text or a number as text. It is empty if there is none. Rich text is sanitised later. */
  text(path: string): string {
    const value = this.peek(path);
    return (
      this.#read(path, typeof value === "string" || typeof value === "number" ? String(value).trim() : undefined) ?? ""
    );
  }

  /** Reads a number, which may be written as text. */
  number(path: string): number | undefined {
    const value = this.peek(path);
    const text = typeof value === "string" ? value.trim().replace(",", ".").replace("−", "-") : "";
    const number = /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) + 0 : value;
    return this.#read(path, typeof number === "number" && Number.isFinite(number) ? number : undefined);
  }

  /** Reads a whole number, which may be written as text. */
  int(path: string): number | undefined {
    const number = new PeerFields(this.#data).number(path);
    return this.#read(path, Number.isSafeInteger(number) ? number : undefined);
  }

  /** Reads a switch, which may be written as text. It is off if there is none. */
  bool(path: string): boolean {
    const word = JSON.stringify(this.peek(path) ?? null).replaceAll('"', "");
    return this.#read(path, /^(true|1)$/.test(word) || (word === "false" ? false : undefined)) ?? false;
  }

  /** Reads one of the keys of `meanings`, and gives what it stands for. */
  choice<T>(path: string, meanings: Readonly<Record<string, T>>): T | undefined {
    const key = this.peekText(path);
    return this.#read(path, Object.hasOwn(meanings, key) ? meanings[key] : undefined);
  }

  /** Gives a reader of the record at `path`. */
  at(path: string): PeerFields {
    return new PeerFields(this.peek(path), this.#marks, [...this.#path, ...path.split(".")]);
  }

  /** Gives a reader of each record of a list, or of an object whose keys are ids. */
  records(path: string): PeerFields[] {
    const held = this.peek(path);
    const records = Object.entries(isData(held) || isList(held) ? held : {}).filter(([, each]) => isData(each));
    return records.map(([key, each]) => new PeerFields(each, this.#marks, [...this.#path, ...path.split("."), key]));
  }

  /** Lists the values that say something and were never read. It is for a document's whole `system`. */
  unread(): Unread[] {
    return unreadIn(this.#data, [this.#marks], []);
  }
}

/** Gives a value if it is an object, else an empty one. */
export function dataOf(value: unknown): Data {
  return isData(value) ? value : {};
}
