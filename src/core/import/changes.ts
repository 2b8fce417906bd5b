// Works out what one row changes on one document, and on its items.
import { getAt, isData, same, type Data } from "../rules/paths.ts";
import { conform, type Field } from "../rules/schema.ts";
import { Coverage } from "./coverage.ts";
import { OWN } from "./fields/targets.ts";
import type { Given } from "./given.ts";
import type { Entry, KindInfo } from "./importer.ts";
import { Merge, type Place } from "./merge.ts";
import { keyOf, pair } from "./pair.ts";
import { mergeProse } from "./prose.ts";
import { digestOf, importedName, ImportRecord, RECORD } from "./record.ts";
import { finish } from "./steps.ts";

/** Holds the source data of a document that is already stored. */
export interface Existing extends Entry {
  _id: string;
  sort?: number;
  flags?: Data;
  effects?: unknown[];
  items?: Existing[];
}

/** Holds values by their path from the document: `name`, `system.damage.bonus`. */
export type Patch = Data;

/** Holds an entry, and what its row gave. An actor's item has no row, and is given whole. */
export interface Offered {
  entry: Entry;
  given?: Given;
}

/** Lists what a row changes. */
export interface Changes {
  patch: Patch;
  items: { create: Entry[]; update: { item: Existing; patch: Patch; record: Data }[]; remove: Existing[] };
}

/** Adds the record to store with the changes, and whether the file differs from something that is the GM's. */
export interface Merged extends Changes {
  record: Data;
  conflict: boolean;
}

const WHOLE = "@whole";

/** Gives changes that change nothing. */
export function noChanges(): Changes {
  return { patch: {}, items: { create: [], update: [], remove: [] } };
}

/** Tells whether there is nothing to write. */
export function isEmpty({ patch, items: { create, update, remove } }: Changes): boolean {
  return Object.keys(patch).length + create.length + update.length + remove.length === 0;
}

/** Finds the kind of one of an actor's items. */
export function kindOfItem(owner: KindInfo, item: Entry): KindInfo {
  return owner.siblings.find(({ type }) => type === item.type) ?? owner;
}

function shapeOf(kind: KindInfo, { whole }: Entry): Field {
  return whole ? kind.whole : kind.shape;
}

function start(kind: KindInfo, { entry, given }: Offered, record: ImportRecord, overwrite: boolean): [Merge, Place] {
  const coverage = new Coverage(kind, given ?? { data: {}, filled: [], added: [] });
  // A row's description is merged apart from its other fields.
  const all = shapeOf(kind, entry);
  const fields = Object.entries(all.kind === "object" ? all.fields : {});
  const kept = Object.fromEntries(fields.filter(([name]) => !given || name !== kind.prose));
  const shape: Field = { kind: "object", fields: kept };
  const place = { shape, path: "", key: "", given: given?.data, stated: !given, byHand: record.name === undefined };
  return [new Merge(record, coverage, overwrite), place];
}

function wholeDigest(kind: KindInfo, { name, system }: Entry): string {
  return digestOf([name, conform(kind.shape, system)]);
}

function itemKey(item: Entry, name?: string): string {
  return `${OWN.items} ${keyOf(item, name)}`;
}

/** Records how many items of each name an actor was given, and by which columns. */
function rememberItems({ record, coverage }: Merge, items: readonly Entry[]): void {
  const counts = new Map<string, number>();
  for (const item of items) {
    const count = (counts.get(itemKey(item)) ?? 0) + 1;
    counts.set(itemKey(item), count);
    record.set(itemKey(item), String(count), coverage.sourcesOfEntry(OWN.items, item.name));
  }
}

/** Gives the data that creates an entry: a copy, with its record and those of its items. */
export function withRecord(kind: KindInfo, offered: Offered): Entry & { flags: Data } {
  const { entry, given } = offered;
  const record = new ImportRecord();
  const [merge, root] = start(kind, offered, record, true);
  record.name = entry.name;
  merge.remember(root, entry.system);
  if (entry.img) record.set(OWN.img, digestOf(entry.img));
  const prose = { path: kind.prose, stored: "", file: String(entry.system[kind.prose]), byHand: false };
  if (given) mergeProse(merge, prose, given.added);
  else record.set(WHOLE, wholeDigest(kind, entry));
  rememberItems(merge, entry.items ?? []);
  const items = entry.items?.map((item) => withRecord(kindOfItem(kind, item), { entry: item }));
  const flags = { quinte: { imported: record.stored() } };
  return { ...entry, system: structuredClone(entry.system), ...(items && { items }), flags };
}

function addDifferences(shape: Field, from: unknown, to: unknown, path: string, into: Patch): void {
  if (shape.kind === "object" && isData(from) && isData(to)) {
    for (const [key, each] of Object.entries(shape.fields))
      addDifferences(each, from[key], to[key], `${path}.${key}`, into);
  } else if (!same(from, to)) into[path] = to;
}

function mergeNameAndPicture(merge: Merge, stored: Existing, { name, img }: Entry, into: Patch): void {
  const { record } = merge;
  // A picture that no import wrote is the GM's, unless it is one of the icons that a new document gets.
  const blank = record.name !== undefined && /^(icons\/svg|systems\/quinte)\//.test(stored.img ?? "");
  const ours = (): boolean => (record.get(OWN.img)?.digest ?? (blank && digestOf(stored.img))) === digestOf(stored.img);
  if (img && (img === stored.img || merge.allows(ours()))) {
    if (img !== stored.img) into.img = img;
    record.set(OWN.img, digestOf(img));
  }
  // A name in capitals does not replace the same name in mixed case.
  const alike = name === stored.name || name === stored.name.toUpperCase();
  if (alike) record.name = stored.name;
  else if (merge.allows(record.name === stored.name)) into.name = record.name = name;
}

/** Compares an actor's items with the file's. An item that the GM added stays, unless the file has its namesake. */
function mergeItems(kind: KindInfo, merge: Merge, actor: Existing, entries: readonly Entry[]): Changes["items"] {
  const { record, coverage, overwrite } = merge;
  const { items } = noChanges();
  const keyInFile = (item: Existing): string => itemKey(item, importedName(item));
  // An item that was dragged from elsewhere brings a record that is not this actor's.
  const owned = (actor.items ?? []).map((item) => {
    const foreign = importedName(item) !== undefined && !record.get(keyInFile(item));
    return foreign ? { ...item, flags: {} } : item;
  });
  const rows = entries.map((entry) => ({ entry }));
  const pairs = finish(pair(rows, owned, (item, row) => isEmpty(changesFor(kindOfItem(kind, item), item, row, true))));
  const paired = new Set(pairs.values());
  const listed: Entry[] = [];
  for (const row of rows) {
    const [item, key] = [pairs.get(row), itemKey(row.entry)];
    if (item) {
      const merged = changesFor(kindOfItem(kind, item), item, row, overwrite);
      merge.conflict ||= merged.conflict;
      if (!isEmpty(merged)) items.update.push({ item, patch: merged.patch, record: merged.record });
    } else {
      const present = [...paired, ...items.create].filter((each) => itemKey(each, importedName(each)) === key).length;
      const deleted = present < Number(record.get(key)?.digest ?? 0);
      if (merge.allows(importedName(actor) !== undefined && !deleted)) items.create.push(row.entry);
      else if (!deleted) continue;
    }
    listed.push(row.entry);
  }
  const dropped = owned.filter((item) => {
    if (paired.has(item) || !getAt(item, RECORD)) return false;
    const written = record.get(keyInFile(item));
    return !written || coverage.has(OWN.items) || coverage.hasAll(written.from);
  });
  items.remove = dropped.filter((item) => {
    const untouched = new ImportRecord(item).get(WHOLE)?.digest === wholeDigest(kindOfItem(kind, item), item);
    return merge.allows(untouched);
  });
  for (const item of items.remove) record.delete(keyInFile(item));
  rememberItems(merge, listed);
  return items;
}

/** Merges an entry into a stored document. What is the GM's stays as it is, unless `overwrite` is set. */
export function changesFor(kind: KindInfo, stored: Existing, offered: Offered, overwrite: boolean): Merged {
  const { entry, given } = offered;
  const record = new ImportRecord(stored);
  const [merge, root] = start(kind, offered, record, overwrite);
  const changes = noChanges();
  mergeNameAndPicture(merge, stored, entry, changes.patch);
  const system = merge.value(root, stored.system, entry.system) as Data;
  if (given) {
    const [before, file] = [String(stored.system[kind.prose]), String(entry.system[kind.prose])];
    system[kind.prose] = mergeProse(
      merge,
      { path: kind.prose, stored: before, file, byHand: root.byHand },
      given.added,
    );
  }
  addDifferences(shapeOf(kind, entry), stored.system, system, "system", changes.patch);
  if (!given && !isEmpty(changes) && (overwrite || record.get(WHOLE)?.digest === wholeDigest(kind, stored))) {
    record.set(WHOLE, wholeDigest(kind, { ...entry, name: record.name ?? entry.name, system }));
  }
  if (merge.coverage.sources(OWN.items).length > 0) changes.items = mergeItems(kind, merge, stored, entry.items ?? []);
  return { ...changes, record: record.stored(), conflict: merge.conflict };
}
