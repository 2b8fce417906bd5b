// Moves between stored values and prepared ones, so that plans can work from the second and no effect is ever stored.
import type { Patch } from "./changes.ts";
import { OWN_ITEM, type EffectRecord } from "./effect.ts";
import { getAt, isList, same, setAt, type Data } from "./paths.ts";
import { wordOf, type Affected, type PlacedChange } from "./scores.ts";

function takenAway(path: string, now: unknown): Patch {
  if (now === undefined || isList(now)) return {};
  if (/\.effects#\w+$/.test(path)) return { [`${path}.disabled`]: true };
  return { [path]: typeof now === "number" ? 0 : typeof now === "boolean" ? false : null };
}

/**
 * Gives the values that end an effect, and take away what goes with it. `item` is the id of its holder, or "". An
 * item's effect is only switched off, so that it can be used again.
 */
export function endOf({ id, takes }: EffectRecord, item: string, read: (path: string) => unknown): Patch {
  if (item && takes === OWN_ITEM) return { [`items#${item}`]: null };
  const path = `items#${item}.effects#${id}`;
  const own = item ? { [`${path}.disabled`]: true, [`${path}.endsAt`]: null } : { [`effects#${id}`]: null };
  return { ...own, ...(takes && takenAway(takes, read(takes))) };
}

/** Gives a copy of stored data with the effects' share added. The data may have moved since they were worked out. */
export function withShare(state: Data, affected: ReadonlyMap<string, Affected>): Data {
  let next = state;
  for (const [path, { base, value }] of affected) {
    const now = getAt(state, path);
    if (same(now, base)) next = setAt(next, path, value);
    else if (typeof now === "number") next = setAt(next, path, now + Number(value) - Number(base));
  }
  return next;
}

/** Gives what to store so that the prepared value becomes `wanted`, and the changes that stand in its way. */
function storedFor(wanted: unknown, { base, value, changes }: Affected): [unknown, PlacedChange[]] {
  if (same(wanted, value)) return [base, []];
  if (typeof wanted === "number") return [Number(base) + wanted - Number(value), []];
  if (typeof wanted === "boolean") return [wanted, wanted ? [] : changes.filter(({ change }) => change.value)];
  if (!isList(wanted) || !isList(value) || !isList(base)) return [wanted, []];
  const cleared = value.filter((word) => !wanted.includes(word));
  const added = wanted.filter((word) => !value.includes(word) && !base.includes(word));
  return [
    [...base.filter((word) => !cleared.includes(word)), ...added],
    changes.filter(({ change }) => cleared.includes(wordOf(change.value).word)),
  ];
}

function isEndedBy(set: Patch, { effect: { id }, item }: PlacedChange["from"]): boolean {
  if (!item) return set[`effects#${id}`] === null;
  return set[`items#${item}`] === null || set[`items#${item}.effects#${id}.disabled`] === true;
}

/**
 * Takes the effects' share out of prepared values. Clearing a condition ends the actor's own effects that impose it.
 * `read` gives a stored value by its path.
 */
export function withoutShare(
  set: Patch,
  affected: ReadonlyMap<string, Affected>,
  read: (path: string) => unknown,
): Patch {
  const stored = { ...set };
  for (const [path, each] of affected) {
    // An item's record is stored data already.
    const holds = (key: string): boolean => [".", "#"].some((mark) => `${path}.`.startsWith(key + mark));
    for (const key of Object.keys(set).filter((key) => holds(key) && !/^items(#\w+)?$/.test(key))) {
      const [holder, within] = [{ value: stored[key] }, `value${path.slice(key.length)}`];
      const wanted = getAt(holder, within);
      if (wanted === undefined) continue;
      // A flag that is set as its effects end would otherwise go with them.
      const outlasts = key === path && wanted === true && each.changes.every(({ from }) => isEndedBy(set, from));
      const [value, opposed] = outlasts ? [true, []] : storedFor(wanted, each);
      stored[key] = setAt(holder, within, value).value;
      for (const { from } of opposed) if (!from.item) Object.assign(stored, endOf(from.effect, "", read));
    }
  }
  return stored;
}
