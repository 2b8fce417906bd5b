// The countdown that a feature starts.
import type { Amount } from "../../../core/rules/abilities/formula.ts";
import { MAX_DICE } from "../../../core/rules/check.ts";
import { clamp } from "../../../core/rules/track.ts";
import { MAX_SIDES } from "./damage.ts";
import { COUNTDOWNS, type CountdownKind, type LOOPS } from "./scene.ts";

/** What an ability can say of its countdown. With none of these, it is a standard one. */
export const COUNTDOWN_OPTIONS = [...COUNTDOWNS.filter((kind) => kind !== "standard"), "increasing", "decreasing"];

interface Started {
  kind: CountdownKind;
  loop: (typeof LOOPS)[number];
  start: number;
  dice: number;
  left: number;
}

/** Sets up a countdown from an ability's amount and its rolled `value`. Plain dice are rolled again at each start. */
export function countdownFrom(input: { amount: Amount; value: number; options: readonly string[] }): Started {
  const { amount, value, options } = input;
  const kind = COUNTDOWNS.find((each) => options.includes(each)) ?? "standard";
  const left = clamp(value, { min: 1, max: MAX_SIDES });
  const [dice, ...others] = amount.dice;
  const loop = options.includes("increasing") ? "up" : options.includes("decreasing") ? "down" : "same";
  return dice && others.length === 0 && amount.value === 0 && loop === "same"
    ? { kind, loop: "die", start: Math.min(MAX_SIDES, dice.sides), dice: Math.min(MAX_DICE, dice.count), left }
    : { kind, loop, start: left, dice: 1, left };
}
