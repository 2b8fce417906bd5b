import { isRefusal, refuse, type Refusal } from "../../../../core/rules/refusal.ts";
import { currentReve, type Body, type Remedy } from "../body.ts";
import { dose } from "../care.ts";
import { freeId, type Spell } from "../dreamer.ts";
import { firstRefusal } from "../fight.ts";
import { markWith, mechanicsOf, shiftSeuil } from "../marks.ts";
import type { Scene } from "../script.ts";
import type { Quality, Result } from "../test.ts";
import { isCell, terrainOf, typedCell } from "../tmr.ts";
import { cellsOf, guidedCells, here, reservesAt } from "./land.ts";
import { notFree } from "./travel.ts";
import { endVisit, holdsOn, spendReve, type Trip } from "./visit.ts";

export interface Casting {
  spell: Spell;
  /** The dreamer's cell, or one that a Messager reaches. */
  from: string;
  /** The rêve put into it. */
  points: number;
  reserve: boolean;
  /** The id of the herb or potion to enchant. */
  vessel: string;
}

export function spellCells(body: Body, { cell, terrain }: Spell): string[] {
  const exact = typedCell(cell);
  return cellsOf(body).filter((each) => (exact ? each === exact : terrainOf(each) === terrain));
}

function bonusKey({ id }: Spell, cell: string): string {
  return `${id}_${cell}`;
}

export function bonusAt({ cellBonus }: Body, spell: Spell, cell: string): number {
  return cellBonus[bonusKey(spell, cell)] ?? 0;
}

/** A lost dreamer's odds would tell the cell, so its bonus is neither used nor earned. */
export function castingBonus(body: Body, spell: Spell, cell: string): number {
  return body.tmr.hidden ? 0 : bonusAt(body, spell, cell);
}

/** Where the spell can be cast from without moving, the best bonus first. */
export function castingCells(body: Body, spell: Spell): string[] {
  const reached = body.tmr.guide === "messager" && !body.tmr.hidden ? guidedCells(body) : [here(body)];
  const cells = spellCells(body, spell).filter((cell) => reached.includes(cell));
  return cells.sort((a, b) => bonusAt(body, spell, b) - bonusAt(body, spell, a));
}

/** Why this dreamer cannot cast the spell, on any cell. */
export function spellRefusal(body: Body, { name, voie, cell }: Spell): Refusal | null {
  const vow = markWith(body, "pilgrimage") ?? markWith(body, "conquest");
  const plain = (text: string): string => text.trim().toLowerCase();
  return firstRefusal([
    [cell.trim() !== "" && !isCell(typedCell(cell)), refuse("noCell", { cell })],
    [voie === "thanatos" && !body.thanatosAllowed, refuse("noConsent")],
    [mechanicsOf(body, "spellLoss").some(({ spell }) => plain(spell) === plain(name)), refuse("forgotten", { name })],
    [!!vow, refuse("noMagic", { name: vow?.name ?? "" })],
  ]);
}

export function vesselsFor({ remedies }: Body, { enchants }: Spell): Remedy[] {
  const doses = remedies.filter((each) => (each.use === "soin" || each.use === "repos") && !isRefusal(dose(each)));
  return doses.filter(({ potion, reve, permanent }) => !permanent && (enchants === "potion" || (potion && reve > 0)));
}

export function castRefusal(body: Body, casting: Casting, trip: Trip): Refusal | null {
  const { spell, from, points, reserve, vessel } = casting;
  const { name, cost, variable, enchants } = spell;
  const taken = reservesAt(body, from).length > 0 && !markWith(body, "stack");
  return (
    spellRefusal(body, spell) ??
    notFree(body, trip) ??
    firstRefusal([
      [body.tmr.hidden && spell.cell.trim() !== "", refuse("lostExact", { name })],
      [!castingCells(body, spell).includes(from), refuse("wrongCell", { name })],
      [!Number.isInteger(points) || points < cost || (!variable && points > cost), refuse("badCost", { name, cost })],
      [reserve && (spell.ritual || !!enchants), refuse("noRitualReserve")],
      [reserve && taken, refuse("cellTaken")],
      [!!enchants && !vesselsFor(body, spell).some(({ id }) => id === vessel), refuse("noVessel", { name })],
    ])
  );
}

/** The rêve that a spell of that cost takes. */
export function reveSpent(cost: number, quality: Quality): number {
  if (quality === "particuliere") return Math.max(1, Math.floor(cost / 2));
  if (quality === "echecTotal") return Math.floor(1.5 * cost);
  return quality === "significative" || quality === "normale" ? cost : 0;
}

export function fullCost({ points, reserve }: Casting): number {
  return points + Number(reserve);
}

/** One more reserve would pass the voie's level. That is allowed, with a warning. */
export function crowdsReserves({ reserves, skills }: Body, { voie }: Spell): boolean {
  return reserves.filter((each) => each.voie === voie).length >= skills[voie];
}

/** One dose leaves its line of the bag, and comes back as a potion on a line of its own. */
function enchant(draft: Body, { spell, vessel, points }: Casting, { log }: Scene): void {
  const source = draft.remedies.find(({ id }) => id === vessel);
  const taken = source && dose(source);
  if (!source || !taken || isRefusal(taken)) return;
  const permanent = spell.enchants === "permanence";
  const reve = (source.potion ? source.reve : 0) + (permanent ? 0 : points);
  const potion = { ...source, bonus: taken.bonus, quantity: 1, potion: true, reve, permanent };
  if (source.potion && source.quantity === 1) Object.assign(source, potion);
  else {
    source.quantity -= taken.used;
    draft.remedies.push({ ...potion, id: freeId(draft.remedies) });
  }
  if (permanent) shiftSeuil(draft, -1);
  log.push({ code: permanent ? "permanent" : "enchanted", name: source.name, n: reve });
}

/** `result` is that of Rêve / the spell's voie at its difficulty. */
export function cast(
  draft: Body,
  casting: Casting,
  result: Pick<Result, "success" | "quality">,
  trip: Trip,
): Refusal | null {
  const refusal = castRefusal(draft, casting, trip);
  if (refusal) return refusal;
  const { spell, from, points, reserve } = casting;
  const { name, voie } = spell;
  const spent = reveSpent(fullCost(casting), result.quality);
  const starved = result.success && spent >= currentReve(draft);
  if (voie === "thanatos") draft.tainted = true;
  draft.tmr.guide = "";
  if (!result.success || starved) {
    trip.log.push({ code: starved ? "starved" : result.quality === "echecTotal" ? "mishap" : "fizzles", name });
    if (!starved) spendReve(draft, spent, trip);
    endVisit(draft, trip);
    return null;
  }
  spendReve(draft, spent, trip);
  if (!draft.tmr.hidden) draft.cellBonus[bonusKey(spell, from)] = bonusAt(draft, spell, from) + 1;
  trip.log.push({ code: reserve ? "reserved" : "cast", name, n: points });
  if (reserve) {
    draft.reserves.push({ id: freeId(draft.reserves), cell: from, hidden: draft.tmr.hidden, name, voie, points });
    holdsOn(draft, trip);
    return null;
  }
  if (spell.enchants) enchant(draft, casting, trip);
  trip.spells.push(name);
  endVisit(draft, trip);
  return null;
}

/** Anyone may use a magic item, down to their last point of rêve. */
export function activate(draft: Body, cost: number, trip: Trip): Refusal | null {
  const reve = currentReve(draft);
  if (reve < cost) return refuse("tooLittleReve", { needs: cost, reve });
  spendReve(draft, cost, trip);
  if (draft.tmr.pace) holdsOn(draft, trip);
  return null;
}
