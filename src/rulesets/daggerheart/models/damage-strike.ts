import type { Amount } from "../../../core/rules/abilities/formula.ts";
import { totalOf } from "../../../core/rules/modifier.ts";
import { DAMAGE_TYPES, MOST_DICE, typesFor } from "../rules/damage.ts";
import type { DaggerheartCreature } from "./creature.ts";
import type { Strike } from "./strike.ts";

/** Gives the strike of an ability's damage, with its owner's bonuses. */
export function damageStrike(
  actor: DaggerheartCreature | null,
  { name, amount, options = [] }: { name: string; amount: Amount; options?: readonly string[] },
): Strike {
  const [{ count, sides } = { count: 0, sides: 6 }, ...extra] = amount.dice;
  const bonuses = actor?.strikeBonuses("damage") ?? [];
  return {
    ...{ name, count: Math.min(MOST_DICE, count), sides, bonus: amount.value + totalOf(bonuses), bonuses },
    ...(extra.length > 0 && { extra }),
    ...(options.includes("dropLowest") && { dropLowest: true }),
    direct: options.includes("direct"),
    types: typesFor({ types: DAMAGE_TYPES.filter((type) => options.includes(type)), either: false }),
  };
}
