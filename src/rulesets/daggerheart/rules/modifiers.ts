// A modifier names a number in one word. Files list an item's bonuses that way, and format 1 stored them so.
import { newEffect, type EffectRecord } from "../../../core/rules/effect.ts";
import { field, type ValueOf } from "../../../core/rules/schema.ts";
import { TRAITS } from "./equipment.ts";

/** The other numbers that an effect can add to. The last two are read by abilities' formulas alone. */
const ALLOWANCES = [
  "downtime",
  "longMoves",
  "martial",
  "tagTeams",
  "tagTeamDiscount",
  "recall",
  "classDie",
  "classDice",
] as const;

/** The kinds of roll, or of damage, that an effect can add to. `paired` is the primary weapon's damage in Melee. */
export const BONUSES = [
  "action",
  "attack",
  "spellcast",
  "reaction",
  "damage",
  "paired",
  "reduction",
  ...ALLOWANCES,
] as const;
/** One kind of bonus. */
export type Bonus = (typeof BONUSES)[number];

const STATS = [
  "evasion",
  "score",
  "major",
  "severe",
  "attack",
  "damage",
  "paired",
  "reduction",
  "difficulty",
  ...TRAITS,
] as const;
/** A number that a modifier can change. */
export type Stat = (typeof STATS)[number];

/** A field for a list of modifiers. */
export const MODIFIERS = field.list(
  field.object({ stat: field.choice("QUINTE.daggerheart.stats", STATS), value: field.int(1) }),
);

/** Gives the key of the effects that change a number. */
export function keyOfStat(stat: Stat): string {
  if (stat === "score") return "system.armorScore";
  if (stat === "major" || stat === "severe") return `system.thresholds.${stat}`;
  if (stat === "evasion" || stat === "difficulty") return `system.${stat}`;
  return TRAITS.some((trait) => trait === stat) ? `system.traits.${stat}` : `system.bonuses.${stat}`;
}

/** Makes the one effect that holds an item's modifiers. */
export function effectOfModifiers(
  effect: Pick<EffectRecord, "id" | "name" | "disabled">,
  modifiers: ValueOf<typeof MODIFIERS>,
): EffectRecord {
  return newEffect({ ...effect, changes: modifiers.map(({ stat, value }) => ({ key: keyOfStat(stat), value })) });
}
