import { toSchema } from "../foundry/fields.ts";
import { fieldLabel } from "../foundry/i18n.ts";
import { notifyRefusal } from "../foundry/notify.ts";
import { formatSetting } from "../foundry/settings.ts";
import { holdOldFields, type OldFields } from "../rules/conversion/old-fields.ts";
import type { Data } from "../rules/paths.ts";
import { refuse } from "../rules/refusal.ts";
import { field, type Schema } from "../rules/schema.ts";
import type { Form } from "./form.ts";
import { convert, type Migration } from "./migration.ts";
import { scopeOf } from "./scope.ts";

/** Stands for the class of a data model, with its schema and its migrations. */
export type ModelClass<M> = (new (...args: never[]) => M) & {
  shape: Schema;
  migrations: readonly Migration[];
  oldFields: readonly OldFields[];
};

/** Defines the fields that every model stores. */
export const COMMON = {
  /** Set on a document that a migration could not convert, so that it is never written over. */
  unconverted: field.bool(),
  /** Holds the fields of a document that is still in format 1, until it is converted. */
  format1: field.nullable(field.json()),
};

// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- fields are typed from our own schemas
type NoFields = {};

/**
 * Holds what actor, item and card models share. Forms and plans work from `stored`, so no derived value is saved back.
 */
export class Model extends foundry.abstract.TypeDataModel<
  NoFields,
  Actor.Implementation | Item.Implementation | ChatMessage.Implementation
> {
  static shape: Schema = COMMON;
  static migrations: readonly Migration[] = [];

  /** What format 2 removes or changes. Empty for a subtype that has no conversion. */
  static oldFields: readonly OldFields[] = [];

  declare unconverted: boolean;
  declare format1: object | null;

  static override defineSchema(): ReturnType<typeof toSchema> {
    return toSchema(this.shape);
  }

  static override migrateData(source: Data): Data {
    if (this.oldFields.length > 0) holdOldFields(source, this.oldFields);
    convert(source, this.migrations);
    return source;
  }

  /** Whether the GM has yet to convert it. A change made now could be lost, or converted a second time. */
  get awaitsConversion(): boolean {
    return this.format1 !== null && formatSetting.get() < 2;
  }

  protected override _preUpdate(): Promise<boolean | undefined> {
    if (game.user.isGM || !this.awaitsConversion) return Promise.resolve(undefined);
    notifyRefusal(refuse("awaitsConversion"));
    return Promise.resolve(false);
  }

  /** The data as stored, before any Active Effect. */
  get stored(): Data {
    return this._source;
  }

  /** This model as it is now. Foundry may build a new one at any update, so read this after every wait. */
  get current(): this {
    const system: unknown = this.parent.system;
    return system as this;
  }

  get scope(): string {
    return scopeOf(this.parent.type);
  }

  get form(): Form {
    const { shape } = this.constructor as typeof Model;
    const labels = `QUINTE.${this.scope}.fields`;
    return {
      shape: field.object(shape),
      data: this.stored,
      label: (name) => fieldLabel(labels, name),
      shows: (path) => this.shows?.(path) ?? true,
    };
  }

  /** Lets a model keep a field out of its form, always or while it does not apply. */
  shows?(path: string): boolean;
}

/** Makes a subclass of `Base` that stores `schema` too. */
export function withFields<M = Model>(Base: ModelClass<Model>, schema: Schema): ModelClass<M> {
  class WithFields extends Base {
    static override shape = { ...Base.shape, ...schema };
  }
  return WithFields as ModelClass<Model> as ModelClass<M>;
}
