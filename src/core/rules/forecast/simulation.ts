// Plays one fight many times, and counts how it ends. A ruleset's tactic plays each turn.
import { seededDie, type Die } from "./dice.ts";
import type { Entrant, Fighter, Profile, Side } from "./fighter.ts";

/** Sets the round after which a fight is cut off. */
export const MOST_ROUNDS = 100;
/** Sets the most actors in one forecast, each copy of a foe counted. */
export const MOST_ACTORS = 50;
/** Sets the most fights in one forecast. */
export const MOST_RUNS = 100_000;
/** Sets how many fights a forecast plays, unless it is told otherwise. */
export const USUAL_RUNS = 1000;
/** Sets the seed that it uses, so that the same fight always gets the same forecast. */
export const USUAL_SEED = 1;

/** Holds one fight, as a ruleset plays it. */
export interface Fight<F extends Fighter = Fighter> {
  /** One for each entrant, in their order. */
  fighters: readonly F[];
  /** Begins a round, and lists its turns. Whoever is down when their turn comes loses it. */
  round(number: number): readonly F[];
  turn(fighter: F): void;
}

/** Sets up one fight. */
export type Tactic<P extends Profile = Profile> = (entrants: readonly Entrant<P>[], die: Die) => Fight;

/** Holds one actor's chances, and the mean of what it spends in a fight. */
export interface Prospect {
  down: number;
  dead: number;
  spent: Record<string, number>;
  used: Record<string, number>;
}

/** Holds what came of all the fights. Chances run from 0 to 1. */
export interface Forecast {
  runs: number;
  win: number;
  loss: number;
  /** The share of the fights that were cut off. */
  cutOff: number;
  /** The median length. */
  rounds: number;
  /** The share of the fights that lasted each number of rounds, from 0. */
  lengths: number[];
  /** How far any of these chances may be from the truth, 19 times out of 20. */
  margin: number;
  /** One for each entrant, in their order. */
  actors: Prospect[];
}

/** Gives the widest 95 % margin of error of a chance that is sampled this many times. It is that of an even chance. */
export function marginOf(runs: number): number {
  return (1.96 * 0.5) / Math.sqrt(runs);
}

/** Tells how a fight has ended, if it has. A party that falls with its last foe has lost. */
function endOf({ fighters }: Fight): "win" | "loss" | null {
  const stands = (side: Side): boolean => fighters.some((each) => each.side === side && !each.down);
  return !stands("party") ? "loss" : stands("foes") ? null : "win";
}

function addTo(totals: Record<string, number>, amounts: Record<string, number>): void {
  for (const [key, amount] of Object.entries(amounts)) totals[key] = (totals[key] ?? 0) + amount;
}

function medianOf(counts: readonly number[], total: number): number {
  let seen = 0;
  return counts.findIndex((count) => (seen += count) >= total / 2);
}

/** Plays a fight `runs` times. It yields the number of fights that are over after each turn, so that a page can pause. */
export function* simulate<P extends Profile>(
  tactic: Tactic<P>,
  entrants: readonly Entrant<P>[],
  { runs, seed }: { runs: number; seed: number },
): Generator<number, Forecast> {
  const die = seededDie(seed);
  const ends = { win: 0, loss: 0, cutOff: 0 };
  const lengths = Array<number>(MOST_ROUNDS + 1).fill(0);
  const totals = entrants.map((): Prospect => ({ down: 0, dead: 0, spent: {}, used: {} }));
  for (let run = 0; run < runs; run++) {
    const fight = tactic(entrants, die);
    let rounds = 0;
    while (!endOf(fight) && rounds < MOST_ROUNDS) {
      for (const fighter of fight.round(++rounds)) {
        if (fighter.down || endOf(fight)) continue;
        fight.turn(fighter);
        yield run;
      }
    }
    ends[endOf(fight) ?? "cutOff"] += 1;
    lengths[rounds] = (lengths[rounds] ?? 0) + 1;
    for (const [at, total] of totals.entries()) {
      const { down, dead, spent = {}, used = {} } = fight.fighters[at] ?? {};
      total.down += Number(down);
      total.dead += Number(dead);
      addTo(total.spent, spent);
      addTo(total.used, used);
    }
    yield run + 1;
  }
  const means = (sums: Record<string, number>): Record<string, number> =>
    Object.fromEntries(Object.entries(sums).map(([key, sum]) => [key, sum / runs]));
  return {
    runs,
    win: ends.win / runs,
    loss: ends.loss / runs,
    cutOff: ends.cutOff / runs,
    rounds: medianOf(lengths, runs),
    lengths: lengths.slice(0, lengths.findLastIndex(Boolean) + 1).map((count) => count / runs),
    margin: marginOf(runs),
    actors: totals.map(({ down, dead, spent, used }) => ({
      down: down / runs,
      dead: dead / runs,
      spent: means(spent),
      used: means(used),
    })),
  };
}
