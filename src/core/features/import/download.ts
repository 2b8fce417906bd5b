// Saves an export or a template as a file.
import { plural, t } from "../../foundry/i18n.ts";
import { exportCsv, exportJson } from "../../import/export.ts";
import type { Kind } from "../../import/kind.ts";
import type { Destination } from "./destination.ts";

/** Downloads every entry of a kind that `place` holds, or with no place a template. Says what it did. */
export async function download(kind: Kind, format: string, place: Destination | null): Promise<string> {
  const entries = (await place?.all(kind.type)) ?? [];
  const order = new Intl.Collator(game.i18n.lang);
  entries.sort((a, b) => order.compare(a.name, b.name));
  const [write, type] = format === "csv" ? [exportCsv, "text/csv"] : [exportJson, "application/json"];
  foundry.utils.saveDataToFile(write(kind, entries), type, `${kind.ruleset}-${kind.id}.${format}`);
  return entries.length > 0
    ? plural("QUINTE.core.import.exported", entries.length)
    : t("QUINTE.core.import.templateSaved");
}
