import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { nobodyIn, refsOf, uuidsOf, whoControl } from "../../../core/ui/actor-control.ts";
import { ask } from "../../../core/ui/dialog.ts";
import { askRoll } from "../../../core/ui/roll-dialog.ts";
import { candidates } from "../../../core/ui/targets.ts";
import type { DaggerheartActionArgs } from "../cards/calls.ts";
import { dualityCard } from "../cards/duality.ts";
import {
  groupBonus,
  groupCard,
  helpCard,
  memberRolls,
  tagTeamCard,
  type GroupAction,
  type TagTeam,
} from "../cards/team.ts";
import { DaggerheartCharacter } from "../models/character.ts";
import { cannotActAt } from "../models/creature.ts";
import { ticksFor } from "../models/settings.ts";
import { HELP_COST, tagTeamCost, type Payment } from "../rules/cost.ts";
import { ADVANTAGE_SIDES } from "../rules/duality.ts";
import { rollDuality } from "./duality.ts";
import { rollReaction } from "./reaction.ts";
import { costNotes } from "./roll-dialog.ts";

function alliesOf(actor: DaggerheartCharacter): DaggerheartCharacter[] {
  return candidates({ of: DaggerheartCharacter, except: actor }).filter((each) => !each.defeated);
}

function refusalFor({ current }: DaggerheartCharacter, who: readonly string[], payment: Payment = {}): Refusal | null {
  const unable = who.map((uuid) => cannotActAt(uuid)).find(Boolean);
  return current.cannotAct() ?? current.cannotAfford(payment) ?? nobodyIn(who) ?? unable ?? null;
}

/** Spends a Hope to roll a Help die for an ally's next action roll. */
export async function helpAlly(
  actor: DaggerheartCharacter,
  _args: object,
  { quick }: ActionContext,
): Promise<Card | null> {
  const allies = alliesOf(actor);
  const made = await askRoll({
    scope: "daggerheart",
    title: `${actor.ref.name} · ${t("QUINTE.daggerheart.help.title")}`,
    quick,
    needs: [actor.ref],
    initial: { who: allies.length === 1 ? uuidsOf(allies) : [] },
    input: ({ who }) => refsOf(allies, who)[0],
    view: (_ally, { who }) => ({
      controls: [whoControl(allies, t("QUINTE.daggerheart.team.ally"), true)],
      notes: [...costNotes(HELP_COST), t("QUINTE.daggerheart.help.note")],
      refusal: refusalFor(actor, who, HELP_COST),
      dice: [{ count: 1, sides: ADVANTAGE_SIDES }],
    }),
  });
  const ally = made?.input;
  if (!ally) return null;
  return postCard(helpCard, { actor, data: { ally, face: made.dice.faces[0]?.[0] ?? 1 }, dice: made.dice });
}

/** Starts a group action that the actor leads. */
export async function startGroup(actor: DaggerheartCharacter): Promise<Card | null> {
  const allies = alliesOf(actor);
  const made = await ask({
    scope: "daggerheart",
    title: `${actor.ref.name} · ${t("QUINTE.daggerheart.team.group")}`,
    needs: [actor.ref],
    initial: { who: uuidsOf(allies), difficulty: 15 },
    view: ({ who }) => ({
      controls: [
        whoControl(allies, t("QUINTE.daggerheart.team.members")),
        { kind: "number", name: "difficulty", label: t("QUINTE.daggerheart.stats.difficulty"), min: 0 },
      ],
      notes: [t("QUINTE.daggerheart.team.groupNote")],
      refusal: refusalFor(actor, who),
    }),
  });
  return (
    made && postCard(groupCard, { actor, data: { members: refsOf(allies, made.who), difficulty: made.difficulty } })
  );
}

/** Rolls a member's reaction for a group action. It counts only until the leader has rolled. */
export function backLeader(
  actor: DaggerheartCharacter,
  card: Card<GroupAction>,
  { step }: DaggerheartActionArgs["backLeader"],
  { quick }: ActionContext,
): Promise<Card | null> {
  const closed = (): Refusal | null => (card.reply("lead") ? refuse("leaderRolled") : null);
  return rollReaction(actor, { difficulty: card.data.difficulty, closed, quick, link: card.answer(step) });
}

/** Rolls for a group action's leader. A member who rolls while the dialog is open still counts. */
export function leadGroup(
  actor: DaggerheartCharacter,
  card: Card<GroupAction>,
  _args: object,
  { quick }: ActionContext,
): Promise<Card | null> {
  const { difficulty } = card.data;
  return rollDuality(actor, { bonus: () => groupBonus(card), difficulty, quick, link: card.answer("lead") });
}

/** Starts a Tag Team roll with one ally. */
export async function startTagTeam(actor: DaggerheartCharacter): Promise<Card | null> {
  const allies = alliesOf(actor);
  const discountWith = (who: readonly string[]): number | undefined =>
    allies.find(({ ref }) => who.includes(ref.uuid))?.allowance("tagTeamDiscount");
  const made = await ask({
    scope: "daggerheart",
    title: `${actor.ref.name} · ${t("QUINTE.daggerheart.team.tag")}`,
    needs: [actor.ref],
    initial: { who: allies.length === 1 ? uuidsOf(allies) : [] },
    view: ({ who }) => ({
      controls: [whoControl(allies, t("QUINTE.daggerheart.team.ally"), true)],
      notes: [...costNotes(tagTeamCost(discountWith(who))), t("QUINTE.daggerheart.team.tagNote")],
      refusal:
        actor.current.tagTeamsLeft < 1 ? refuse("tagTeamUsed") : refusalFor(actor, who, tagTeamCost(discountWith(who))),
    }),
  });
  return (
    made &&
    postCard(tagTeamCard, {
      actor,
      data: { members: [actor.ref, ...refsOf(allies, made.who)], discount: discountWith(made.who) },
    })
  );
}

/** Keeps one of a Tag Team's rolls for both members. Its own costs were paid when it was rolled. */
export async function keepRoll(
  actor: DaggerheartCharacter,
  card: Card<TagTeam>,
  { index }: DaggerheartActionArgs["keepRoll"],
): Promise<Card | null> {
  const rolls = memberRolls(card);
  const [kept, other] = [rolls[index], rolls[1 - index]];
  if (!kept) return null;
  const [strike = null, second = null] = [kept.strike, other?.strike].filter((each) => !!each);
  const data = {
    ...kept,
    strike,
    second,
    pending: false,
    payment: {},
    team: card.data.members,
    ticks: ticksFor(kept.result),
  };
  return postCard(dualityCard, { actor, data, link: card.answer("keep") });
}
