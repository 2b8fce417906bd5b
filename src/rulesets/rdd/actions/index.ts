import { forActor, forCard, type Actions } from "../../../core/ruleset/action.ts";
import type { RddActionArgs } from "../cards/calls.ts";
import { careCard } from "../cards/care.ts";
import { struggleCard } from "../cards/entities.ts";
import { attackCard } from "../cards/fight.ts";
import { deedCard } from "../cards/tests.ts";
import { RddActor } from "../models/actor.ts";
import { landSpell } from "./abilities.ts";
import { chooseEdge, rollAttack } from "./attack.ts";
import { careAgain, rollCare } from "./care.ts";
import { compose, perform, toil } from "./crafts.ts";
import { jostle, strikeTargets, sufferHarm } from "./damage.ts";
import { defend } from "./defence.ts";
import { dreamActions } from "./dream/moves.ts";
import { attune, conjure, possess, withstand } from "./entities.ts";
import { award, spendXp } from "./growth.ts";
import { diagnose, findRemedy } from "./herbalist.ts";
import { travel } from "./journey.ts";
import { callOnLuck } from "./luck.ts";
import { manoeuvre } from "./manoeuvre.ts";
import { giveRemedy } from "./remedy.ts";
import { readStars } from "./stars.ts";
import { startTask, work } from "./tasks.ts";
import { oppose, rollDeed, rollTest } from "./tests.ts";
import { askTime } from "./time.ts";
import { rollInitiative, startRound, updatePlaces } from "./turns.ts";

/** Everything that a user can do in this game, by name. The gameplay module adds the two that open a window. */
export const actions: Actions<Omit<RddActionArgs, "openMap" | "openCalendar">> = {
  test: forActor(RddActor, rollTest),
  oppose: forActor(RddActor, rollDeed),
  answerOpposed: forCard(deedCard, oppose),
  luck: forActor(RddActor, callOnLuck),
  task: (_, { actor }) => startTask(actor instanceof RddActor ? actor : null),
  work,
  attack: forActor(RddActor, rollAttack),
  chooseEdge: forCard(attackCard, chooseEdge),
  defend,
  jostle,
  attune: forActor(RddActor, attune),
  possess: forActor(RddActor, possess),
  conjure: forActor(RddActor, conjure),
  withstand: forCard(struggleCard, withstand),
  suffer: forActor(RddActor, sufferHarm),
  strike: strikeTargets,
  landSpell: forActor(RddActor, landSpell),
  manoeuvre: forActor(RddActor, manoeuvre),
  care: forActor(RddActor, (actor, _, { quick }) => rollCare(actor, { quick })),
  careAgain: forCard(careCard, careAgain),
  give: forActor(RddActor, giveRemedy),
  time: forActor(RddActor, (actor, { span }, { quick }) => askTime(actor, span, quick)),
  spend: forActor(RddActor, spendXp),
  stars: forActor(RddActor, readStars),
  journey: travel,
  diagnose: forActor(RddActor, diagnose),
  findRemedy: forActor(RddActor, findRemedy),
  toil: forActor(RddActor, toil),
  compose: forActor(RddActor, compose),
  perform: forActor(RddActor, perform),
  restParty: () => askTime(null, "sleep"),
  awardParty: award,
  ...dreamActions,
  rollInitiative,
  startRound,
  updatePlaces,
};
