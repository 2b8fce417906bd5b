import type { Card } from "../../../core/cards/card.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { forActor, forCard, type Action, type ActionContext, type Actions } from "../../../core/ruleset/action.ts";
import type { DuneActionArgs } from "../cards/calls.ts";
import { contestCard } from "../cards/contest.ts";
import { callCard } from "../cards/help.ts";
import { testCard } from "../cards/test.ts";
import { DuneActor, DuneCharacter } from "../models/actors.ts";
import { declareChoice, endTurn, inflictLasting } from "./act.ts";
import { advance, award } from "./advance.ts";
import { assist } from "./assist.ts";
import { complicate, faceStatement } from "./complication.ts";
import { takeAction } from "./conflict-action.ts";
import { fixDifficulty } from "./contest.ts";
import { extraMove } from "./move.ts";
import { reroll, succeedAtCost } from "./reroll.ts";
import { rewriteStatement } from "./rewrite.ts";
import { finishScene, spendThreat, startAdventure } from "./scene.ts";
import { spendOn } from "./spend.ts";
import { createSupporting, playSupporting } from "./supporting.ts";
import { adjustTask, attemptTask, startTask } from "./task.ts";
import { rollPlainTest, rollTest } from "./test.ts";

/** Makes an action that follows from any card, whatever its kind. */
function forAnyCard<A>(run: (card: Card, args: A, context: ActionContext) => Promise<Card | null>): Action<A> {
  return async (args, context) => (context.card ? run(context.card, args, context) : notifyRefusal(refuse("noCard")));
}

/** Makes an action with which a character or an NPC answers a card. */
function forAnswer<A>(
  run: (actor: DuneActor, card: Card, args: A, context: ActionContext) => Promise<Card | null>,
): Action<A> {
  return forActor(DuneActor, (actor, args: A, context) =>
    forAnyCard<A>((card) => run(actor, card, args, context))(args, context),
  );
}

/** Everything that a user can do in this game, by name. */
export const actions: Actions<Omit<DuneActionArgs, "openBoard">> = {
  test: forActor(DuneActor, rollPlainTest),
  rollRequest: forAnswer((actor, card, { request, step }, { quick, atOnce }) =>
    rollTest(actor, request, { quick, atOnce, link: card.answer(step) }),
  ),
  act: forActor(DuneActor, takeAction),
  endTurn: forActor(DuneActor, endTurn),
  extraMove: forAnswer(extraMove),
  assist: forCard(callCard, assist),
  fixDifficulty: forCard(contestCard, fixDifficulty),
  reroll: forCard(testCard, reroll),
  succeedAtCost: forCard(testCard, succeedAtCost),
  complicate: forAnswer(complicate),
  declare: forAnswer(declareChoice),
  makeLasting: forAnswer(inflictLasting),
  spend: forActor(DuneActor, (actor) => spendOn(actor, {})),
  spendFromRoll: forAnswer((actor, card, { what, step, budget }) =>
    spendOn(actor, { what, budget, link: card.answer(step) }),
  ),
  spendDetermination: forActor(DuneActor, (actor) => spendOn(actor, { determination: true })),
  faceStatement: forActor(DuneActor, faceStatement),
  borrow: forActor(DuneActor, (actor, { lent }) => spendOn(actor, { lent })),
  rewriteStatement: forActor(DuneCharacter, rewriteStatement),
  advance: forActor(DuneCharacter, advance),
  award: forActor(DuneCharacter, (actor) => award(actor)),
  createSupporting,
  playSupporting: forActor(DuneActor, playSupporting),
  startTask,
  attemptTask: forAnyCard(attemptTask),
  adjustTask: forAnyCard(adjustTask),
  spendThreat,
  endScene: finishScene,
  startAdventure,
  awardParty: () => award(),
};
