import * as v from "valibot";
import type { Named } from "../rules/modifier.ts";
import { field, type Schema } from "../rules/schema.ts";
import { COMMON, Model } from "./base.ts";
import type { Ref } from "./lookup.ts";
import { PLAYED, type Played } from "./played.ts";

/**
 * Says how a card follows another. Answers to one step are rivals, and one counts. A replacement, such as a reroll, is
 * an answer that also takes its parent's place. An extension carries the same roll to other targets.
 */
export interface CardLink {
  card: string;
  step: string;
  mode: "answer" | "replace" | "extend";
}

/** Records what a GM changed in the card that this one replaces. */
export interface Amendment {
  /** Who made the roll, and keeps its author's rights. */
  author: string;
  /** `label` is a translation key; `secret` is the UUID of a foe whose number it is, or "". */
  changes: { label: string; from: Named | number | null; to: Named | number; secret: string }[];
  /** The steps that stay as the earlier card applied them, and that this one does not offer. */
  settled: string[];
  /** The ids of the answers that still hold, and now follow this card. */
  kept: string[];
}

/** Records how far a target stood on the map when the card was made. */
export interface Distance extends Ref {
  /** The UUID of the target's token. */
  token: string;
  /** In the scene's `units`. */
  distance: number;
  units: string;
  /** The ruleset's name for that range. */
  band?: string;
  /** It was out of range, and the user went ahead. */
  beyond?: boolean;
}

const DISTANCE = field.object({
  uuid: field.id(),
  name: field.text(),
  token: field.id(),
  distance: field.number(),
  units: field.text(),
  band: field.text(),
  beyond: field.bool(),
});

/** Holds what a card stores in its message's `system`. */
export interface CardSource<D = object> {
  actor: Ref | null;
  link: CardLink | null;
  /** What the card's journal keys are made from. Rivals and extensions share it. */
  slot: string;
  /** Keys of the changes that had nothing to change when the card was made, and so never will. */
  idle: string[];
  /** Made while a change of its own had no writer, or had to wait for others to roll. */
  waited: boolean;
  /** The dice were rolled elsewhere. */
  typed: boolean;
  amended?: Amendment | null;
  /** The ids of the defences against the card that it rerolls, which now follow this one. */
  kept?: string[];
  /** A line typed by its author, such as the cause of a wound. */
  caption?: string;
  /** The UUIDs of the foes that it names whose tokens were hidden when it was made. */
  unseen?: string[];
  /** The abilities that were used on it. */
  abilities?: Played[];
  distances?: Distance[];
  /** The roll's input, the faces and the result, in the shape that the card's kind declares. */
  data: D;
}

/** Defines the data model that every kind of card shares. */
export class CardModel extends Model {
  static override shape: Schema = {
    ...COMMON,
    actor: field.nullable(field.object({ uuid: field.id(), name: field.text() })),
    link: field.nullable(field.object({ card: field.id(), step: field.id(), mode: field.id() })),
    slot: field.id(),
    idle: field.list(field.id()),
    waited: field.bool(),
    typed: field.bool(),
    amended: field.nullable(field.json()),
    kept: field.list(field.id()),
    caption: field.text(),
    unseen: field.list(field.id()),
    abilities: field.list(field.json()),
    distances: field.list(DISTANCE),
    data: field.json(),
  };

  /** The shape of `data`, which each kind of card declares. */
  static dataSchema: v.GenericSchema = v.unknown();

  declare abilities: object[];
  declare data: object;
  /** Whether `data` has that shape. A field would refuse wrong data, and Foundry would then drop the message. */
  declare wellFormed: boolean;

  override prepareDerivedData(): void {
    this.wellFormed =
      v.is((this.constructor as typeof CardModel).dataSchema, this.data) && v.is(PLAYED, this.abilities);
  }
}

/** Makes the data model of one kind of card. */
export function cardModel(dataSchema: v.GenericSchema): typeof CardModel {
  return class extends CardModel {
    static override dataSchema = dataSchema;
  };
}
