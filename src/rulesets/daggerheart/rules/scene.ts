// Countdowns, the spotlight, group actions, minions and hordes.
import { flag, integer, list, object, oneOf } from "../../../core/rules/check.ts";
import { sum } from "../../../core/rules/track.ts";
import type { TestResult } from "./duality.ts";

/** The kinds of countdown. */
export const COUNTDOWNS = ["standard", "progress", "consequence", "longTerm", "onFear", "byHand"] as const;
/** One kind of countdown. */
export type CountdownKind = (typeof COUNTDOWNS)[number];

type Outcome = Pick<TestResult, "success" | "critical" | "withHope">;

/** Gives how far an action roll moves a countdown. A dynamic one needs to know whether the roll succeeded. */
export function countdownTick(input: { kind: CountdownKind; result: Outcome }): number {
  const kind = oneOf("kind", object("input", input).kind, COUNTDOWNS);
  const { success, critical, withHope } = object("result", input.result);
  if (kind === "standard") return 1;
  if (kind === "onFear") return Number(!flag("withHope", withHope));
  if (kind === "longTerm" || kind === "byHand" || success === null) return 0;
  const hope = Number(flag("withHope", withHope));
  if (kind === "consequence") return (success ? 1 : 3) - hope;
  return success ? 1 + hope + Number(flag("critical", critical)) : 0;
}

/** Tells whether a roll passes the spotlight to the GM, as a failure or a roll with Fear does. */
export function gmActsNext(result: Outcome): boolean {
  return object("result", result).success === false || !result.withHope;
}

/** Gives what the others' reaction rolls add to the leader's: +1 for a success, −1 for a failure. */
export function groupModifier(input: { successes: readonly boolean[] }): number {
  return sum(list("successes", object("input", input).successes, (name, each) => (flag(name, each) ? 1 : -1)));
}

/** Counts the minions that fall beside the one that took the damage. */
export function minionOverkill(input: { damage: number; per: number }): number {
  return Math.floor(integer("damage", object("input", input).damage, 0) / integer("per", input.per, 1));
}

/** Tells whether a horde has marked half its Hit Points or more. */
export function hordeThinned(input: { marked: number; max: number }): boolean {
  const max = integer("max", object("input", input).max);
  return max > 0 && 2 * integer("marked", input.marked) >= max;
}

/** How a countdown starts again: as it was, one higher, one lower, or on a roll. */
export const LOOPS = ["same", "up", "down", "die"] as const;

/** Gives a countdown's next starting value. It only rises or falls after it has triggered, and never goes under 1. */
export function nextStart(input: { start: number; loop: (typeof LOOPS)[number]; triggered: boolean }): number {
  const { start, loop, triggered } = input;
  return Math.max(1, start + (triggered ? Number(loop === "up") - Number(loop === "down") : 0));
}
