import { integer, list, object, oneOf } from "../../../core/rules/check.ts";

export const LEVELS = [1, 2, 3, 4, 5] as const;
export const HARDEST = 5;
export const DEFAULT_LEVEL = 2;
export const POINT_ZERO_RULES = ["same", "confirm", "impossible"] as const;

export interface Difficulty {
  /** Empty for the usual name, in each reader's language. */
  name?: string;
  /** How many of the d6's faces succeed. */
  faces: number;
}

export interface XpCosts {
  /** Multiplied by the level reached. */
  raise: { axe: number; fil: number; voie: number; don: number };
  buy: { voie: number; don: number };
}

export interface PoolSettings {
  /** From easiest to hardest. */
  difficulties?: readonly Difficulty[];
  pointZeroHardest?: (typeof POINT_ZERO_RULES)[number];
  xpCosts?: XpCosts;
}

export const DEFAULT_DIFFICULTIES: readonly Required<Difficulty>[] = [5, 4, 3, 2, 1].map((faces) => ({
  name: "",
  faces,
}));
export const DEFAULT_XP_COSTS: XpCosts = { raise: { axe: 5, fil: 4, voie: 3, don: 4 }, buy: { voie: 5, don: 10 } };

/** The lowest face that succeeds at a difficulty. */
export function lowestSuccess(difficulty: number, settings: PoolSettings = {}): number {
  const { difficulties = DEFAULT_DIFFICULTIES } = object("settings", settings);
  const counts = list(
    "difficulties",
    difficulties,
    (name, each) => integer(`${name}.faces`, object(name, each).faces, 1, 5),
    {
      min: HARDEST,
      max: HARDEST,
    },
  );
  return 7 - (counts[integer("difficulty", difficulty, 1, HARDEST) - 1] ?? 0);
}

export function pointZeroRule(settings: PoolSettings): (typeof POINT_ZERO_RULES)[number] {
  return oneOf("pointZeroHardest", object("settings", settings).pointZeroHardest ?? "same", POINT_ZERO_RULES);
}
