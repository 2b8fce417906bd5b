import { t } from "../../../core/foundry/i18n.ts";
import { newItemRecord } from "../../../core/models/records.ts";
import { createdId } from "../../../core/rules/conversion/helpers.ts";
import type { ItemRecord } from "../../../core/rules/embedded.ts";
import type { NpqAspect } from "./items.ts";
import type { ASPECT_KINDS } from "./schemas.ts";

/** Describes an aspect that a character has, or a piece of gear that counts as one. */
export interface Aspect {
  /** What rolls, cards and macros know it by. */
  id: string;
  /** Its item's id. */
  item: string;
  name: string;
  kind: (typeof ASPECT_KINDS)[number];
  score: number;
}

/** Describes a wound that a character has. */
export interface Wound extends Omit<Aspect, "kind"> {
  permanent: boolean;
  treated: boolean;
}

/** Gives the name of an aspect or a wound, or that of its kind if it has none. */
export function aspectName({ name, kind = "blessure" }: { name: string; kind?: string }): string {
  return name || t(`QUINTE.npq.kinds.${kind}`);
}

/** Parts a character's items into aspects and wounds. Where two share a former id, the first goes by it. */
export function aspectsFrom(items: readonly NpqAspect[]): { aspects: Aspect[]; wounds: Wound[] } {
  const [aspects, wounds]: [Aspect[], Wound[]] = [[], []];
  for (const each of items) {
    const { formerId, kind, score, permanent, treated } = each;
    const taken = (kind === "blessure" ? wounds : aspects).some((other) => other.id === formerId);
    const id = formerId && !taken ? formerId : each.id;
    const shared = { id, item: each.id, name: each.ref.name, score };
    if (kind === "blessure") wounds.push({ ...shared, permanent, treated });
    else aspects.push({ ...shared, kind });
  }
  return { aspects, wounds };
}

type NewAspect = Pick<NpqAspect, "id" | "kind" | "score"> & { name: string; permanent?: boolean };

/** Makes the item of a new aspect or wound, which goes by `id`. */
export function newAspect({ id, name, ...system }: NewAspect): ItemRecord {
  const item = createdId(system.kind === "blessure" ? "wounds" : "aspects", id);
  return newItemRecord({
    id: item,
    name: aspectName({ name, kind: system.kind }),
    type: "npqAspect",
    system: { ...system, formerId: item === id ? "" : id },
  });
}
