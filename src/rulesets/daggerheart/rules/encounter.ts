// Battle Points: what a party can take on, and what each adversary costs.
import { integer } from "../../../core/rules/check.ts";
import { sum } from "../../../core/rules/track.ts";

const COSTS = {
  minion: 1,
  social: 1,
  support: 1,
  horde: 2,
  ranged: 2,
  skulk: 2,
  standard: 2,
  leader: 3,
  bruiser: 4,
  solo: 5,
};
const HEAVY: readonly string[] = ["bruiser", "horde", "leader", "solo"];

/** How hard or long the GM wants the fight to be. */
export const PACES = ["usual", "easier", "harder"] as const;
/** What every adversary adds to its damage rolls in a fiercer fight. */
export const FIERCE_BONUS = 2;

/** Some adversaries of one kind. */
export interface Foes {
  role: keyof typeof COSTS;
  tier: number;
  count: number;
}

/** A fight as it is planned. `size` and `tier` are the party's. */
export interface Fight {
  size: number;
  tier: number;
  pace: (typeof PACES)[number];
  fierce: boolean;
  foes: readonly Foes[];
}

/** Gives what some adversaries cost. Minions come in groups the size of the party, and a part of one costs it whole. */
export function battleCost({ role, count }: Omit<Foes, "tier">, size: number): number {
  return COSTS[role] * (role === "minion" ? Math.ceil(count / integer("size", size, 1)) : count);
}

/** Works out a fight's Battle Points: each `part` of the budget, their total, and what the adversaries cost. */
export function battlePoints(fight: Fight): { parts: { id: string; value: number }[]; budget: number; spent: number } {
  const { size, tier, pace, fierce } = fight;
  const foes = fight.foes.filter(({ count }) => count > 0);
  const solos = sum(foes.map(({ role, count }) => (role === "solo" ? count : 0)));
  const all: [id: string, value: number, applies: boolean][] = [
    ["party", 3 * integer("size", size, 1) + 2, true],
    ["easier", -1, pace === "easier"],
    ["harder", 2, pace === "harder"],
    ["fierce", -2, fierce],
    ["solos", -2, solos >= 2],
    ["lowerTier", 1, foes.some((each) => each.tier < tier)],
    ["light", 1, foes.length > 0 && !foes.some(({ role }) => HEAVY.includes(role))],
  ];
  const parts = all.flatMap(([id, value, applies]) => (applies ? { id, value } : []));
  return {
    parts,
    budget: sum(parts.map(({ value }) => value)),
    spent: sum(foes.map((each) => battleCost(each, size))),
  };
}
