import { flag, integer, object } from "../../../core/rules/check.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { move } from "../../../core/rules/track.ts";

export const MAX_MOMENTUM = 6;
/** A question and a House's trait cost 1; every other spend costs 2. */
export const PRICES = { question: 1, borrow: 1, spend: 2, npcDetermination: 3 } as const;

export interface DuneSettings {
  threat?: boolean;
  keepInitiative?: "self" | "book";
  momentumDecay?: boolean;
}

/** What each purse gives up. A negative `threat` adds to the GM's pool. */
export interface Bill {
  momentum: number;
  threat: number;
  determination: number;
}

export function diceCost(bought: number): number {
  return (integer("bought", bought, 0, 3) * (bought + 1)) / 2;
}

export function bank(input: { pool: number; gained: number }): { pool: number; lost: number } {
  const { pool, gained } = object("input", input);
  const moved = move({ value: integer("pool", pool, 0), max: MAX_MOMENTUM }, integer("gained", gained, 0));
  return { pool: moved.value, lost: moved.overflow };
}

/** Fresh Momentum goes first. Gives what is left of each. */
export function spend(input: {
  pool: number;
  fresh?: number;
  cost: number;
}): { pool: number; fresh: number } | Refusal {
  const { pool, fresh = 0, cost } = object("input", input);
  const have = integer("pool", pool, 0) + integer("fresh", fresh, 0);
  if (integer("cost", cost, 0) > have) return refuse("noMomentum", { cost, have });
  return { pool: Math.min(pool, have - cost), fresh: Math.max(0, fresh - cost) };
}

/** Who pays for what. Without Threat an NPC pays nothing: the GM grants it. */
export function bill(
  input: { npc: boolean; momentum?: number; determination?: number; withThreat?: boolean },
  settings: DuneSettings = {},
): Bill {
  const { npc, momentum = 0, determination = 0, withThreat } = object("input", input);
  const threat = flag("threat", object("settings", settings).threat);
  const forNpc =
    integer("momentum", momentum, 0) + PRICES.npcDetermination * integer("determination", determination, 0);
  if (flag("npc", npc)) return { momentum: 0, threat: threat ? forNpc : 0, determination: 0 };
  if (threat && flag("withThreat", withThreat)) return { momentum: 0, threat: 0 - momentum, determination };
  return { momentum, threat: 0, determination };
}

/** The pool once the temporary assets that are `kept` have been paid for. */
export function endScene(
  input: { pool: number; kept: number },
  settings: DuneSettings = {},
): { pool: number } | Refusal {
  const { pool, kept } = object("input", input);
  const paid = spend({ pool, cost: PRICES.spend * integer("kept", kept, 0) });
  const decay = flag("momentumDecay", object("settings", settings).momentumDecay, true);
  return "refused" in paid ? paid : { pool: Math.max(0, paid.pool - Number(decay)) };
}
