import type { Data } from "../../shared/data.ts";
import { ArrayField, StringField } from "../data/fields.ts";
import type { Actor } from "./actor.ts";
import {
  baseFields,
  flag,
  listedFields,
  optionalText,
  text,
  typedFields,
  whole,
  type Fields,
} from "./common-fields.ts";
import { Document } from "./document.ts";

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema(): Fields {
    return { ...listedFields(), ...typedFields(), img: optionalText() };
  }

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  override load(data: Data, written?: boolean): void {
    super.load({ ...data, img: data.img ?? (Item.implementation as typeof Item).getDefaultArtwork(data).img }, written);
  }
}

/** A status marker only: changes and durations differ between v13 and v14, so the table holds neither. */
export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";

  declare disabled: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Fields {
    return {
      ...baseFields(),
      ...typedFields("base"),
      name: new StringField({ required: true, blank: false }),
      img: optionalText(),
      description: text(),
      origin: optionalText(),
      sort: whole(),
      disabled: flag(),
      statuses: new ArrayField(text()),
    };
  }

  protected override _initialize(): void {
    super._initialize();
    this.statuses = new Set(this.statuses);
  }
}
