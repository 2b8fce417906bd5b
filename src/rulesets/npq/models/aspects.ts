import { t } from "../../../core/foundry/i18n.ts";
import { newItemRecord } from "../../../core/models/records.ts";
import { createdId } from "../../../core/rules/conversion/helpers.ts";
import { newEffect, OWN_ITEM, type EffectRecord } from "../../../core/rules/effect.ts";
import type { ItemRecord } from "../../../core/rules/embedded.ts";
import type { NpqAspect } from "./items.ts";
import type { ASPECT_KINDS } from "./schemas.ts";
import { scene } from "./shared-pools.ts";

/** Describes an aspect that a character has, or a piece of gear that counts as one. */
export interface Aspect {
  /** What rolls, cards and macros know it by. */
  id: string;
  /** Its item's id. Empty for the reputation and for a terrain's aspect. */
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

/** Names the reputation, where an aspect's id would stand. */
export const REPUTATION = "reputation";

/** Gives the name under which a card stores an aspect, which for a secret is not its own. */
export function publicName(each: Aspect | Wound): string {
  return "kind" in each && each.kind === "secret" ? t("QUINTE.core.owned.secret") : each.name;
}

/** Lists the aspects and failles that the scene's terrain gives to everyone. */
export function terrainAspects(): Aspect[] {
  return scene.state.aspects.map(({ name, score }, at) => ({
    id: `terrain-${at}`,
    item: "",
    name,
    kind: score < 0 ? "faille" : "situation",
    score: Math.abs(score),
  }));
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

/** Gives the moment that ends each duration of a temporary aspect. A character's round runs until their next turn. */
export const DURATIONS = { round: "turnStart", sequence: "sequence", scene: "scene", day: "day" } as const;
/** Names a moment that ends a temporary aspect. */
export type Until = (typeof DURATIONS)[keyof typeof DURATIONS];

/** Makes the effect that takes an item off its sheet at a moment. */
export function timerFor({ id, name }: { id: string; name: string }, until: Until): EffectRecord {
  return newEffect({ id, name, until: [until], takes: OWN_ITEM });
}

type NewAspect = Pick<NpqAspect, "id" | "kind" | "score"> & { name: string; permanent?: boolean; until?: Until };

/** Makes the item of a new aspect or wound, which goes by `id`. */
export function newAspect({ id, name, until, ...system }: NewAspect): ItemRecord {
  const item = createdId(system.kind === "blessure" ? "wounds" : "aspects", id);
  const named = { id: item, name: aspectName({ name, kind: system.kind }) };
  return newItemRecord({
    ...named,
    effects: until ? [timerFor(named, until)] : [],
    type: "npqAspect",
    system: { ...system, formerId: item === id ? "" : id },
  });
}
