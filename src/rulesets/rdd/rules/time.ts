import { integer } from "../../../core/rules/check.ts";

// prettier-ignore
export const HOURS = ["vaisseau", "sirene", "faucon", "couronne", "dragon", "epees", "lyre", "serpent", "poissonAcrobate", "araignee", "roseau", "chateauDormant"] as const;

/** From the hours gone by. Hours and months count from 0, as places in `HOURS`; days and years from 1. */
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

export function astralModifier({ birth, nombre, hour }: { birth: number; nombre: number; hour: number }): number {
  const gap =
    (integer("birth", birth, 0, 11) + integer("nombre", nombre, 1, 12) - integer("hour", hour, 0, 11) + 12) % 12;
  return [4, 0, 0, -2, 2, 0, -4, 0, 2, -2, 0, 0][gap] ?? 0;
}

export function readingDifficulty(daysAhead: number): number {
  return 0 - Math.floor(integer("daysAhead", daysAhead, 0) / 2);
}
