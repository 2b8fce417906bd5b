// The safest way across the TMR, with its exact chance.
import { derivedOf, draftOf, vitals, type Body } from "../body.ts";
import { markWith } from "../marks.ts";
import { setting, type RddSettings } from "../settings.ts";
import { dreamAttempt, inTmr } from "../slumber.ts";
import { odds } from "../test.ts";
import { NO_ENCOUNTER } from "./encounters.ts";
import { climbCost, effort, here, hurdlesAt, movesFrom, reservesAt, tollAt, type Pace } from "./land.ts";

/** A way across the TMR, with its chance and its cost. */
export interface Route {
  /** The cells to enter, in order. It is empty for a dreamer who is already there. */
  path: string[];
  /** Of meeting no encounter and passing every roll, the climb included. */
  chance: number;
  reve: number;
  fatigue: number;
  /** The état général on arriving. */
  etat: number;
}

/** A route's last move. Routes share their beginnings, so the search copies no path. */
interface Leg extends Omit<Route, "path"> {
  cell: string;
  back: Leg | null;
}

function pathTo({ cell, back }: Leg): string[] {
  return back ? [...pathTo(back), cell] : [];
}

/** The best chance among the legs that cost no more than `reve`, or 0. */
function safest(legs: Leg[], reve: number): number {
  let most = 0;
  for (const leg of legs) if (leg.reve <= reve && leg.chance > most) most = leg.chance;
  return most;
}

/** The search asks the same few questions thousands of times. */
function remembered<K, V>(find: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => {
    if (!known.has(key)) known.set(key, find(key));
    return known.get(key) as V;
  };
}

type Passing = (cell: string, reve: number, fatigue: number) => [chance: number, etat: number];

/** The chance of getting through a cell's rolls, for someone who has spent that much on the way. */
function passing(body: Body, settings: RddSettings): Passing {
  const plain = draftOf(body);
  const { characteristic, adjustment } = dreamAttempt(plain, 0, settings);
  const level = adjustment - vitals(plain, settings).etat;
  const tired = remembered((more: number) => vitals({ ...plain, fatigue: plain.fatigue + more }, settings));
  const hurdles = remembered((cell: string) => hurdlesAt(plain, cell));
  const chances = remembered((reve: number) =>
    remembered((column: number) => odds({ characteristic: reve, adjustment: column }, settings).success),
  );
  const collapse = setting(settings, "fatigue") ? 2 * derivedOf(plain).endurance - plain.fatigue : Infinity;
  return (cell, reve, fatigue) => {
    const { etat } = tired(fatigue);
    if (reve >= characteristic || fatigue >= collapse) return [0, etat];
    const at = chances(characteristic - reve);
    return [hurdles(cell).reduce((all, { difficulty }) => all * at(level + etat + difficulty), 1), etat];
  };
}

/** Gives the chance of getting through one cell's rolls after the next move, encounters aside. */
export function passChance(body: Body, cell: string, settings: RddSettings): number {
  return passing(body, settings)(cell, tollAt(body, cell), effort(body))[0];
}

/** Tells whether a route must avoid a cell: a waiting encounter is sure to be met, and a reserve ends the visit. */
export function isBlocked(body: Body, cell: string, firing = false): boolean {
  const waits = body.encounters.some((each) => each.cell === cell && each.id !== body.tmr.facing);
  return waits || (!firing && reservesAt(body, cell).length > 0 && !markWith(body, "choice"));
}

/**
 * Finds the safest route to any of `goals`, and of equals the shortest, then the goal that comes first.
 * Tolls and fatigue worsen later rolls, so a cell keeps every way in that is safer or cheaper than those before it.
 * `firing` lets the route end on a reserve.
 */
export function planRoute(
  body: Body,
  goals: readonly string[],
  pace: Pace,
  settings: RddSettings = {},
  firing = false,
): Route | null {
  const start = here(body);
  const up = inTmr(body, settings);
  const pass = passing(body, settings);
  const step = effort(body);
  const [reve, fatigue] = up ? [0, 0] : [climbCost(body, pace), step];
  const [held, etat] = pass(start, reve, fatigue);
  const climbing = up ? 1 : isBlocked(body, start) ? 0 : NO_ENCOUNTER * held;

  const open = remembered((cell: string) => !isBlocked(body, cell, firing && goals.includes(cell)));
  const entry = remembered((cell: string) => ({ cell, toll: tollAt(body, cell) }));
  const exits = remembered((cell: string) => movesFrom(body, cell).filter(open).map(entry));

  const first: Leg = { cell: start, back: null, chance: 1, reve, fatigue, etat };
  const kept = remembered((cell: string): Leg[] => (cell === start ? [first] : []));
  let best = goals.includes(start) ? first : null;
  // Each move tires as much as the next, so equal fatigue means equal length.
  const improves = (leg: Leg, old: Leg): boolean =>
    Math.abs(leg.chance / old.chance - 1) < 1e-12
      ? leg.fatigue === old.fatigue && goals.indexOf(leg.cell) < goals.indexOf(old.cell)
      : leg.chance > old.chance;

  for (let layer = [first]; layer.length > 0;) {
    const next: Leg[] = [];
    for (const back of layer.filter(({ chance }) => chance > (best?.chance ?? 0))) {
      const fatigue = back.fatigue + step;
      const unmet = back.chance * NO_ENCOUNTER;
      for (const { cell, toll } of exits(back.cell)) {
        const reve = back.reve + toll;
        const rivals = kept(cell);
        const bar = safest(rivals, reve);
        // Most moves lose even if the cell asks for no roll.
        if (bar >= unmet * (1 - 1e-12)) continue;
        const [through, etat] = pass(cell, reve, fatigue);
        const leg = { cell, back, chance: unmet * through, reve, fatigue, etat };
        if (bar >= leg.chance * (1 - 1e-12)) continue;
        rivals.push(leg);
        next.push(leg);
        if (goals.includes(cell) && (!best || improves(leg, best))) best = leg;
      }
    }
    layer = next;
  }
  if (!best) return null;
  return {
    path: pathTo(best),
    chance: best.chance * climbing,
    reve: best.reve,
    fatigue: best.fatigue,
    etat: best.etat,
  };
}
