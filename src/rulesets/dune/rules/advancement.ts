// What advancement points buy, and how a challenged statement is settled.
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { sum } from "../../../core/rules/track.ts";
import { DRIVES, type Drive } from "./character.ts";

/** What can be bought. `asset` is a new one, and `keep` makes a temporary one permanent. */
export const ADVANCES = ["skill", "focus", "talent", "asset", "keep", "quality"] as const;
export type Advance = (typeof ADVANCES)[number];

/** The usual reasons for an award, with their points. */
export const AWARDS = { ambition: 1, milestone: 3, defeat: 1, failure: 1, peril: 1, acclaim: 1, other: 1 } as const;

/** The usual prices, which a world may change. `asset` and `firstQuality` are ours. */
export const ADVANCE_COSTS = {
  skill: 10,
  skillStep: 1,
  focus: 1,
  talent: 3,
  keep: 3,
  asset: 3,
  firstQuality: 3,
  quality: 3,
};
type Costs = typeof ADVANCE_COSTS;

const BEST_SKILL = 8;
const BEST_QUALITY = 4;
const LEAST_DRIVE = 4;
/** The least rating at which a skill takes a new focus, and a drive carries a statement. */
export const HIGH_RATING = 6;

/** Holds what a price depends on. */
export interface Standing {
  /** The skill advances already bought. */
  skillAdvances: number;
  focuses: number;
  talents: number;
  /** The rating of the skill, or the quality of the asset, that the advance is about. */
  rating: number;
}

function qualityStep(from: number, costs: Costs): number {
  return from > 0 ? costs.quality * from : costs.firstQuality;
}

/** Gives the price of an advance, or refuses one that would pass the top of its scale. */
export function advanceCost(kind: Advance, standing: Standing, costs: Costs = ADVANCE_COSTS): number | Refusal {
  const { skillAdvances, focuses, talents, rating } = standing;
  switch (kind) {
    case "skill":
      return rating < BEST_SKILL
        ? costs.skill + costs.skillStep * skillAdvances
        : refuse("atBest", { most: BEST_SKILL });
    case "focus":
      return costs.focus * Math.max(1, focuses);
    case "talent":
      return costs.talent * Math.max(1, talents);
    case "keep":
      return costs.keep;
    case "quality":
      return rating < BEST_QUALITY ? qualityStep(rating, costs) : refuse("atBest", { most: BEST_QUALITY });
    case "asset":
      if (rating > BEST_QUALITY) return refuse("atBest", { most: BEST_QUALITY });
      return costs.asset + sum(Array.from({ length: rating }, (_, from) => qualityStep(from, costs)));
  }
}

/** Lists the drives that may gain the point that a challenged one loses: those rated next below it. */
export function nextDrives(ratings: Readonly<Record<Drive, number>>, drive: Drive): Drive[] {
  const below = ratings[drive] > LEAST_DRIVE ? DRIVES.filter((id) => ratings[id] < ratings[drive]) : [];
  const best = Math.max(...below.map((id) => ratings[id]));
  return below.filter((id) => ratings[id] === best);
}

/** Holds how a player settles a challenged statement. */
export interface Rewrite {
  drive: Drive;
  statement: string;
  /** The drive that takes a point from the challenged one, with its own statement. */
  raised?: { drive: Drive; statement: string };
}

type Drives = Record<Drive, { value: number; statement: string; challenged: boolean }>;

/**
 * Gives the drives once a challenged statement is settled. Its words must change, or its drive must lose a point. A
 * drive that falls below 6 loses its statement, and one that reaches 6 needs one.
 */
export function rewrite(drives: Readonly<Drives>, { drive, statement, raised }: Rewrite): Drives | Refusal {
  const old = drives[drive];
  if (!old.challenged) return refuse("notChallenged");
  const value = old.value - (raised ? 1 : 0);
  const words = raised && value < HIGH_RATING ? "" : statement.trim();
  if (!words && value >= HIGH_RATING) return refuse("writeStatement");
  const next = { ...drives, [drive]: { value, statement: words, challenged: false } };
  if (!raised) return words === old.statement.trim() && words ? refuse("sameStatement") : next;
  if (!nextDrives(ratingsOf(drives), drive).includes(raised.drive)) return refuse("notNextDrive");
  const other = drives[raised.drive];
  const gained = { ...other, value: other.value + 1, statement: other.statement || raised.statement.trim() };
  return gained.value >= HIGH_RATING && !gained.statement
    ? refuse("writeStatement")
    : { ...next, [raised.drive]: gained };
}

/** Gives each drive's rating. */
export function ratingsOf(drives: Readonly<Drives>): Record<Drive, number> {
  return Object.fromEntries(DRIVES.map((id) => [id, drives[id].value])) as Record<Drive, number>;
}
