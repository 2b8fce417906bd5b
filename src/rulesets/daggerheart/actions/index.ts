import type { Card, CardKind } from "../../../core/cards/card.ts";
import type { Class } from "../../../core/models/lookup.ts";
import { forActor, forCard, type Action, type ActionContext, type Actions } from "../../../core/ruleset/action.ts";
import { awardNumber } from "../../../core/ui/party-dialog.ts";
import { party } from "../../../core/ui/targets.ts";
import type { DaggerheartActionArgs } from "../cards/calls.ts";
import { damageCard } from "../cards/damage.ts";
import { downtimeCard, restCard } from "../cards/rest.ts";
import { groupCard, tagTeamCard } from "../cards/team.ts";
import { DaggerheartAdversary } from "../models/adversary.ts";
import { DaggerheartCharacter } from "../models/character.ts";
import { DaggerheartCompanion } from "../models/companion.ts";
import { DaggerheartCreature } from "../models/creature.ts";
import { recall, rollHealing } from "./abilities.ts";
import { rollAttack } from "./attack.ts";
import { takeBeastform } from "./beastform.ts";
import { command, rescue, train, untrain } from "./companion.ts";
import { addSource, rollDamage, rollWeaponDamage, sufferDamage } from "./damage.ts";
import { makeDeathMove } from "./death.ts";
import { takeDowntime } from "./downtime.ts";
import { attackWith, rollDuality } from "./duality.ts";
import { gainLevel, loseLevel } from "./level.ts";
import { addTargets, defeatMinions, healAllies, repeatDamage } from "./more-targets.ts";
import { reactToDamage, rollReaction } from "./reaction.ts";
import { callRest, joinRest, startSession } from "./rest.ts";
import { revise } from "./revise.ts";
import { setupFrom } from "./roll-dialog.ts";
import { describeScar } from "./scar.ts";
import { takeSpotlight } from "./spotlight.ts";
import { imposeStress } from "./stress.ts";
import { backLeader, helpAlly, keepRoll, leadGroup, startGroup, startTagTeam } from "./team.ts";

/** Makes an action that one kind of actor takes from one kind of card. */
function fromCard<M, D extends object, A>(
  Model: Class<M>,
  kind: CardKind<D>,
  run: (actor: M, card: Card<D>, args: A, context: ActionContext) => Promise<Card | null>,
): Action<A> {
  return forActor(Model, (actor, args: A, context) =>
    forCard(kind, (card) => run(actor, card, args, context))(args, context),
  );
}

/** Everything that a user can do in this game, by name. */
export const actions: Actions<Omit<DaggerheartActionArgs, "openScene" | "openEncounters">> = {
  test: forActor(DaggerheartCharacter, (actor, { trait }, context) =>
    rollDuality(actor, { ...setupFrom(context), trait, traitLocked: !!context.requested?.trait }),
  ),
  react: forActor(DaggerheartCreature, (actor, { trait }, context) =>
    rollReaction(actor, { ...setupFrom(context), trait, traitLocked: !!context.requested?.trait }),
  ),
  attack: forActor(DaggerheartCreature, async (actor, { weapon }, context) => {
    if (actor instanceof DaggerheartCharacter) return attackWith(actor, weapon, setupFrom(context));
    return actor instanceof DaggerheartAdversary ? rollAttack(actor, setupFrom(context)) : null;
  }),

  damage: forActor(DaggerheartCreature, rollWeaponDamage),
  suffer: forActor(DaggerheartCreature, sufferDamage),
  stress: forActor(DaggerheartCreature, imposeStress),
  spotlight: forActor(DaggerheartCreature, takeSpotlight),
  help: forActor(DaggerheartCharacter, helpAlly),
  group: forActor(DaggerheartCharacter, startGroup),
  tagTeam: forActor(DaggerheartCharacter, startTagTeam),
  rest: forActor(DaggerheartCharacter, joinRest),
  recall: forActor(DaggerheartCharacter, recall),
  deathMove: forActor(DaggerheartCharacter, makeDeathMove),
  levelUp: forActor(DaggerheartCharacter, gainLevel),
  levelDown: forActor(DaggerheartCharacter, loseLevel),
  describeScar: forActor(DaggerheartCharacter, describeScar),
  command: forActor(DaggerheartCreature, (actor, { attack, step }, context) =>
    command(actor, !!attack, { ...setupFrom(context), ...(step && { link: context.card?.answer(step) }) }),
  ),
  train: forActor(DaggerheartCreature, train),
  untrain: forActor(DaggerheartCompanion, untrain),
  rescue: forActor(DaggerheartCharacter, rescue),
  takeBeastform: forActor(DaggerheartCharacter, (actor, { step, raises }, { card }) =>
    takeBeastform(actor, { raises, link: card?.answer(step) }),
  ),

  // Several kinds of card offer these three.
  damageAfterHit: forActor(DaggerheartCreature, (actor, { step = "damage", ...args }, { quick, atOnce, card }) =>
    rollDamage(actor, { ...args, quick, atOnce, attack: card, link: card?.answer(step) }),
  ),
  hinder: forActor(
    DaggerheartCreature,
    async (actor, _args, context) => context.card && revise(actor, context.card, context),
  ),
  heal: forActor(DaggerheartCreature, (actor, { healing }, { quick, card }) =>
    rollHealing(actor, { healing, quick, link: card?.answer("healing") }),
  ),
  healAllies: forActor(DaggerheartCreature, healAllies),
  repeatDamage: forActor(DaggerheartCreature, repeatDamage),
  reactToDamage: fromCard(DaggerheartCreature, damageCard, reactToDamage),
  addTargets: fromCard(DaggerheartCreature, damageCard, addTargets),
  addSource: fromCard(DaggerheartCreature, damageCard, addSource),
  defeatMinions: forCard(damageCard, defeatMinions),
  downtime: fromCard(DaggerheartCharacter, restCard, (actor, card, { step }) =>
    takeDowntime(actor, card.data, card.answer(step)),
  ),
  changeDowntime: fromCard(DaggerheartCharacter, downtimeCard, (actor, card) =>
    takeDowntime(actor, card.data.rest, card.replace(), card),
  ),
  backLeader: fromCard(DaggerheartCharacter, groupCard, backLeader),
  leadGroup: fromCard(DaggerheartCharacter, groupCard, leadGroup),
  tagTeamRoll: fromCard(DaggerheartCharacter, tagTeamCard, (actor, card, { step, attack }, { quick }) => {
    const setup = { pending: true, quick, link: card.answer(step) };
    return attack ? attackWith(actor, attack.weapon, setup) : rollDuality(actor, setup);
  }),
  keepRoll: fromCard(DaggerheartCharacter, tagTeamCard, keepRoll),

  restParty: () => callRest(),
  awardParty: () =>
    awardNumber(party(DaggerheartCharacter), { key: "QUINTE.daggerheart.fields.hope.value", path: "hope.value" }),
  startSession,
};
