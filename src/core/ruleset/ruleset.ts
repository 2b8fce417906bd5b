import type { AbilityRules } from "../cards/abilities/rules.ts";
import type { CardKind } from "../cards/card.ts";
import type { ActionCall } from "../cards/offer.ts";
import type { Settings } from "../foundry/settings.ts";
import type { Importer } from "../import/importer.ts";
import type { PowerReader } from "../import/power.ts";
import type { ActorModel } from "../models/actor.ts";
import type { ModelClass } from "../models/base.ts";
import { ContainerModel } from "../models/container.ts";
import type { Currency } from "../models/currency.ts";
import type { ItemModel } from "../models/item.ts";
import type { Migration } from "../models/migration.ts";
import type { SharedPool } from "../models/shared-pool.ts";
import type { Conversions } from "../rules/conversion/conversion.ts";
import type { Role } from "../rules/roles.ts";
import type { ActorSheetDefinition } from "../ui/sheet-definition.ts";
import type { AbilityPlay } from "./abilities.ts";
import type { Action } from "./action.ts";
import type { Creation } from "./creation/step.ts";
import type { Forecaster } from "./forecast.ts";
import type { GmTools } from "./gm-tools.ts";
import type { PartyView } from "./party.ts";
import type { RollProvider } from "./rolls.ts";

/** Declares one actor subtype. */
export interface ActorKind {
  model: ModelClass<ActorModel>;
  /** The size of its sheet's window. */
  size: { width: number; height: number };
  /** Decides its token's disposition, its place in the party, and whether it imports as an NPC. */
  role: Role;
  /**
   * A linked token shares its actor's wounds; by default, all but an NPC's are. `bars` are the paths of the tracks that
   * a bar may show, and a new token shows the first two.
   */
  token: { linked?: boolean; bars: readonly string[] };
}

/** Declares a ruleset's container, which core draws. */
export const CONTAINER: ActorKind = {
  model: ContainerModel,
  role: "container",
  size: { width: 520, height: 560 },
  token: { bars: [] },
};

/** Declares a status icon for tokens. */
export interface Status {
  id: string;
  /** A translation key. */
  name: string;
  /** A file under assets/. */
  icon: string;
  /** Set by hand from the token. The others follow the model's `statuses()`, and cannot be toggled. */
  manual?: boolean;
  /** A stored boolean that `statuses()` reads. The token toggles it, so cards and users set the same condition. */
  path?: string;
}

/** Describes one combatant's turn. */
export interface Turn {
  combat: Combat.Implementation;
  combatant: Combatant.Implementation;
  round: number;
  /** The same whenever this turn comes up again, as after a rewind: give it to `postCard` as `once`. */
  id: string;
}

/** Says how a ruleset orders combatants, and what happens at each turn and round. */
export interface TurnOrder {
  /**
   * Gives a combatant's sort key, which must be the same on every client. Keys are compared number by number, lowest
   * first. Initiative, then name, breaks ties.
   */
  rank(combatant: Combatant.Implementation): number[];
  /** Rolls a combatant's initiative. Absent when the game has no initiative. */
  rollInitiative?(combatant: Combatant.Implementation): Promise<unknown>;
  /** Runs as a combatant's turn starts, on one tab: the writer of its actor. */
  onTurn?(turn: Turn): Promise<unknown>;
  /** Runs for each combatant as a round starts, on the writer of its actor. */
  onRound?(turn: Turn): Promise<unknown>;
}

/** Declares a game's calendar, at a time of which an effect can end. A shared pool must hold the time. */
export interface Clock {
  /** Gives the time, as a count of the clock's smallest unit. */
  now(): number;
  /** Words a time. */
  text(time: number): string;
  /** The units in which a duration may be typed, smallest first. `label` is a translation key. */
  units: readonly { label: string; size: number }[];
}

/** Describes a button that the ruleset adds to the on-screen tracker, and names the action that it runs. */
export interface Tool extends ActionCall {
  id: string;
  /** A translation key. */
  label: string;
  /** A file under assets/. */
  icon: string;
  gmOnly?: boolean;
}

/** Holds the part of a ruleset that loads on first use, as one script file. */
export interface Gameplay {
  actions: Readonly<Record<string, Action>>;
  /** The sheet of each actor type. */
  sheets: Readonly<Record<string, ActorSheetDefinition<ActorModel>>>;
  /** What sheets, requests, macros, commands, links and the API can roll. */
  rolls: RollProvider;
  /** Lists the attacks of an actor that rolls nothing, for its token's HUD. */
  unrolledAttacks?(actor: ActorModel): (ActionCall & { name: string })[];
  /** The ruleset's section of the party view. */
  party?: PartyView;
  /** Amending, harm with no roll and timed effects. */
  gmTools?: GmTools;
  /** How its fights are forecast. */
  forecaster?: Forecaster;
  /** How its abilities roll, where core's own way will not do. */
  abilities?: AbilityPlay;
  /** The steps of guided creation. */
  creation?: Creation;
  /** Loads the synonyms and parsers for importing. Without them, NPCs and items import by their fields' labels. */
  importer?(): Promise<{ importer: Importer }>;
  /** Loads the reader that turns a pasted rules text into abilities. */
  powers?(): Promise<{ readPower: PowerReader }>;
}

/**
 * Holds what Foundry needs of a ruleset at start-up. Its words are under `QUINTE.<id>`, and its subtypes begin with its
 * id.
 */
export interface Ruleset {
  id: string;
  actors: Readonly<Record<string, ActorKind>>;
  items: Readonly<Record<string, ModelClass<ItemModel>>>;
  cards: readonly CardKind[];
  settings: Settings;
  /** Absent in a game that has no money. */
  currency?: Currency;
  /** The words of its abilities. Without them, its items have none. */
  abilities?: AbilityRules;
  turns: TurnOrder;
  clock?: Clock;
  /** Its scenes are made of sequences, such as one fight, and an effect may last for one. */
  sequences?: boolean;
  pools?: readonly SharedPool[];
  statuses?: readonly Status[];
  tools?: readonly Tool[];
  /** Its chat command is its id, or one of these. */
  aliases?: readonly string[];
  /** The actor type that guided creation makes. */
  creates?: string;
  load(): Promise<{ gameplay: Gameplay }>;
  migrations?: readonly Migration[];
  /** What brings its format 1 documents to format 2, where a change reaches beyond one document's own fields. */
  conversions?: Conversions;
  /** Runs at Foundry's `init`, for hooks of the ruleset's own. */
  init?(): void;
}
