import type { Data } from "../../shared/data.ts";
import { primaryCollection, world } from "../core/host.ts";
import { StringField } from "../data/fields.ts";
import { baseFields, optionalText, whole, type Fields } from "./common-fields.ts";
import { Document } from "./document.ts";

/** A folder of the sidebar, or one inside a compendium. */
export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): Fields {
    return {
      ...baseFields(),
      name: new StringField({ required: true, blank: false }),
      type: new StringField({ required: true, choices: ["Actor", "Item", "JournalEntry", "Compendium"] }),
      folder: optionalText(),
      sort: whole(),
    };
  }

  /** What stands directly in it: documents, or in a compendium its index entries. */
  get contents(): (Document | Data)[] {
    const pack = world().packs.get(this.pack);
    if (pack) return pack.index.filter(({ folder }) => folder === this.id);
    return primaryCollection(this.type)?.filter(({ _source }) => _source.folder === this.id) ?? [];
  }

  getSubfolders(recursive = false): Folder[] {
    const own = ((world().packs.get(this.pack) ?? world()).folders.contents as Folder[]).filter(
      ({ _source }) => _source.folder === this.id,
    );
    return recursive ? own.flatMap((each) => [each, ...each.getSubfolders(true)]) : own;
  }
}
