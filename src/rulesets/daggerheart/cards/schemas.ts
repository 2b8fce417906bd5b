// The pieces of data that several kinds of card store.
import * as v from "valibot";
import { MODIFIER } from "../../../core/cards/schemas.ts";
import type { Healing } from "../models/strike.ts";
import { DAMAGE_TYPES } from "../rules/damage.ts";
import type { Trait } from "../rules/equipment.ts";
import type { Condition } from "../rules/harm.ts";

const maybeNumber = v.optional(v.number());
const maybeFlag = v.optional(v.boolean());

/** Checks a choice that is copied from a sheet. Sheets keep any text in such a field, so a card must accept it too. */
export function sheetChoice<T extends string>(): v.GenericSchema<T> {
  return v.custom<T>((value) => typeof value === "string");
}

/** The faces of some dice. */
export const FACES = v.array(v.number());

/** The steps taken off each countdown, by its id. */
export const TICKS = v.record(v.string(), v.number());

/** What abilities can test of a roll, as it was set up. Cards of format 1 have none. */
export const FACTS = v.optional(v.record(v.string(), v.optional(v.pipe(v.array(v.string()), v.readonly()))));

/** What acting took from the actor. */
export const PAYMENT = v.object({
  hope: maybeNumber,
  stress: maybeNumber,
  armor: maybeNumber,
  fear: maybeNumber,
  use: v.optional(v.object({ id: v.string() })),
  switchOn: v.optional(v.string()),
  reveal: maybeFlag,
  helpUsed: v.optional(v.array(v.string())),
});

/** The reaction roll that a target may make. */
export const SAVE = v.object({
  trait: sheetChoice<Trait>(),
  difficulty: v.nullable(v.number()),
  half: v.boolean(),
  secret: v.optional(v.string()),
});

/** What a blow does beside its damage. */
export const SIDE_EFFECTS = v.object({
  stress: maybeNumber,
  forcedSlots: maybeNumber,
  condition: v.nullish(sheetChoice<Condition>()),
});

const DICE = v.object({ count: v.number(), sides: v.number(), bonus: v.number() });

/** The damage that an attack will roll. */
export const STRIKE = v.object({
  ...DICE.entries,
  ...SIDE_EFFECTS.entries,
  name: v.string(),
  types: v.array(v.picklist(DAMAGE_TYPES)),
  either: maybeFlag,
  bonuses: v.optional(v.array(MODIFIER)),
  extra: v.optional(v.array(v.pick(DICE, ["count", "sides"]))),
  dropLowest: maybeFlag,
  direct: maybeFlag,
  save: v.nullish(SAVE),
});

/** The healing that an ability will roll. */
export const HEALING = v.object({
  ...DICE.entries,
  name: v.string(),
  track: sheetChoice<Healing["track"]>(),
  self: v.boolean(),
});
