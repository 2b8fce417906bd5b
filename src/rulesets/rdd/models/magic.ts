import { plural, signed, t } from "../../../core/foundry/i18n.ts";
import { itemModel } from "../../../core/models/item.ts";
import { readsForAnyone } from "../../../core/models/visibility.ts";
import type { Ability } from "../../../core/rules/abilities/ability.ts";
import { isAmount, type Change } from "../../../core/rules/changes.ts";
import { getAt } from "../../../core/rules/paths.ts";
import { conform, field } from "../../../core/rules/schema.ts";
import { folded } from "../../../core/rules/typed-input.ts";
import {
  specialCells,
  AMOUNT_RULES,
  CELL_RULES,
  MARK,
  SPELL,
  type Encounter,
  type Mark,
  type Reserve,
  type Signe,
  type Spell,
} from "../rules/dreamer.ts";
import { isCell, terrainOf, typedCell } from "../rules/tmr.ts";
import { cellNames } from "./cell-names.ts";
import { scoreName } from "./names.ts";

function badCells(cells: readonly string[]): string[] {
  return cells
    .filter((cell) => cell && !isCell(typedCell(cell)))
    .map((cell) => t("QUINTE.rdd.refused.noCell", { cell }));
}

/** Finds the cells that the GM calls by a name, with or without their terrain. Any other text is given back. */
function cellsCalled(text: string): string[] {
  if (isCell(typedCell(text))) return [typedCell(text)];
  const called = Object.entries(cellNames.state.names).filter(
    ([cell, name]) =>
      isCell(cell) &&
      [name, `${t(`QUINTE.rdd.dream.terrains.${terrainOf(cell)}`)} ${name}`].some(
        (each) => folded(each) === folded(text),
      ),
  );
  return called.length > 0 ? called.map(([cell]) => cell) : [text];
}

/** Words a signe draconique. */
export function signeText({ terrain, difficulty }: Signe): string {
  return t("QUINTE.rdd.signes.one", {
    terrain: t(`QUINTE.rdd.dream.terrains.${terrain}`),
    difficulty: signed(difficulty),
  });
}

/** A spell or a ritual. */
export class RddSpell extends itemModel(SPELL) {
  /** Knowing a spell changes nothing, so its effects never count. */
  override get inPlay(): boolean {
    return false;
  }

  /** Its abilities are what it does once it is cast, unless they are for the item that it enchants. */
  override hasInPlay({ when }: Ability): boolean {
    return when === "use" && this.enchants !== "item";
  }

  /** It is cast from the map. */
  override get showsUse(): boolean {
    return false;
  }

  get cells(): string[] {
    return specialCells(this).flatMap(cellsCalled);
  }

  get spell(): Spell {
    return {
      ...(this.stored as Omit<Spell, "id" | "name">),
      cell: this.cells.join(", "),
      id: this.id,
      name: this.ref.name,
    };
  }

  /** Where it is cast. */
  get place(): string {
    return (
      this.cells.join(", ") ||
      t(this.anyCell ? "QUINTE.rdd.fields.anyCell" : `QUINTE.rdd.dream.terrains.${this.terrain}`)
    );
  }

  /** "Collines · R−4 r3+": the place, the difficulty and the cost. */
  get formula(): string {
    return `${this.place} · R${signed(this.difficulty)}${this.variableDifficulty ? "…" : ""} r${this.cost}${this.variable ? "+" : ""}`;
  }

  override tags(): string[] {
    return [
      scoreName(this.voie),
      this.formula,
      ...(this.ritual ? [t("QUINTE.rdd.fields.ritual")] : []),
      ...badCells(this.cells),
    ];
  }
}

/** Words a mark's nature and how long it lasts. */
function markTags({ nature, lasts, days }: Pick<Mark, "nature" | "lasts" | "days">): string[] {
  return [
    t(`QUINTE.rdd.dream.natures.${nature}`),
    lasts === "days" ? plural("QUINTE.rdd.dream.days", days) : t(`QUINTE.rdd.dream.lasts.${lasts}`),
  ];
}

/** The rules that read each of a mechanic's fields. */
const READ_BY: Record<string, readonly unknown[]> = {
  amount: AMOUNT_RULES,
  cell: CELL_RULES,
  spell: ["spellLoss"],
  skill: ["skillLoss"],
  carac: ["caracLoss"],
};

/** A queue, ombre, souffle or tête. */
export class RddMark extends itemModel({ ...MARK, drawn: field.bool(true) }) {
  /** This mark as the rules read it. */
  get held(): Mark {
    const mark = { ...conform(field.object(MARK), this.stored), id: this.id, name: this.ref.name, source: {} };
    return { ...mark, mechanics: mark.mechanics.map((each) => ({ ...each, cell: typedCell(each.cell) })) };
  }

  override shows(path: string): boolean {
    const [head, index, key = ""] = path.split(".");
    // What a mark does is settled when it is taken. How long it lasts is then for a GM to change.
    const settled = head === "mechanics" || head === "drawn" || !game.user.isGM;
    if (head === "opened" || (this.item.parent && settled)) return false;
    if (path === "days") return this.lasts === "days";
    if (path === "refoulement") return this.nature === "queue" || this.nature === "ombre";
    return READ_BY[key]?.includes(getAt(this.stored, `mechanics.${index ?? ""}.rule`)) ?? true;
  }

  /** Cells typed in that are not on the map. */
  get faults(): string[] {
    return badCells(this.mechanics.flatMap(({ rule, cell }) => (READ_BY.cell?.includes(rule) ? cell : [])));
  }

  override tags(): string[] {
    return [...markTags(this), ...this.faults];
  }

  override describe([path]: Change): null | undefined {
    return path === "opened" ? null : undefined;
  }
}

/** Words a change of haut-rêve. Only a GM is told a cell, because a change outlives the moment when it was hidden. */
export function describeDream(change: Change): string | null | undefined {
  const [path, before, after] = change;
  const [head, key] = path.split(/[.#]/);
  const say = (what: string, details = {}): string => t(`QUINTE.rdd.dream.changes.${what}`, details);
  const sign = after ? "+" : "−";
  if (head === "cellBonus") return isAmount(change) ? say("bonus", { by: signed(change[2] - change[1]) }) : null;
  if (head === "encounters")
    return before && after ? null : `${sign} ${t(`QUINTE.rdd.dream.kinds.${((after ?? before) as Encounter).kind}`)}`;
  if (head === "reserves")
    return before && after ? null : `${sign} ${say("reserve", { name: ((after ?? before) as Reserve).name })}`;
  if (head === "signes" && !Array.isArray(after) && !isAmount(change) && typeof (after ?? before) === "object")
    return `${sign} ${signeText((after ?? before) as Signe)}`;
  if (head !== "tmr") return undefined;
  if (key === "cell") return game.user.isGM && !readsForAnyone() ? say("cell", { cell: after || "–" }) : say("moved");
  if (key === "hidden") return say(after ? "lost" : "found");
  return key === "pace" ? say(after ? "up" : "down") : null;
}
