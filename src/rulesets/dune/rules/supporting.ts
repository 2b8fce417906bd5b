// Supporting characters serve the House, and any player may play one for a scene.
import type { Data } from "../../../core/rules/paths.ts";
import { DRIVES, SKILLS, type Drive, type Skill, SUPPORT_RANKS, HOUSE_COSTS } from "./character.ts";

const SKILL_RATINGS = { minor: [6, 5, 5, 4, 4], notable: [7, 6, 5, 5, 4] };
const DRIVE_RATINGS = [7, 6, 5, 5, 5];

/** Holds the few choices that make a supporting character. */
export interface Recipe {
  name: string;
  rank: (typeof SUPPORT_RANKS)[number];
  role: string;
  /** The best skills, then the best drives, in order. The rest follow in the sheet's order. */
  skills: Skill[];
  drives: Drive[];
  /** A minor character's one drive. */
  drive: number;
  focus: string;
  statement: string;
}

function ranked<K extends string>(first: readonly K[], all: readonly K[], ratings: readonly number[]): [K, number][] {
  return [...new Set([...first, ...all])].map((id, index) => [id, ratings[index] ?? 0]);
}

/** Gives the stored data of a new supporting character. */
export function supportingData({ rank, role, skills, drives, drive, focus, statement }: Recipe): Data {
  const rated = ranked(skills, SKILLS, SKILL_RATINGS[rank]);
  const five = ranked(drives, DRIVES, DRIVE_RATINGS).map(
    ([id, value], index) => [id, { value, statement: index === 0 ? statement : "" }] as const,
  );
  return {
    supporting: true,
    role,
    skills: Object.fromEntries(rated),
    focuses: focus ? [{ id: "focus", name: focus, skill: rated[0]?.[0] }] : [],
    ...(rank === "minor" ? { drive } : { drives: Object.fromEntries(five) }),
  };
}

/** Gives the Momentum that brings a supporting character into a scene. A notable one returns at half price. */
export function appearanceCost(
  { minor, appearances, alone }: { minor: boolean; appearances: number; alone: boolean },
  costs = HOUSE_COSTS,
): number {
  if (minor) return alone ? 0 : costs.minor;
  return appearances > 0 ? Math.ceil(costs.notable / 2) : costs.notable;
}
