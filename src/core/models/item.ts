import { translated } from "../foundry/translations.ts";
import type { EffectRecord } from "../rules/effect.ts";
import { field, type DataOf, type Schema } from "../rules/schema.ts";
import { COMMON, Model, withFields, type ModelClass } from "./base.ts";
import { recordOf } from "./effects.ts";
import type { Ref } from "./lookup.ts";

/** Holds what every item's data model shares. A ruleset extends it through `itemModel`. */
export class ItemModel extends Model {
  static override shape: Schema = { ...COMMON, slug: field.id(), description: field.html(), gmNotes: field.html() };

  /** Names a compendium entry in any language. */
  declare slug: string;
  declare description: string;
  declare gmNotes: string;

  get item(): Item.Implementation {
    return this.parent as Item.Implementation;
  }

  get id(): string {
    return this.item.id ?? "";
  }

  get ref(): Ref {
    return { uuid: this.item.uuid, name: this.item.name };
  }

  /** The name in this user's language, for an entry still in its compendium. */
  get localName(): string {
    const { name, flags } = this.item;
    return String(translated({ name, flags }, game.i18n.lang).name);
  }

  /** Whether its effects count. It is read before its owner's derived data, so it may only read what is stored. */
  get inPlay(): boolean {
    return true;
  }

  /** Its effects, those that are switched off included. */
  get effects(): EffectRecord[] {
    return this.item.effects.map(recordOf);
  }

  /** Lists short facts for the item's row on a sheet. */
  tags(): string[] {
    return [];
  }
}

/** Makes the base class of an item model that stores `schema`. `Base` is a model that several types share. */
export function itemModel<S extends Schema, B extends ItemModel = ItemModel>(
  schema: S,
  Base?: ModelClass<B>,
): ModelClass<B & DataOf<S>> {
  return withFields<B & DataOf<S>>(Base ?? ItemModel, schema);
}
