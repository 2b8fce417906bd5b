import { numeral, t } from "../foundry/i18n.ts";
import type { Change } from "../rules/changes.ts";
import { isData, isList, same } from "../rules/paths.ts";
import { fieldAt, type Field } from "../rules/schema.ts";
import type { Form } from "./form.ts";

function valueText(shape: Field | undefined, value: unknown): string | null {
  const inner = shape && "of" in shape ? shape.of : shape;
  if (value === null || value === "") return "–";
  if (typeof value === "number") return numeral(value);
  if (typeof value === "boolean") return t(value ? "QUINTE.core.history.yes" : "QUINTE.core.history.no");
  if (typeof value === "string" && inner?.kind === "choice") return t(`${inner.labels}.${value}`);
  if (typeof value === "string") return inner?.kind === "id" || inner?.kind === "html" ? null : value;
  const texts = isList(value) ? value.map((each) => valueText(inner, each)) : [null];
  return texts.includes(null) ? null : texts.join(" + ") || "–";
}

function difference(form: Form, path: string, before: unknown, after: unknown): string | null {
  const shape = fieldAt(form.shape, path)?.shape;
  const [from, to] = [valueText(shape, before), valueText(shape, after)];
  return from === null || to === null ? null : `${from} → ${to}`;
}

/** Puts a change into words, such as "Health 10 → 6". A record goes by its `name`. */
export function describeChange(form: Form, [path, before, after]: Change): string {
  const label = form.label(fieldAt(form.shape, path)?.name ?? path);
  const record = [after, before].find(isData);
  if (typeof after === "boolean") return after ? label : t("QUINTE.core.history.ended", { name: label });
  if (!record) {
    const text = difference(form, path, before, after);
    return text ? `${label} ${text}` : t("QUINTE.core.history.changed", { name: label });
  }
  const name = typeof record.name === "string" && record.name ? record.name : label;
  if (!isData(before)) return t("QUINTE.core.history.added", { name });
  if (!isData(after)) return t("QUINTE.core.history.removed", { name });
  const [key, ...others] = Object.keys(after).filter((each) => !same(before[each], after[each]));
  if (key && others.length === 0 && typeof after[key] === "boolean")
    return `${name} · ${describeChange(form, [`${path}.${key}`, before[key], after[key]] as Change)}`;
  const text = key && others.length === 0 ? difference(form, `${path}.${key}`, before[key], after[key]) : null;
  if (!text) return t("QUINTE.core.history.changed", { name });
  return key === "name" ? text : `${name} ${text}`;
}
