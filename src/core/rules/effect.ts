import type { Moment } from "./moments.ts";
import type { Data } from "./paths.ts";

/** Gives the picture of an effect that has none. Foundry ships it. */
export const EFFECT_ICON = "icons/svg/aura.svg";
/** Stands, in `takes`, for the item that holds the effect. */
export const OWN_ITEM = "item";

/** Describes one thing that an effect changes. */
export interface EffectChange {
  /** Foundry's key, such as `system.evasion`. */
  key: string;
  /** `add`, `multiply`, `override`, `upgrade` or `downgrade`. An effect made elsewhere may hold other words. */
  type: string;
  value: unknown;
  /** Lower goes first. Absent for the type's own priority. */
  priority?: number;
  /** Absent for `initial`, the only phase of v13. */
  phase?: string;
}

/** Holds an Active Effect whole, in one shape for both versions of Foundry. */
export interface EffectRecord {
  id: string;
  name: string;
  img: string;
  description: string;
  disabled: boolean;
  changes: EffectChange[];
  /** It ends at the first of these moments. */
  until: Moment[];
  /** It ends when the ruleset's clock gets here. */
  endsAt: number | null;
  /** What goes when it ends: `OWN_ITEM`, the path of one of the actor's records or items, or "" for nothing. */
  takes: string;
  /** The UUID of what caused it, or "". */
  origin: string;
  statuses: string[];
  /** The rest of Foundry's data where it is not the default, such as a tint or a module's flags. */
  foundry: Data;
}

/** Describes a change to make. Its type is `add` unless it says otherwise. */
export type NewChange = Omit<EffectChange, "type"> & { type?: string };

/** Describes an effect to make. */
export type NewEffect = Pick<EffectRecord, "id" | "name"> &
  Partial<Omit<EffectRecord, "changes" | "until">> & { changes?: readonly NewChange[]; until?: readonly Moment[] };

/** Reads a change's value. v13 stores every value as text, where v14 stores numbers and flags as they are. */
export function changeValue(value: unknown): unknown {
  if (typeof value !== "string") return value ?? "";
  const text = value.trim();
  if (/^[+-]?(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text) + 0;
  return text === "true" || text === "false" ? text === "true" : text;
}

/** Turns a subtraction, which v13 lacks, into an addition. Adding `-word` takes a word out of a list. */
export function withoutSubtraction(change: EffectChange): EffectChange {
  const { type, value } = change;
  if (type !== "subtract") return change;
  return { ...change, type: "add", value: typeof value === "number" ? 0 - value : `-${String(value)}` };
}

/** Makes a complete record, equal to the one that is read back once Foundry has stored it. */
export function newEffect({ changes = [], until = [], ...given }: NewEffect): EffectRecord {
  return {
    id: given.id,
    name: given.name.trim(),
    img: given.img ?? EFFECT_ICON,
    description: given.description?.trim() ?? "",
    disabled: given.disabled ?? false,
    changes: changes.map((change) =>
      withoutSubtraction({ ...change, type: change.type ?? "add", value: changeValue(change.value) }),
    ),
    until: [...until],
    endsAt: given.endsAt ?? null,
    takes: given.takes ?? "",
    origin: given.origin ?? "",
    statuses: given.statuses ?? [],
    foundry: given.foundry ?? {},
  };
}

/** Names what goes when an effect ends: the item that holds it, if it takes that, else the effect. */
export function endingName({ name, takes }: EffectRecord, itemName?: string): string {
  return takes === OWN_ITEM && itemName ? itemName : name;
}

/** Tells whether an effect ends by itself. */
export function isTimed({ until, endsAt }: Pick<EffectRecord, "until" | "endsAt">): boolean {
  return until.length > 0 || endsAt !== null;
}
