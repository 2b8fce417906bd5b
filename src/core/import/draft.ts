import { hash } from "../rules/hash.ts";
import { getAt, isData, isList, type Data } from "../rules/paths.ts";
import { conform, type Field } from "../rules/schema.ts";
import { inner } from "./fields/stored.ts";
import { OWN } from "./fields/targets.ts";
import { readValue } from "./fields/values.ts";
import type { Given } from "./given.ts";
import type { Draft, Entry, KindInfo } from "./importer.ts";
import { nameKey } from "./names.ts";
import { excerpt, fail, type Details, type Problem } from "./problems.ts";

function merged(old: unknown, value: unknown): unknown {
  if (!isData(old) || !isData(value)) return value;
  for (const [key, each] of Object.entries(value)) if (each !== undefined) old[key] = merged(old[key], each);
  return old;
}

/** Gives each record an id, the same at every import, and fills a track that starts full. */
export function settle(shape: Field, given: unknown, value: unknown, path: string): void {
  const own = inner(shape);
  if (own.kind === "list" && isList(value)) {
    value.forEach((each, at) => settle(own.of, isList(given) ? given[at] : undefined, each, `${path}.${at}`));
  }
  if (own.kind !== "object" || !isData(value)) return;
  if (value.id === "" && /\d$/.test(path)) value.id = hash(path, typeof value.name === "string" ? value.name : "");
  if (startsFull(own) && getAt(given, "value") === undefined) value.value = value.max;
  for (const [key, each] of Object.entries(own.fields)) {
    if ("of" in each || "fields" in each)
      settle(each, isData(given) ? given[key] : undefined, value[key], `${path}.${key}`);
  }
}

/** Tells whether a field is a track that counts what is left, rather than what is marked. */
export function startsFull(shape: Field): boolean {
  const { value, max } = shape.kind === "object" ? shape.fields : {};
  return value?.kind === "count" && max?.kind === "int" && value.initial === max.initial && max.initial > 0;
}

/** Turns the cells of one row into a document. `Draft` describes its methods. */
export class RowDraft implements Draft {
  readonly kind: KindInfo;
  readonly mapped: ReadonlyMap<string, string>;
  readonly problems: Problem[] = [];
  readonly items: Entry[] = [];
  readonly joined: string[] = [];
  /** The entries that `another` has started. */
  readonly others: RowDraft[] = [];
  name = "";
  img = "";
  column: string | undefined;
  readonly #data: Data = {};
  /** What the cells gave so far. */
  readonly given: Given = { data: this.#data, filled: [], added: [] };
  #more = "";

  constructor(kind: KindInfo, mapped: ReadonlyMap<string, string> = new Map()) {
    this.kind = kind;
    this.mapped = mapped;
  }

  /** Runs `read` on a cell of the target `id`, and notes what it gave. */
  fill(id: string, read: () => void): void {
    const { length } = this.#more;
    read();
    if (id === OWN.more) this.given.added.push({ header: this.column ?? "", html: this.#more.slice(length) });
    else this.given.filled.push(id);
  }

  get(path: string): unknown {
    return getAt(this.#data, path);
  }

  set(path: string, value: unknown): void {
    const keys = path.split(".");
    let holder = this.#data;
    keys.forEach((key, at) => {
      const next = keys[at + 1];
      if (next === undefined) holder[key] = merged(holder[key], value);
      else holder = (holder[key] ??= /^\d/.test(next) ? [] : {}) as Data;
    });
  }

  also(path: string, value: unknown): void {
    this.set(path, value);
    this.joined.push(path);
    this.given.filled.push(path);
  }

  offer(path: string, value: unknown): void {
    if (this.get(path) === undefined) this.set(path, value);
  }

  list(path: string): unknown[] {
    const entries = this.get(path);
    return isList(entries) ? entries.filter((each) => each !== undefined && each !== null) : [];
  }

  append(path: string, ...entries: unknown[]): void {
    this.set(path, [...this.list(path), ...entries]);
  }

  parse(id: string, text: string): unknown {
    const target = this.kind.targets.byId.get(id);
    // A list inside a list has no target, and is read only in its exact form.
    if (!target) fail("wrongShape", { path: id, text: excerpt(text) });
    return readValue(target, text, this);
  }

  get prose(): string {
    return this.#more;
  }

  describe(html: string): void {
    this.#more += html;
  }

  #sibling(type: string): KindInfo {
    const kind = this.kind.siblings.find((each) => each.type === type);
    if (!kind) throw new Error(`${this.kind.ruleset} has no type ${type}`);
    return kind;
  }

  another(type: string, name: string): Draft {
    const draft = Object.assign(new RowDraft(this.#sibling(type)), { name, problems: this.problems });
    this.others.push(draft);
    return draft;
  }

  addItem(type: string, name: string, system: Data): void {
    const kind = this.#sibling(type);
    const data = conform(kind.shape, system) as Data;
    settle(kind.shape, system, data, "");
    this.items.push({ name, type, system: data });
  }

  warn(code: string, details?: Details, column = this.column): void {
    this.problems.push({ level: "warning", code, details, ...(column !== undefined && { column }) });
  }

  entry(): Entry {
    const { shape, type, prose, document, targets } = this.kind;
    for (const { id, shape: each } of targets.byId.values()) {
      if (each.kind === "list" && isList(this.get(id))) this.set(id, this.list(id));
    }
    const system = conform(shape, this.#data) as Data;
    settle(shape, this.#data, system, "");
    system[prose] = String(system[prose]) + this.#more;
    // An actor with no slug is taken for a blank one, and opens in edit mode.
    if (document === "Actor") system.slug ||= `own-${hash(nameKey(this.name))}`;
    const { name, img, items } = this;
    return { name, type, ...(img && { img }), system, ...(document === "Actor" && { items }) };
  }
}
