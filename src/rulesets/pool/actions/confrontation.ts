import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { plural, t } from "../../../core/foundry/i18n.ts";
import { modelAt } from "../../../core/models/lookup.ts";
import { chance } from "../../../core/rules/distribution.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { pickActors, targetPicker } from "../../../core/ui/targets.ts";
import type { Start } from "../cards/calls.ts";
import { answerCard, challengeCard, type Challenge } from "../cards/confrontation.ts";
import { PoolCharacter } from "../models/character.ts";
import { confront } from "../rules/conflict.ts";
import { askPool, missingTarget } from "./pool-dialog.ts";

/** Opens a confrontation, against a chosen opponent or whoever answers. */
export async function rollChallenge(actor: PoolCharacter, start: Start, context: ActionContext): Promise<Card | null> {
  const opponents = targetPicker(
    { of: PoolCharacter, except: actor },
    { one: true, label: t("QUINTE.pool.confront.opponent") },
  );
  const made = await askPool(actor, context, {
    ...start,
    kind: "confrontation",
    title: t("QUINTE.pool.confront.title"),
    initial: { targets: opponents.initial },
    controls: () => [opponents.control],
    targets: ({ targets }) => opponents.chosen(targets),
    refusal: ({ targets }) => missingTarget(targets) ?? opponents.chosen(targets)[0]?.cannotAct() ?? null,
    // The other pool is not known yet, so the odds are those of the score to beat.
    odds: (_, spread, { dice }) =>
      [1, 2, 3].slice(0, dice).map((least) => ({
        label: plural("QUINTE.pool.confront.atLeast", least),
        chance: chance(spread, (successes) => successes >= least),
      })),
  });
  if (!made) return null;
  const { rolled, dice, values, abilities } = made;
  const opponent = opponents.chosen(values.targets)[0]?.ref ?? null;
  const data = { rolled, difficulty: values.difficulty, opponent };
  return postCard(challengeCard, { actor, data, dice, abilities, link: made.link });
}

async function answerer({ data, actor }: Card<Challenge>): Promise<PoolCharacter | null> {
  if (data.opponent) return modelAt(data.opponent.uuid, PoolCharacter);
  const except = modelAt(actor.uuid, PoolCharacter) ?? undefined;
  return (await pickActors("pool", { of: PoolCharacter, except, owned: true }, { one: true }))[0] ?? null;
}

/** Rolls against a challenge, as its opponent or as an actor that the user picks. */
export async function rollAnswer(card: Card<Challenge>, _args: object, context: ActionContext): Promise<Card | null> {
  const actor = await answerer(card);
  if (!actor) return null;
  const initiator = { name: card.actor.name, dice: card.data.rolled.dice, successes: card.data.rolled.successes };
  const answering = { ...context, link: card.answer("answer") };
  const made = await askPool(actor, answering, {
    kind: "confrontation",
    title: t("QUINTE.pool.confront.against", initiator),
    difficulty: card.data.difficulty,
    initial: {},
    targets: () => [modelAt(card.actor.uuid, PoolCharacter) ?? []].flat(),
    refusal: () => (card.superseded ? refuse("superseded") : card.reply("answer") && refuse("answered")),
    odds(_, spread, { dice }) {
      const wins = (successes: number): boolean =>
        confront({ initiator, opponent: { dice, successes } }).winner === "opponent";
      return [{ label: t("QUINTE.pool.confront.win"), chance: chance(spread, wins) }];
    },
  });
  if (!made) return null;
  const { rolled, dice, abilities } = made;
  const data = { rolled, initiator, result: confront({ initiator, opponent: rolled }) };
  return postCard(answerCard, { actor, data, dice, abilities, link: made.link });
}
