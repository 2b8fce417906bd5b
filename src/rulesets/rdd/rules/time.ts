import { integer } from "../../../core/rules/check.ts";

/** The twelve hours of a day, which also name the months. */
// prettier-ignore
export const HOURS = ["vaisseau", "sirene", "faucon", "couronne", "dragon", "epees", "lyre", "serpent", "poissonAcrobate", "araignee", "roseau", "chateauDormant"] as const;

/** Turns a count of hours into a date. Hours and months count from 0, as places in `HOURS`; days and years from 1. */
export function calendar(hours: number): { hour: number; days: number; day: number; month: number; year: number } {
  const days = Math.floor(integer("hours", hours, 0) / 12);
  return {
    hour: hours % 12,
    days,
    day: (days % 28) + 1,
    month: Math.floor(days / 28) % 12,
    year: Math.floor(days / 336) + 1,
  };
}

/** Gives what an hour adds to the Chance rolls and rituals of someone born at `birth`. */
export function astralModifier({ birth, nombre, hour }: { birth: number; nombre: number; hour: number }): number {
  const gap =
    (integer("birth", birth, 0, 11) + integer("nombre", nombre, 1, 12) - integer("hour", hour, 0, 11) + 12) % 12;
  return [4, 0, 0, -2, 2, 0, -4, 0, 2, -2, 0, 0][gap] ?? 0;
}

/** Gives the difficulty of reading the stars some days ahead. */
export function readingDifficulty(daysAhead: number): number {
  return 0 - Math.floor(integer("daysAhead", daysAhead, 0) / 2);
}

/** Gives the wrong nombre astral that a failed reading finds. `offset` is a d11, so it is never the true one. */
export function misreadNombre(truth: number, offset: number): number {
  return ((truth + offset - 1) % 12) + 1;
}

/** Counts the minutes from `minute` of the hour `now` to the next end of the hour `hour`. Hours are places in `HOURS`. */
export function minutesUntilEndOf(hour: number, now: number, minute: number): number {
  return 120 * (((hour - now + 12) % 12) + 1) - minute;
}
