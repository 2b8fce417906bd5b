// What a ruleset tells the reader. All of it is optional: a type's schema and labels are enough to import it.
import type { Data } from "../rules/paths.ts";
import type { Schema } from "../rules/schema.ts";
import type { Draft } from "./draft.ts";
import type { Table } from "./table.ts";

export type DocumentName = "Actor" | "Item";

/** An actor or an item, as `create` takes it. */
export interface Entry {
  name: string;
  type: string;
  img?: string;
  system: Data;
  items?: Entry[];
}

/** Gives the value of a cell's field, whole or in part, or throws with `fail`. It may set other fields on the draft. */
export type CellParser = (text: string, draft: Draft) => unknown;

/** Paths hold no positions: `modes.damage`. Synonyms are parted by a comma and a space. */
export interface KindRules {
  /** Fields that a file may give and no document stores, for `finish`. Labels are under `QUINTE.<id>.import.fields`. */
  extra?: Schema;
  /** Other headers for a field. Where two fields share one, the values decide, then the order here. */
  synonyms?: Record<string, string>;
  cells?: Record<string, CellParser>;
  /** The stored fields that a column sets besides its own. A second import brings them up to date too. */
  fills?: Record<string, readonly string[]>;
  /** Fields that belong to play, and are neither imported nor exported. */
  omit?: readonly string[];
  /** The fields to keep, for a type where most belong to play. */
  only?: readonly string[];
  /** Fields whose default would be a guess. */
  needs?: readonly string[];
  /** Runs on each row once its cells are read. */
  finish?(draft: Draft): void;
  /** Reads stat blocks. Null if the text holds none. `header` names the column of a field. */
  blocks?(text: string, header: (id: string) => string): Table | null;
  /** An actor's items as the text of an extra field, for an export. It is used only where it reads back the same. */
  spell?: { field: string; text(items: readonly Entry[]): string };
}

export interface Importer {
  /** For every kind that has the field. */
  shared?: Pick<KindRules, "synonyms" | "cells" | "omit">;
  /** Other words for a choice's value. */
  values?: Record<string, string>;
  /** By subtype. */
  kinds?: Record<string, KindRules>;
}

export interface TypeShape {
  type: string;
  document: DocumentName;
  schema: Schema;
}

/** What the reader needs of a ruleset's models, as plain data. */
export interface RulesetShapes {
  id: string;
  types: TypeShape[];
}

interface Modelled {
  id: string;
  actors: Readonly<Record<string, { model: { shape: Schema }; token: { linked: boolean } }>>;
  items: Readonly<Record<string, { shape: Schema }>>;
}

/** A ruleset's NPCs, which are the actors with unlinked tokens, then its items. */
export function shapesOf({ id, actors, items }: Modelled): RulesetShapes {
  const npcs = Object.entries(actors).filter(([, { token }]) => !token.linked);
  return {
    id,
    types: [
      ...npcs.map(([type, { model }]): TypeShape => ({ type, document: "Actor", schema: model.shape })),
      ...Object.entries(items).map(([type, { shape }]): TypeShape => ({ type, document: "Item", schema: shape })),
    ],
  };
}
