// What a dreamer chooses to do on the map. Each script refuses before it rolls or changes anything.
import { isRefusal, refuse, type Refusal } from "../../../../core/rules/refusal.ts";
import { comeDown, currentReve, vitals, type Body } from "../body.ts";
import { firstRefusal } from "../fight.ts";
import type { Script } from "../script.ts";
import { baseLevel } from "../skills.ts";
import { bestVoie, inTmr } from "../slumber.ts";
import { isCell, stepFrom } from "../tmr.ts";
import {
  climbCost,
  exists,
  guidedCells,
  here,
  leapsFrom,
  movesFrom,
  mustChoose,
  reservesAt,
  tollAt,
  type Pace,
} from "./land.ts";
import { endVisit, spendReve, type VisitContext } from "./spending.ts";
import { arrive, faced, fallOn, findSelf, place, release, strain } from "./visit.ts";

/** A script that gives a refusal, or null once it is played. */
export type Step = Script<Refusal | null>;

/** Tells whether a character has learned any voie of Draconic. */
export function isHautRevant(body: Pick<Body, "skills">): boolean {
  return body.skills[bestVoie(body)] > baseLevel("oniros");
}

/** Tells why a character cannot climb into the TMR. */
export function climbRefusal(body: Body, pace: Pace, { settings }: VisitContext): Refusal | null {
  const [cost, reve] = [climbCost(body, pace), currentReve(body)];
  return firstRefusal([
    [!isHautRevant(body), refuse("vraiRevant")],
    [inTmr(body, settings), refuse("alreadyUp")],
    [vitals(body, settings).unconscious, refuse("outCold")],
    [reve <= cost, refuse("tooLittleReve", { needs: cost + 1, reve })],
  ]);
}

/** Climbs into the TMR, and meets whatever the cell holds. */
export function* climb(draft: Body, pace: Pace, visit: VisitContext): Step {
  const refusal = climbRefusal(draft, pace, visit);
  if (refusal) return refusal;
  comeDown(draft);
  Object.assign(draft.tmr, { pace, strain: 0, spent: pace === "normal" ? visit.round : "" });
  spendReve(draft, climbCost(draft, pace), visit);
  strain(draft, visit);
  yield* fallOn(draft, here(draft), visit);
  yield* arrive(draft, visit, true);
  return null;
}

/** Tells why the dreamer is not free to move, cast or come down. */
export function notFree(body: Body, { settings }: VisitContext): Refusal | null {
  return firstRefusal([
    [!inTmr(body, settings), refuse("notUp")],
    [!!faced(body), refuse("facing")],
    [mustChoose(body), refuse("guideWaits")],
  ]);
}

/** Tells why the dreamer cannot move now. */
export function travelRefusal(body: Body, visit: VisitContext): Refusal | null {
  return notFree(body, visit) ?? (visit.round !== "" && body.tmr.spent === visit.round ? refuse("travelSpent") : null);
}

function cellRefusal(body: Body, cell: string): Refusal | null {
  return exists(body, cell) ? null : refuse(isCell(cell) ? "vanished" : "noCell", { cell });
}

function pathRefusal(body: Body, path: readonly string[], visit: VisitContext): Refusal | null {
  const hops = path.map((cell, index) => {
    const from = path[index - 1] ?? here(body);
    // A lost dreamer may leap to the very cell where they stand.
    const leap = body.tmr.hidden && index === 0 && leapsFrom(body, from).includes(cell);
    const near = leap || (isCell(from) && movesFrom(body, from).includes(cell));
    return cellRefusal(body, cell) ?? (near ? null : refuse(cell === from ? "alreadyThere" : "tooFar", { cell }));
  });
  return travelRefusal(body, visit) ?? hops.find(isRefusal) ?? null;
}

function* enter(draft: Body, cell: string | null, visit: VisitContext, rolls: boolean): Script {
  draft.tmr.guide = "";
  yield* fallOn(draft, cell, visit);
  strain(draft, visit);
  const toll = tollAt(draft, here(draft));
  if (toll > 0) visit.log.push({ code: "toll", n: toll });
  spendReve(draft, toll, visit);
  yield* arrive(draft, visit, rolls);
}

function* advance(draft: Body, cell: string | null, visit: VisitContext): Script {
  if (draft.tmr.pace === "normal") draft.tmr.spent = visit.round;
  yield* enter(draft, cell, visit, true);
}

/** Goes cell by cell, until the path ends or something stops the dreamer. */
export function* walk(draft: Body, path: readonly string[], visit: VisitContext): Step {
  const refusal = pathRefusal(draft, path, visit);
  if (refusal) return refusal;
  for (const cell of path) {
    if (travelRefusal(draft, visit)) break;
    if (draft.tmr.hidden && leapsFrom(draft, here(draft)).includes(cell)) place(draft, cell, false);
    yield* advance(draft, cell, visit);
  }
  return null;
}

/** Moves a lost dreamer one cell. They fall off the edge, since a refusal would tell where it is. */
export function* wander(draft: Body, heading: number, visit: VisitContext): Step {
  const refusal = travelRefusal(draft, visit);
  if (!refusal) yield* advance(draft, stepFrom(here(draft), heading), visit);
  return refusal;
}

/** Takes a Passeur's or a Changeur's jump. The dreamer's own cell declines it. */
export function* jump(draft: Body, cell: string, visit: VisitContext): Step {
  if (!inTmr(draft, visit.settings) || !mustChoose(draft)) return refuse("noGuide");
  if (!guidedCells(draft).includes(cell)) {
    const code = draft.tmr.guide === "changeur" ? "otherTerrain" : "beyondReach";
    return cellRefusal(draft, cell) ?? refuse(code, { cell, reach: draft.tmr.reach });
  }
  draft.tmr.guide = "";
  yield* cell === here(draft) ? arrive(draft, visit) : enter(draft, cell, visit, false);
  return null;
}

/** Comes down from the TMR. */
export function descend(draft: Body, visit: VisitContext): Refusal | null {
  const refusal = notFree(draft, visit);
  if (!refusal) endVisit(draft, visit);
  return refusal;
}

/** Releases one reserve, for a dreamer who may choose when. */
export function fire(draft: Body, id: string, visit: VisitContext): Refusal | null {
  const chosen = reservesAt(draft, here(draft)).filter((each) => each.id === id);
  const refusal = notFree(draft, visit) ?? (chosen.length === 0 ? refuse("noReserve") : null);
  if (!refusal) release(draft, chosen, visit);
  return refusal;
}

/** Moves a demi-rêve for a GM, with no cost and no roll. */
export function put(draft: Body, cell: string, hidden: boolean, visit: VisitContext): Refusal | null {
  const refusal = cellRefusal(draft, cell);
  if (refusal) return refusal;
  place(draft, cell, hidden || draft.tmr.hidden);
  if (!hidden) findSelf(draft, visit);
  return null;
}
