// Works out scores from stored data and effects. Foundry applies none of these changes, so this is the only arithmetic.
import { withoutSubtraction, type EffectChange, type EffectRecord } from "./effect.ts";
import type { Modifier } from "./modifier.ts";
import { getAt, isList, withValues, type Data } from "./paths.ts";
import { fieldAt, type Field } from "./schema.ts";

/** Begins every key that Quinte applies itself. Any other key is left to Foundry. */
export const KEY_PREFIX = "system.";

/** Describes what an effect can change: a whole number, any number, a flag, or a list drawn from some words. */
export type Target = { kind: "int" | "number" | "flag" } | { kind: "words"; words: readonly string[]; labels: string };

/** Names why a change does nothing. */
export type Problem = "unknownKey" | "count" | "badType" | "badValue";

/** Holds an effect that counts now. `item` is the id of the item that holds it, or "". `name` labels its lines. */
export interface Working {
  effect: EffectRecord;
  item: string;
  name: string;
}

/** Holds one change, with the effect that makes it. */
export interface PlacedChange {
  change: EffectChange;
  from: Working;
}

/** Holds what one effect adds to a number, with the ids of the effect and of its item ("" for the actor's own). */
export interface Share extends Modifier {
  name: string;
  effect: string;
  item: string;
}

/** Holds one value before and after effects, and the changes that made the difference. */
export interface Affected {
  base: unknown;
  value: unknown;
  changes: PlacedChange[];
  shares: Share[];
}

/** Holds Foundry's default priority for each type of change, and what it does to a number. */
const TYPES = new Map<string, [priority: number, apply: (current: number, value: number) => number]>([
  ["add", [20, (current, value) => current + value]],
  ["multiply", [10, (current, value) => current * value]],
  ["downgrade", [30, Math.min]],
  ["upgrade", [40, Math.max]],
  ["override", [50, (_, value) => value]],
]);

/** Lists the types of change that Quinte applies. */
export const CHANGE_TYPES = [...TYPES.keys()];

/** Keeps sums of changes far from the numbers that can no longer be told apart. */
const LIMIT = 1_000_000;

/** Tells what an effect may do to a field. A count, which goes up and down in play, is never changed. */
export function targetOf(shape: Field | undefined): Target | Problem {
  const inner = shape?.kind === "nullable" ? shape.of : shape;
  if (inner?.kind === "int" || inner?.kind === "number") return { kind: inner.kind };
  if (inner?.kind === "bool") return { kind: "flag" };
  if (inner?.kind === "list" && inner.of.kind === "choice" && !inner.fixed)
    return { kind: "words", words: inner.of.values, labels: inner.of.labels };
  return inner?.kind === "count" ? "count" : "unknownKey";
}

/** Reads the value of a change to a list: the word, and whether a leading `-` takes it out. */
export function wordOf(value: unknown): { word: string; out: boolean } {
  const text = typeof value === "string" ? value : "";
  return { word: text.replace(/^-/, ""), out: text.startsWith("-") };
}

/** Tells why a change can do nothing to its target. Null when it works. */
export function problemWith(given: EffectChange, target: Target | Problem): Problem | null {
  if (typeof target === "string") return target;
  const { type, value } = withoutSubtraction(given);
  if (!TYPES.has(type)) return "badType";
  if (target.kind === "words") {
    if (type !== "add") return "badType";
    return target.words.includes(wordOf(value).word) ? null : "badValue";
  }
  if (target.kind === "flag") return typeof value === "boolean" || value === 0 || value === 1 ? null : "badValue";
  return typeof value === "number" && Math.abs(value) <= LIMIT ? null : "badValue";
}

/** Sorts the changes of some effects by the path that each changes, in the order that Foundry would apply them. */
export function changesByPath(
  effects: readonly Working[],
  pathOf: (key: string) => string = (key) => key.slice(KEY_PREFIX.length),
): Map<string, PlacedChange[]> {
  const all = effects.flatMap((from) =>
    from.effect.changes
      .filter(({ key }) => key.startsWith(KEY_PREFIX))
      .map((change) => ({ change: withoutSubtraction(change), from })),
  );
  const late = ({ change }: PlacedChange): number => Number(change.phase !== undefined);
  const priority = ({ change }: PlacedChange): number => change.priority ?? TYPES.get(change.type)?.[0] ?? 0;
  const byPath = new Map<string, PlacedChange[]>();
  for (const placed of all.sort((a, b) => late(a) - late(b) || priority(a) - priority(b))) {
    const path = pathOf(placed.change.key);
    byPath.set(path, [...(byPath.get(path) ?? []), placed]);
  }
  return byPath;
}

function changed(current: unknown, { type, value }: EffectChange, { kind }: Target): unknown {
  if (kind === "words") {
    const { word, out } = wordOf(value);
    const words = isList(current) ? current : [];
    return out ? words.filter((each) => each !== word) : [...new Set([...words, word])];
  }
  const result = TYPES.get(type)?.[1](Number(current), Number(value)) ?? 0;
  if (kind === "flag") return result > 0;
  return Math.max(-LIMIT, Math.min(LIMIT, kind === "int" ? Math.round(result) : result)) + 0;
}

/** Applies changes to one value, in order, and passes over those that cannot work. A number stays at least `min`. */
export function affect(base: unknown, target: Target, placed: readonly PlacedChange[], min = -Infinity): Affected {
  const changes = placed.filter(({ change }) => !problemWith(change, target));
  const shares = new Map<Working, Share>();
  let value = base;
  for (const { change, from } of changes) {
    const before = value;
    value = changed(value, change, target);
    if (typeof value !== "number") continue;
    value = Math.max(min, value);
    const by = (shares.get(from)?.value ?? 0) + Number(value) - Number(before);
    shares.set(from, { name: from.name, value: by, effect: from.effect.id, item: from.item });
  }
  return { base, value, changes, shares: [...shares.values()].filter((share) => share.value !== 0) };
}

/** Applies changes to the stored values that `read` finds. A value that is absent or null is left out. */
export function affectStored(
  byPath: ReadonlyMap<string, readonly PlacedChange[]>,
  read: (path: string) => { value: unknown; target: Target | Problem },
): Map<string, Affected> {
  const affected = new Map<string, Affected>();
  for (const [path, placed] of byPath) {
    const { value, target } = read(path);
    if (typeof target === "string" || value === undefined || value === null) continue;
    affected.set(path, affect(value, target, placed, path.endsWith(".max") ? 0 : undefined));
  }
  return affected;
}

/** Gives a copy of stored data with effects applied. It needs no Foundry. */
export function withEffects<D extends Data>(shape: Field<D>, data: D, effects: readonly EffectRecord[]): D {
  const working = effects
    .filter(({ disabled }) => !disabled)
    .map((effect) => ({ effect, item: "", name: effect.name }));
  const affected = affectStored(changesByPath(working), (path) => ({
    value: getAt(data, path),
    target: targetOf(fieldAt(shape, path)?.shape),
  }));
  return withValues(data, Object.fromEntries([...affected].map(([path, { value }]) => [path, value]))) as D;
}
