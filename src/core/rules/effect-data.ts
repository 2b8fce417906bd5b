// Turns an effect's record to and from Foundry's data. It needs no Foundry, so the build and the importer use it too.
import { changeValue, EFFECT_ICON, withoutSubtraction, type EffectChange, type EffectRecord } from "./effect.ts";
import { isMoment } from "./moments.ts";
import { copyOf, isData, isList, same, type Data } from "./paths.ts";

/** Names the kind of document that holds an effect. */
export type EffectHolder = "Actor" | "Item";

/** Lists v14's types of change, each at the number of its mode in v13. */
const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
/** Holds the defaults of the fields that a record keeps only when they are set. */
const DEFAULTS: Data = { type: "base", system: {}, flags: {}, tint: "#ffffff", sort: 0, showIcon: 1, transfer: true };

const dataOf = (value: unknown): Data => (isData(value) ? value : {});
const listOf = (value: unknown): unknown[] => (isList(value) ? value : []);
const textOf = (value: unknown): string => (typeof value === "string" ? value : "");

function changeOf({ key, type, mode = 2, value, priority, phase }: Data): EffectChange {
  return {
    key: textOf(key),
    type: textOf(type) || (MODES[Number(mode)] ?? `custom.${String(mode)}`),
    value: changeValue(value),
    ...(typeof priority === "number" && { priority }),
    ...(typeof phase === "string" && phase !== "initial" && { phase }),
  };
}

/** Keeps Foundry's own duration, if there is one. Foundry notes a start on every effect, which alone means nothing. */
function durationOf({ duration, start }: Data): Data {
  const { value, expiry, expired, seconds, rounds, turns } = dataOf(duration);
  const lasts = [value, seconds, rounds, turns].some((each) => typeof each === "number") || expiry || expired;
  return lasts ? { duration, ...(isData(start) && { start }) } : {};
}

/** Reads the duration that Foundry's own window or a module gave an effect. `count` is null if it names an event only. */
export function foundryDuration({
  foundry,
}: EffectRecord): { count: number | null; units: string; expired: boolean } | null {
  if (!isData(foundry.duration)) return null;
  const { value, units, expired, seconds, rounds, turns } = foundry.duration;
  const lengths = [[textOf(units) || "seconds", value] as const, ...Object.entries({ seconds, rounds, turns })];
  const [unit = "", count] = lengths.find(([, each]) => typeof each === "number") ?? [];
  return { count: unit ? Number(count) : null, units: unit, expired: expired === true };
}

/** Reads an effect's stored data, in the shape of either version. */
export function effectRecord(stored: object, holder: EffectHolder): EffectRecord {
  const source = dataOf(stored);
  const { changes, ...system } = dataOf(source.system);
  const { quinte, ...flags } = dataOf(source.flags);
  const { until, endsAt, takes, ...ours } = dataOf(quinte);
  const rest: Data = {
    ...source,
    system,
    flags: Object.keys(ours).length > 0 ? { ...flags, quinte: ours } : flags,
    // Only an item's effect can be kept from an actor.
    transfer: holder === "Actor" || source.transfer,
  };
  const set = Object.keys(DEFAULTS).filter((key) => !same(rest[key] ?? DEFAULTS[key], DEFAULTS[key]));
  return {
    id: textOf(source._id),
    name: textOf(source.name),
    img: textOf(source.img) || EFFECT_ICON,
    description: textOf(source.description),
    disabled: source.disabled === true,
    changes: listOf(changes ?? source.changes).map((change) => changeOf(dataOf(change))),
    until: listOf(until).filter(isMoment),
    endsAt: typeof endsAt === "number" ? endsAt : null,
    takes: textOf(takes),
    origin: textOf(source.origin),
    statuses: listOf(source.statuses).map(String),
    foundry: copyOf({ ...Object.fromEntries(set.map((key) => [key, rest[key]])), ...durationOf(source) }),
  };
}

function v13Change(change: EffectChange): Data {
  const { key, type, value, priority = null } = withoutSubtraction(change);
  const mode = MODES.includes(type) ? MODES.indexOf(type) : Number(/^custom\.(-?\d+)$/.exec(type)?.[1] ?? 0);
  return { key, mode, value: typeof value === "string" ? value : JSON.stringify(value), priority };
}

/** Gives the data that creates or updates an effect in one version of Foundry. v14 also converts v13's. */
export function effectDataFor(generation: 13 | 14, effect: EffectRecord): Data {
  const { id, until, endsAt, takes, origin, changes, foundry, ...plain } = copyOf(effect);
  const flags = dataOf(foundry.flags);
  const data: Data = {
    ...foundry,
    ...plain,
    _id: id,
    origin: origin || null,
    flags: { ...flags, quinte: { ...dataOf(flags.quinte), until, endsAt, takes } },
  };
  if (generation === 13) return { ...data, changes: changes.map(v13Change) };
  const phased = changes.map((change) => ({ phase: "initial", priority: null, ...change }));
  return { ...data, system: { ...dataOf(foundry.system), changes: phased } };
}
