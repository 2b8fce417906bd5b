import { forActor, forCard, type Actions } from "../../../core/ruleset/action.ts";
import { awardNumber } from "../../../core/ui/party-dialog.ts";
import { party } from "../../../core/ui/targets.ts";
import { attackCard } from "../cards/attack.ts";
import type { PoolActionArgs } from "../cards/calls.ts";
import { challengeCard } from "../cards/confrontation.ts";
import { callCard } from "../cards/help.ts";
import { PoolCharacter } from "../models/character.ts";
import { spendExperience } from "./advance.ts";
import { chooseTargets, rollAttack } from "./attack.ts";
import { rollCare } from "./care.ts";
import { rollAnswer, rollChallenge } from "./confrontation.ts";
import { callForHelp, dropCall, joinHelp } from "./help.ts";
import { restParty, takeRest } from "./rest.ts";
import { rollTest } from "./test.ts";

/** Names everything that a user can do in this game. */
export const actions: Actions<PoolActionArgs> = {
  test: forActor(PoolCharacter, rollTest),
  attack: forActor(PoolCharacter, rollAttack),
  chooseTargets: forCard(attackCard, chooseTargets),
  confront: forActor(PoolCharacter, rollChallenge),
  answer: forCard(challengeCard, rollAnswer),
  care: forActor(PoolCharacter, rollCare),
  callForHelp: forActor(PoolCharacter, callForHelp),
  joinHelp: forCard(callCard, joinHelp),
  dropCall: forCard(callCard, dropCall),
  rest: forActor(PoolCharacter, takeRest),
  advance: forActor(PoolCharacter, spendExperience),
  restParty,
  awardParty: () => awardNumber(party(PoolCharacter), { key: "QUINTE.pool.fields.xp", path: "xp" }),
};
