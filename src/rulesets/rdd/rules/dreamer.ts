// What haut-rêve stores: on a dreamer, on a spell, and on a queue, ombre, souffle or tête, which are all "marks".
import type { Data } from "../../../core/rules/paths.ts";
import { field, type DataOf, type ValueOf } from "../../../core/rules/schema.ts";
import { CARACS } from "./character.ts";
import { CATEGORIES, SKILLS } from "./skills.ts";
import { TERRAINS } from "./tmr.ts";

/** The four voies of Draconic. */
export const VOIES = CATEGORIES.draconic.skills;

/** The fields of a spell. */
export const SPELL = {
  voie: field.choice("QUINTE.rdd.fields.skills", VOIES),
  terrain: field.choice("QUINTE.rdd.dream.terrains", TERRAINS),
  /** Special cells, which take the terrain's place: their coordinates or the GM's names for them, parted by commas. */
  cell: field.text(),
  anyCell: field.bool(),
  /** The easiest, if it is variable. */
  difficulty: field.int(-4),
  variableDifficulty: field.bool(),
  /** The least, if it is variable. */
  cost: field.int(1, { min: 1 }),
  variable: field.bool(),
  ritual: field.bool(),
  enchants: field.nullable(field.choice("QUINTE.rdd.dream.enchants", ["potion", "permanence", "item"])),
  /** Formulas for the metres that it reaches and for the most targets, or "" for no limit. */
  range: field.text(),
  targets: field.text(),
  /** A formula for the diameter of its zone in metres, or "" if it has none. */
  zone: field.text(),
};

/** A spell, with the id and the name of its item. */
export type Spell = DataOf<typeof SPELL> & { id: string; name: string };

/** The mechanics of a mark that name a cell. */
export const CELL_RULES = ["pilgrimage", "conquest", "hole", "flood", "home", "tamed"] as const;
/** The mechanics of a mark that have an amount. */
export const AMOUNT_RULES = ["climb", "exhaustion", "skillLoss", "caracLoss", "toll", "seuil"] as const;
// prettier-ignore
const PLAIN_RULES = ["desire", "weary", "insomnia", "mauvaise", "spellLoss", "bridges", "twice", "shut", "barren", "deepSleep", "freeRapide", "choice", "stack", "river"] as const;

const mechanic = field.object({
  rule: field.choice("QUINTE.rdd.dream.rules", [...AMOUNT_RULES, ...CELL_RULES, ...PLAIN_RULES]),
  amount: field.int(1, { min: 1, max: 20 }),
  /** A blank cell or spell is drawn when the mark is taken. */
  cell: field.text(),
  spell: field.text(),
  skill: field.choice("QUINTE.rdd.fields.skills", SKILLS),
  carac: field.choice("QUINTE.rdd.fields.carac", CARACS),
});

/** The fields of a queue, an ombre, a souffle or a tête. */
export const MARK = {
  nature: field.choice("QUINTE.rdd.dream.natures", ["queue", "ombre", "souffle", "tete"]),
  lasts: field.choice("QUINTE.rdd.dream.lasts", ["days", "ddr", "lasting"]),
  days: field.int(1, { min: 1 }),
  /** The points that repress a queue or an ombre. With none, it cannot be. */
  refoulement: field.int(1, { min: 0 }),
  mechanics: field.list(mechanic),
  /** The cités that it had shut, and that have been mastered since. */
  opened: field.list(field.id()),
};

const named = { id: field.id(), name: field.text() };

/** A mark on a character. `source` is the data of the item that a new one copies; the rules only pass it along. */
export const HELD_MARK = field.object({ ...named, ...MARK, source: field.json<Data>() });

/** `hidden` is set on what was left while the dreamer was lost. */
const placed = { id: field.id(), cell: field.id(), hidden: field.bool() };

const encounter = field.object({
  ...placed,
  kind: field.id(),
  force: field.int(),
  refoulement: field.int(),
  /** Where a tourbillon blows, once it has caught someone. */
  heading: field.int(),
});

const reserve = field.object({
  ...placed,
  name: field.text(),
  voie: SPELL.voie,
  points: field.int(),
  /** The difficulty that was chosen for it, if it could be. */
  difficulty: field.int(),
});

/** A signe draconique, which can be read on any cell of its terrain. Unless it is `lasting`, it fades with the day. */
const signe = field.object({
  id: field.id(),
  terrain: SPELL.terrain,
  difficulty: field.int(-7),
  lasting: field.bool(true),
});

/** The fields that haut-rêve adds to a character. */
export const DREAMER = {
  tmr: field.object({
    cell: field.id(),
    /** The dreamer is lost: only a GM is shown the cell. */
    hidden: field.bool(),
    /** `normal` or `rapide` during a visit. */
    pace: field.id(),
    /** The id of the encounter being faced. */
    facing: field.id(),
    /** `waited` or `held` when that encounter must be mastered. */
    bound: field.id(),
    /** A mastered Messager, Passeur or Changeur that has yet to serve, and its force. */
    guide: field.id(),
    reach: field.int(),
    /** The round of a fight in which travel is over. */
    spent: field.id(),
    /** The fatigue of this visit, even at a table that does not count it. */
    strain: field.int(),
    /** New at each step, so that of two steps from one place only one lands, and undo goes in order. */
    stamp: field.id(),
  }),
  encounters: field.list(encounter),
  reserves: field.list(reserve),
  signes: field.list(signe),
  /** Percentage points, by spell and cell. */
  cellBonus: field.keyed(field.count()),
  refoulement: field.count(),
  thanatosAllowed: field.bool(),
  /** Thanatos was cast, so the next queue is an ombre. */
  tainted: field.bool(),
};

/** One effect of a mark. */
export type Mechanic = ValueOf<typeof mechanic>;
/** A queue, an ombre, a souffle or a tête that a character has. */
export type Mark = ValueOf<typeof HELD_MARK>;
/** An encounter on a cell of the TMR. */
export type Encounter = ValueOf<typeof encounter>;
/** A spell in reserve on a cell. */
export type Reserve = ValueOf<typeof reserve>;

/** A signe draconique that a dreamer has yet to read. */
export type Signe = ValueOf<typeof signe>;

/** Finds an id that no record of the list has. */
export function freeId(list: readonly { id: string }[]): string {
  let number = 1;
  while (list.some(({ id }) => id === `n${number}`)) number += 1;
  return `n${number}`;
}

/** Lists the special cells that a spell names, as they were typed. */
export function specialCells({ cell }: Pick<Spell, "cell">): string[] {
  return cell
    .split(/[,;]/)
    .map((each) => each.trim())
    .filter(Boolean);
}
