// The actions that play abilities. Sheets, cards, the hotbar and the API all run these.
import { abilityCard } from "../../cards/abilities/card.ts";
import { cannotUse, switchedOn } from "../../cards/abilities/standing.ts";
import type { Card } from "../../cards/card.ts";
import { postCard } from "../../cards/post.ts";
import { t } from "../../foundry/i18n.ts";
import { notifyRefusal } from "../../foundry/notify.ts";
import { ActorModel } from "../../models/actor.ts";
import type { Held } from "../../rules/abilities/ability.ts";
import { withoutRoll } from "../../rules/abilities/play.ts";
import { endEffects } from "../../rules/expiry.ts";
import { refuse } from "../../rules/refusal.ts";
import type { UseContext } from "../../ruleset/abilities.ts";
import { forActor, type ActionContext } from "../../ruleset/action.ts";
import { gameplayOf } from "../../ruleset/registry.ts";
import { runAction } from "../../ruleset/run-action.ts";
import { plainText } from "../../ui/plain-link.ts";
import { areaOf } from "../../ui/aiming.ts";
import { askRoll } from "../../ui/roll-dialog.ts";
import { editOwned } from "../../writes/owned.ts";
import type { AnswerArgs, ResistArgs } from "./offers.ts";

/** The most characters of an ability's text that go on its card. */
const MOST_TEXT = 400;

function textOf(actor: ActorModel, { ability, item, siblings }: Held): string {
  // A foe's text is the GM's to tell.
  if (actor.tableRole === "npc") return "";
  const whole =
    ability.text.trim() ||
    (siblings.length === 1 && !actor.itemAt(item)?.isSecret
      ? plainText(actor.itemAt(item)?.description ?? "", false)
      : "");
  return whole.length > MOST_TEXT ? `${whole.slice(0, MOST_TEXT)}…` : whole;
}

/** Posts core's card for an ability, after asking for whatever its owner must choose. */
async function post(
  actor: ActorModel,
  held: Held,
  { using, quick, link }: UseContext,
  once?: string,
): Promise<Card | null> {
  const { scope, ref } = actor;
  const made = await askRoll({
    scope,
    title: `${ref.name} · ${held.name}`,
    confirm: t("QUINTE.core.abilities.use"),
    quick,
    onlyIfChoices: true,
    needs: [ref],
    initial: {},
    abilities: { actor, using, situation: () => null },
    input: () => null,
    view: () => ({ controls: [], dice: [] }),
  });
  if (!made) return null;
  const data = { scope, text: textOf(actor, held) || undefined };
  const { dice, abilities, distances } = made;
  return postCard(abilityCard, { actor: actor.current, data, dice, abilities, distances, link, once });
}

/** Runs the action that rolls some rollables. Those that the actor lacks are left to the dialog. */
async function rollFor(actor: ActorModel, what: readonly string[], context: ActionContext): Promise<Card | null> {
  const { rolls, abilities } = await gameplayOf(actor.scope);
  const parts = [...rolls.rollables(actor), ...(abilities?.rollables ?? [])].filter(({ id }) => what.includes(id));
  const chosen = Object.fromEntries(parts.map(({ group, id }) => [group, id]));
  const requested = context.using ? undefined : chosen;
  return runAction(actor.scope, rolls.actionFor(actor, chosen), { ...context, actor, requested });
}

async function use(actor: ActorModel, held: Held, given: UseContext, once?: string): Promise<Card | null> {
  const { roll, aim } = held.ability;
  // An earlier card's targets stand, but its allies are still those nearby.
  const isOpen = !given.using.targets?.length || aim?.area === "allies";
  const using = { ...given.using, area: isOpen ? areaOf(actor, aim, given.using.numbers) : undefined };
  const context = { ...given, using, difficulty: given.difficulty ?? roll?.difficulty ?? undefined };
  const own = once ? undefined : (await gameplayOf(actor.scope)).abilities?.use?.(actor, held, context);
  return own ?? (roll && !once ? rollFor(actor, roll.what, context) : post(actor, held, context, once));
}

/** Uses an ability from the sheet, or at the moment whose card offers it. A switch that is on goes off. */
async function useAbility(
  actor: ActorModel,
  { key, step }: { key: string; step?: string },
  context: ActionContext,
): Promise<Card | null> {
  const held = actor.abilities.at(key);
  if (!held) return notifyRefusal(refuse("noAbility"));
  const { ability, name } = held;
  const on = switchedOn(actor, held);
  if (on.length > 0) {
    await editOwned(actor, endEffects(actor.state, on));
    return null;
  }
  const refusal = cannotUse(actor, held);
  if (refusal) return notifyRefusal(refusal, actor.scope);
  const outcomes =
    ability.roll && ability.when !== "switch" ? ability.outcomes : withoutRoll(ability, ability.outcomes);
  const link = step ? context.card?.answer(step) : undefined;
  return use(actor, held, { ...context, link, using: { key, name, outcomes } });
}

async function answerWithAbility(
  actor: ActorModel,
  { using, step, once }: AnswerArgs,
  context: ActionContext,
): Promise<Card | null> {
  const [held, { card }] = [actor.abilities.at(using.key), context];
  if (!held || !card) return notifyRefusal(refuse(held ? "noCard" : "noAbility"));
  if (step !== "replace")
    return use(actor, held, { ...context, using, link: once ? undefined : card.answer(step) }, once);
  const { abilities } = await gameplayOf(actor.scope);
  return (
    abilities?.revise?.(actor, card, { ...context, using, link: card.replace() }) ?? notifyRefusal(refuse("noRevision"))
  );
}

async function resistAbility(
  actor: ActorModel,
  { step, what, difficulty }: ResistArgs,
  given: ActionContext,
): Promise<Card | null> {
  if (!given.card) return notifyRefusal(refuse("noCard"));
  const context = { ...given, difficulty, link: given.card.answer(step) };
  return (await gameplayOf(actor.scope)).abilities?.resist?.(actor, what, context) ?? rollFor(actor, what, context);
}

/** Names the actions, for `registerCoreActions`. */
export const abilityActions = {
  useAbility: forActor(ActorModel, useAbility),
  answerWithAbility: forActor(ActorModel, answerWithAbility),
  resistAbility: forActor(ActorModel, resistAbility),
};
