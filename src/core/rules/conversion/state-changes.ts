import { changesOf, type Change } from "../changes.ts";
import { getAt, idOf, isData, isList, same, type Data } from "../paths.ts";

const DOCUMENTS = /^(items|(items#\w+\.)?effects)$/;

function documentChanges(path: string, before: unknown[], after: unknown[]): Change[] {
  const find = (list: unknown[], record: unknown): unknown => list.find((each) => idOf(each) === idOf(record));
  const at = (record: unknown): string => `${path}#${String(idOf(record))}`;
  return [
    ...before.flatMap((record, index): Change[] => (find(after, record) ? [] : [[at(record), record, null, index]])),
    ...after.flatMap((record) => changesAt(at(record), find(before, record), record)),
  ];
}

function changesAt(path: string, before: unknown, after: unknown): Change[] {
  if (same(before, after)) return [];
  if (isData(before) && isData(after)) {
    const under = (key: string): Change[] => changesAt(path ? `${path}.${key}` : key, before[key], after[key]);
    return Object.keys({ ...before, ...after }).flatMap(under);
  }
  if (isList(before) && isList(after)) {
    if (DOCUMENTS.test(path)) return documentChanges(path, before, after);
    const changes = changesOf({ list: before }, { list: after });
    return changes.map(([at, ...values]): Change => [path + at.slice("list".length), ...values]);
  }
  // A keyed number that is absent counts as 0.
  const absent = typeof (before ?? after) === "number" && before !== null && after !== null ? 0 : null;
  return same(before ?? absent, after ?? absent) ? [] : [[path, before ?? absent, after ?? absent]];
}

/** Lists every change between two states of an actor. Items and effects are compared field by field. */
export function changesBetween(before: Data, after: Data): Change[] {
  return changesAt("", before, after);
}

/** Tells whether a change, as it is written, is one between these two states. */
export function holdsBetween([path, from, to]: Change, before: Data, after: Data): boolean {
  const [was, is] = [getAt(before, path), getAt(after, path)];
  const absent = typeof from === "number" && typeof to === "number" ? 0 : null;
  return !same(was, is) && same(was ?? absent, from) && same(is ?? absent, to);
}
