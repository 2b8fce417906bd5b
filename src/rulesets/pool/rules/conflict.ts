import { totalFor, type Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import { integer, MAX_DICE, object } from "../../../core/rules/check.ts";

/** Holds one side's roll in a confrontation. */
export interface Side {
  dice: number;
  successes: number;
}

function side(name: string, given: Side): Side {
  const dice = integer(`${name}.dice`, object(name, given).dice, 1, MAX_DICE);
  return { dice, successes: integer(`${name}.successes`, given.successes, 0, dice) };
}

/** Tells who wins a confrontation: the side with more successes, else more dice, else the initiator. */
export function confront(input: { initiator: Side; opponent: Side }): {
  winner: "initiator" | "opponent";
  by: "successes" | "dice" | "initiative";
} {
  const initiator = side("initiator", object("input", input).initiator);
  const opponent = side("opponent", input.opponent);
  const by = (["successes", "dice"] as const).find((measure) => initiator[measure] !== opponent[measure]);
  if (!by) return { winner: "initiator", by: "initiative" };
  return { winner: initiator[by] > opponent[by] ? "initiator" : "opponent", by };
}

/**
 * Works out an attack's damage. One success hits, whatever the defence. `works` is for an effect that deals no
 * damage, which defence can cancel.
 */
export function damage(input: { successes: number; weapon: number; defence: number }): {
  hit: boolean;
  damage: number;
  works: boolean;
} {
  const successes = integer("successes", object("input", input).successes, 0, MAX_DICE);
  const weapon = integer("weapon", input.weapon);
  const defence = integer("defence", input.defence);
  const hit = successes >= 1;
  return { hit, damage: hit ? Math.max(0, successes + weapon - defence) : 0, works: hit && successes - defence >= 1 };
}

/** Gives what is left of some damage after its target's abilities. They cannot add to a blow that did nothing. */
export function damageLeft(dealt: number, adjustments: readonly Adjustment[]): number {
  return dealt <= 0 ? 0 : Math.max(0, dealt - totalFor(adjustments, "lessDamage"));
}

/** Gives the defence that an ability's damage meets: the weakest of those that it names, else none. */
export function defenceNamed(defences: Readonly<Record<string, number>>, named: readonly string[]): number {
  const met = named.flatMap((kind) => defences[kind] ?? []);
  return met.length > 0 ? Math.min(...met) : 0;
}
