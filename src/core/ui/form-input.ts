import type { Edit, FieldEdit } from "../journal/protocol.ts";
import type { Form, FormNode } from "../models/form.ts";
import { newId } from "../models/lookup.ts";
import { getAt, isData, isList, setAt, storedPath, type Data } from "../rules/paths.ts";
import { isRefusal, refuse, type Refusal } from "../rules/refusal.ts";
import { conform, fieldAt, type Field } from "../rules/schema.ts";
import { parseCount, parseNumber } from "../rules/typed-input.ts";
import type { Click } from "./events.ts";

function typedNumber(shape: Extract<Field, { initial: number }>, text: string): Edit | Refusal {
  if (shape.kind === "count") return parseCount(text);
  const value = parseNumber(text, { whole: shape.kind === "int" });
  if (isRefusal(value)) return value;
  if (value < (shape.min ?? -Infinity)) return refuse("tooLow", { text, min: shape.min ?? 0 });
  return value > (shape.max ?? Infinity) ? refuse("tooHigh", { text, max: shape.max ?? 0 }) : { to: value };
}

function read(shape: Field, input: HTMLInputElement, current: unknown): Edit | Refusal {
  switch (shape.kind) {
    case "nullable":
      if (shape.of.kind === "object") return { to: input.checked ? conform(shape.of) : null };
      return input.value.trim() === "" ? { to: null } : read(shape.of, input, current);
    case "int":
    case "count":
    case "number":
      return typedNumber(shape, input.value);
    case "bool":
      return { to: input.checked };
    case "list": {
      const others = (isList(current) ? current : []).filter((each) => each !== input.value);
      return { to: input.checked ? [...others, input.value] : others };
    }
    default:
      return { to: input.value.trim() };
  }
}

/**
 * Reads the edit that a changed input asks for. Only that field is written, so no stale or derived value is saved with
 * it.
 */
export function readInput(form: Form, input: HTMLInputElement): FieldEdit | Refusal {
  const path = input.dataset.field ?? "";
  const shape = fieldAt(form.shape, path)?.shape;
  const edit = shape ? read(shape, input, getAt(form.data, path)) : refuse("noField", { path });
  return isRefusal(edit) ? edit : { path, edit };
}

/** Makes the edit that adds an entry to a list, with `values` over its defaults. */
export function newEntry(form: Form, list: string, values: Data = {}): FieldEdit | null {
  const shape = fieldAt(form.shape, list)?.shape;
  const entries = getAt(form.data, list);
  if (shape?.kind !== "list" || !isList(entries)) return null;
  const id = newId();
  const entry = conform(shape.of, shape.of.kind === "object" ? { ...values, id } : undefined);
  return { path: isData(entry) && "id" in entry ? `${list}#${id}` : `${list}.${entries.length}`, edit: { to: entry } };
}

/** Reads the edit that a list's add or remove button asks for. Null for any other click. */
export function readListClick(form: Form, { action, data }: Click): FieldEdit | null {
  if (action === "removeEntry") return { path: data.path ?? "", edit: { to: null } };
  return action === "addEntry" ? newEntry(form, data.path ?? "") : null;
}

/** Gives the stored path and value that an edit comes to, for data that has no journal. */
export function resolveEdit({ data }: Form, { path, edit }: FieldEdit): [path: string, value: unknown] {
  const value = "by" in edit ? Math.max(0, Number(getAt(data, path)) + edit.by) : edit.to;
  const stored = storedPath(data, path);
  return [stored, structuredClone(getAt(setAt(data, path, value), stored))];
}

/** Registers the helpers that give a template the form node at a path, and the sources of the number there. */
export function registerFieldHelper(): void {
  Handlebars.registerHelper({
    // Foundry's `concat` gives a SafeString.
    quinteField: (
      path: string | Handlebars.SafeString,
      { data }: { data: { root: { field(path: string): FormNode } } },
    ) => data.root.field(path.toString()),
    quinteAbilities: (id: string, { data }: { data: { root: { abilitiesOf?(id: string): unknown } } }) =>
      data.root.abilitiesOf?.(id),
    quinteSources: (
      path: string | Handlebars.SafeString,
      { data }: { data: { root: { sources(path: string): string } } },
    ) => data.root.sources(path.toString()),
  });
}
