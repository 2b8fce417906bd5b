// Queues, ombres, souffles and têtes: taking them, reading them and losing them.
import { conform } from "../../../core/rules/schema.ts";
import { sum } from "../../../core/rules/track.ts";
import type { Body } from "./body.ts";
import { CELL_RULES, freeId, HELD_MARK, type Mark, type Mechanic } from "./dreamer.ts";
import { tire } from "./health.ts";
import { dice, type Scene, type Script } from "./script.ts";
import { CELLS, isCell, isWater, terrainOf, typedCell } from "./tmr.ts";

type Marked = Pick<Body, "marks">;

export function mechanicsOf({ marks }: Marked, rule: Mechanic["rule"]): Mechanic[] {
  return marks.flatMap(({ mechanics }) => mechanics.filter((each) => each.rule === rule));
}

/** The first mark with that rule, on that cell if one is given. */
export function markWith({ marks }: Marked, rule: Mechanic["rule"], cell?: string): Mark | undefined {
  return marks.find(({ mechanics }) => mechanics.some((each) => each.rule === rule && (!cell || each.cell === cell)));
}

export function amountOf(body: Marked, rule: Mechanic["rule"]): number {
  return sum(mechanicsOf(body, rule).map(({ amount }) => amount));
}

/** The dé draconique: an 8 counts 0, and a 7 adds another roll. */
export function* ddr(): Script<number> {
  const face = yield 8;
  return face === 7 ? 7 + (yield* ddr()) : face % 8;
}

export function* oneAmong<T>(list: readonly T[]): Script<T | undefined> {
  return list[list.length > 1 ? (yield list.length) - 1 : 0];
}

/** Moves the seuil de rêve, and leaves current rêve where it is. */
export function shiftSeuil(draft: Body, by: number): void {
  draft.seuilShift += by;
  draft.reveLost += by;
}

/** Writes into the sheet what a mark takes or gives, or with −1 takes that back. */
function imprint(draft: Body, { mechanics }: Mark, sign: 1 | -1): void {
  for (const { rule, amount, skill, carac } of mechanics) {
    if (rule === "skillLoss") draft.skills[skill] -= sign * amount;
    if (rule === "caracLoss") draft.carac[carac] -= sign * amount;
    if (rule === "seuil") shiftSeuil(draft, sign * amount);
  }
}

function* pinDown(draft: Body, mechanic: Mechanic, scene: Scene): Script {
  const { rule, amount } = mechanic;
  const suits = (cell: string): boolean =>
    rule === "tamed" ? isWater(cell) && terrainOf(cell) !== "fleuve" : rule !== "flood" || !isWater(cell);
  mechanic.cell = typedCell(mechanic.cell);
  if (CELL_RULES.some((each) => each === rule) && !isCell(mechanic.cell))
    mechanic.cell = (yield* oneAmong(CELLS.filter(suits))) ?? "";
  if (rule === "spellLoss") mechanic.spell ||= (yield* oneAmong(scene.lore?.spells ?? [])) ?? "";
  if (rule === "caracLoss") mechanic.amount = Math.max(0, Math.min(amount, draft.carac[mechanic.carac] - 1));
  if (rule !== "exhaustion") return;
  const n = sum(yield* dice(amount, 6));
  tire(draft, n, scene.settings);
  scene.log.push({ code: "exhausted", n });
}

export function* takeMark(draft: Body, source: Partial<Mark>, scene: Scene): Script {
  const mark = conform(HELD_MARK, { ...source, id: freeId(draft.marks) });
  scene.log.push({ code: "marked", name: mark.name || "?", word: `natures.${mark.nature}` });
  if (mark.lasts === "ddr") Object.assign(mark, { lasts: "days", days: Math.max(1, yield* ddr()) });
  for (const mechanic of mark.mechanics) yield* pinDown(draft, mechanic, scene);
  imprint(draft, mark, 1);
  draft.marks.push(mark);
  (scene.fresh ??= []).push(mark);
}

/** One at random from the scene's table. If that has none, a blank one for the GM to word. */
export function* drawMark(draft: Body, asked: Mark["nature"], scene: Scene): Script {
  const nature = asked === "queue" && draft.tainted ? "ombre" : asked;
  if (nature === "ombre") draft.tainted = false;
  const drawn = yield* oneAmong(scene.lore?.marks.filter((each) => each.nature === nature) ?? []);
  yield* takeMark(draft, drawn ?? { nature, lasts: "lasting" }, scene);
}

export function liftMark(draft: Body, mark: Mark, scene: Scene): void {
  imprint(draft, mark, -1);
  draft.marks = draft.marks.filter(({ id }) => id !== mark.id);
  scene.log.push({ code: "lifted", name: mark.name || "?" });
}

/** At the end of a day. What came during that very night has its whole time ahead. */
export function ageMarks(draft: Body, scene: Scene): void {
  for (const mark of draft.marks.filter((each) => each.lasts !== "lasting" && !scene.fresh?.includes(each))) {
    mark.days -= 1;
    if (mark.days <= 0) liftMark(draft, mark, scene);
  }
  scene.fresh = [];
}
