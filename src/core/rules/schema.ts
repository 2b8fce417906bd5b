import { getAt, isData, isList, type Data } from "./paths.ts";
import { UNBOUNDED, type Bounds } from "./track.ts";

/** Sets the range that forms accept. It is never put in a stored schema, where a failed check hides the document. */
export interface Limits {
  min?: number;
  max?: number;
}

type Shape =
  | ({ kind: "int" | "count" | "number"; initial: number } & Limits)
  | { kind: "text" | "paragraph" | "html" | "id"; initial: string }
  | { kind: "bool"; initial: boolean }
  | { kind: "choice"; initial: string; values: readonly string[]; labels: string }
  | { kind: "object"; fields: Schema }
  | { kind: "list"; of: Field; initial: readonly unknown[]; fixed: boolean }
  | { kind: "keyed"; of: Field }
  | { kind: "nullable"; of: Field }
  | { kind: "json" };

declare const holds: unique symbol;

/** Describes stored data once, for the Foundry schema, the TypeScript type and the forms. */
export type Field<T = unknown> = Shape & { readonly [holds]?: [T] };
/** Holds a model's fields by name. */
export type Schema = Readonly<Record<string, Field>>;
/** Gives the type of a field's value. */
export type ValueOf<F> = F extends { readonly [holds]?: [infer T] } ? T : never;
/** Gives the type of the data that a schema describes. */
export type DataOf<S extends Schema> = { -readonly [K in keyof S]: ValueOf<S[K]> };

/** Makes the fields of a schema. */
export const field = {
  int: (initial = 0, limits: Limits = {}): Field<number> => ({ kind: "int", initial, ...limits }),
  /** A whole number that goes up and down in play: its input takes `+3` and `-2`. */
  count: (initial = 0): Field<number> => ({ kind: "count", initial }),
  number: (initial = 0, limits: Limits = {}): Field<number> => ({ kind: "number", initial, ...limits }),
  text: (initial = ""): Field<string> => ({ kind: "text", initial }),
  paragraph: (): Field<string> => ({ kind: "paragraph", initial: "" }),
  html: (): Field<string> => ({ kind: "html", initial: "" }),
  /** A string that forms never show. */
  id: (): Field<string> => ({ kind: "id", initial: "" }),
  bool: (initial = false): Field<boolean> => ({ kind: "bool", initial }),
  /** `labels` is the translation key under which each value has its label. */
  choice: <const T extends string>(labels: string, values: readonly [T, ...T[]], initial?: NoInfer<T>): Field<T> => ({
    kind: "choice",
    initial: initial ?? values[0],
    values,
    labels,
  }),
  object: <S extends Schema>(fields: S): Field<DataOf<S>> => ({ kind: "object", fields }),
  list: <T>(of: Field<T>, initial: readonly NoInfer<T>[] = [], { fixed = false } = {}): Field<T[]> => ({
    kind: "list",
    of,
    initial,
    fixed,
  }),
  /** Keys hold no dot. Foundry merges such objects: write one key at a time, and never delete one. */
  keyed: <T>(of: Field<T>): Field<Record<string, T>> => ({ kind: "keyed", of }),
  nullable: <T>(of: Field<T>): Field<T | null> => ({ kind: "nullable", of }),
  json: <T extends object>(): Field<T> => ({ kind: "json" }),
  track: (value: number, max: number): Field<{ value: number; max: number }> =>
    field.object({ value: field.count(value), max: field.int(max, { min: 0 }) }),
};

function fit(shape: Shape, value: unknown): unknown {
  switch (shape.kind) {
    case "int":
    case "count":
      return Number.isSafeInteger(value) ? value : shape.initial;
    case "number":
      return Number.isFinite(value) ? value : shape.initial;
    case "choice":
      return shape.values.find((each) => each === value) ?? shape.initial;
    case "object": {
      const [given, fitted]: [Data, Data] = [isData(value) ? value : {}, {}];
      for (const [key, each] of Object.entries(shape.fields)) fitted[key] = fit(each, given[key]);
      return fitted;
    }
    case "list": {
      const usable = isList(value) && (!shape.fixed || value.length === shape.initial.length);
      return (usable ? value : shape.initial).map((each) => fit(shape.of, each));
    }
    case "keyed":
      return Object.fromEntries(
        Object.entries(isData(value) ? value : {}).map(([k, each]) => [k, fit(shape.of, each)]),
      );
    case "nullable":
      return value === undefined || value === null ? null : fit(shape.of, value);
    case "json":
      return isData(value) ? value : {};
    default:
      return typeof value === typeof shape.initial ? value : shape.initial;
  }
}

/** Gives `value` in the field's shape, with defaults for whatever is missing or of the wrong type. */
export function conform<T>(shape: Field<T>, value?: unknown): T {
  return fit(shape, value) as T;
}

/** Finds the field that describes `path`, and the path without its positions, ids and keys. */
export function fieldAt(root: Field, path: string): { shape: Field; name: string } | null {
  let shape: Field | undefined = root;
  const names: string[] = [];
  for (const segment of path.split(/[.#]/)) {
    const parent: Field = shape.kind === "nullable" ? shape.of : shape;
    if (parent.kind === "object") names.push(segment);
    shape = parent.kind === "object" ? parent.fields[segment] : "of" in parent ? parent.of : undefined;
    if (!shape) return null;
  }
  return { shape, name: names.join(".") };
}

/** Gives the range of a stored number. A track runs from 0 to its `max`, and a count from 0 up. */
export function fieldBounds(root: Field, path: string, data: Data): Bounds {
  const max = path.endsWith(".value") ? getAt(data, path.replace(/value$/, "max")) : undefined;
  if (typeof max === "number") return { min: 0, max };
  return fieldAt(root, path)?.shape.kind === "count" ? { min: 0, max: Infinity } : UNBOUNDED;
}
