// What happens to a demi-rêve, whatever moved it: costs, being lost, and all that a cell holds.
import { comeDown, currentReve, type Body } from "../body.ts";
import { freeId, type Encounter, type Reserve } from "../dreamer.ts";
import { tire } from "../health.ts";
import { drawMark, liftMark, markWith, oneAmong } from "../marks.ts";
import type { Happening, Scene, Script } from "../script.ts";
import { dreamCheck, inTmr } from "../slumber.ts";
import { terrainOf } from "../tmr.ts";
import { d7, rollEncounter } from "./encounters.ts";
import { cellsOf, effort, exists, here, hurdlesAt, reservesAt, type Hurdle } from "./land.ts";

export interface Trip extends Scene {
  /** The round being fought, or nothing outside a fight. */
  round: string;
  /** The spells let go during this step. */
  spells: string[];
  /** Set while a die is asked for whose face would give a hidden cell away. */
  secret?: boolean;
}

/** A happening at the dreamer's cell. Cards are made of these, so a hidden cell never goes into one. */
export function at(body: Body, code: string, n?: number): Happening {
  const cell = here(body);
  return { code, name: body.tmr.hidden ? "?" : cell, word: `terrains.${terrainOf(cell)}`, ...(n && { n }) };
}

export function faced({ encounters, tmr }: Body): Encounter | undefined {
  return encounters.find(({ id }) => id === tmr.facing);
}

export function dismiss(draft: Body): void {
  draft.encounters = draft.encounters.filter(({ id }) => id !== draft.tmr.facing);
  Object.assign(draft.tmr, { facing: "", bound: "" });
}

/** A GM's hand: whatever is on that cell goes, with no roll. */
export function sweep(draft: Body, cell: string, { log }: Trip): void {
  const gone = draft.encounters.filter((each) => each.cell === cell);
  for (const { kind } of gone) log.push({ code: "vanishes", word: `kinds.${kind}` });
  if (cell === here(draft)) dismiss(draft);
  draft.encounters = draft.encounters.filter((each) => !gone.includes(each));
}

export function endVisit(draft: Body, trip: Trip): void {
  if (draft.tmr.pace) trip.log.push({ code: "down" });
  comeDown(draft);
}

/** Ends the visit of someone who has run out of rêve or strength. */
export function holdsOn(draft: Body, trip: Trip): boolean {
  if (inTmr(draft, trip.settings)) return true;
  endVisit(draft, trip);
  return false;
}

export function spendReve(draft: Body, points: number, { log }: Scene): void {
  draft.reveLost += Math.min(points, currentReve(draft));
  if (currentReve(draft) > 0 || draft.states.includes("asleep")) return;
  draft.states.push("asleep");
  log.push({ code: "drained" });
}

export function strain(draft: Body, { settings }: Trip): void {
  draft.tmr.strain += effort(draft);
  tire(draft, effort(draft), settings);
}

/** Whatever is being faced comes along. */
export function place(draft: Body, cell: string, hidden = draft.tmr.hidden): void {
  Object.assign(draft.tmr, { cell, hidden });
  Object.assign(faced(draft) ?? {}, { cell, hidden });
  if (!hidden) for (const left of [...draft.encounters, ...draft.reserves]) left.hidden = false;
}

export function findSelf(draft: Body, trip: Trip): void {
  if (!draft.tmr.hidden) return;
  place(draft, here(draft), false);
  trip.log.push(at(draft, "found"));
}

export function* scatter(draft: Body, trip: Trip, among = cellsOf(draft)): Script {
  trip.secret = true;
  const cell = yield* oneAmong(among);
  trip.secret = false;
  place(draft, cell ?? here(draft), true);
  trip.log.push(at(draft, "scattered"));
}

/** Onto a cell, or off the map if it is not there. */
export function* fallOn(draft: Body, cell: string | null, trip: Trip): Script {
  if (cell && exists(draft, cell)) place(draft, cell);
  else yield* scatter(draft, trip);
}

export function release(draft: Body, reserves: readonly Reserve[], trip: Trip): void {
  draft.reserves = draft.reserves.filter((each) => !reserves.includes(each));
  for (const { name, points } of reserves) {
    trip.log.push({ code: "fires", name, n: points });
    trip.spells.push(name);
  }
  endVisit(draft, trip);
}

function face(draft: Body, { id, kind, force }: Encounter, bound: string, trip: Trip): void {
  Object.assign(draft.tmr, { facing: id, bound });
  trip.log.push({ code: "meets", word: `kinds.${kind}`, n: force });
}

function* meet(draft: Body, trip: Trip): Script {
  const omen = markWith(draft, "mauvaise");
  const cell = here(draft);
  const met = yield* rollEncounter(terrainOf(cell), !!omen);
  const encounter = { id: freeId(draft.encounters), cell, hidden: draft.tmr.hidden, heading: 0, ...met };
  // A queue is spent on one encounter. A souffle lasts.
  if (omen && omen.nature !== "souffle") liftMark(draft, omen, trip);
  draft.encounters.push(encounter);
  face(draft, encounter, "", trip);
}

function* clear(draft: Body, { code, difficulty }: Hurdle, trip: Trip): Script<boolean> {
  const { success, quality } = yield* dreamCheck(draft, at(draft, code), difficulty, trip);
  trip.log.push(at(draft, success ? "passed" : "repelled"));
  if (success && code === "shut") markWith(draft, "shut")?.opened.push(here(draft));
  if (code === "humid" && quality === "echecTotal") yield* drawMark(draft, "souffle", trip);
  return success;
}

/** A cell's encounter, its rolls, then its reserves. Called again, with no roll, once an encounter is dealt with. */
export function* arrive(draft: Body, trip: Trip, rolls = false): Script {
  if (!holdsOn(draft, trip)) return;
  const cell = here(draft);
  const waiting = draft.encounters.find((each) => each.cell === cell);
  if (waiting) {
    if (!waiting.hidden) findSelf(draft, trip);
    face(draft, waiting, "waited", trip);
    return;
  }
  if (rolls) {
    const die = yield* d7();
    trip.log.push(at(draft, die === 7 ? "stirs" : "quiet", die));
    if (die === 7) return yield* meet(draft, trip);
  }
  for (const hurdle of hurdlesAt(draft, cell)) {
    if (yield* clear(draft, hurdle, trip)) continue;
    endVisit(draft, trip);
    return;
  }
  for (const rule of ["pilgrimage", "conquest"] as const) {
    for (let vow = markWith(draft, rule, cell); vow; vow = markWith(draft, rule, cell)) {
      findSelf(draft, trip);
      liftMark(draft, vow, trip);
    }
  }
  const reserves = reservesAt(draft, cell);
  if (reserves.some(({ hidden }) => !hidden)) findSelf(draft, trip);
  if (reserves.length > 0 && !markWith(draft, "choice")) release(draft, reserves, trip);
}
