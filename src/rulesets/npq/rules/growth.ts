// What a character starts with, and what experience buys. The source gives no figure, so these are Quinte's own.
import { integer } from "../../../core/rules/check.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { clamp, sum } from "../../../core/rules/track.ts";
import { SCORES } from "./character.ts";

/** Lists what experience can raise. */
export const GROWTHS = ["aspect", "attribut", "initiative"] as const;
/** Names something that experience can raise. */
export type Growth = (typeof GROWTHS)[number];

/** Sets the price of each point of the score that is reached, and that of a new aspect. */
export const XP_COSTS = { aspect: 2, attribut: 4, initiative: 3, newAspect: 3 };

/** Sets the sum of a new character's attributs, that of their aspects, and their highest initiative score. */
export const CREATION_BUDGETS = { attributs: 21, aspects: 8, initiative: 4 };

/** Gives the next score and its price. `from` is null for a new aspect. */
export function nextScore(what: Growth, from: number | null, costs = XP_COSTS): { to: number; cost: number } | Refusal {
  if (from === null) return { to: SCORES.min, cost: integer("xpCosts.newAspect", costs.newAspect, 0) };
  const to = integer("from", from) + 1;
  if (to > SCORES.max) return refuse("highestScore", { most: SCORES.max });
  return { to, cost: Math.max(SCORES.min, to) * integer(`xpCosts.${what}`, costs[what], 0) };
}

/** Moves a reputation, which stops at 0 and at the highest score. One that is house-ruled higher is not cut back. */
export function reputationAfter(now: number, by: number): number {
  return clamp(integer("now", now) + integer("by", by), { min: 0, max: Math.max(SCORES.max, now) });
}

/** Counts the points that a new character's aspects take. A faille gives its score back. */
export function aspectPoints(aspects: readonly { kind: string; score: number }[]): number {
  return sum(aspects.map(({ kind, score }) => (kind === "faille" ? -score : score)));
}
