import { diceFormula } from "../../../core/foundry/dice.ts";
import { numeral, signed, t } from "../../../core/foundry/i18n.ts";
import { FOOT } from "../../../core/rules/distance.ts";
import type { Modifier } from "../../../core/rules/modifier.ts";
import { field } from "../../../core/rules/schema.ts";
import type { DiceSpec } from "../../../core/rules/typed-input.ts";
import type { Restored } from "../rules/abilities.ts";
import { DAMAGE_TYPES, MAX_SIDES, MOST_DICE, typesFor, type DamageDice, type DamageType } from "../rules/damage.ts";
import { TRAITS, type Trait } from "../rules/equipment.ts";
import type { Condition } from "../rules/harm.ts";

/** A field for a type of damage. */
export const damageType = field.choice("QUINTE.daggerheart.types", DAMAGE_TYPES);
/** The ranges, nearest first. */
export const RANGES = ["melee", "veryClose", "close", "far", "veryFar"] as const;
/** How far each range reaches on a map: 1, 3, 6 and 12 squares of 5 feet, then any distance. */
export const RANGE_METRES: Record<(typeof RANGES)[number], number> = {
  melee: 5 * FOOT,
  veryClose: 15 * FOOT,
  close: 30 * FOOT,
  far: 60 * FOOT,
  veryFar: Infinity,
};
/** A field for an attack's range. */
export const range = field.choice("QUINTE.daggerheart.ranges", RANGES);

/** A field for one of the six traits. */
export const trait = field.choice("QUINTE.daggerheart.stats", TRAITS);

/** The fields of the six traits. */
export const traitFields = {
  agility: field.int(),
  strength: field.int(),
  finesse: field.int(),
  instinct: field.int(),
  presence: field.int(),
  knowledge: field.int(),
};

/** The fields of some dice and a bonus. With no dice, the amount is flat. */
export const diceFields = {
  count: field.int(1, { min: 0, max: MOST_DICE }),
  sides: field.int(6, { min: 1, max: MAX_SIDES }),
  bonus: field.int(),
};

/** The reaction roll that a target may make. */
export interface Save {
  trait: Trait;
  difficulty: number | null;
  /** A success halves the damage, rather than avoiding it. */
  half: boolean;
  /** The UUID of the adversary whose own Difficulty this is. */
  secret?: string;
}

/** The damage that an attack will roll. The sheet and the attack's card both start from this. */
export interface Strike extends DamageDice {
  /** Empty for bare hands, or an attack with no name. */
  name: string;
  types: DamageType[];
  /** Its dealer chooses between physical and magic. */
  either?: boolean;
  /** The effects that `bonus` includes. */
  bonuses?: Modifier[];
  /** Dice of other sizes. */
  extra?: DiceSpec[];
  direct?: boolean;
  stress?: number;
  forcedSlots?: number;
  condition?: Condition | null;
  save?: Save | null;
}

/** An attack that needs no weapon: a beastform's, or a companion's. */
export interface NaturalAttack {
  name: string;
  range: (typeof RANGES)[number];
  sides: number;
  bonus: number;
  types: DamageType[];
}

/** An ability's healing, under the ability's name. */
export interface Healing extends DamageDice {
  name: string;
  track: Restored;
  self: boolean;
}

/** Writes dice and a bonus, such as "2d8+3", or the bonus alone with no dice. */
export function formula({ count, sides, bonus, extra = [] }: DamageDice & Pick<Strike, "extra">): string {
  const dice = diceFormula([{ count, sides }, ...extra], "+");
  return dice ? dice + (bonus === 0 ? "" : signed(bonus)) : numeral(bonus);
}

/** Gives the types of a weapon's or an attack's strike, and whether they are a choice. */
export function strikeTypes(damage: { types: DamageType[]; either: boolean }): Pick<Strike, "types" | "either"> {
  return { types: typesFor(damage), ...(damage.either && damage.types.length > 1 && { either: true }) };
}

/** Words the types of some damage. */
export function typesText(types: readonly DamageType[], either = false): string {
  if (types.length > 1) return t(either ? "QUINTE.daggerheart.types.either" : "QUINTE.daggerheart.types.both");
  return t(`QUINTE.daggerheart.types.${types[0] ?? "physical"}`);
}

/** Tells whether an ability deals no damage, and only inflicts Stress or a condition. */
export function isHarmless({ count, bonus }: Strike): boolean {
  return count === 0 && bonus === 0;
}
