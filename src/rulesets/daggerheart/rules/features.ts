// An ancestry or a beastform holds several features, and a mixed one takes only some of them.
import type { Ability } from "../../../core/rules/abilities/ability.ts";
import { field, type ValueOf } from "../../../core/rules/schema.ts";

/** A field for one of an item's features. `abilities` holds the ids of the item's abilities that play it. */
export const FEATURE = field.object({ name: field.text(), text: field.paragraph(), abilities: field.id() });
/** One of an item's features. */
export type Feature = ValueOf<typeof FEATURE>;

/** Tells whether an ability or an effect is part of a feature: the feature lists its id, or they share a name. */
export function belongsTo(feature: Feature, { id, name }: Pick<Ability, "id" | "name">): boolean {
  const isNamed = name.trim() !== "" && name.trim().toLowerCase() === feature.name.trim().toLowerCase();
  return isNamed || (id !== "" && feature.abilities.split(" ").includes(id));
}

/** Leaves out the abilities or effects of the features that are not `kept`. One that is part of no feature stays. */
export function keptWith<T extends Pick<Ability, "id" | "name">>(
  parts: readonly T[],
  features: readonly Feature[],
  kept: readonly Feature[],
): T[] {
  const among = (some: readonly Feature[], part: T): boolean => some.some((each) => belongsTo(each, part));
  return parts.filter((part) => among(kept, part) || !among(features, part));
}
