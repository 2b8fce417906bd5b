// Converts spells and rituals.
import type { Converted, PeerDocument } from "../../../../core/import/peers/document.ts";
import type { Data } from "../../../../core/rules/paths.ts";
import { VOIES } from "../../rules/dreamer.ts";
import { isCell, terrainOf, TERRAINS } from "../../rules/tmr.ts";
import { bare, readAs, skillCalled, texts } from "./reading.ts";

const VARIABLE = /^variable$/i;
/** The rituals that Quinte plays, by their names in the book. */
const ENCHANTS = new Map([
  ["enchantement", "potion"],
  ["permanence", "permanence"],
]);

/** Finds a voie by its id or by its skill's name. */
export function voieCalled(name: string): string | undefined {
  return VOIES.find((voie) => voie === skillCalled(name));
}

function placeOf(spell: PeerDocument): Data {
  const terrain = readAs(spell, "caseTMR", (text) => TERRAINS.find((each) => each === bare(text)));
  if (terrain) return { terrain };
  spell.choice("caseTMR", { special: true });
  if (readAs(spell, "caseTMRspeciale", (text) => VARIABLE.test(text) || undefined)) return { anyCell: true };
  // A special cell is written with its name, which stays unread.
  const special = spell.peekText("caseTMRspeciale");
  const [cell, ...others] = (special.match(/\b[A-M]\d{1,2}\b/g) ?? []).filter(isCell);
  if (cell) return { terrain: terrainOf(cell), cell: [cell, ...others].join(", ") };
  spell.warn("anyCell", { name: spell.name });
  return { anyCell: true };
}

function difficultyOf(spell: PeerDocument): Data {
  const difficulty = spell.int("difficulte");
  if (difficulty !== undefined) return { difficulty };
  if (!readAs(spell, "difficulte", (text) => VARIABLE.test(text) || undefined))
    spell.warn("openDifficulty", { name: spell.name });
  return { difficulty: 0, variableDifficulty: true };
}

/** Reads "4", "2+" or "variable". */
function costOf(spell: PeerDocument): Data {
  const cost = readAs(spell, "ptreve", (text) => {
    const [, least, more] = /^(\d{1,3}) ?(\+)?$/.exec(text) ?? [];
    if (least) return { cost: Number(least), variable: !!more };
    return VARIABLE.test(text) ? { cost: 1, variable: true } : undefined;
  });
  if (!cost) spell.warn("openCost", { name: spell.name });
  return cost ?? { cost: 1, variable: true };
}

/** Reads the book's "E10", which is ten metres for each point of Empathie, or a touch. */
function rangeOf(text: string): string | undefined {
  const metres = /^e ?(\d{1,4})$/i.exec(text)?.[1];
  return metres ? `empathie * ${metres}` : /^toucher$/i.test(text) ? "0" : undefined;
}

/** Converts a spell. */
export function spellOf(spell: PeerDocument): Converted {
  const ritual = spell.bool("isrituel");
  return spell.into("rddSpell", {
    ...texts(spell),
    voie: readAs(spell, "draconic", voieCalled),
    ...placeOf(spell),
    ...difficultyOf(spell),
    ...costOf(spell),
    ritual,
    enchants: ritual ? ENCHANTS.get(bare(spell.name)) : undefined,
    range: readAs(spell, "portée", rangeOf) ?? readAs(spell, "portee", rangeOf),
  });
}
