// The actions of haut-rêve. Each plays one step.
import { refuse } from "../../../../core/rules/refusal.ts";
import { forActor, type Action, type Actions } from "../../../../core/ruleset/action.ts";
import type { DreamActionArgs } from "../../cards/calls.ts";
import { RddActor } from "../../models/actor.ts";
import { here, mustChoose, type Pace } from "../../rules/dream/land.ts";
import { flee, repress } from "../../rules/dream/meeting.ts";
import { endVisit } from "../../rules/dream/spending.ts";
import * as travel from "../../rules/dream/travel.ts";
import { at, faced, sweep } from "../../rules/dream/visit.ts";
import { askDraw, liftOne, repressOne } from "./marks.ts";
import { cardOrNotice, play, type Move, type Played } from "./play.ts";
import { rollMastery, rollSpell } from "./rolls.ts";
import { rollMeditation, rollReading } from "./signes.ts";

/** Climbs into the TMR. */
function climb(actor: RddActor, pace: Pace): Promise<Played> {
  const code = pace === "rapide" ? "climbingFast" : "climbing";
  return play(actor, { title: { code }, rule: (draft, visit) => travel.climb(draft, pace, visit) });
}

/** Moves along a path of cells. */
function walk(actor: RddActor, path: readonly string[]): Promise<Played> {
  return play(actor, { title: { code: "travelling" }, rule: (draft, visit) => travel.walk(draft, path, visit) });
}

/** Goes to a clicked cell, by a guide's jump if one is waiting. */
function goTo(actor: RddActor, cell: string): Promise<Played> {
  if (!actor.dreaming || !mustChoose(actor)) return walk(actor, [cell]);
  const title = { code: "guided", word: `kinds.${actor.tmr.guide}` };
  return play(actor, {
    title,
    *rule(draft, visit) {
      const refusal = yield* travel.jump(draft, cell, visit);
      visit.log.unshift(at(draft, "lands"));
      return refusal;
    },
  });
}

function byGm(actor: RddActor, rule: Move["rule"]): Promise<Played> {
  return play(actor, { title: { code: "byGm" }, aside: true, rule: game.user.isGM ? rule : () => refuse("gmOnly") });
}

/** Makes an action of a step, whose refusal goes to the window that asked for it. */
function step<A>(run: (actor: RddActor, args: A, quick: boolean) => Promise<Played>): Action<A> {
  return forActor(RddActor, (actor, args: A, { quick, onRefusal }) => cardOrNotice(run(actor, args, quick), onRefusal));
}

/** The actions of the map and of the sheet's Rêve tab, by name. */
export const dreamActions: Actions<DreamActionArgs> = {
  climb: step((actor, { pace }) => climb(actor, pace)),
  walk: step((actor, { path }) => walk(actor, path)),
  goTo: step((actor, { cell }) => goTo(actor, cell)),
  stay: step((actor) => goTo(actor, here(actor))),
  wander: step((actor, { heading }) =>
    play(actor, {
      title: { code: "travelling" },
      rule: (draft, visit) => travel.wander(draft, Number(heading), visit),
    }),
  ),
  descend: step((actor) => play(actor, { title: { code: "descending" }, rule: travel.descend })),
  master: step((actor, _, quick) => rollMastery(actor, quick)),
  flee: step((actor) => play(actor, { title: { code: "fleeing" }, rule: flee })),
  repress: step((actor) => play(actor, { title: { code: "repressing" }, rule: repress })),
  cast: step(rollSpell),
  fire: step((actor, { reserve }) =>
    play(actor, { title: { code: "firing" }, rule: (draft, visit) => travel.fire(draft, reserve, visit) }),
  ),
  meditate: step((actor, _, quick) => rollMeditation(actor, quick)),
  readSigne: step((actor, { signe }, quick) => rollReading(actor, signe, quick)),
  drawMark: step(askDraw),
  repressMark: step((actor, { mark }) => repressOne(actor, mark)),
  liftMark: step((actor, { mark }) => liftOne(actor, mark)),
  put: step((actor, { cell }) =>
    byGm(actor, (draft, visit) => {
      const refusal = travel.put(draft, cell, draft.tmr.hidden, visit);
      visit.log.push(at(draft, "lands"));
      return refusal;
    }),
  ),
  veil: step((actor) => byGm(actor, (draft, visit) => travel.put(draft, here(draft), !draft.tmr.hidden, visit))),
  sweep: step((actor, { cell }) =>
    byGm(actor, (draft, visit) => {
      sweep(draft, cell, visit);
      return null;
    }),
  ),
  wake: step((actor) =>
    byGm(actor, (draft, visit) => {
      if (faced(draft)) sweep(draft, here(draft), visit);
      endVisit(draft, visit);
      return null;
    }),
  ),
};
