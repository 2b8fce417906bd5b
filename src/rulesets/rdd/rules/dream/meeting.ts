// The three answers to an encounter, and all that comes of them.
import { refuse, type Refusal } from "../../../../core/rules/refusal.ts";
import type { Body } from "../body.ts";
import type { Encounter } from "../dreamer.ts";
import { firstRefusal } from "../fight.ts";
import { lose } from "../health.ts";
import { drawMark, liftMark, repressible } from "../marks.ts";
import type { Script, ScriptContext } from "../script.ts";
import { dragonDream, inTmr } from "../slumber.ts";
import type { Result } from "../test.ts";
import { stepFrom, terrainOf } from "../tmr.ts";
import { WHIRLS } from "./encounters.ts";
import { cellsOf, distance, here, mustChoose, reservesAt } from "./land.ts";
import { endVisit, spendReve, staysInTmr, type VisitContext } from "./spending.ts";
import type { Step } from "./travel.ts";
import { arrive, at, dismiss, faced, fallOn, findSelf, place, release, scatter, strain } from "./visit.ts";

type Outcome = Pick<Result, "success" | "quality">;

/** Tells why an encounter cannot be answered in this way. */
export function answerRefusal(body: Body, answer: "master" | "flee" | "repress", visit: VisitContext): Refusal | null {
  const { bound, spent } = body.tmr;
  return firstRefusal([
    [!inTmr(body, visit.settings) || !faced(body), refuse("noEncounter")],
    [answer !== "master" && bound !== "", refuse("mustMaster")],
    [bound === "held" && visit.round !== "" && spent === visit.round, refuse("heldThisRound")],
  ]);
}

function* drift(draft: Body, heading: number, cells: number, visit: VisitContext): Script {
  let cell: string | null = here(draft);
  for (let left = cells; left > 0 && cell; left--) cell = stepFrom(cell, heading);
  visit.log.push({ code: "drifts", word: `headings.${heading}`, n: cells });
  yield* fallOn(draft, cell, visit);
  visit.log.push(at(draft, "lands"));
}

/** One round in a Reflet or a tourbillon. */
function* hold(draft: Body, encounter: Encounter, visit: VisitContext): Script {
  Object.assign(draft.tmr, { bound: "held", spent: visit.round });
  visit.log.push({ code: "held", word: `kinds.${encounter.kind}` });
  strain(draft, visit);
  const whirl = WHIRLS[encounter.kind];
  if (whirl) {
    encounter.heading ||= yield 6;
    yield* drift(draft, encounter.heading, whirl.drift, visit);
    spendReve(draft, whirl.reve, visit);
    if (whirl.pv > 0) lose(draft, { pv: whirl.pv }, visit.settings);
  }
  staysInTmr(draft, visit);
}

function* madFerry(draft: Body, force: number, visit: VisitContext): Script {
  const from = here(draft);
  const [nearest] = [...draft.reserves].sort((a, b) => distance(from, a.cell) - distance(from, b.cell));
  if (!nearest) return yield* drift(draft, yield 6, force, visit);
  place(draft, nearest.cell, nearest.hidden);
  visit.log.push(at(draft, "lands"));
  release(draft, reservesAt(draft, nearest.cell), visit);
}

function* suffer(draft: Body, { kind, force }: Encounter, visit: VisitContext): Script {
  if (kind === "briseur") endVisit(draft, visit);
  if (kind === "passeurFou") yield* madFerry(draft, force, visit);
  if (kind === "mangeur") {
    visit.log.push({ code: "eaten", n: force });
    spendReve(draft, force, visit);
  }
  if (kind === "changeur") {
    const from = here(draft);
    const alike = cellsOf(draft).filter((cell) => cell !== from && terrainOf(cell) === terrainOf(from));
    yield* scatter(draft, visit, alike);
  }
}

function profit(draft: Body, { kind, force }: Encounter, visit: VisitContext): void {
  if (kind === "fleur") {
    draft.reveLost -= force;
    visit.log.push({ code: "gains", n: force });
  }
  if (!["messager", "passeur", "changeur"].includes(kind)) return;
  findSelf(draft, visit);
  Object.assign(draft.tmr, { guide: kind, reach: force });
}

/** Resolves an attempt to master an encounter. `outcome` is that of current rêve / best Draconic at −force. */
export function* master(draft: Body, outcome: Outcome, visit: VisitContext): Step {
  const [refusal, encounter] = [answerRefusal(draft, "master", visit), faced(draft)];
  if (refusal || !encounter) return refusal;
  const { kind, force } = encounter;
  if (!outcome.success && (kind === "reflet" || kind in WHIRLS)) {
    yield* hold(draft, encounter, visit);
    return null;
  }
  dismiss(draft);
  visit.log.push({ code: outcome.success ? "mastered" : "unmastered", word: `kinds.${kind}` });
  if (kind === "reveDeDragon") yield* dragonDream(draft, force, outcome, visit);
  else if (outcome.success) profit(draft, encounter, visit);
  else yield* suffer(draft, encounter, visit);
  if (!mustChoose(draft)) yield* arrive(draft, visit);
  return null;
}

/** Leaves the TMR to avoid an encounter (se dérober), which then waits on its cell. */
export function flee(draft: Body, visit: VisitContext): Refusal | null {
  const refusal = answerRefusal(draft, "flee", visit);
  if (refusal) return refusal;
  visit.log.push({ code: "waits", word: `kinds.${faced(draft)?.kind ?? ""}` });
  endVisit(draft, visit);
  return null;
}

/** Gives the chance of a souffle, if that many points are repressed. */
export function souffleRisk({ refoulement }: Body, points: number): number {
  return points > 0 ? Math.min(1, (refoulement + points) / 20) : 0;
}

function* addRefoulement(draft: Body, points: number, context: ScriptContext): Script {
  if (points === 0) return;
  draft.refoulement += points;
  const face = yield 20;
  const bursts = face <= draft.refoulement;
  context.log.push({ code: bursts ? "bursts" : "contained", name: String(face), n: draft.refoulement });
  if (!bursts) return;
  draft.refoulement = 0;
  yield* drawMark(draft, "souffle", context);
}

/** Represses an encounter (refouler), which is free for a Messager, a Passeur or a Fleur. */
export function* repress(draft: Body, visit: VisitContext): Step {
  const [refusal, encounter] = [answerRefusal(draft, "repress", visit), faced(draft)];
  if (refusal || !encounter) return refusal;
  dismiss(draft);
  visit.log.push({ code: "vanishes", word: `kinds.${encounter.kind}` });
  yield* addRefoulement(draft, encounter.refoulement, visit);
  yield* arrive(draft, visit);
  return null;
}

/** Removes a queue or an ombre, at the risk of a souffle. */
export function* repressMark(draft: Body, id: string, context: ScriptContext): Step {
  const mark = draft.marks.find((each) => each.id === id);
  if (!mark) return refuse("markGone");
  if (!repressible(mark)) return refuse("irrepressible", { name: mark.name });
  liftMark(draft, mark, context);
  yield* addRefoulement(draft, mark.refoulement, context);
  return null;
}
