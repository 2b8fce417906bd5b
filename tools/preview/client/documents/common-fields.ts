import { LEVELS } from "../../shared/protocol.ts";
import { BooleanField, NumberField, ObjectField, SchemaField, StringField, type DataField } from "../data/fields.ts";

export type Fields = Record<string, DataField>;

export const optionalText = (): StringField =>
  new StringField({ required: true, nullable: true, blank: false, initial: null });
export const optionalNumber = (): NumberField => new NumberField({ required: true, initial: null });
export const text = (initial = ""): StringField => new StringField({ required: true, initial });
export const whole = (initial = 0): NumberField =>
  new NumberField({ required: true, nullable: false, integer: true, initial });
export const real = (initial = 0): NumberField => new NumberField({ required: true, nullable: false, initial });
export const flag = (initial = false): BooleanField => new BooleanField({ initial });

export function baseFields(): Fields {
  const _stats = new SchemaField({
    coreVersion: optionalText(),
    systemId: optionalText(),
    systemVersion: optionalText(),
    createdTime: optionalNumber(),
    modifiedTime: optionalNumber(),
    lastModifiedBy: optionalText(),
    compendiumSource: optionalText(),
    duplicateSource: optionalText(),
    exportSource: new ObjectField({ nullable: true, initial: null }),
  });
  return { _id: optionalText(), flags: new ObjectField(), _stats };
}

/** For the documents that a directory lists. */
export function listedFields(): Fields {
  return {
    ...baseFields(),
    name: new StringField({ required: true, blank: false }),
    folder: optionalText(),
    sort: whole(),
    ownership: new ObjectField({ initial: { default: LEVELS.NONE } }),
  };
}

export function typedFields(initial?: string): Fields {
  return { type: new StringField({ required: true, blank: false, initial }), system: new ObjectField() };
}

/** What a placed token and a prototype share. */
export function tokenFields(primaryBar: string | null): Fields {
  const bar = (initial: string | null): SchemaField =>
    new SchemaField({ attribute: new StringField({ required: true, nullable: true, blank: false, initial }) });
  return {
    name: text(),
    actorLink: flag(),
    width: real(1),
    height: real(1),
    displayName: whole(),
    displayBars: whole(),
    disposition: new NumberField({ required: true, choices: [-2, -1, 0, 1], initial: -1 }),
    texture: new SchemaField({ src: optionalText() }),
    // A new token is blind, and turns as it moves (the types, `BaseToken`).
    sight: new SchemaField({ enabled: flag() }),
    lockRotation: flag(),
    rotation: whole(),
    bar1: bar(primaryBar),
    bar2: bar(null),
    flags: new ObjectField(),
  };
}
