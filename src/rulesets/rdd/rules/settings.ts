import { flag, object, oneOf } from "../../../core/rules/check.ts";
import { field, type DataOf } from "../../../core/rules/schema.ts";

/** The fields of this game's optional rules. */
export const SETTINGS = {
  particuliereRounding: field.choice("QUINTE.rdd.options", ["floor", "ceil"]),
  belowMinus11: field.choice("QUINTE.rdd.options", ["fail", "book"]),
  dodgeRule: field.choice("QUINTE.rdd.options", ["house", "book"]),
  fatigue: field.bool(),
  archetypeCap: field.bool(),
  initiativeEachRound: field.bool(),
  firstRoundReach: field.bool(true),
  nonLethalWounds: field.bool(),
  bookHealth: field.bool(),
  forceEffects: field.bool(),
  armourWear: field.bool(),
  stun: field.bool(),
  astrology: field.bool(true),
  attrition: field.bool(true),
  diagnosis: field.bool(true),
  festering: field.bool(true),
};

type All = DataOf<typeof SETTINGS>;
/** The optional rules. One that is left out has its default. */
export type RddSettings = Partial<All>;

/** Reads one setting, checked, or its default. */
export function setting<K extends keyof All>(settings: RddSettings, name: K): All[K] {
  const value: unknown = object("settings", settings)[name];
  const shape = SETTINGS[name];
  if (shape.kind === "choice") return oneOf(name, value ?? shape.initial, shape.values) as All[K];
  return flag(name, value, shape.kind === "bool" && shape.initial) as All[K];
}
