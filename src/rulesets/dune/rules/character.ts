import { integer, object, oneOf } from "../../../core/rules/check.ts";
import { sum } from "../../../core/rules/track.ts";

export const SKILLS = ["battle", "communicate", "discipline", "move", "understand"] as const;
export const DRIVES = ["duty", "faith", "justice", "power", "truth"] as const;
export const HOUSE_RANKS = ["nascent", "minor", "major", "great"] as const;
export const MAX_ASSETS = 5;

export type Skill = (typeof SKILLS)[number];
export type Drive = (typeof DRIVES)[number];
export type Rank = "character" | "minor" | "notable" | "major";
export type HouseRank = (typeof HOUSE_RANKS)[number];

const DOMAINS = { nascent: [0, 1], minor: [1, 1], major: [1, 2], great: [2, 3] } as const;

/** Totals for skills and drives, and the least and most focuses and talents, of a new character. */
const BUDGETS = {
  character: { skills: 28, drives: 30, focuses: [4, 4], talents: [3, 3] },
  minor: { skills: 24, drives: null, focuses: [1, 1], talents: [0, 1] },
  notable: { skills: 27, drives: 28, focuses: [3, 3], talents: [1, 2] },
  major: { skills: 31, drives: 30, focuses: [3, 5], talents: [2, 4] },
} as const;

export interface Build {
  rank: Rank;
  skills: readonly number[];
  drives: readonly { value: number; statement: string }[];
  focuses: number;
  talents: number;
  /** Permanent assets. */
  assets: number;
}

export interface Warning {
  code: "range" | "skills" | "drives" | "statements" | "focuses" | "talents" | "assets";
  have: number;
  usual: string;
}

/** Where a sheet departs from the creation rules. None of it blocks play. */
export function warnings(build: Build): Warning[] {
  const { rank, skills, drives, focuses, talents, assets } = object("build", build);
  const budget = BUDGETS[oneOf("rank", rank, ["character", "minor", "notable", "major"])];
  const ratings = drives.map(({ value }) => value);
  const outside = (code: Warning["code"], have: number, min: number, max = min): Warning[] =>
    have < min || have > max ? [{ code, have, usual: min === max ? String(min) : `${min}–${max}` }] : [];
  const mute = drives.filter(({ value, statement }) => value >= (rank === "notable" ? 7 : 6) && !statement);
  return [
    ...[...new Set([...skills, ...ratings])].flatMap((value) => outside("range", value, 4, 8)),
    ...outside("skills", sum(skills), budget.skills),
    ...(budget.drives
      ? [...outside("drives", sum(ratings), budget.drives), ...outside("statements", mute.length, 0)]
      : []),
    ...outside("focuses", focuses, budget.focuses[0], budget.focuses[1]),
    ...outside("talents", talents, budget.talents[0], budget.talents[1]),
    ...outside("assets", assets, 0, MAX_ASSETS),
  ];
}

export function house(rank: HouseRank): { primary: number; secondary: number; threat: number } {
  const [primary, secondary] = DOMAINS[oneOf("rank", rank, HOUSE_RANKS)];
  return { primary, secondary, threat: HOUSE_RANKS.indexOf(rank) };
}

export function startingThreat(input: { players: number; house?: HouseRank }): number {
  return integer("players", object("input", input).players, 0) * (input.house ? house(input.house).threat : 2);
}
