import { integer, object, oneOf } from "../../../core/rules/check.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { DEFAULT_XP_COSTS, type PoolSettings } from "./settings.ts";

/** Lists the kinds of trait, in the sheet's order. */
export const TRAIT_KINDS = ["axe", "fil", "voie", "specialisation", "don", "benediction", "malediction"] as const;
/** Names one kind of trait. */
export type TraitKind = (typeof TRAIT_KINDS)[number];

/** Gives the price of the next level of a trait, or of a new one when `level` is null. */
export function xpCost(
  input: { kind: TraitKind; level: number | null },
  settings: PoolSettings = {},
): { cost: number; level: number } | Refusal {
  const kind = oneOf("kind", object("input", input).kind, TRAIT_KINDS);
  const costs = object("xpCosts", object("settings", settings).xpCosts ?? DEFAULT_XP_COSTS);
  const way = input.level === null ? "buy" : "raise";
  const prices: Partial<Record<TraitKind, number>> = object(`xpCosts.${way}`, costs[way]);
  if (!(kind in DEFAULT_XP_COSTS[way])) return refuse("notForSale");
  const price = integer(`xpCosts.${way}.${kind}`, prices[kind], 0);
  const level = input.level === null ? 1 : integer("level", input.level) + 1;
  // Climbing out of a malus is priced like a first level, rather than paying the character.
  return { cost: price * Math.max(1, level), level };
}

/** Gives the XP left after a purchase. It refuses if there is too little. */
export function spendXp(input: { xp: number; cost: number }): { xp: number } | Refusal {
  const xp = integer("xp", object("input", input).xp);
  const cost = integer("cost", input.cost, 0);
  return xp >= cost ? { xp: xp - cost } : refuse("lacksXp", { xp, cost });
}

/** Gives a trait's value with its sign. A curse typed as 2 means two dice less. */
export function signedFor(kind: TraitKind, value: number): number {
  return kind === "malediction" && value > 0 ? -value : value;
}
