import { flag, integer, object } from "../../../core/rules/check.ts";
import { move, type Track } from "../../../core/rules/track.ts";
import { takeDamage, type Hit, type TakeInput } from "./damage.ts";
import type { DaggerheartSettings } from "./settings.ts";

/** A track with no slots is never full: nobody has marked its last one. */
export function isFull({ value, max }: Track): boolean {
  return max > 0 && value >= max;
}

/** Stress that does not fit marks 1 Hit Point, however much it is. */
export function markStress(input: { marked: number; max: number; amount: number }): {
  marked: number;
  hitPoints: number;
  vulnerable: boolean;
} {
  const marked = integer("marked", object("input", input).marked, 0);
  const max = integer("max", input.max, 0);
  const { value, overflow } = move({ value: marked, max }, integer("amount", input.amount, 0));
  return { marked: value, hitPoints: Number(overflow > 0), vulnerable: isFull({ value, max }) };
}

/** All that one blow does. */
export interface Blow {
  hits: readonly Hit[];
  halved?: boolean;
  /** Added to the victim's own. */
  reduction?: number;
  /** Stress that the target must mark as well. */
  stress?: number;
  /** Armour slots that the target must mark as well, for no benefit. */
  forcedSlots?: number;
}

export interface Victim extends Pick<TakeInput, "thresholds" | "resistances" | "immunities" | "reduction"> {
  hitPoints: Track;
  stress: Track;
  armor: Track;
}

/** Each track's new total of marks. */
export interface Suffered {
  hitPoints: number;
  stress: number;
  armor: number;
  /** Whether a slot was spent against the damage. */
  armorUsed: boolean;
  /** Whether a Hit Point was due, even with none left to mark. */
  wounded: boolean;
}

function track(field: string, value: Track): Track {
  return {
    value: integer(`${field}.value`, object(field, value).value, 0),
    max: integer(`${field}.max`, value.max, 0),
  };
}

/** Forced slots are marked first, so the target may spend a slot only if one is still free. */
export function suffer(
  input: { victim: Victim; blow: Blow; useArmor?: boolean },
  settings: DaggerheartSettings = {},
): Suffered {
  const victim = object("victim", object("input", input).victim);
  const { hits, halved, stress: amount = 0, forcedSlots = 0, reduction: less = 0 } = object("blow", input.blow);
  const reduction = integer("victim.reduction", victim.reduction ?? 0, 0) + integer("reduction", less, 0);
  const armor = track("armor", victim.armor);
  const stress = track("stress", victim.stress);
  const forced = move(armor, integer("forcedSlots", forcedSlots, 0)).value;
  const useArmor = flag("useArmor", input.useArmor) && forced < armor.max;
  const taken = takeDamage({ ...victim, hits, halved, reduction, useArmor }, settings);
  const strained = markStress({ marked: stress.value, max: stress.max, amount });
  return {
    hitPoints: move(track("hitPoints", victim.hitPoints), taken.hitPoints + strained.hitPoints).value,
    stress: strained.marked,
    armor: forced + taken.armorSlots,
    armorUsed: taken.armorSlots > 0,
    wounded: taken.hitPoints + strained.hitPoints > 0,
  };
}
