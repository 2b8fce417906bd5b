// Runs the rules on a forecast's dice, and on copies of a body that are thrown away afterwards.
import type { Die } from "../../../core/rules/forecast/dice.ts";
import type { Body } from "./body.ts";
import type { Script } from "./script.ts";

/** Runs a script on a forecast's dice. */
export function sample<T>(script: Script<T>, die: Die): T {
  let step = script.next();
  while (!step.done) step = script.next(die(step.value));
  return step.value;
}

/** Copies what a fight can change of a body. It is much quicker than `draftOf`, and shares the rest. */
export function fightingCopy(body: Body): Body {
  return {
    ...body,
    wounds: body.wounds.map((each) => ({ ...each })),
    ills: body.ills.map((each) => ({ ...each })),
    states: [...body.states],
    xp: { ...body.xp },
    tmr: { ...body.tmr },
  };
}
