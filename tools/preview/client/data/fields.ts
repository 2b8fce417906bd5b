import { asData, deepClone, isData, isList, type Data } from "../../shared/data.ts";
import { onlyOptions } from "../core/strict.ts";
import { expandObject } from "../core/utils.ts";

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  label?: string;
  hint?: string;
  integer?: boolean;
  min?: number;
  max?: number;
  blank?: boolean;
  trim?: boolean;
  choices?: unknown;
}

/** Where cleaning has got to, and what it found. */
export class Findings {
  readonly invalid: string[] = [];
  /** Data that Foundry would lose without a word. */
  readonly lost: string[] = [];
}

const COMMON = ["required", "nullable", "initial", "label", "hint"];
const resolved = (value: unknown): unknown => (typeof value === "function" ? (value as () => unknown)() : value);

export abstract class DataField {
  readonly options: FieldOptions;

  constructor(options: FieldOptions, defaults: FieldOptions, known: string[] = []) {
    onlyOptions(new.target.name, options, [...COMMON, ...known]);
    this.options = { required: false, nullable: false, ...defaults, ...options };
    Object.assign(this, this.options);
  }

  /** Casts, rounds and clamps as Foundry does; only what cannot be mended is invalid. */
  clean(given: unknown, path = "", findings = new Findings()): unknown {
    const { required, nullable } = this.options;
    const value = given === undefined || (given === null && !nullable) ? this.getInitialValue() : given;
    if (value !== undefined && value !== null) return this.cast(value, path, findings);
    if (value === null ? !nullable : required) findings.invalid.push(`${path}: may not be ${String(value)}`);
    return value;
  }

  getInitialValue(): unknown {
    const { initial, required } = this.options;
    if (initial !== undefined) return deepClone(resolved(initial));
    return required ? this.empty() : undefined;
  }

  protected empty(): unknown {
    return this.options.nullable ? null : undefined;
  }

  protected checkChoice(value: string | number, path: string, findings: Findings): void {
    const choices = resolved(this.options.choices);
    if (choices === undefined || (isList(choices) ? choices.includes(value) : value in asData(choices))) return;
    findings.invalid.push(`${path}: ${String(value)} is not a valid choice`);
  }

  protected abstract cast(value: unknown, path: string, findings: Findings): unknown;
}

export class NumberField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { nullable: options.choices === undefined }, ["integer", "min", "max", "choices"]);
  }

  protected cast(value: unknown, path: string, findings: Findings): unknown {
    const { integer, min = -Infinity, max = Infinity, nullable } = this.options;
    if (value === "" && nullable) return null;
    const number = Math.min(max, Math.max(min, integer ? Math.round(Number(value)) : Number(value)));
    if (Number.isFinite(number)) this.checkChoice(number, path, findings);
    else findings.invalid.push(`${path}: must be a finite number`);
    return number;
  }
}

export class StringField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { blank: options.choices === undefined, trim: true }, ["blank", "trim", "choices"]);
  }

  protected override empty(): unknown {
    return this.options.blank && !this.options.nullable ? "" : super.empty();
  }

  protected cast(value: unknown, path: string, findings: Findings): unknown {
    const text = this.options.trim ? String(value).trim() : String(value);
    if (text !== "") this.checkChoice(text, path, findings);
    else if (!this.options.blank) {
      if (this.options.nullable) return null;
      findings.invalid.push(`${path}: may not be a blank string`);
    }
    return text;
  }
}

export class HTMLField extends StringField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, blank: true, ...options });
  }
}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { required: true, initial: false });
  }

  protected cast(value: unknown): unknown {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

/** Takes any value that JSON can hold. */
export class AnyField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { required: true, nullable: true });
  }

  protected cast(value: unknown): unknown {
    return JSON.parse(JSON.stringify(value));
  }
}

export class ObjectField extends DataField {
  constructor(options: FieldOptions = {}) {
    super(options, { required: true });
  }

  protected override empty(): unknown {
    return this.options.nullable ? null : {};
  }

  /** Through JSON, as on the way to the server: a Set or an `undefined` does not survive. */
  protected cast(value: unknown, _path: string, _findings: Findings): unknown {
    return isData(value) ? JSON.parse(JSON.stringify(value)) : {};
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = element;
  }

  protected override cast(value: unknown, path: string, findings: Findings): unknown {
    const given = asData(value);
    const entries = Object.entries(Object.keys(given).some((key) => key.includes(".")) ? expandObject(given) : given);
    return Object.fromEntries(
      entries.map(([key, each]) => [key, this.element.clean(each, `${path}.${key}`, findings)]),
    );
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options, { required: true });
    this.element = element;
  }

  protected override empty(): unknown {
    return [];
  }

  protected cast(value: unknown, path: string, findings: Findings): unknown {
    let list: unknown[] = isList(value) ? value : [value];
    if (value instanceof Set) list = [...(value as Set<unknown>)];
    else if (isData(value)) {
      findings.lost.push(`${path} is an array: a write by index replaces all of it`);
      list = [];
      for (const [key, each] of Object.entries(value)) if (/^\d{1,4}$/.test(key)) list[Number(key)] = each;
    }
    return Array.from(list, (each, index) => this.element.clean(each, `${path}.${String(index)}`, findings));
  }
}

const adopted = new WeakSet<DataField>();

export class SchemaField extends DataField {
  readonly fields: Record<string, DataField>;

  constructor(fields: Record<string, DataField>, options: FieldOptions = {}) {
    super(options, { required: true });
    this.fields = fields;
    for (const [name, field] of Object.entries(fields)) {
      if (adopted.has(field)) throw new Error(`The field "${name}" already belongs to another schema.`);
      adopted.add(field);
    }
  }

  getField(path: string): DataField | undefined {
    const step = (field: DataField | undefined, key: string): DataField | undefined =>
      field instanceof SchemaField ? field.fields[key] : undefined;
    return path.split(".").reduce(step, this);
  }

  protected override empty(): unknown {
    return {};
  }

  protected cast(value: unknown, path: string, findings: Findings): Data {
    const given = asData(value);
    const prefix = path && `${path}.`;
    const result: Data = {};
    for (const [key, field] of Object.entries(this.fields)) {
      const cleaned = field.clean(given[key], prefix + key, findings);
      if (cleaned !== undefined) result[key] = cleaned;
    }
    for (const key of Object.keys(given)) {
      if (!Object.hasOwn(this.fields, key)) findings.lost.push(`${prefix}${key} is not in the schema, and is dropped`);
    }
    return result;
  }
}

/** The paths of the HTML fields under a field, spelt as a manifest spells them. */
export function htmlPaths(field: DataField, path: string[] = []): string[] {
  if (field instanceof HTMLField) return [path.join(".")];
  if (field instanceof ArrayField || field instanceof TypedObjectField) return htmlPaths(field.element, [...path, "*"]);
  if (!(field instanceof SchemaField)) return [];
  return Object.entries(field.fields).flatMap(([key, inner]) => htmlPaths(inner, [...path, key]));
}
