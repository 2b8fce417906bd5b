import { host } from "../core/host.ts";
import { mistake, onlyOptions, strict } from "../core/strict.ts";
import { typesOf } from "../data/source.ts";
import type { Document } from "../documents/document.ts";
import type { ApplicationV2 } from "./application.ts";

const classes = new Map<string, typeof ApplicationV2>();
const sheets = new WeakMap<Document, ApplicationV2>();

export const DocumentSheetConfig = strict("DocumentSheetConfig", {
  registerSheet(
    { documentName }: typeof Document,
    scope: string,
    sheet: typeof ApplicationV2,
    options: { types?: string[]; makeDefault?: boolean } = {},
  ): void {
    onlyOptions("registerSheet", options, ["types", "makeDefault", "label"]);
    if (scope !== host.manifest.id) mistake(`a sheet is registered under the scope "${scope}".`);
    if (sheet.name.length < 4) mistake(`the sheet class "${sheet.name}" looks minified, and worlds store that name.`);
    for (const type of options.types ?? typesOf(documentName)) {
      const key = `${documentName}.${type}`;
      if (!typesOf(documentName).includes(type)) mistake(`a sheet is registered for the unknown type ${key}.`);
      if (options.makeDefault || !classes.has(key)) classes.set(key, sheet);
    }
  },
});

export function sheetOf(document: Document): ApplicationV2 | null {
  const kind = "type" in document._source ? classes.get(`${document.documentName}.${document.type}`) : undefined;
  if (!kind) return null;
  const sheet = sheets.get(document) ?? new kind({ document });
  sheets.set(document, sheet);
  return sheet;
}
