// Values that are already in their stored form: a list in an export, or what a document holds now.
import { isData, isList, type Data } from "../../rules/paths.ts";
import { conform, field, type Field } from "../../rules/schema.ts";
import type { Entry, KindInfo } from "../importer.ts";
import { excerpt, fail } from "../problems.ts";
import { cleanHtml, readRichText } from "./html.ts";

/** Gives the field inside a nullable one, and any other field as it is. */
export function inner(shape: Field): Field {
  return shape.kind === "nullable" ? shape.of : shape;
}

/** Tells whether a field holds a number. */
export function isNumeric(shape: Field): shape is Extract<Field, { initial: number }> {
  return shape.kind === "int" || shape.kind === "count" || shape.kind === "number";
}

/**
 * Gives `value` if it has the field's shape, and fails otherwise. Conforming it would put a default in place of a
 * mistake.
 */
export function checked(shape: Field, value: unknown, path: string): unknown {
  const wrong = (): never => fail("wrongShape", { path, text: excerpt(JSON.stringify(value)) });
  if (value === undefined) return undefined;
  if (shape.kind === "nullable") return value === null ? null : checked(shape.of, value, path);
  if (shape.kind === "list") return isList(value) ? value.map((each) => checked(shape.of, each, path)) : wrong();
  if (shape.kind === "html") return typeof value === "string" ? readRichText(value) : wrong();
  if (shape.kind === "json") return undefined;
  if (shape.kind !== "object" && shape.kind !== "keyed") return conform(shape, value) === value ? value : wrong();
  if (!isData(value)) return wrong();
  if (shape.kind === "keyed")
    return Object.fromEntries(
      Object.entries(value).map(([key, each]) => [key, checked(shape.of, each, `${path}.${key}`)]),
    );
  return Object.fromEntries(
    Object.entries(shape.fields).map(([key, each]) => [key, checked(each, value[key], `${path}.${key}`)]),
  );
}

/** Tells whether a text is the path or the address of a picture. */
export function isPicture(text: string): boolean {
  const usable = /^(https?:\/\/)?[^:<>"\n]{1,500}\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?[^\s<>"]*)?$/i;
  return usable.test(text);
}

/** Checks that a cell holds the path or address of a picture. */
export function readPicture(text: string): string {
  return isPicture(text) ? text : fail("notPicture", { text: excerpt(text) });
}

/** Reads an actor's items, as an export lists them. */
export function checkedItems(kind: KindInfo, value: unknown): Entry[] {
  return (isList(value) ? value : [value]).map((item) => {
    const { name, type, img, system = {} }: Data = isData(item) ? item : {};
    const own = kind.siblings.find((each) => each.type === type && each.document === "Item");
    if (!own || typeof name !== "string" || !name.trim()) fail("notItem", { text: excerpt(JSON.stringify(item)) });
    const given = isData(system) ? (own.rules.finishOwned?.(name.trim(), system) ?? system) : system;
    const data = conform(own.shape, checked(own.shape, given, name)) as Data;
    const picture = typeof img === "string" && img ? { img: readPicture(img) } : {};
    return { name: name.trim(), type: own.type, ...picture, system: data };
  });
}

/** Puts a value in a form for comparing: records lose their ids, and HTML is written one way. */
export function canonical(shape: Field, value: unknown): unknown {
  const fitted = conform(shape, value);
  const own = inner(shape);
  if (own.kind === "list" && isList(fitted)) return fitted.map((each) => canonical(own.of, each));
  if (own.kind === "object" && isData(fitted)) {
    const kept = Object.entries(own.fields).filter(([key]) => key !== "id");
    return Object.fromEntries(kept.map(([key, each]) => [key, canonical(each, fitted[key])]));
  }
  if (typeof fitted !== "string") return fitted;
  return own.kind === "html" ? cleanHtml(fitted.trim()) : fitted.trim();
}

/** Keeps the fields of a schema that a file may set. */
export function importable(fields: Readonly<Record<string, Field>>, omit: readonly string[], prefix = ""): Field {
  const kept = Object.entries(fields).flatMap(([key, shape]): [string, Field][] => {
    const path = prefix + key;
    if (omit.includes(path) || shape.kind === "json" || shape.kind === "keyed") return [];
    return [[key, shape.kind === "object" ? importable(shape.fields, omit, `${path}.`) : shape]];
  });
  return field.object(Object.fromEntries(kept));
}
