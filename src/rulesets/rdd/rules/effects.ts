// What Active Effects add to a roll, as the rules see it.
import { CARACS, type Carac, type Derived, type Row } from "./character.ts";

/** The kinds of roll that an effect can give a bonus to. `test` counts on every test, with any other that fits. */
export const BONUSES = ["test", "attack", "parry", "dodge", "damage", "initiative", "care", "casting"] as const;

/** One kind of roll. */
export type Bonus = (typeof BONUSES)[number];

/** An effect's name, and what it adds. */
export type Share = [name: string, value: number];

/** A character's effects. Their scores already hold the shares that `on` lists. */
export interface Effects {
  /** Lists what each effect adds to the score at a stored path. */
  on(path: string): Share[];
  /** Lists what each effect adds to a kind of roll. Given the id of the weapon used, other weapons' are left out. */
  to(kind: Bonus, weapon?: string): Share[];
}

/** The effects of someone who has none. */
export const NO_EFFECTS: Effects = { on: () => [], to: () => [] };

/** Adds up some shares. */
export function totalShare(shares: readonly Share[] = []): number {
  return shares.reduce((total, [, value]) => total + value, 0);
}

const SOURCES: Partial<Record<string, Carac[]>> = {
  melee: ["force", "agilite"],
  tir: ["vue", "dexterite"],
  lancer: ["vue", "dexterite", "force"],
  derobee: ["agilite", "taille"],
  reveActuel: ["reve"],
  chanceActuelle: ["chance"],
  vie: ["taille", "constitution"],
  endurance: ["taille", "constitution", "volonte"],
  dom: ["taille", "force"],
  enc: ["taille", "force"],
  sust: ["taille"],
  sc: ["constitution"],
};

/** An effect's name, the characteristic that it changes, and by how much. */
export type CaracShare = [name: string, carac: Carac, value: number];

/** Lists the effects on the characteristics that a row, or another derived value, comes from. */
export function sharesBehind(effects: Effects, id: Row | keyof Derived): CaracShare[] {
  return (SOURCES[id] ?? CARACS.filter((each) => each === id)).flatMap((carac) =>
    effects.on(`carac.${carac}`).map(([name, value]): CaracShare => [name, carac, value]),
  );
}
