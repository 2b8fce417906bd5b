import { StringField } from "../data/fields.ts";
import { baseFields, optionalText, whole, type Fields } from "./common-fields.ts";
import { Document } from "./document.ts";

/** A folder of compendia, or one inside a compendium. */
export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): Fields {
    return {
      ...baseFields(),
      name: new StringField({ required: true, blank: false }),
      type: new StringField({ required: true, choices: ["Actor", "Item", "Compendium"] }),
      folder: optionalText(),
      sort: whole(),
    };
  }
}
