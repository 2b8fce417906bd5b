import type { Patch } from "../../../core/rules/changes.ts";
import { effectsDue, endEffects, runningIn } from "../../../core/rules/expiry.ts";
import type { Moment } from "../../../core/rules/moments.ts";
import type { RddActor } from "../models/actor.ts";

/** Gives the values that end an actor's effects that are due by any of these moments or times. */
export function endingAt({ state }: RddActor, moments: readonly (Moment | number)[]): Patch {
  const due = moments.flatMap((when) => effectsDue(state, when));
  return endEffects(state, [...new Set(due.map(({ path }) => path))]);
}

/** Gives the values that age an actor's effects by some time that the calendar does not count. */
export function ageing(actor: RddActor, now: number, by: number): Patch {
  const left = runningIn(actor.state).flatMap(({ effect: { endsAt }, path }) =>
    endsAt !== null && endsAt > now + by ? [[`${path}.endsAt`, endsAt - by] as const] : [],
  );
  return { ...Object.fromEntries(left), ...endingAt(actor, [now + by]) };
}
