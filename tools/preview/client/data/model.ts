import { asData, deepClone, isData, type Data } from "../../shared/data.ts";
import type { Document } from "../documents/document.ts";
import { Findings, SchemaField, type DataField } from "./fields.ts";

const schemas = new WeakMap<object, SchemaField>();

export function schemaOf(model: { defineSchema(): Record<string, DataField> }): SchemaField {
  const schema = schemas.get(model) ?? new SchemaField(model.defineSchema());
  schemas.set(model, schema);
  return schema;
}

export function assertValid(what: string, { invalid }: Findings): void {
  if (invalid.length > 0) throw new Error(`${what} validation errors: ${invalid.join("; ")}`);
}

/** Runs on stored data, on new data and on partial updates alike. */
export function migrate(model: typeof TypeDataModel, source: Data): Data {
  const migrated: unknown = model.migrateData(source);
  if (!isData(migrated)) throw new Error(`${model.name}.migrateData must return its source.`);
  return migrated;
}

/** Marks data that its document has already cleaned. */
export const CLEAN = Symbol("clean");

/** What a model may define to take part in its document's life. */
export interface ModelEvents {
  _preCreate?(data: Data, options: Data, user: Document): Promise<unknown>;
  _preUpdate?(changes: Data, options: Data, user: Document): Promise<unknown>;
  _preDelete?(options: Data, user: Document): Promise<unknown>;
  _onCreate?(data: Data, options: Data, userId: string): void;
  _onUpdate?(changed: Data, options: Data, userId: string): void;
  _onDelete?(options: Data, userId: string): void;
  prepareBaseData?(): void;
  prepareDerivedData?(): void;
  renderHTML?(options: Data): Promise<HTMLElement>;
}

export class TypeDataModel {
  declare readonly _source: Data;
  declare readonly parent: Document | null;

  constructor(data: Data = {}, context: { parent?: Document; [CLEAN]?: boolean } = {}) {
    let source = data;
    if (!context[CLEAN]) {
      const findings = new Findings();
      source = asData(new.target.schema.clean(migrate(new.target, deepClone(data)), "", findings));
      assertValid(new.target.name, findings);
    }
    Object.defineProperties(this, { _source: { value: source }, parent: { value: context.parent ?? null } });
    Object.assign(this, deepClone(source));
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    return schemaOf(this);
  }

  static migrateData(source: Data): Data {
    return source;
  }

  get schema(): SchemaField {
    return (this.constructor as typeof TypeDataModel).schema;
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    return Object.fromEntries(
      Object.keys(this._source).map((key) => [key, deepClone<unknown>(Reflect.get(this, key))]),
    );
  }

  toJSON(): Data {
    return this.toObject();
  }
}

// Subclasses call these through `super`; in Foundry too they do nothing.
for (const name of ["prepareBaseData", "prepareDerivedData", "_onCreate", "_onUpdate", "_onDelete"]) {
  Object.defineProperty(TypeDataModel.prototype, name, { value: () => undefined, writable: true });
}
for (const name of ["_preCreate", "_preUpdate", "_preDelete"]) {
  Object.defineProperty(TypeDataModel.prototype, name, { value: () => Promise.resolve(), writable: true });
}
