import { isRefusal, refuse, type Refusal } from "../../../../core/rules/refusal.ts";
import { currentReve, type Body, type Remedy } from "../body.ts";
import { freeId, type Spell, specialCells } from "../dreamer.ts";
import { firstRefusal } from "../fight.ts";
import { markWith, mechanicsOf, shiftSeuil } from "../marks.ts";
import { dose } from "../remedies.ts";
import type { ScriptContext } from "../script.ts";
import type { Quality, Result } from "../test.ts";
import { isCell, terrainOf, typedCell } from "../tmr.ts";
import { cellsOf, guidedCells, here, reservesAt } from "./land.ts";
import { endVisit, spendReve, staysInTmr, type VisitContext } from "./spending.ts";
import { notFree } from "./travel.ts";

/** What a dreamer chooses when casting a spell. */
export interface Casting {
  spell: Spell;
  /** The dreamer's cell, or one that a Messager reaches. */
  from: string;
  /** The rêve put into it. */
  points: number;
  reserve: boolean;
  /** The id of the herb, the potion or the piece of gear to enchant. */
  vessel: string;
  /** The ids of the gear that the dreamer carries. */
  gear?: readonly string[];
  /** What the dreamer chose, for a spell whose difficulty varies. */
  difficulty?: number;
}

/** Gives a casting's difficulty, which is never easier than its spell's. */
export function difficultyOf({ spell, difficulty = spell.difficulty }: Pick<Casting, "spell" | "difficulty">): number {
  return spell.variableDifficulty ? Math.min(spell.difficulty, difficulty) : spell.difficulty;
}

/** Lists the cells where a spell can be cast. */
export function spellCells(body: Body, spell: Spell): string[] {
  const exact = specialCells(spell).map(typedCell);
  return cellsOf(body).filter((each) =>
    exact.length > 0 ? exact.includes(each) : spell.anyCell || terrainOf(each) === spell.terrain,
  );
}

/** Gives the key of a spell's bonus on one cell. */
export function bonusKey({ id }: Pick<Spell, "id">, cell: string): string {
  return `${id}_${cell}`;
}

/** Reads a spell's bonus on a cell. */
export function bonusAt({ cellBonus }: Body, spell: Spell, cell: string): number {
  return cellBonus[bonusKey(spell, cell)] ?? 0;
}

/** Gives the bonus that a casting uses. A lost dreamer has none, since the odds would tell the cell. */
export function castingBonus(body: Body, spell: Spell, cell: string): number {
  return body.tmr.hidden ? 0 : bonusAt(body, spell, cell);
}

/** Lists where a spell can be cast from without moving, the best bonus first. */
export function castingCells(body: Body, spell: Spell): string[] {
  const reached = body.tmr.guide === "messager" && !body.tmr.hidden ? guidedCells(body) : [here(body)];
  const cells = spellCells(body, spell).filter((cell) => reached.includes(cell));
  return cells.sort((a, b) => bonusAt(body, spell, b) - bonusAt(body, spell, a));
}

/** Tells why a dreamer cannot cast a spell on any cell. */
export function spellRefusal(body: Body, { name, voie, cell }: Spell): Refusal | null {
  const vow = markWith(body, "pilgrimage") ?? markWith(body, "conquest");
  const unknown = specialCells({ cell }).find((each) => !isCell(typedCell(each)));
  const plain = (text: string): string => text.trim().toLowerCase();
  return firstRefusal([
    [!!unknown, refuse("noCell", { cell: unknown ?? "" })],
    [voie === "thanatos" && !body.thanatosAllowed, refuse("noConsent")],
    [mechanicsOf(body, "spellLoss").some(({ spell }) => plain(spell) === plain(name)), refuse("forgotten", { name })],
    [!!vow, refuse("noMagic", { name: vow?.name ?? "" })],
  ]);
}

/** Lists the herbs and potions that a spell can enchant. */
export function vesselsFor({ remedies }: Body, { enchants }: Spell): Remedy[] {
  const doses = remedies.filter((each) => (each.use === "soin" || each.use === "repos") && !isRefusal(dose(each)));
  return doses.filter(({ potion, reve, permanent }) => !permanent && (enchants === "potion" || (potion && reve > 0)));
}

/** Tells why this casting cannot be made now. */
export function castRefusal(body: Body, casting: Casting, visit: VisitContext): Refusal | null {
  const { spell, from, points, reserve, vessel, gear = [] } = casting;
  const { name, cost, variable, enchants } = spell;
  const taken = reservesAt(body, from).length > 0 && !markWith(body, "stack");
  return (
    spellRefusal(body, spell) ??
    notFree(body, visit) ??
    firstRefusal([
      [body.tmr.hidden && spell.cell.trim() !== "", refuse("lostExact", { name })],
      [!castingCells(body, spell).includes(from), refuse("wrongCell", { name })],
      [!Number.isInteger(points) || points < cost || (!variable && points > cost), refuse("badCost", { name, cost })],
      [reserve && (spell.ritual || !!enchants), refuse("noRitualReserve")],
      [reserve && taken, refuse("cellTaken")],
      [enchants === "item" && !gear.includes(vessel), refuse("noGear", { name })],
      [
        !!enchants && enchants !== "item" && !vesselsFor(body, spell).some(({ id }) => id === vessel),
        refuse("noVessel", { name }),
      ],
    ])
  );
}

/** Gives the rêve that a casting takes, for the quality of its roll. */
export function reveSpent(cost: number, quality: Quality): number {
  if (quality === "particuliere") return Math.max(1, Math.floor(cost / 2));
  if (quality === "echecTotal") return Math.floor(1.5 * cost);
  return quality === "significative" || quality === "normale" ? cost : 0;
}

/** Gives a casting's cost in rêve, with that of a reserve. */
export function fullCost({ points, reserve }: Casting): number {
  return points + Number(reserve);
}

/** Tells whether one more reserve would pass the voie's level. That is allowed, with a warning. */
export function crowdsReserves({ reserves, skills }: Body, { voie }: Spell): boolean {
  return reserves.filter((each) => each.voie === voie).length >= skills[voie];
}

/** One dose leaves its line of the bag, and comes back as a potion on a line of its own. */
function enchant(draft: Body, { spell, vessel, points }: Casting, { log }: ScriptContext): void {
  const source = draft.remedies.find(({ id }) => id === vessel);
  const taken = source && dose(source);
  if (!source || !taken || isRefusal(taken)) return;
  const permanent = spell.enchants === "permanence";
  const reve = (source.potion ? source.reve : 0) + (permanent ? 0 : points);
  const potion = { ...source, bonus: taken.bonus, quantity: 1, potion: true, reve, permanent };
  if (source.potion && source.quantity === 1) Object.assign(source, potion);
  else {
    source.quantity -= taken.used;
    draft.remedies.push({ ...potion, id: freeId(draft.remedies), from: source.id });
  }
  if (permanent) shiftSeuil(draft, -1);
  log.push({ code: permanent ? "permanent" : "enchanted", name: source.name, n: reve });
}

/** Casts a spell or puts it in reserve. `result` is that of Rêve / the spell's voie at its difficulty. */
export function cast(
  draft: Body,
  casting: Casting,
  result: Pick<Result, "success" | "quality">,
  visit: VisitContext,
): Refusal | null {
  const refusal = castRefusal(draft, casting, visit);
  if (refusal) return refusal;
  const { spell, from, points, reserve } = casting;
  const { name, voie } = spell;
  const spent = reveSpent(fullCost(casting), result.quality);
  const starved = result.success && spent >= currentReve(draft);
  if (voie === "thanatos") draft.tainted = true;
  draft.tmr.guide = "";
  if (!result.success || starved) {
    visit.log.push({ code: starved ? "starved" : result.quality === "echecTotal" ? "mishap" : "fizzles", name });
    if (!starved) spendReve(draft, spent, visit);
    endVisit(draft, visit);
    return null;
  }
  spendReve(draft, spent, visit);
  if (!draft.tmr.hidden) draft.cellBonus[bonusKey(spell, from)] = bonusAt(draft, spell, from) + 1;
  const difficulty = spell.variableDifficulty ? difficultyOf(casting) : 0;
  visit.log.push({ code: reserve ? "reserved" : "cast", name, n: points, ...(difficulty !== 0 && { difficulty }) });
  if (reserve) {
    draft.reserves.push({
      id: freeId(draft.reserves),
      cell: from,
      hidden: draft.tmr.hidden,
      name,
      voie,
      points,
      difficulty,
    });
    staysInTmr(draft, visit);
    return null;
  }
  if (spell.enchants === "item") shiftSeuil(draft, -1);
  else if (spell.enchants) enchant(draft, casting, visit);
  visit.spells.push(name);
  endVisit(draft, visit);
  return null;
}
