import type { Data } from "../../shared/data.ts";
import { host } from "../core/host.ts";
import type { Actor } from "./actor.ts";
import type { DocumentCollection } from "./collection.ts";
import { listedFields, optionalText, typedFields, type Fields } from "./common-fields.ts";
import { Document } from "./document.ts";
import { copiesEffects, type ActiveEffect } from "./effect.ts";

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  declare effects: DocumentCollection<ActiveEffect>;

  static override defineSchema(): Fields {
    return { ...listedFields(), ...typedFields(), img: optionalText() };
  }

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    const copies = this.effects.filter(({ transfer }) => transfer && copiesEffects());
    if (userId !== host.userId || copies.length === 0) return;
    const copied = copies.map((effect) => ({ ...effect.toObject(), origin: this.uuid }));
    void this.actor?.createEmbeddedDocuments("ActiveEffect", copied);
  }

  override load(data: Data, written?: boolean): void {
    super.load({ ...data, img: data.img ?? (Item.implementation as typeof Item).getDefaultArtwork(data).img }, written);
  }
}
