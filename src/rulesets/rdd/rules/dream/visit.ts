// What happens to a demi-rêve, whatever moved it: costs, being lost, and all that a cell holds.
import type { Body } from "../body.ts";
import { freeId, type Encounter, type Reserve } from "../dreamer.ts";
import { tire } from "../health.ts";
import { drawMark, liftMark, markWith, oneAmong } from "../marks.ts";
import type { LogEntry, Script } from "../script.ts";
import { dreamCheck } from "../slumber.ts";
import { terrainOf } from "../tmr.ts";
import { d7, rollEncounter } from "./encounters.ts";
import { cellsOf, effort, exists, here, hurdlesAt, reservesAt, type Hurdle } from "./land.ts";
import { type VisitContext, endVisit, staysInTmr } from "./spending.ts";

/** Makes a log entry about the dreamer's cell. Cards show these, so a hidden cell is never named. */
export function at(body: Body, code: string, n?: number): LogEntry {
  const cell = here(body);
  return { code, name: body.tmr.hidden ? "?" : cell, word: `terrains.${terrainOf(cell)}`, ...(n && { n }) };
}

/** Finds the encounter being faced. */
export function faced({ encounters, tmr }: Body): Encounter | undefined {
  return encounters.find(({ id }) => id === tmr.facing);
}

/** Removes the encounter being faced. */
export function dismiss(draft: Body): void {
  draft.encounters = draft.encounters.filter(({ id }) => id !== draft.tmr.facing);
  Object.assign(draft.tmr, { facing: "", bound: "" });
}

/** Removes the encounters on a cell for a GM, with no roll. */
export function sweep(draft: Body, cell: string, { log }: VisitContext): void {
  const gone = draft.encounters.filter((each) => each.cell === cell);
  for (const { kind } of gone) log.push({ code: "vanishes", word: `kinds.${kind}` });
  if (cell === here(draft)) dismiss(draft);
  draft.encounters = draft.encounters.filter((each) => !gone.includes(each));
}

/** Adds the fatigue of one climb, cell or round. */
export function strain(draft: Body, { settings }: VisitContext): void {
  draft.tmr.strain += effort(draft);
  tire(draft, effort(draft), settings);
}

/** Puts the demi-rêve on a cell. The encounter being faced comes along. */
export function place(draft: Body, cell: string, hidden = draft.tmr.hidden): void {
  Object.assign(draft.tmr, { cell, hidden });
  Object.assign(faced(draft) ?? {}, { cell, hidden });
  if (!hidden) for (const left of [...draft.encounters, ...draft.reserves]) left.hidden = false;
}

/** Lets a lost dreamer know their cell again. */
export function findSelf(draft: Body, visit: VisitContext): void {
  if (!draft.tmr.hidden) return;
  place(draft, here(draft), false);
  visit.log.push(at(draft, "found"));
}

/** Puts the demi-rêve on a random cell, lost. */
export function* scatter(draft: Body, visit: VisitContext, among = cellsOf(draft)): Script {
  visit.secret = true;
  const cell = yield* oneAmong(among);
  visit.secret = false;
  place(draft, cell ?? here(draft), true);
  visit.log.push(at(draft, "scattered"));
}

/** Puts the demi-rêve on a cell, or scatters it if that cell is not on the map. */
export function* fallOn(draft: Body, cell: string | null, visit: VisitContext): Script {
  if (cell && exists(draft, cell)) place(draft, cell);
  else yield* scatter(draft, visit);
}

/** Casts spells that were in reserve, which ends the visit. */
export function release(draft: Body, reserves: readonly Reserve[], visit: VisitContext): void {
  draft.reserves = draft.reserves.filter((each) => !reserves.includes(each));
  for (const { name, points, difficulty } of reserves) {
    visit.log.push({ code: "fires", name, n: points, ...(difficulty !== 0 && { difficulty }) });
    visit.spells.push(name);
  }
  endVisit(draft, visit);
}

function face(draft: Body, { id, kind, force }: Encounter, bound: string, visit: VisitContext): void {
  Object.assign(draft.tmr, { facing: id, bound });
  visit.log.push({ code: "meets", word: `kinds.${kind}`, n: force });
}

function* meet(draft: Body, visit: VisitContext): Script {
  const omen = markWith(draft, "mauvaise");
  const cell = here(draft);
  const met = yield* rollEncounter(terrainOf(cell), !!omen);
  const encounter = { id: freeId(draft.encounters), cell, hidden: draft.tmr.hidden, heading: 0, ...met };
  // A queue is spent on one encounter. A souffle lasts.
  if (omen && omen.nature !== "souffle") liftMark(draft, omen, visit);
  draft.encounters.push(encounter);
  face(draft, encounter, "", visit);
}

function* clear(draft: Body, { code, difficulty }: Hurdle, visit: VisitContext): Script<boolean> {
  const { success, quality } = yield* dreamCheck(draft, at(draft, code), difficulty, visit);
  visit.log.push(at(draft, success ? "passed" : "repelled"));
  if (success && code === "shut") markWith(draft, "shut")?.opened.push(here(draft));
  if (code === "humid" && quality === "echecTotal") yield* drawMark(draft, "souffle", visit);
  return success;
}

/** Plays a cell's encounter, its rolls, then its reserves. It runs again, without `rolls`, after an encounter. */
export function* arrive(draft: Body, visit: VisitContext, rolls = false): Script {
  if (!staysInTmr(draft, visit)) return;
  const cell = here(draft);
  const waiting = draft.encounters.find((each) => each.cell === cell);
  if (waiting) {
    if (!waiting.hidden) findSelf(draft, visit);
    face(draft, waiting, "waited", visit);
    return;
  }
  if (rolls) {
    const die = yield* d7();
    visit.log.push(at(draft, die === 7 ? "stirs" : "quiet", die));
    if (die === 7) return yield* meet(draft, visit);
  }
  for (const hurdle of hurdlesAt(draft, cell)) {
    if (yield* clear(draft, hurdle, visit)) continue;
    endVisit(draft, visit);
    return;
  }
  for (const rule of ["pilgrimage", "conquest"] as const) {
    for (let vow = markWith(draft, rule, cell); vow; vow = markWith(draft, rule, cell)) {
      findSelf(draft, visit);
      liftMark(draft, vow, visit);
    }
  }
  const reserves = reservesAt(draft, cell);
  if (reserves.some(({ hidden }) => !hidden)) findSelf(draft, visit);
  if (reserves.length > 0 && !markWith(draft, "choice")) release(draft, reserves, visit);
}
