import { integer, object, oneOf } from "../../../core/rules/check.ts";
import { sum } from "../../../core/rules/track.ts";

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

/** Totals for skills and drives, and the least and most focuses and talents, of a new character. */
const BUDGETS = {
  character: { skills: 28, drives: 30, focuses: [4, 4], talents: [3, 3] },
  minor: { skills: 24, drives: null, focuses: [1, 1], talents: [0, 1] },
  notable: { skills: 27, drives: 28, focuses: [3, 3], talents: [1, 2] },
  major: { skills: 31, drives: 30, focuses: [3, 5], talents: [2, 4] },
} as const;

interface Build {
  rank: Rank;
  skills: readonly number[];
  drives: readonly { value: number; statement: string }[];
  focuses: number;
  talents: number;
  /** Permanent assets. */
  assets: number;
}

interface Warning {
  code: "range" | "skills" | "drives" | "statements" | "focuses" | "talents" | "assets";
  have: number;
  usual: string;
}

/** Lists where a sheet departs from the creation rules. None of it blocks play. */
export function warnings(build: Build): Warning[] {
  const { rank, skills, drives, focuses, talents, assets } = object("build", build);
  const budget = BUDGETS[oneOf("rank", rank, ["character", "minor", "notable", "major"])];
  const ratings = drives.map(({ value }) => value);
  const outside = (code: Warning["code"], have: number, min: number, max = min): Warning[] =>
    have < min || have > max ? [{ code, have, usual: min === max ? String(min) : `${min}–${max}` }] : [];
  const unstated = drives.filter(({ value, statement }) => value >= (rank === "notable" ? 7 : 6) && !statement);
  return [
    ...[...new Set([...skills, ...ratings])].flatMap((value) => outside("range", value, 4, 8)),
    ...outside("skills", sum(skills), budget.skills),
    ...(budget.drives
      ? [...outside("drives", sum(ratings), budget.drives), ...outside("statements", unstated.length, 0)]
      : []),
    ...outside("focuses", focuses, budget.focuses[0], budget.focuses[1]),
    ...outside("talents", talents, budget.talents[0], budget.talents[1]),
    ...outside("assets", assets, 0, MAX_ASSETS),
  ];
}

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
