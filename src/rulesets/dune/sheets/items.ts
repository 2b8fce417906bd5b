// The traits and assets on a character's sheet, and on a House's.
import { t } from "../../../core/foundry/i18n.ts";
import type { ActorModel } from "../../../core/models/actor.ts";
import type { ItemModel } from "../../../core/models/item.ts";
import { newDocumentId, newItemRecord } from "../../../core/models/records.ts";
import type { Patch } from "../../../core/rules/changes.ts";
import { refuseRepeat } from "../../../core/ui/editing.ts";
import type { ActorSheetDefinition } from "../../../core/ui/sheet-definition.ts";
import { itemRow, type ItemRowContext } from "../../../core/ui/sheet-parts.ts";
import { addItem, editOwned } from "../../../core/writes/owned.ts";
import { DuneActor } from "../models/actors.ts";
import { borrowersOf } from "../models/house.ts";
import { DuneAsset, DuneTalent, DuneTrait, itemNamed, temporaryWord, type TraitOrAsset } from "../models/items.ts";
import { ITEM_TYPES } from "../rules/conversions.ts";
import { isTemporary, madePermanent, sceneEffect } from "../rules/temporary.ts";

/** One switch on a row in edit mode. */
interface FlagChip {
  flag: string;
  label: string;
  on: boolean;
}

/** Describes a trait to the `dune/traits` template. */
export interface TraitRow extends ItemRowContext {
  flags: FlagChip[];
}

/** Describes an asset to the `dune/asset-list` template. */
export interface AssetRow extends TraitRow {
  lost: boolean;
  /** The quality without effects, for edit mode. */
  quality: number;
  keywords: string;
  attacks: boolean;
  /** Those who have borrowed it, if it is a House's. */
  borrowers: string;
}

function flagsOf(item: TraitOrAsset): Record<string, boolean> {
  const temporary = isTemporary(item.effects);
  if (item instanceof DuneTrait) return { complication: item.complication, temporary };
  const { tangible, defensive, ranged, lost } = item;
  return { tangible, defensive, ranged, temporary, lost };
}

function rowOf(item: TraitOrAsset): TraitRow {
  const flags = Object.entries(flagsOf(item)).map(([flag, on]) => ({
    flag,
    on,
    label: t(`QUINTE.dune.fields.${flag}`),
  }));
  return { ...itemRow(item), flags };
}

/** Builds the rows of an actor's traits and assets. */
export function itemRows(actor: ActorModel): { traits: TraitRow[]; assets: AssetRow[] } {
  return {
    traits: actor.itemsOf(DuneTrait).map(rowOf),
    assets: actor.itemsOf(DuneAsset).map((asset) => ({
      ...rowOf(asset),
      lost: asset.lost,
      keywords: asset.keywords,
      borrowers:
        actor instanceof DuneActor
          ? ""
          : borrowersOf(asset)
              .map(({ ref }) => ref.name)
              .join(", "),
      quality: Number(asset.stored.quality),
      attacks: actor instanceof DuneActor && asset.inPlay && !asset.defensive,
    })),
  };
}

function toggled(item: TraitOrAsset, flag: string): Patch {
  const on = flagsOf(item)[flag];
  if (flag !== "temporary") return { [item.path(flag)]: !on };
  const effect = sceneEffect(temporaryWord());
  return on ? madePermanent(item) : { [`${item.path()}.effects#${effect.id}`]: effect };
}

/** The buttons that add a trait or an asset in place, and that switch its flags. */
export const itemActions: ActorSheetDefinition<ActorModel>["actions"] = {
  addRow(actor, { data }) {
    const list = data.list === "assets" ? "assets" : "traits";
    const name = t(`QUINTE.dune.sheet.new.${list}`);
    return addItem(actor, newItemRecord({ id: newDocumentId(), type: ITEM_TYPES[list], name }));
  },
  toggleFlag(actor, { data: { itemId = "", flag = "" } }) {
    const item = itemNamed(actor, "traits", itemId) ?? itemNamed(actor, "assets", itemId);
    return item && editOwned(actor, toggled(item, flag));
  },
};

/** Refuses a dropped trait or talent whose name the actor already has, and tells whether it did. */
export function refuseSecond(actor: ActorModel, item: ItemModel): Promise<boolean> {
  const of = item instanceof DuneTrait ? DuneTrait : item instanceof DuneTalent && DuneTalent;
  const held = of ? actor.itemsOf<ItemModel>(of).map(({ ref }) => ref) : [];
  return Promise.resolve(refuseRepeat(held, item));
}
