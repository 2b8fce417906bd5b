import { asText, type Data } from "../../shared/data.ts";
import { configOf } from "../core/config.ts";
import { i18n } from "../core/i18n.ts";
import { typesOf } from "../data/source.ts";
import type { Document } from "../documents/document.ts";
import type { WriteOptions } from "../documents/writes.ts";
import { ask, field } from "./dialog.ts";
import { h, select } from "./dom.ts";
import { label } from "./labels.ts";

export async function createDialog(
  kind: typeof Document,
  data: Data,
  options: WriteOptions,
  only?: string[],
): Promise<Document | null> {
  const types = typesOf(kind.documentName).filter((type) => only?.includes(type) ?? true);
  if (types.length === 0) throw new Error("The array of sub-types to restrict to must not be empty");
  const labelOf = (type: string): string => i18n.localize(configOf(kind.documentName).typeLabels[type] ?? type);
  const choices = types.map((type): [string, string] => [type, labelOf(type)]).sort((a, b) => a[1].localeCompare(b[1]));
  const name = h("input", { type: "text", name: "name", value: asText(data.name), autofocus: true });
  const type = select(choices, asText(data.type), { name: "type" });
  if (!(await ask(label("create"), label("create"), field(label("name"), name), field(label("type"), type))))
    return null;
  const chosen = { name: name.value.trim() || labelOf(type.value), type: type.value };
  return (await kind.create({ ...data, ...chosen }, { renderSheet: true, ...options })) ?? null;
}
