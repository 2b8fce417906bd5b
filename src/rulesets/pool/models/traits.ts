import { t } from "../../../core/foundry/i18n.ts";
import { newItemRecord } from "../../../core/models/records.ts";
import { createdId } from "../../../core/rules/conversion/helpers.ts";
import type { ItemRecord } from "../../../core/rules/embedded.ts";
import { folded } from "../../../core/rules/typed-input.ts";
import { signedFor, type TraitKind } from "../rules/evolution.ts";
import type { PoolTrait } from "./items.ts";

/** Describes a trait that an actor has. */
export interface Trait {
  /** What rolls, macros and other traits know it by: its item's slug, else its item's id. */
  id: string;
  /** Its item's id. */
  item: string;
  /** What an ability's formulas and tests know it by. */
  word: string;
  kind: TraitKind;
  name: string;
  /** Its dice, with effects. */
  value: number;
  /** The id of a spécialisation's voie, or of the axe that a voie usually goes with. */
  parent: string;
}

/** Gives a trait's name, or that of its kind if it has none. */
export function traitName({ name, kind }: Pick<Trait, "name" | "kind">): string {
  return name || t(`QUINTE.pool.kinds.${kind}`);
}

/** Gives a compendium's slug, else the name's letters and digits. A trait added on a sheet has a random id for a slug. */
function wordFor({ slug, ref }: PoolTrait): string {
  return /^[a-z]+$/.test(slug) ? slug : folded(ref.name).replace(/[^a-z\d]/g, "");
}

/** Lists an actor's traits. Where two items share a slug, the first goes by it. */
export function traitsFrom(items: readonly PoolTrait[]): Trait[] {
  return items.map((each) => ({
    id: each.slug && items.find(({ slug }) => slug === each.slug) === each ? each.slug : each.id,
    item: each.id,
    word: wordFor(each),
    kind: each.kind,
    name: each.ref.name,
    value: each.dice,
    parent: each.parentSlug,
  }));
}

/** Makes the item of a new trait, which goes by `id`. That is its slug, so that links to it outlive an export. */
export function newTrait(id: string, { kind, name, value }: Pick<Trait, "kind" | "name" | "value">): ItemRecord {
  const item = createdId("traits", id);
  const system = { kind, value: signedFor(kind, value), slug: id };
  return newItemRecord({ id: item, name: traitName({ name, kind }), type: "poolTrait", system });
}
