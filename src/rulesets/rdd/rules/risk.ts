// Samples who would die if some time passed and nobody stopped to care for them.
import { seededDie } from "../../../core/rules/forecast/dice.ts";
import { copyOf } from "../../../core/rules/paths.ts";
import { vitals, type Body } from "./body.ts";
import { sample } from "./sampling.ts";
import type { Passer, Turns } from "./timeline.ts";

/** Tells whether a body is wounded or ill. */
export function isAiling({ wounds, ills, pvLost }: Pick<Body, "wounds" | "ills" | "pvLost">): boolean {
  return wounds.length + ills.length > 0 || pvLost > 0;
}

function copyFor<P extends Passer>(who: P): P {
  return { ...who, draft: copyOf(who.draft), context: { ...who.context, log: [] } };
}

/** Holds the time to sample. */
export interface Stretch<P> {
  /** Plays it for a group, with no stop for anyone's sake. */
  pass(party: readonly P[]): Turns<P, unknown>;
  /** Nothing in it can harm those who are well, so that it may end once they all are. */
  safe: boolean;
}

/**
 * Plays a stretch of time `runs` times, and gives the chance of dying of each one who is ailing; the others get 0. It
 * yields between the rolls.
 */
export function* chancesOfDying<P extends Passer>(
  party: readonly P[],
  stretch: Stretch<P>,
  { runs, seed }: { runs: number; seed: number },
): Generator<void, number[]> {
  const die = seededDie(seed);
  const isDead = ({ draft, context }: P): boolean => vitals(draft, context.settings).dead;
  let deaths = party.map(() => 0);
  for (let run = 0; run < runs; run++) {
    const copies = party.map(copyFor);
    const ailing = copies.filter(({ draft }) => isAiling(draft));
    for (const [who, script] of stretch.pass(copies)) {
      sample(script, die);
      // Time stops once a card's log is full, and a GM would then go on.
      who.context.log.length = 0;
      if (ailing.every((each) => isDead(each) || (stretch.safe && !isAiling(each.draft)))) break;
      yield;
    }
    deaths = copies.map((who, at) => (deaths[at] ?? 0) + Number(ailing.includes(who) && isDead(who)));
  }
  return deaths.map((count) => count / runs);
}
