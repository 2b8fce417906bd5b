// The table of mechanics gives abilities to the entries whose wording is beyond the reader of rules text.
import { ADVERSARIES } from "./adversaries.ts";
import { ARCANA } from "./arcana.ts";
import { BEASTFORMS } from "./beastforms.ts";
import { BLADE } from "./blade.ts";
import { BONE } from "./bone.ts";
import { CLASSES } from "./classes.ts";
import { CODEX } from "./codex.ts";
import { CONSUMABLES } from "./consumables.ts";
import { mechanicsFrom, type Mechanics, type Table } from "./entry.ts";
import { bare, fingerprint } from "./fingerprint.ts";
import { ARMORS, WEAPONS } from "./gear.ts";
import { GRACE } from "./grace.ts";
import { HERITAGES } from "./heritages.ts";
import { LOOT } from "./loot.ts";
import { MIDNIGHT } from "./midnight.ts";
import { SAGE } from "./sage.ts";
import { SPLENDOR } from "./splendor.ts";
import { SUBCLASSES } from "./subclasses.ts";
import { VALOR } from "./valor.ts";

export type { Mechanics };

/** Holds every entry. */
export const TABLE: Table = {
  ...CLASSES,
  ...SUBCLASSES,
  ...ARCANA,
  ...BLADE,
  ...BONE,
  ...CODEX,
  ...GRACE,
  ...MIDNIGHT,
  ...SAGE,
  ...SPLENDOR,
  ...VALOR,
  ...HERITAGES,
  ...WEAPONS,
  ...ARMORS,
  ...CONSUMABLES,
  ...LOOT,
  ...BEASTFORMS,
  ...ADVERSARIES,
};

const BY_PRINT = new Map(
  Object.entries(TABLE).flatMap(([key, entry]) => {
    const [name = "", ...prints] = key.split("#");
    return prints.map((print) => [`${bare(name)} ${print}`, { name, entry }] as const);
  }),
);

/** Finds the mechanics of a feature or a card. Both its name and its text must be those that the table knows. */
export function mechanicsOf(name: string, text: string): Mechanics | null {
  const found = BY_PRINT.get(`${bare(name)} ${fingerprint(text)}`);
  return found ? mechanicsFrom(found.name, found.entry) : null;
}

/** Finds a feature of a weapon or an armour by its name alone. Null if the table knows several by that name. */
export function gearMechanicsOf(name: string, isArmor: boolean): Mechanics | null {
  const [found, ...others] = Object.entries(isArmor ? ARMORS : WEAPONS).filter(([key]) => key.startsWith(`${name}#`));
  return found && others.length === 0 ? mechanicsFrom(name, found[1]) : null;
}
