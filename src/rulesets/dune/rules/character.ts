import { integer, object, oneOf } from "../../../core/rules/check.ts";

/** The five skills. */
export const SKILLS = ["battle", "communicate", "discipline", "move", "understand"] as const;
/** The five drives. */
export const DRIVES = ["duty", "faith", "justice", "power", "truth"] as const;
/** The ranks of a House, lowest first. */
export const HOUSE_RANKS = ["nascent", "minor", "major", "great"] as const;
/** The most permanent assets that a character may have. */
export const MAX_ASSETS = 5;
/** The Determination that a character starts each adventure with. */
export const STARTING_DETERMINATION = 1;

export type Skill = (typeof SKILLS)[number];
export type Drive = (typeof DRIVES)[number];
export type Rank = "character" | "minor" | "notable" | "major";
type HouseRank = (typeof HOUSE_RANKS)[number];

/** How many primary and secondary domains a House of each rank has. */
const DOMAINS = { nascent: [0, 1], minor: [1, 1], major: [1, 2], great: [2, 3] } as const;

/** Gives the usual numbers of domains of a House, and the Threat that it brings for each player. */
export function house(rank: HouseRank): { primary: number; secondary: number; threat: number } {
  const [primary, secondary] = DOMAINS[oneOf("rank", rank, HOUSE_RANKS)];
  return { primary, secondary, threat: HOUSE_RANKS.indexOf(rank) };
}

/** Gives the Threat that an adventure starts with. With no House, it is 2 for each player. */
export function startingThreat(input: { players: number; house?: HouseRank }): number {
  return integer("players", object("input", input).players, 0) * (input.house ? house(input.house).threat : 2);
}

/** Tells whether a drive has a statement that can back an action: one is written, and it is not challenged. */
export function hasStatement({ statement, challenged }: { statement: string; challenged: boolean }): boolean {
  return statement !== "" && !challenged;
}

/** The ranks that a supporting character may have. */
export const SUPPORT_RANKS = ["minor", "notable"] as const;

/** The usual prices in Momentum of what a House lends, which a world may change. `asset` is ours. */
export const HOUSE_COSTS = { asset: 1, minor: 1, notable: 3 };
