import {
  embeddedAt,
  isEmbedded,
  isUntouched,
  missingHolder,
  stateDifferences,
  withWritten,
  writtenPath,
} from "./embedded.ts";
import { getAt, idOf, isList, same, setAt, storedPath, type Data } from "./paths.ts";
import { shift, type Bounds } from "./track.ts";

/** Records one value before and after. A record that is absent is null; `at` is where a removed one stood. */
export type Change = [path: string, before: unknown, after: unknown, at?: number];

/** Holds new values by path. */
export type Patch = Record<string, unknown>;

/** Gives the range of the number at `path`. */
export type BoundsOf = (path: string, state: Data) => Bounds;

/** Tells whether a change goes from one number to another. */
export function isAmount(change: Change): change is [string, number, number] {
  return typeof change[1] === "number" && typeof change[2] === "number";
}

function isRecordList(value: unknown): value is Data[] {
  return isList(value) && value.every(idOf) && new Set(value.map(idOf)).size === value.length;
}

function recordChanges(path: string, before: Data[], after: Data[]): Change[] | null {
  const old = new Map(before.map((record) => [idOf(record), record]));
  const kept = new Set(after.map(idOf));
  const changes: Change[] = [];
  before.forEach((record, at) => {
    if (!kept.has(idOf(record))) changes.push([`${path}#${String(record.id)}`, record, null, at]);
  });
  for (const record of after) {
    const was = old.get(idOf(record)) ?? null;
    if (!same(was, record)) changes.push([`${path}#${String(record.id)}`, was, record]);
  }
  // A new order cannot be told record by record.
  return same(getAt(withChanges(setAt({}, path, before), changes), path), after) ? changes : null;
}

/**
 * Lists what `patch` would change. A list of records with ids is compared record by record, and an embedded document
 * field by field.
 */
export function changesOf(state: Data, patch: Patch): Change[] {
  const next = withWritten(state, Object.entries(patch));
  const own = Object.keys(patch).filter((path) => !isEmbedded(path));
  const embedded =
    own.length < Object.keys(patch).length ? Object.keys(stateDifferences(state, next)).filter(isEmbedded) : [];
  const paths = new Set([...own.map((path) => storedPath(state, path)), ...embedded]);
  return [...paths].flatMap((path): Change[] => {
    const [before, set] = [getAt(state, path), getAt(next, path)];
    const after = set === undefined && isEmbedded(path) && typeof before === "number" ? 0 : (set ?? null);
    if (before === undefined && typeof after === "number") return after === 0 ? [] : [[path, 0, after]];
    if (same(before ?? null, after)) return [];
    const byRecord = isRecordList(before) && isRecordList(after) ? recordChanges(path, before, after) : null;
    return byRecord ?? [[path, before ?? null, after]];
  });
}

/** Gives a copy of `state` with the changes made. */
export function withChanges(state: Data, changes: readonly Change[]): Data {
  return changes.reduce(
    (data, [path, , after, at]) => (missingHolder(data, path) ? data : setAt(data, path, after, at)),
    state,
  );
}

/** Gives the values to store for `changes`, with each list whole. */
export function patchOf(state: Data, changes: readonly Change[]): Patch {
  const next = withChanges(state, changes);
  const paths = changes.map(([path]) => writtenPath(state, path));
  return Object.fromEntries(paths.map((path) => [path, getAt(next, path) ?? null]));
}

/**
 * Makes `changes` again on a newer state. Numbers move by their difference, within bounds, and records are written as
 * they were.
 */
export function rebase(state: Data, changes: readonly Change[], bounds: BoundsOf): Change[] {
  const current = (path: string): number => Number(getAt(state, path) ?? 0);
  const unbounded = changes
    .filter(([path]) => !missingHolder(state, path))
    .map((change): Change => {
      const [path, , after, at] = change;
      if (isAmount(change)) return [path, current(path), current(path) + change[2] - change[1]];
      return at === undefined
        ? [path, getAt(state, path) ?? null, after]
        : [path, getAt(state, path) ?? null, after, at];
    });
  // One action may move both a value and its maximum, so bounds are read from the outcome.
  const outcome = withChanges(state, unbounded);
  return unbounded
    .map((change): Change => {
      if (!isAmount(change)) return change;
      const [path, from, to] = change;
      return [path, from, shift(from, to - from, bounds(path, outcome))];
    })
    .filter(([, before, after]) => !same(before, after));
}

/** Tells whether the value at `path` is still `value`. */
export function stillHolds(state: Data, path: string, value: unknown): boolean {
  const current = getAt(state, path) ?? null;
  return embeddedAt(path)?.rest === "" ? isUntouched(current, value) : same(current, value);
}

/**
 * Tells whether changes made from old data move only belongings that are still there. Any other value can be cut
 * short, but an item or a coin that is taken twice would be in two places.
 */
export function canRebase(state: Data, changes: readonly Change[]): boolean {
  return changes.every((change) => {
    const [path, before] = change;
    if (missingHolder(state, path)) return false;
    if (embeddedAt(path)?.rest === "") return stillHolds(state, path, before);
    const isCounted = /^(money|items#\w+\.system\.quantity)$/.test(path) && isAmount(change);
    return !isCounted || Number(getAt(state, path)) + change[2] - change[1] >= 0;
  });
}

/** Gives the changes that undo `changes` now, or the path of a record that has changed since. */
export function reverse(state: Data, changes: readonly Change[], bounds: BoundsOf): Change[] | { conflict: string } {
  const [gone] = changes.flatMap(([path]) => missingHolder(state, path) ?? []);
  if (gone) return { conflict: gone };
  // A token that was placed and has since been deleted leaves nothing to take back.
  const isSettled = ([path]: Change): boolean => /^tokens#\w+$/.test(path) && !getAt(state, path);
  const moved = changes.find((each) => !isAmount(each) && !isSettled(each) && !stillHolds(state, each[0], each[2]));
  if (moved) return { conflict: moved[0] };
  const backwards = changes.map(([path, before, after, at]): Change =>
    at === undefined ? [path, after, before] : [path, after, before, at],
  );
  return rebase(state, backwards, bounds);
}
