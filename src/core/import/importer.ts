// What a ruleset tells the reader. All of it is optional: a type's schema and labels are enough to import it.
import type { EffectRecord } from "../rules/effect.ts";
import type { Data } from "../rules/paths.ts";
import type { Role } from "../rules/roles.ts";
import type { Field, Schema } from "../rules/schema.ts";
import type { Given } from "./given.ts";
import type { Lexicon } from "./lexicon.ts";
import type { NameIndex } from "./names.ts";
import type { Peer } from "./peers/peer.ts";
import type { Details, Problem } from "./problems.ts";
import type { Steps } from "./steps.ts";
import type { Table } from "./table.ts";

/** Names the two kinds of document that can be imported. */
export type DocumentName = "Actor" | "Item";

/** Describes an actor or an item, as `create` takes it. */
export interface Entry {
  name: string;
  type: string;
  img?: string;
  system: Data;
  items?: Entry[];
  /** The id that it had in Foundry. It keeps it if it is free. The fields below also come from a Foundry document. */
  _id?: string;
  prototypeToken?: Data;
  /** Its effects, with all that a list in `system` cannot say. */
  wholeEffects?: EffectRecord[];
  /** The names of the folders that it lay in, from the top. */
  folders?: string[];
  /** It lay in a world, and not in a pack. */
  inWorld?: boolean;
  /** Its `system` holds what belongs to play too. */
  whole?: boolean;
}

/** Gives the value of a cell's field, whole or in part, or throws with `fail`. It may set other fields on the draft. */
export type CellParser = (text: string, draft: Draft) => unknown;

/**
 * Says how to read one type of item or NPC. Paths hold no positions: `modes.damage`. Synonyms are parted by a comma and
 * a space.
 */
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
  /** Other names for a file, a sheet or a folder that holds this kind. */
  names?: string;
  /** Tells whether a row of unknown kind has this kind's shape. By default, one that fills all that it `needs` does. */
  recognises?(row: Filled): boolean;
  /** Names the folder that an entry goes to, in the compendium of a bundle. */
  folder?(system: Data, kind: KindInfo): string;
  /** Runs on each row once its cells are read. */
  finish?(draft: Draft): void;
  /** Does for the `system` of an actor's item, as a file lists it, what `finish` does for a row. */
  finishOwned?(name: string, system: Data): Data;
  /** Reads stat blocks. Null if the text holds none. `header` names the column of a field. */
  blocks?(text: string, header: (id: string) => string): Steps<Table | null>;
  /** An actor's items as the text of an extra field, for an export. It is used only where it reads back the same. */
  spell?: { field: string; text(items: readonly Entry[]): string };
}

/** Says which of a kind's fields a row fills. */
export interface Filled {
  has: (id: string) => boolean;
  /** Counts the cells that fill a field or its parts. */
  count: (id: string) => number;
  /** How many of its cells fill none. */
  unknown: number;
  /** The name of its file or its list says what it holds. */
  named: boolean;
}

/** Describes a field that holds one of a list of values. */
export type Choice = Extract<Field, { kind: "choice" }>;

/** Describes a field that a column can fill. */
export interface Target {
  /** A field's path with no positions, or one of `OWN`. */
  id: string;
  label: string;
  shape: Field;
  /** The list whose entries hold it. Each column that goes to it fills another entry. */
  list?: string;
  /** Words that may stand beside a number. */
  units: string[];
  /** Known by its path alone, and offered to nobody. */
  hidden: boolean;
}

/** Describes one type of item or NPC to the code that reads its cells. */
export interface KindInfo {
  readonly ruleset: string;
  readonly type: string;
  readonly document: DocumentName;
  readonly label: string;
  /** Its names in every language. */
  readonly titles: string[];
  /** The stored fields that a file may set. */
  readonly shape: Field;
  /** The stored fields that a Foundry document may set, which include those that belong to play. */
  readonly whole: Field;
  /** Null for an item. */
  readonly role: Role | null;
  /** The path of its rich text. */
  readonly prose: "notes" | "description";
  readonly rules: KindRules;
  readonly words: Lexicon;
  /** All the kinds of its ruleset. */
  readonly siblings: readonly KindInfo[];
  /** The fields that a column can fill, by id and by header. */
  readonly targets: { readonly byId: ReadonlyMap<string, Target>; readonly names: NameIndex<Target> };
  /** Tells whether `name` is one of its names. */
  isCalled(name: string): boolean;
  /** Finds the value that `text` names, by its id, its label in either language or a synonym. */
  choose(shape: Choice, text: string): string | undefined;
  /** Gives the label of one value of a choice. */
  labelOf(shape: Choice, value: string): string;
}

/** Collects the values of one row as its cells are read. It holds only what has been given so far. */
export interface Draft {
  readonly kind: KindInfo;
  /** The header of each field that the file has a column for, empty in this row or not. */
  readonly mapped: ReadonlyMap<string, string>;
  readonly problems: Problem[];
  readonly items: Entry[];
  /** The fields that were set from another field's cell. */
  readonly joined: string[];
  name: string;
  img: string;
  /** The header of the cell being read. */
  column: string | undefined;
  /** The description so far. */
  readonly prose: string;
  /** Reads the value given so far at `path`. */
  get(path: string): unknown;
  /** Sets a field. Objects merge, so that a value may come in parts. A number in the path is a position in a list. */
  set(path: string, value: unknown): void;
  /** Sets a field from the cell of another, as when "Claws: Melee | 1d8" holds a whole attack. */
  also(path: string, value: unknown): void;
  /** Sets a field unless the row gave it. */
  offer(path: string, value: unknown): void;
  /** Gives the entries of a list, without the gaps that empty cells leave. */
  list(path: string): unknown[];
  /** Adds entries to the end of a list. */
  append(path: string, ...entries: unknown[]): void;
  /** Reads `text` as a value of the field at `id`. */
  parse(id: string, text: string): unknown;
  /** Adds to the end of the description. */
  describe(html: string): void;
  /** Gives an actor an item of one of its ruleset's types. */
  addItem(type: string, name: string, system: Data): void;
  /** Starts another entry that this row holds, as a subclass holds a card for each stage. Fill it with `also`. */
  another(type: string, name: string): Draft;
  /** Records a warning, by default on the cell being read. */
  warn(code: string, details?: Details, column?: string): void;
  /** Builds the document, with defaults for whatever was not given. */
  entry(): Entry;
}

/** Holds a ruleset's synonyms and parsers for importing. */
export interface Importer {
  /** For every kind that has the field. */
  shared?: Pick<KindRules, "synonyms" | "cells" | "omit">;
  /** Other words for a choice's value. */
  values?: Record<string, string>;
  /** By subtype. */
  kinds?: Record<string, KindRules>;
  /** The names of the lists in a bundle that are of no kind, and could pass for one. */
  foreign?: string;
  /** Completes the entries of a bundle with what they say of each other. */
  link?(rows: readonly { entry: Entry | null; given: Given }[]): void;
  /** The other Foundry systems for this game, whose documents it converts. */
  peers?: readonly Peer[];
}

/** Pairs a subtype with its schema. */
export interface TypeShape {
  type: string;
  document: DocumentName;
  schema: Schema;
  role?: Role;
}

/** Holds what the reader needs of a ruleset's models, as plain data. */
export interface RulesetShapes {
  id: string;
  types: TypeShape[];
}

interface Modelled {
  id: string;
  actors: Readonly<Record<string, { role: Role; model: { shape: Schema } }>>;
  currency?: object;
  items: Readonly<Record<string, { shape: Schema }>>;
}

/** Lists a ruleset's NPCs, its other actors, then its items. A game with no money has no purse or price to import. */
export function shapesOf({ id, actors, items, currency }: Modelled): RulesetShapes {
  const typed = Object.entries(actors).map(([type, { model, role }]) => ({ type, role, shape: model.shape }));
  const [npcs, others] = [typed.filter(({ role }) => role === "npc"), typed.filter(({ role }) => role !== "npc")];
  const used = (shape: Schema): Schema =>
    Object.fromEntries(Object.entries(shape).filter(([key]) => !!currency || !["money", "price"].includes(key)));
  return {
    id,
    types: [
      ...[...npcs, ...others].map(({ type, role, shape }): TypeShape => ({
        type,
        document: "Actor",
        schema: used(shape),
        role,
      })),
      ...Object.entries(items).map(([type, { shape }]): TypeShape => ({ type, document: "Item", schema: used(shape) })),
    ],
  };
}
