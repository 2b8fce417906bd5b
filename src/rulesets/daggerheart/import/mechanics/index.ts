// The table of mechanics gives abilities to the entries whose wording is beyond the reader of rules text.
import type { Ability, Tokens } from "../../../../core/rules/abilities/ability.ts";
import { bare, fingerprint } from "./fingerprint.ts";

/** Holds what makes one feature or card play. A passive number is an ability that is always on. */
export interface Mechanics {
  abilities: Ability[];
  tokens: Tokens | null;
}

const TABLE = new Map<string, Mechanics>();

/** Finds the mechanics of a feature or a card. Both its name and its text must be those that the table knows. */
export function mechanicsOf(name: string, text: string): Mechanics | null {
  return TABLE.get(`${bare(name)} ${fingerprint(text)}`) ?? null;
}
