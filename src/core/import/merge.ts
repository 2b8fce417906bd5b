// Merges a row into a stored document's `system`. Each value is compared three ways: the file's, the stored one, and the
// one that the last import wrote.
import { getAt, isData, isList, same, type Data } from "../rules/paths.ts";
import { conform, type Field } from "../rules/schema.ts";
import type { Coverage } from "./coverage.ts";
import { startsFull } from "./draft.ts";
import { canonical, inner } from "./fields/stored.ts";
import { namesakeKey } from "./given.ts";
import { digestOf, type ImportRecord } from "./record.ts";

/** Locates one value, on the way down a schema. */
export interface Place {
  shape: Field;
  /** Its path with no positions, as a target's id. */
  path: string;
  /** Its key in the record, which names each list's entry. */
  key: string;
  /** What the row gave for it, with no default. */
  given: unknown;
  /** A cell gives it, or gives the whole that it is a part of. */
  stated: boolean;
  /** It lies in something that the GM made, so none of it is an import's. */
  byHand: boolean;
}

type ListShape = Extract<Field, { kind: "list" }>;

function digestIn({ shape }: Place, value: unknown): string {
  return digestOf(conform(shape, value));
}

/** Tells whether a list's entries are told apart by their names, rather than by their positions. */
function isNamed({ of, fixed }: ListShape): boolean {
  return !fixed && of.kind === "object" && "name" in of.fields;
}

function keysOf(shape: ListShape, entries: readonly unknown[]): string[] {
  const counts = new Map<string, number>();
  return entries.map((entry) => {
    const key = isNamed(shape) ? namesakeKey([getAt(entry, "name"), getAt(entry, "kind")].join(" ")) : "";
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    return `${key}#${count}`;
  });
}

/** Merges values, and keeps `record` up to date with what it takes from the file. */
export class Merge {
  readonly record: ImportRecord;
  readonly coverage: Coverage;
  readonly overwrite: boolean;
  /** The file differs from something that is the GM's. */
  conflict = false;

  constructor(record: ImportRecord, coverage: Coverage, overwrite: boolean) {
    this.record = record;
    this.coverage = coverage;
    this.overwrite = overwrite;
  }

  /** Tells whether the file may change something. It may not if that is the GM's, unless the GM chose to overwrite. */
  allows(untouched: boolean): boolean {
    this.conflict ||= !untouched;
    return untouched || this.overwrite;
  }

  #fields(place: Place): [string, Place][] {
    const shape = inner(place.shape);
    if (shape.kind !== "object") return [];
    return Object.entries(shape.fields).flatMap(([name, each]): [string, Place][] => {
      const path = place.path ? `${place.path}.${name}` : name;
      const given = isData(place.given) ? place.given[name] : undefined;
      const own = given !== undefined && this.coverage.has(path);
      // What names a record or a compendium's entry, and what is marked on a track, outlast a new list.
      if (name === "id" || name === "slug" || (name === "value" && "max" in shape.fields && !own)) return [];
      return [[name, { ...place, shape: each, path, key: `${place.key}.${name}`, given, stated: place.stated || own }]];
    });
  }

  #entry(list: Place, shape: ListShape, key: string, at: number): Place {
    return {
      ...list,
      shape: shape.of,
      key: `${list.key}#${key}`,
      given: isList(list.given) ? list.given[at] : undefined,
    };
  }

  #sourcesOfEntry({ path, given, stated }: Place, shape: ListShape, entry: unknown): string[] {
    if (stated) return [path];
    if (isNamed(shape)) return this.coverage.sourcesOfEntry(path, String(getAt(entry, "name")));
    const gives = (id: string): boolean =>
      !id.startsWith(`${path}.`) || getAt(given, id.slice(path.length + 1)) !== undefined;
    return this.coverage.sources(path).filter(gives);
  }

  /** Records a value that is written whole. */
  remember(place: Place, value: unknown, from: readonly string[] = []): void {
    const { shape, key, path, stated } = place;
    if (shape.kind === "list" && shape.of.kind === "object" && isList(value)) {
      keysOf(shape, value).forEach((each, at) => {
        const entry = this.#entry(place, shape, each, at);
        this.remember(entry, value[at], this.#sourcesOfEntry(entry, shape, value[at]));
      });
    } else if (isData(value) && shape.kind !== "keyed") {
      if (shape.kind === "nullable" || /#\d+$/.test(key)) this.record.set(key, digestIn(place, value), from);
      for (const [name, field] of this.#fields(place)) this.remember(field, value[name]);
    } else if (same(value, conform(shape))) this.record.delete(key);
    else this.record.set(key, digestIn(place, value), stated || key.includes("#") ? [] : this.coverage.sources(path));
  }

  /** Gives the value to store. */
  value(place: Place, stored: unknown, file: unknown): unknown {
    const { shape } = place;
    if (!place.stated && place.path && this.coverage.sources(place.path).length === 0) return stored;
    if (shape.kind === "object") return this.#object(place, stored, file);
    if (shape.kind === "list" && shape.of.kind === "object") return this.#list(place, shape, stored, file);
    // Amounts by key, such as a cost, have no fields of their own, so they are compared whole.
    const isGroup = shape.kind !== "keyed" && isData(stored) && isData(file);
    return isGroup ? this.#group(place, stored, file, []) : this.#single(place, stored, file);
  }

  #single(place: Place, stored: unknown, file: unknown): unknown {
    const { shape, key, stated, given, byHand } = place;
    const written = this.record.get(key);
    // A value that came from another column's cell, as a resistance from a feature, goes when that cell drops it.
    if (!stated && given === undefined && !this.coverage.hasAll(written?.from)) return stored;
    const equal = same(stored, file) || same(canonical(shape, stored), canonical(shape, file));
    const untouched = (): boolean =>
      !byHand && digestIn(place, stored) === (written?.digest ?? digestIn(place, undefined));
    if (!equal && !this.allows(untouched())) return stored;
    this.remember(place, file);
    return equal ? stored : file;
  }

  #object(place: Place, stored: unknown, file: unknown): Data {
    const before = isData(stored) ? stored : {};
    const merged = { ...before };
    for (const [name, field] of this.#fields(place)) merged[name] = this.value(field, before[name], getAt(file, name));
    const full = startsFull(place.shape) && before.value === before.max && merged.value === before.value;
    return full ? { ...merged, value: merged.max } : merged;
  }

  /** Merges a list's entry or an optional group. Its record tells later whether it may be removed. */
  #group(place: Place, stored: unknown, file: unknown, from: readonly string[]): Data {
    const written = this.record.get(place.key);
    const merged = this.#object({ ...place, byHand: place.byHand || !written }, stored, file);
    const untouched = this.overwrite || written?.digest === digestIn(place, stored);
    const digest = untouched ? digestIn(place, merged) : written?.digest;
    if (digest) this.record.set(place.key, digest, from);
    return merged;
  }

  /** Tells whether an entry that the file does not list is removed. Only the column that gave it can drop it. */
  #drops(place: Place, entry: unknown): boolean {
    const written = this.record.get(place.key);
    if (!place.stated && !this.coverage.hasAll(written?.from)) return false;
    if (!this.allows(written?.digest === digestIn(place, entry))) return false;
    this.record.delete(place.key);
    return true;
  }

  #list(list: Place, shape: ListShape, stored: unknown, file: unknown): unknown[] {
    const [before, listed] = [isList(stored) ? stored : [], isList(file) ? file : []];
    // A default entry stands in the file's list when the row gave none.
    const wanted = list.stated || list.given !== undefined ? listed : [];
    const fresh = new Map(keysOf(shape, wanted).map((key, at) => [key, at]));
    // Once the GM has removed an entry with no name, the positions no longer match the record's.
    const shifted = !isNamed(shape) && !!this.record.get(`${list.key}##${before.length}`);
    const place = { ...list, byHand: list.byHand || shifted };
    const kept = keysOf(shape, before).flatMap((key, position) => {
      const at = fresh.get(key) ?? -1;
      const entry = this.#entry(place, shape, key, at);
      if (!fresh.delete(key)) return this.#drops(entry, before[position]) ? [] : [before[position]];
      return [this.#group(entry, before[position], wanted[at], this.#sourcesOfEntry(entry, shape, wanted[at]))];
    });
    for (const [key, at] of fresh) {
      const entry = this.#entry(place, shape, key, at);
      // One that was imported and is no longer there has been removed or renamed by the GM.
      if (!this.allows(!place.byHand && !this.record.get(entry.key))) continue;
      this.remember(entry, wanted[at], this.#sourcesOfEntry(entry, shape, wanted[at]));
      kept.push(wanted[at]);
    }
    return kept;
  }
}
