import { notifyRefusal } from "../../../core/foundry/notify.ts";
import type { ItemModel } from "../../../core/models/item.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { NpqTerrain } from "../models/items.ts";

/** Refuses a terrain that is dropped on a sheet, and tells whether the item was one. */
export function refuseTerrain(item: ItemModel): boolean {
  if (item instanceof NpqTerrain) notifyRefusal(refuse("terrainOnSheet", { name: item.localName }), "npq");
  return item instanceof NpqTerrain;
}
