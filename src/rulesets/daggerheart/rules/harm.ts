import { flag, integer, object } from "../../../core/rules/check.ts";
import { move, type Track } from "../../../core/rules/track.ts";
import { takeDamage, type Hit, type TakeInput } from "./damage.ts";
import type { DaggerheartSettings } from "./settings.ts";

/** Tells whether a track's last slot is marked. A track with no slots is never full. */
export function isFull({ value, max }: Track): boolean {
  return max > 0 && value >= max;
}

/** Marks Stress. Whatever does not fit marks 1 Hit Point, however much it is. */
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

/** The conditions that a blow can give. */
export const CONDITIONS = ["vulnerable", "hidden", "restrained"] as const;
/** One of the conditions. */
export type Condition = (typeof CONDITIONS)[number];

/** All that one blow does. */
export interface Blow {
  hits: readonly Hit[];
  halved?: boolean;
  /** Added to the target's own. */
  reduction?: number;
  /** Stress that the target must mark as well. */
  stress?: number;
  /** Armour slots that the target must mark as well, for no benefit. */
  forcedSlots?: number;
  /** Hit Points that the target must mark as well, whatever its thresholds. */
  wounds?: number;
  /** The steps by which abilities lower the damage's severity. */
  eased?: number;
  /** The further steps by which an armour slot lowers it. */
  armorSteps?: number;
  /** No armour slot can be spent against it. */
  noArmor?: boolean;
  /** A condition that the target gains. */
  condition?: Condition | null;
}

/** The defences and tracks of whoever takes a blow. */
export interface DamageTarget extends Pick<TakeInput, "thresholds" | "resistances" | "immunities" | "reduction"> {
  hitPoints: Track;
  stress: Track;
  armor: Track;
  /** Any damage that marks a Hit Point defeats a minion. */
  isMinion?: boolean;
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

/** Marks a blow on its target's tracks. Forced armour slots come first, so one can be spent only if still free. */
export function suffer(
  input: { target: DamageTarget; blow: Blow; useArmor?: boolean },
  settings: DaggerheartSettings = {},
): Suffered {
  const target = object("target", object("input", input).target);
  const { hits, halved, stress: amount = 0, forcedSlots = 0, reduction: less = 0 } = object("blow", input.blow);
  const reduction = integer("target.reduction", target.reduction ?? 0, 0) + integer("reduction", less, 0);
  const armor = track("armor", target.armor);
  const stress = track("stress", target.stress);
  const forced = move(armor, integer("forcedSlots", forcedSlots, 0)).value;
  const useArmor = flag("useArmor", input.useArmor) && forced < armor.max && !input.blow.noArmor;
  const [eased, wounds] = [integer("eased", input.blow.eased ?? 0, 0), integer("wounds", input.blow.wounds ?? 0, 0)];
  const bare = takeDamage({ ...target, hits, halved, reduction }, settings);
  const taken =
    useArmor && bare.hitPoints > eased ? takeDamage({ ...target, hits, halved, reduction, useArmor }, settings) : bare;
  const strained = markStress({ marked: stress.value, max: stress.max, amount });
  const hitPoints = track("hitPoints", target.hitPoints);
  const steps = taken.armorSlots > 0 ? integer("armorSteps", input.blow.armorSteps ?? 0, 0) : 0;
  const due = Math.max(0, taken.hitPoints - eased - steps) + wounds + strained.hitPoints;
  const marked = move(hitPoints, due).value;
  return {
    hitPoints: target.isMinion && due > 0 ? Math.max(marked, hitPoints.max) : marked,
    stress: strained.marked,
    armor: forced + taken.armorSlots,
    armorUsed: taken.armorSlots > 0,
    wounded: due > 0,
  };
}

/** Marks to clear, and Hope to gain. */
export type Recovery = Partial<Record<"hitPoints" | "stress" | "armor" | "hope", number>>;

/**
 * Gives what is left of a blow after the target's reaction roll, or null if it is avoided. Where a success halves the
 * damage, it also spares the blow's other effects, and a character's critical avoids everything.
 */
export function afterReaction(
  blow: Blow,
  reaction: { success: boolean; half: boolean; critical: boolean },
): Blow | null {
  if (!reaction.success) return blow;
  return reaction.half && !reaction.critical ? { hits: blow.hits, reduction: blow.reduction, halved: true } : null;
}
