// A journalled state lists its embedded documents as records: an actor's `items` and `effects`, each item's `effects`,
// and a scene's `tokens`. Foundry writes them one by one and field by field, unlike any other list, which it writes whole.
import type { EffectRecord } from "./effect.ts";
import { differences, getAt, idOf, isData, isList, setAt, storedPath, type Data } from "./paths.ts";

const LIST = /^(items#\w+\.effects|items|effects|tokens)(?=$|[#.])/;

/** Holds an owned item whole. */
export interface ItemRecord {
  id: string;
  name: string;
  type: string;
  img: string;
  system: Data;
  flags: Data;
  effects: EffectRecord[];
  /** Its place on the sheet. */
  sort: number;
  /** The UUID of the compendium entry that it came from, or "". */
  source: string;
}

/** Holds a token whole, in Foundry's own fields. One that is yet to be placed has no `actorId`, but a placement. */
export type TokenRecord = Data & { id: string };

/** Says what a token is placed from. It is kept in the token's `flags.quinte.placed`. */
export interface Placement {
  /** The actor, in the world or in a compendium. */
  uuid: string;
  name: string;
  /** The id of the token to stand by, or "". */
  beside: string;
}

/** Lists what one journal write has yet to write to embedded documents. */
export interface Pending {
  /** The write's number, and the key of its entry. */
  tick: number;
  key: string;
  values: [path: string, value: unknown][];
}

/** Tells whether a path leads to embedded documents, or into one. */
export function isEmbedded(path: string): boolean {
  return LIST.test(path);
}

/** Splits a path at the innermost embedded document that it names. `rest` is "" for the document itself. */
export function embeddedAt(path: string): { list: string; id: string; document: string; rest: string } | null {
  const [, list, id, rest = ""] = /^(items#\w+\.effects|items|effects|tokens)#(\w+)(?:\.(.+))?$/.exec(path) ?? [];
  return list && id ? { list, id, document: `${list}#${id}`, rest } : null;
}

/** Finds the embedded document that would hold `path`, if `state` lacks it. */
export function missingHolder(state: Data, path: string): string | null {
  const at = embeddedAt(path);
  const holder = at?.rest ? at.document : embeddedAt(at?.list ?? "")?.document;
  return holder && !isData(getAt(state, holder)) ? holder : null;
}

/** Gives the path of the outermost embedded document that a path leads into, or null. */
export function outerDocument(path: string): string | null {
  return /^(items|effects|tokens)#\w+/.exec(path)?.[0] ?? null;
}

/** Cuts a path at its first list that Foundry writes whole. */
export function writtenPath(state: Data, path: string): string {
  const at = embeddedAt(path);
  if (!at) return storedPath(state, path);
  const record = getAt(state, at.document);
  return at.rest && isData(record) ? `${at.document}.${storedPath(record, at.rest)}` : at.document;
}

function byId(list: unknown): Map<string, Data> {
  return new Map((isList(list) ? list : []).filter(isData).map((record) => [idOf(record) ?? "", record]));
}

function listDifferences(path: string, from: unknown, to: unknown): Data {
  const [old, wanted] = [byId(from), byId(to)];
  const found: Data = {};
  for (const id of new Set([...old.keys(), ...wanted.keys()])) {
    const [before, after] = [old.get(id), wanted.get(id)];
    if (before === after) continue;
    Object.assign(
      found,
      before && after ? stateDifferences(before, after, `${path}#${id}.`) : { [`${path}#${id}`]: after ?? null },
    );
  }
  return found;
}

/** Gives the values, by path, that turn one state into another. The order of embedded documents does not count. */
export function stateDifferences(from: Data, to: Data, prefix = ""): Data {
  const lists = ["items", "effects", "tokens"].filter(
    (key) => LIST.exec(prefix + key)?.[0] === prefix + key && isList(to[key]),
  );
  const blank = Object.fromEntries(lists.map((key) => [key, null]));
  const found = differences({ ...from, ...blank }, { ...to, ...blank }, prefix);
  for (const key of lists) Object.assign(found, listDifferences(prefix + key, from[key], to[key]));
  return found;
}

/** Gives a copy of `state` with each value set in turn, except inside a document that is not there. */
export function withWritten(state: Data, values: readonly (readonly [string, unknown])[]): Data {
  return values.reduce((data, [path, value]) => (missingHolder(data, path) ? data : setAt(data, path, value)), state);
}

/** Gives the state as it will be once the pending writes are made. A document that exists is not created again. */
export function withPending(state: Data, pending: readonly Pending[]): Data {
  const isDone = (data: Data, [path, value]: [string, unknown]): boolean =>
    embeddedAt(path)?.rest === "" && isData(value) && isData(getAt(data, path));
  return pending
    .toSorted((a, b) => a.tick - b.tick || (a.key < b.key ? -1 : 1))
    .flatMap(({ values }) => values)
    .reduce((data, value) => (isDone(data, value) ? data : withWritten(data, [value])), state);
}

/** Reduces HTML to its letters and digits, since Foundry's server tidies markup as it stores it. */
function letters(html: string): string {
  return html.replace(/<[^>]*>|&#?\w+;|\W/g, "");
}

function holds(current: unknown, written: unknown): boolean {
  if (isData(written)) return isData(current) && Object.keys(written).every((key) => holds(current[key], written[key]));
  if (isList(written)) {
    return (
      isList(current) &&
      current.length === written.length &&
      written.every((each, index) => holds(current[index], each))
    );
  }
  const isHtml = typeof written === "string" && typeof current === "string" && /<\w/.test(written);
  return isHtml ? letters(current) === letters(written) : (current ?? null) === (written ?? null);
}

/**
 * Tells whether an embedded document still holds what was written to it. The defaults that Foundry filled in do not
 * count, nor does its place on the sheet or on the map.
 */
export function isUntouched(current: unknown, written: unknown): boolean {
  if (!isData(current) || !isData(written)) return (current ?? null) === (written ?? null);
  const comparable = (record: Data): Data => {
    const effects = byId(record.effects);
    return {
      ...record,
      sort: 0,
      x: 0,
      y: 0,
      elevation: 0,
      rotation: 0,
      effects: [effects.size, Object.fromEntries(effects)],
    };
  };
  return holds(comparable(current), comparable(written));
}
