import type { Card, CardKind } from "../../../core/cards/card.ts";
import { modelAt } from "../../../core/models/lookup.ts";
import { forActor, forCard, type Action, type ActionContext, type Actions } from "../../../core/ruleset/action.ts";
import type { NpqActionArgs } from "../cards/calls.ts";
import { threatCard } from "../cards/harm.ts";
import { callCard, helpCard } from "../cards/help.ts";
import { rollCard } from "../cards/roll.ts";
import { NpqCharacter } from "../models/character.ts";
import { NpqFigurant } from "../models/figurant.ts";
import { awardParty, spendExperience } from "./advance.ts";
import { drawGmHand, gatherCards, giveCard, settleHand, takeCard } from "./deck.ts";
import { careFor, dealDamage, inflictWound, pickCritical, threaten } from "./harm.ts";
import { callForHelp, joinHelp, refuseHelp } from "./help.ts";
import { boostInitiative, joinScene, rollFigurantInitiative, rollInitiative } from "./initiative.ts";
import { giveDifficulty, playAgainst, playCard, playCoup, vetoCard } from "./play-card.ts";
import { rerollDice } from "./reroll.ts";
import { castSpell, pushOn } from "./resources.ts";
import { restParty, takeRest } from "./rest.ts";
import { endScene, newRound, openScene } from "./scene.ts";
import { rollDefence, rollEndurance, rollTest, rollWithHelp } from "./test.ts";

/** Makes an action that a character takes in answer to one kind of card. */
function forCharacterOn<D extends object, A>(
  kind: CardKind<D>,
  run: (actor: NpqCharacter, card: Card<D>, args: A, context: ActionContext) => Promise<Card | null>,
): Action<A> {
  return forCard(kind, (card, args: A, context) =>
    forActor(NpqCharacter, (actor) => run(actor, card, args, context))(args, context),
  );
}

/** Names everything that a user can do in this game. */
export const actions: Actions<Omit<NpqActionArgs, "openDeck">> = {
  test: forActor(NpqCharacter, rollTest),
  reroll: forCharacterOn(rollCard, rerollDice),
  playCard: forCharacterOn(rollCard, (actor, card) => playCard(actor, card)),
  playCoup: forCharacterOn(rollCard, playCoup),
  vetoCard: forCharacterOn(rollCard, vetoCard),
  playAgainst: forCharacterOn(rollCard, playAgainst),
  giveDifficulty: forCharacterOn(rollCard, giveDifficulty),
  pickCritical: forCharacterOn(rollCard, pickCritical),

  callForHelp: forActor(NpqCharacter, callForHelp),
  joinHelp: forCard(callCard, joinHelp),
  refuseHelp: forCard(helpCard, refuseHelp),
  rollWithHelp: forCharacterOn(callCard, rollWithHelp),

  threaten: forActor(NpqFigurant, threaten),
  defend: forCharacterOn(threatCard, rollDefence),
  damage: forActor(NpqCharacter, dealDamage),
  inflictWound: (args, context) => {
    const actor = args.target ? modelAt(args.target, NpqCharacter) : context.actor;
    return forActor(NpqCharacter, inflictWound)(args, { ...context, actor });
  },
  endure: forActor(NpqCharacter, rollEndurance),
  treat: forActor(NpqCharacter, (actor, { wound }) => careFor(actor, wound, "treat")),
  heal: forActor(NpqCharacter, (actor, { wound }) => careFor(actor, wound, "heal")),

  push: forActor(NpqCharacter, pushOn),
  cast: forActor(NpqCharacter, castSpell),
  rest: forActor(NpqCharacter, takeRest),
  restParty,
  advance: forActor(NpqCharacter, spendExperience),
  awardParty,

  openScene,
  endScene,
  joinScene,
  initiative: forActor(NpqCharacter, rollInitiative),
  figurantInitiative: forActor(NpqFigurant, rollFigurantInitiative),
  boost: forActor(NpqCharacter, boostInitiative),
  newRound: forActor(NpqCharacter, (actor, { turn }) => newRound(actor, "round", turn)),
  newOpponent: forActor(NpqCharacter, (actor) => newRound(actor, "opponent")),

  giveCard: forActor(NpqCharacter, giveCard),
  takeCard: forActor(NpqCharacter, takeCard),
  settleHand: forActor(NpqCharacter, settleHand),
  drawGmHand,
  gatherCards,
};
