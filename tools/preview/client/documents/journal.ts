import { HTMLField, SchemaField, StringField } from "../data/fields.ts";
import type { DocumentCollection } from "./collection.ts";
import { baseFields, listedFields, type Fields } from "./common-fields.ts";
import { Document } from "./document.ts";

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";

  declare pages: DocumentCollection<JournalEntryPage>;

  static override defineSchema(): Fields {
    return listedFields();
  }
}

/** Text pages only. */
export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";

  declare text: { content: string };

  static override defineSchema(): Fields {
    const name = new StringField({ required: true, blank: false });
    return { ...baseFields(), name, text: new SchemaField({ content: new HTMLField() }) };
  }
}
