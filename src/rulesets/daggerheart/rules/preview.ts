import { distributionOf } from "../../../core/rules/abilities/formula.ts";
import { flag, integer, MAX_DICE, object, RulesError } from "../../../core/rules/check.ts";
import { combine, die, sumOf, type Distribution } from "../../../core/rules/distribution.ts";
import { sum } from "../../../core/rules/track.ts";
import { MAX_SIDES, takeDamage, type DamageType, type TakeInput } from "./damage.ts";
import type { DaggerheartSettings } from "./settings.ts";

/** An attack's chances and damage, and its target's defences. */
export interface MarkOddsInput extends Pick<TakeInput, "thresholds" | "resistances" | "immunities" | "reduction"> {
  /** The attack's chances. `success` includes the criticals. */
  success: number;
  critical: number;
  damage: {
    count: number;
    sides: number;
    bonus: number;
    types: readonly DamageType[];
    dropLowest?: boolean;
    /** Dice of other sizes. */
    extra?: readonly { count: number; sides: number }[];
  };
}

/** The total of `count` dice kept out of one more. */
function withoutLowest(count: number, sides: number): Distribution {
  const totals = new Map<number, number>();
  let above: Distribution = new Map();
  for (let lowest = sides; lowest >= 1; lowest--) {
    // Throws with no die under `lowest`, less those with none at it.
    const from = sumOf(count + 1, new Map([...die(sides)].filter(([face]) => face >= lowest)));
    for (const [total, share] of from) {
      const exactly = Math.max(0, share - (above.get(total) ?? 0));
      if (total <= lowest + count * sides) totals.set(total - lowest, (totals.get(total - lowest) ?? 0) + exactly);
    }
    above = from;
  }
  return totals;
}

/** Gives the chances that an attack's damage marks 0, 1, 2, 3 and 4 Hit Points, before any armour slot. */
export function markOdds(input: MarkOddsInput, settings: DaggerheartSettings = {}): number[] {
  const { success, critical } = object("input", input);
  if (!Number.isFinite(success) || success < 0 || success > 1) throw new RulesError("success", "a chance", success);
  if (!Number.isFinite(critical) || critical < 0 || critical > success) {
    throw new RulesError("critical", "a chance no greater than success", critical);
  }
  const { types, ...damage } = object("damage", input.damage);
  const count = integer("damage.count", damage.count, 0, MAX_DICE);
  const sides = integer("damage.sides", damage.sides, Math.min(1, count), MAX_SIDES);
  const bonus = integer("damage.bonus", damage.bonus);
  const drops = flag("damage.dropLowest", damage.dropLowest) && count > 0;
  const odds = [1 - success, 0, 0, 0, 0];
  const add = (amount: number, share: number): void => {
    const { hitPoints } = takeDamage({ ...input, hits: [{ amount, types }] }, settings);
    odds[hitPoints] = (odds[hitPoints] ?? 0) + share;
  };
  const extra = (damage.extra ?? []).map((each, at) => ({
    count: integer(`damage.extra.${at}.count`, each.count, 0, MAX_DICE),
    sides: integer(`damage.extra.${at}.sides`, each.sides, 1, MAX_SIDES),
  }));
  const most = sum([{ count, sides }, ...extra].map((each) => each.count * each.sides));
  const own = drops ? withoutLowest(count, sides) : sumOf(count, die(sides));
  for (const [rolled, share] of combine(own, distributionOf({ value: bonus, dice: extra }), (a, b) => a + b)) {
    add(rolled, share * (success - critical));
    add(rolled + most, share * critical);
  }
  const whole = odds.reduce((a, b) => a + b);
  return odds.map((each) => each / whole);
}
