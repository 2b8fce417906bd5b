// What a ruleset tells core so that requests, the party view, macros, commands, links and the API can play it.
import type { Click } from "../apps/events.ts";
import type { Class } from "../foundry/references.ts";
import type { ActorModel } from "../models/actor.ts";
import type { CardLink } from "../models/card.ts";

/** A translation key, or a name that a user typed. */
export interface Named {
  key?: string;
  name?: string;
}

export interface Rollable extends Named {
  /** Macros store it, so it must not change. */
  id: string;
  /** A roll joins one rollable of a group at most, such as a skill and a drive. */
  group: string;
  /** The id of the owned item behind it. */
  item?: string;
  /** A weapon goes with nothing else, and is neither requested nor veiled. An `action` takes no numbers either. */
  kind?: "weapon" | "action";
}

export interface RollStart {
  /** The id chosen in each group. */
  what: Readonly<Record<string, string | undefined>>;
  difficulty?: number;
  /** The difficulty is for GMs' eyes: give its lines `secret: VEIL`, and show no odds against it. */
  veiled: boolean;
  modifier: number;
  quick: boolean;
  link?: CardLink;
}

export interface KeyNumber {
  label: string;
  value: number | string;
  max?: number;
}

export interface Table<M extends ActorModel = ActorModel> {
  /** The actors that roll. */
  model: Class<M>;
  /** The translation key of each group that a request may name, in the order of a roll's title. */
  groups: Readonly<Record<string, string>>;
  /** What a group means when a request names nothing of it, where that is not left to the player. */
  blanks?: Readonly<Record<string, string>>;
  difficulty: {
    min: number;
    max: number;
    usual: number;
    /** Difficulties are written with a sign. */
    signed?: boolean;
    /** Its names, if the game has some. */
    level?(difficulty: number): Named;
  };
  /** With no actor, what a GM can ask of anyone. */
  rollables(actor: M | null): Rollable[];
  /** The ids that a button of the sheet rolls, or null if it rolls nothing. */
  clicked(actor: M, click: Pick<Click, "action" | "data">): (string | undefined)[] | null;
  /** Resolves once the card is made or the dialog dismissed. */
  roll(actor: M, start: RollStart): Promise<unknown>;
  numbers(actor: M): KeyNumber[];
  /** What the table shares, beyond the tracker's counters. */
  shared?(): KeyNumber[];
  /** Both are the GM's, for the whole party, and post cards so that they can be undone. */
  rest(): Promise<unknown>;
  award(): Promise<unknown>;
  /** A translation key, where "Rest" is not the game's word. */
  restLabel?: string;
}
