// Finds how many of one foe make an easy, an even and a deadly fight.
import type { Forecast } from "./simulation.ts";

/** Lists the kinds of fight that can be suggested. */
export const GRADES = ["easy", "even", "deadly"] as const;
/** Sets the least chance of winning an easy fight, and of losing a deadly one. */
export const CUTS = { easy: 0.9, deadly: 0.8 };

type Odds = Pick<Forecast, "win" | "loss" | "cutOff">;

/** Holds the number of foes for each kind of fight, with the chance of winning it. Null where no number fits. */
export type Suggestions = Record<(typeof GRADES)[number], { count: number; win: number } | null>;

/**
 * Gives the most foes that still make an easy fight, the fewest that make a deadly one, and the most even number between
 * the two. It takes it that more foes never help the party, and so tries only a few numbers from 1 to `most`.
 */
export function* suggest<Y>(
  oddsAgainst: (count: number) => Generator<Y, Odds>,
  most: number,
): Generator<Y, Suggestions> {
  const tried = new Map<number, Odds>();

  function* holdsAt(count: number, holds: (odds: Odds) => boolean): Generator<Y, boolean> {
    const odds = tried.get(count) ?? (yield* oddsAgainst(count));
    tried.set(count, odds);
    return holds(odds);
  }

  /** Finds the fewest foes for which a test holds, or one more than the most. It doubles first, as large fights are slow. */
  function* fewest(holds: (odds: Odds) => boolean): Generator<Y, number> {
    let [low, high] = [0, most + 1];
    while (high - low > 1) {
      const count = high > most ? Math.min(most, Math.max(1, 2 * low)) : Math.floor((low + high) / 2);
      if (yield* holdsAt(count, holds)) high = count;
      else low = count;
    }
    return high;
  }

  const easy = (yield* fewest(({ win }) => win < CUTS.easy)) - 1;
  const deadly = yield* fewest(({ loss }) => loss >= CUTS.deadly);
  yield* fewest(({ win, loss }) => loss >= win);
  const [even] = [...tried]
    .filter(([count, { cutOff }]) => count > easy && count < deadly && cutOff < 0.5)
    .sort(([, a], [, b]) => Math.abs(a.win - a.loss) - Math.abs(b.win - b.loss));
  const at = (count = 0): Suggestions["easy"] => {
    const odds = tried.get(count);
    return odds ? { count, win: odds.win } : null;
  };
  return { easy: at(easy), even: at(even?.[0]), deadly: at(deadly) };
}
