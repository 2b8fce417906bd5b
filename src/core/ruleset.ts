import type { CardKind } from "./cards/kind.ts";
import type { Creation } from "./creation/step.ts";
import type { SharedPool } from "./foundry/pools.ts";
import type { Settings } from "./foundry/settings.ts";
import type { Importer } from "./import/importer.ts";
import type { Migration } from "./migrations/migration.ts";
import type { ActorModel } from "./models/actor.ts";
import type { ModelClass } from "./models/base.ts";
import type { ItemModel } from "./models/item.ts";
import type { Referee } from "./referee/contract.ts";
import type { ActorSheetDefinition } from "./sheets/definition.ts";
import type { Table } from "./table/table.ts";

/** A sheet's code loads when it first opens. */
export interface LazySheet {
  size: { width: number; height: number };
  load(): Promise<ActorSheetDefinition<ActorModel>>;
}

export interface ActorKind {
  model: ModelClass<ActorModel>;
  sheet: LazySheet;
  /** A linked token shares its actor's wounds; an unlinked one has its own. `bars` are paths to tracks. */
  token: { linked: boolean; bars: readonly string[] };
}

export interface Status {
  id: string;
  /** A translation key. */
  name: string;
  /** A file under assets/. */
  icon: string;
  /** Set by hand from the token. The others follow the model's `statuses()`, and cannot be toggled. */
  manual?: boolean;
  /** A stored boolean that `statuses()` reads. The token toggles it, so cards and hands set one condition. */
  path?: string;
}

export interface Turn {
  combat: Combat.Implementation;
  combatant: Combatant.Implementation;
  round: number;
  /** The same whenever this turn comes up again, as after a rewind: give it to `postCard` as `once`. */
  id: string;
}

export interface TurnOrder {
  /** Compared number by number, lowest first; initiative, then name, breaks ties. The same on every client. */
  rank(combatant: Combatant.Implementation): number[];
  /** Absent when the game has no initiative. */
  rollInitiative?(combatant: Combatant.Implementation): Promise<unknown>;
  /** Both run on one tab: the writer of the combatant's actor. */
  onTurn?(turn: Turn): Promise<unknown>;
  onRound?(turn: Turn): Promise<unknown>;
}

/** A button that the ruleset adds to the on-screen tracker. */
export interface Tool {
  id: string;
  /** A translation key. */
  label: string;
  /** A file under assets/. */
  icon: string;
  gmOnly?: boolean;
  run(): unknown;
}

/** Everything that a ruleset offers. Its words are under `QUINTE.<id>`, and its subtypes begin with its id. */
export interface Ruleset {
  id: string;
  actors: Readonly<Record<string, ActorKind>>;
  items: Readonly<Record<string, ModelClass<ItemModel>>>;
  cards: readonly CardKind[];
  settings: Settings;
  turns: TurnOrder;
  pools?: readonly SharedPool[];
  statuses?: readonly Status[];
  tools?: readonly Tool[];
  /** Amending, harm with no roll and timed effects. `amends` lists the cards that have an amender. */
  referee?: { amends: readonly CardKind[]; load(): Promise<Referee> };
  /** Guided creation: the actor type that it makes, and its steps. */
  creation?: { type: string; load(): Promise<Creation> };
  /** Requests, the party view, macros, links and the API. Its chat command is its id, or one of `aliases`. */
  table?: { aliases?: readonly string[]; load(): Promise<{ table: Table }> };
  /** Synonyms and parsers for importing. Without them, its NPCs and items import by their fields' labels. */
  importer?(): Promise<{ importer: Importer }>;
  migrations?: readonly Migration[];
  /** Runs at Foundry's `init`, for hooks of the ruleset's own. */
  init?(): void;
}
