// Makes the records of new items.
import { itemRecord } from "../foundry/embedded.ts";
import { translated } from "../foundry/translations.ts";
import type { ItemRecord } from "../rules/embedded.ts";
import { getAt } from "../rules/paths.ts";
import { conform, field } from "../rules/schema.ts";
import type { ItemModel } from "./item.ts";
import { copyOf } from "./library.ts";

/** Makes an id for a new item, effect or token. */
export function newDocumentId(): string {
  return foundry.utils.randomID(16);
}

/** Makes a complete record for a new item, with its type's defaults. */
export function newItemRecord(given: Pick<ItemRecord, "id" | "name" | "type"> & Partial<ItemRecord>): ItemRecord {
  const { id, name, type, img, system, flags = {}, effects = [], sort = 0, source = "" } = given;
  const data: object = { type };
  const { shape } = getAt(CONFIG.Item.dataModels, type) as typeof ItemModel;
  return {
    ...{ id, type, flags, effects, sort, source },
    name: name.trim(),
    img: img ?? Item.implementation.getDefaultArtwork(data as Item.CreateData).img,
    system: conform(field.object(shape), system),
  };
}

/** Makes the record of a copy of any item, in this user's language. It remembers its compendium entry. */
export function copiedRecord({ item }: ItemModel, id = newDocumentId()): ItemRecord {
  return { ...itemRecord(translated(copyOf(item), game.i18n.lang)), id };
}
