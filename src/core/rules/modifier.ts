import { sum } from "./track.ts";

/** Describes something with a name: a translation key, or a name that a user typed. */
export interface Named {
  key?: string;
  name?: string;
}

/** Describes a number that is added to a roll or a score, named after its source. */
export interface Modifier extends Named {
  value: number;
}

/** Adds up a list of modifiers. */
export function totalOf(modifiers: readonly Modifier[]): number {
  return sum(modifiers.map(({ value }) => value));
}

/** Makes modifiers come to `total`, where a floor or a ceiling has cut their sum. The last one takes the difference. */
export function addingUpTo(modifiers: readonly Modifier[], total: number): Modifier[] {
  const cut = total - totalOf(modifiers);
  return modifiers
    .map(({ key, name, value }, index) => ({
      ...(key ? { key } : { name }),
      value: index === modifiers.length - 1 ? value + cut : value,
    }))
    .filter(({ value }) => value !== 0);
}
