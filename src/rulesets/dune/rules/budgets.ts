// What a new character usually has, and where a sheet departs from it.
import { object, oneOf } from "../../../core/rules/check.ts";
import { sum } from "../../../core/rules/track.ts";
import { MAX_ASSETS, type Rank } from "./character.ts";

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
