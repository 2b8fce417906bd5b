// Queues, ombres, souffles and têtes: taking them, reading them and losing them.
import { newEffect, type EffectRecord } from "../../../core/rules/effect.ts";
import { hash } from "../../../core/rules/hash.ts";
import { conform } from "../../../core/rules/schema.ts";
import { sum } from "../../../core/rules/track.ts";
import type { Body } from "./body.ts";
import { CELL_RULES, freeId, HELD_MARK, type Mark, type Mechanic } from "./dreamer.ts";
import { tire } from "./health.ts";
import { dice, type Script, type ScriptContext } from "./script.ts";
import { CELLS, isCell, isWater, terrainOf, typedCell } from "./tmr.ts";

const LOSS_ICON = "systems/quinte/assets/rdd/rddMark.svg";

type Marked = Pick<Body, "marks">;

/** Lists the mechanics with one rule, over all of a character's marks. */
export function mechanicsOf({ marks }: Marked, rule: Mechanic["rule"]): Mechanic[] {
  return marks.flatMap(({ mechanics }) => mechanics.filter((each) => each.rule === rule));
}

/** Finds the first mark with a rule, on a cell if one is given. */
export function markWith({ marks }: Marked, rule: Mechanic["rule"], cell?: string): Mark | undefined {
  return marks.find(({ mechanics }) => mechanics.some((each) => each.rule === rule && (!cell || each.cell === cell)));
}

/** Adds up the amounts of the mechanics with one rule. */
export function amountOf(body: Marked, rule: Mechanic["rule"]): number {
  return sum(mechanicsOf(body, rule).map(({ amount }) => amount));
}

/** Rolls the dé draconique: an 8 counts 0, and a 7 adds another roll. */
export function* ddr(): Script<number> {
  const face = yield 8;
  return face === 7 ? 7 + (yield* ddr()) : face % 8;
}

/** Picks one entry of a list at random. A list of one needs no die. */
export function* oneAmong<T>(list: readonly T[]): Script<T | undefined> {
  return list[list.length > 1 ? (yield list.length) - 1 : 0];
}

/** Moves the seuil de rêve, and leaves current rêve where it is. */
export function shiftSeuil(draft: Body, by: number): void {
  draft.seuilShift += by;
  draft.reveLost += by;
}

/** Writes into the draft what a mark takes or gives, or with −1 takes that back. */
function applyMark(draft: Body, { mechanics }: Mark, sign: 1 | -1): void {
  for (const { rule, amount, skill, carac } of mechanics) {
    if (rule === "skillLoss") draft.skills[skill] -= sign * amount;
    if (rule === "caracLoss") draft.carac[carac] -= sign * amount;
    if (rule === "seuil") shiftSeuil(draft, sign * amount);
  }
}

/** Lists the scores that a mark lowers, by stored path. */
export function lossesOf({ mechanics }: Pick<Mark, "mechanics">): [path: string, amount: number][] {
  return mechanics.flatMap(({ rule, amount, skill, carac }): [string, number][] => {
    if (rule === "skillLoss") return [[`skills.${skill}`, amount]];
    return rule === "caracLoss" ? [[`carac.${carac}`, amount]] : [];
  });
}

/** Makes the effect by which a mark's item lowers scores. A mark that lowers none has no such effect. */
export function lossEffects(name: string, mark: Pick<Mark, "mechanics">): EffectRecord[] {
  const changes = lossesOf(mark).map(([path, amount]) => ({ key: `system.${path}`, value: -amount }));
  return changes.length > 0 ? [newEffect({ id: hash("losses"), name, img: LOSS_ICON, changes })] : [];
}

function* fillIn(draft: Body, mechanic: Mechanic, context: ScriptContext): Script {
  const { rule, amount } = mechanic;
  const suits = (cell: string): boolean =>
    rule === "tamed" ? isWater(cell) && terrainOf(cell) !== "fleuve" : rule !== "flood" || !isWater(cell);
  mechanic.cell = typedCell(mechanic.cell);
  if (CELL_RULES.some((each) => each === rule) && !isCell(mechanic.cell))
    mechanic.cell = (yield* oneAmong(CELLS.filter(suits))) ?? "";
  if (rule === "spellLoss") mechanic.spell ||= (yield* oneAmong(context.lore?.spells ?? [])) ?? "";
  if (rule === "caracLoss") mechanic.amount = Math.max(0, Math.min(amount, draft.carac[mechanic.carac] - 1));
  if (rule !== "exhaustion") return;
  const n = sum(yield* dice(amount, 6));
  tire(draft, n, context.settings);
  context.log.push({ code: "exhausted", n });
}

/** Gives a character a mark, and rolls whatever it leaves open. */
export function* takeMark(draft: Body, source: Partial<Mark>, context: ScriptContext): Script {
  const mark = conform(HELD_MARK, { ...source, id: freeId(draft.marks), opened: [] });
  context.log.push({ code: "marked", name: mark.name || "?", word: `natures.${mark.nature}` });
  if (mark.lasts === "ddr") Object.assign(mark, { lasts: "days", days: Math.max(1, yield* ddr()) });
  for (const mechanic of mark.mechanics) yield* fillIn(draft, mechanic, context);
  applyMark(draft, mark, 1);
  draft.marks.push(mark);
  (context.fresh ??= []).push(mark);
}

/** Draws a mark at random and takes it. With none to draw from, it is a blank one for the GM to word. */
export function* drawMark(draft: Body, asked: Mark["nature"], context: ScriptContext): Script {
  const nature = asked === "queue" && draft.tainted ? "ombre" : asked;
  if (nature === "ombre") draft.tainted = false;
  const drawn = yield* oneAmong(context.lore?.marks.filter((each) => each.nature === nature) ?? []);
  yield* takeMark(draft, drawn ?? { nature, lasts: "lasting" }, context);
}

/** Removes a mark, and gives back what it took. */
export function liftMark(draft: Body, mark: Mark, context: ScriptContext): void {
  applyMark(draft, mark, -1);
  draft.marks = draft.marks.filter(({ id }) => id !== mark.id);
  context.log.push({ code: "lifted", name: mark.name || "?" });
}

/** Takes a day off each timed mark. One that came during that very night keeps its whole time. */
export function ageMarks(draft: Body, context: ScriptContext): void {
  for (const mark of draft.marks.filter((each) => each.lasts !== "lasting" && !context.fresh?.includes(each))) {
    mark.days -= 1;
    if (mark.days <= 0) liftMark(draft, mark, context);
  }
  context.fresh = [];
}

/** Tells whether a mark can be repressed. */
export function repressible({ nature, refoulement }: Body["marks"][number]): boolean {
  return (nature === "queue" || nature === "ombre") && refoulement > 0;
}
