// What one roll means for the rest of the table.
import { flag, integer, list, object, oneOf } from "../../../core/rules/check.ts";
import { sum } from "../../../core/rules/track.ts";
import type { TestResult } from "./duality.ts";

export const COUNTDOWNS = ["standard", "progress", "consequence", "longTerm"] as const;
export type CountdownKind = (typeof COUNTDOWNS)[number];

type Outcome = Pick<TestResult, "success" | "critical" | "withHope">;

/** How far an action roll moves a countdown. A dynamic one needs to know whether the roll succeeded. */
export function countdownTick(input: { kind: CountdownKind; result: Outcome }): number {
  const kind = oneOf("kind", object("input", input).kind, COUNTDOWNS);
  const { success, critical, withHope } = object("result", input.result);
  if (kind === "standard") return 1;
  if (kind === "longTerm" || success === null) return 0;
  const hope = Number(flag("withHope", withHope));
  if (kind === "consequence") return (success ? 1 : 3) - hope;
  return success ? 1 + hope + Number(flag("critical", critical)) : 0;
}

export function gmActsNext(result: Outcome): boolean {
  return object("result", result).success === false || !result.withHope;
}

/** What the others' reaction rolls add to the leader's. */
export function groupModifier(input: { successes: readonly boolean[] }): number {
  return sum(list("successes", object("input", input).successes, (name, each) => (flag(name, each) ? 1 : -1)));
}

/** How many more minions fall beside the one that took the damage. */
export function minionOverkill(input: { damage: number; per: number }): number {
  return Math.floor(integer("damage", object("input", input).damage, 0) / integer("per", input.per, 1));
}

export function hordeThinned(input: { marked: number; max: number }): boolean {
  const max = integer("max", object("input", input).max);
  return max > 0 && 2 * integer("marked", input.marked) >= max;
}
