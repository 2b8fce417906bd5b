// What cards do to traits and assets. A card stores a short record of one, and its plan makes the item.
import * as v from "valibot";
import type { Plan } from "../../../core/journal/ports.ts";
import { modelAt } from "../../../core/models/lookup.ts";
import { newItemRecord } from "../../../core/models/records.ts";
import type { Patch } from "../../../core/rules/changes.ts";
import { convertedId } from "../../../core/rules/conversion/helpers.ts";
import type { ItemRecord } from "../../../core/rules/embedded.ts";
import type { Moment } from "../../../core/rules/moments.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { repeated } from "../../../core/rules/typed-input.ts";
import { DuneHouse, type DuneActor } from "../models/actors.ts";
import { borrowersOf } from "../models/house.ts";
import { DuneAsset, DuneTrait, itemNamed, temporaryWord, type TraitOrAsset } from "../models/items.ts";
import { itemFrom, type ItemList } from "../rules/conversions.ts";
import { itemsAfterScene } from "../rules/temporary.ts";

/** `lent` is the UUID of the House's trait or asset that it copies. */
const RECORD = { id: v.string(), name: v.string(), temporary: v.boolean(), lent: v.optional(v.string()) };

/** Names an actor's traits, or its assets. */
export const LIST = v.picklist(["traits", "assets"]);
/** A trait to make. */
export const TRAIT = v.object({ ...RECORD, complication: v.boolean() });
/** An asset to make. */
export const ASSET = v.object({
  ...RECORD,
  quality: v.number(),
  tangible: v.boolean(),
  defensive: v.boolean(),
  ranged: v.boolean(),
  lost: v.boolean(),
});

export type NewTrait = v.InferOutput<typeof TRAIT>;
export type NewAsset = v.InferOutput<typeof ASSET>;

function lentItem(uuid: string | undefined): TraitOrAsset | null {
  const item = modelAt(uuid, DuneTrait) ?? modelAt(uuid, DuneAsset);
  const holder: unknown = item?.item.parent?.system;
  return holder instanceof DuneHouse ? item : null;
}

/** Gives the copy that a borrower holds. Of a stack of assets, they take one. */
function borrowed(item: TraitOrAsset, id: string): ItemRecord {
  const { record, ref } = item;
  return {
    ...record,
    id,
    system: { ...record.system, ...(item instanceof DuneAsset && { lent: ref.uuid, quantity: 1 }) },
  };
}

function cannotLend(uuid: string | undefined): Refusal | null {
  const asset = lentItem(uuid);
  if (!(asset instanceof DuneAsset)) return null;
  const holders = borrowersOf(asset);
  const names = holders.map(({ ref }) => ref.name).join(", ");
  return holders.length < asset.quantity ? null : refuse("onLoan", { name: asset.name, names });
}

/** Gives what creates a trait or an asset. Its id is the one that format 1's record became, so that an old card finds it. */
export function withItem(list: ItemList, record: NewTrait | NewAsset, until?: Moment[]): Patch {
  const id = convertedId(list, record.id);
  const { effects, ...made } = itemFrom(list, record, temporaryWord());
  const lent = lentItem(record.lent);
  const item = lent ? borrowed(lent, id) : newItemRecord({ id, ...made });
  const own = item.effects.filter((effect) => !effects.some((each) => each.id === effect.id));
  return {
    [`items#${id}`]: {
      ...item,
      effects: [...own, ...effects.map((effect) => ({ ...effect, until: until ?? effect.until }))],
    },
  };
}

/** Plans a new trait or asset. `until` replaces the end of the scene, for a temporary one. */
export function planNewItem(
  actor: DuneActor,
  list: ItemList,
  record: NewTrait | NewAsset,
  until?: Moment[],
): Plan | Refusal {
  // A trait would count twice on a roll. A character may have two like assets, or suffer the same mishap again.
  const single = list === "traits" && "complication" in record && !record.complication;
  return (
    (single ? repeated(actor.heldTraits, record.name) : cannotLend(record.lent)) ?? {
      set: withItem(list, record, until),
    }
  );
}

/** Plans a trait's or an asset's new name, its being lost or got back, or with a null `to` its removal. */
export function planItemChange(
  actor: DuneActor,
  { list, id, to }: { list: ItemList; id: string; to: Partial<NewAsset> | null },
): Plan | Refusal {
  const item = itemNamed(actor, list, id);
  if (!item) return refuse("noRecord");
  if (!to) return { set: { [item.path()]: null } };
  const { name, lost } = to;
  return {
    set: { ...(name && { [`${item.path()}.name`]: name }), ...(lost !== undefined && { [item.path("lost")]: lost }) },
  };
}

/** Gives what the end of a scene does to an actor's traits and assets. `keep` names the assets that were paid for. */
export function itemsAtRest(actor: DuneActor, keep: readonly string[]): Patch {
  const kept = keep.flatMap((id) => itemNamed(actor, "assets", id)?.id ?? []);
  return itemsAfterScene([...actor.heldTraits, ...actor.heldAssets], kept);
}
