import { numeral, signed, t } from "../../../core/foundry/words.ts";
import { field } from "../../../core/rules/schema.ts";
import { DAMAGE_TYPES, type DamageType } from "../rules/index.ts";

/** Leaves room under the limit of a hundred dice for one that is dropped. */
export const MOST_DICE = 99;

export const damageType = field.choice("QUINTE.daggerheart.types", DAMAGE_TYPES);
export const range = field.choice("QUINTE.daggerheart.ranges", ["melee", "veryClose", "close", "far", "veryFar"]);

/** One labelled part of a total. */
export interface Bonus {
  name: string;
  value: number;
}

/** The damage that an attack will roll. The sheet and the attack's card both start from this. */
export interface Strike {
  /** Empty for bare hands, or an attack with no name. */
  name: string;
  count: number;
  sides: number;
  bonus: number;
  types: DamageType[];
  dropLowest?: boolean;
  direct?: boolean;
  stress?: number;
  forcedSlots?: number;
}

/** Untyped damage is physical. `either` is a choice between the types, which starts on the first. */
export function typesFor({ types, either }: { types: DamageType[]; either: boolean }): DamageType[] {
  const known = DAMAGE_TYPES.filter((type) => types.includes(type));
  return known.length === 0 ? ["physical"] : known.slice(0, either ? 1 : undefined);
}

export function formula({ count, sides, bonus }: Pick<Strike, "count" | "sides" | "bonus">): string {
  return count > 0 ? `${count}d${sides}${bonus === 0 ? "" : signed(bonus)}` : numeral(bonus);
}

export function typesText(types: readonly DamageType[], either = false): string {
  if (types.length > 1) return t(either ? "QUINTE.daggerheart.types.either" : "QUINTE.daggerheart.types.both");
  return t(`QUINTE.daggerheart.types.${types[0] ?? "physical"}`);
}
