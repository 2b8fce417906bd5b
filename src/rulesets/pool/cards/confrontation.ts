import * as v from "valibot";
import type { Card, CardKind } from "../../../core/cards/card.ts";
import { original } from "../../../core/cards/chain.ts";
import { REF } from "../../../core/cards/schemas.ts";
import { askerName, readableReplies } from "../../../core/cards/secrets.ts";
import type { CardView } from "../../../core/cards/view.ts";
import { plural, t } from "../../../core/foundry/i18n.ts";
import { modelAt } from "../../../core/models/lookup.ts";
import { PoolCharacter } from "../models/character.ts";
import { confront, type Side } from "../rules/conflict.ts";
import { call } from "./calls.ts";
import { bonusNames, ROLLED, rolledSituation, rolledView, successText } from "./roll.ts";

const CHALLENGE = v.object({
  rolled: ROLLED,
  /** The difficulty asked for, which the answer starts from. */
  difficulty: v.number(),
  /** Null when anyone may answer. */
  opponent: v.nullable(REF),
});

const ANSWER = v.object({
  rolled: ROLLED,
  /** This copy outlives the initiator's card. */
  initiator: v.object({ name: v.string(), dice: v.number(), successes: v.number() }),
  result: v.object({
    winner: v.picklist(["initiator", "opponent"]),
    by: v.picklist(["successes", "dice", "initiative"]),
  }),
});

/** Holds what the first roll of a confrontation stores. */
export type Challenge = v.InferOutput<typeof CHALLENGE>;
type Answer = v.InferOutput<typeof ANSWER>;

/** Gives the initiator's side as it now stands, since a GM may amend it after the answer. */
function initiatorOf(card: Card<Answer>): Answer["initiator"] {
  const { initiator } = card.data;
  const { parent } = original(card);
  const { dice, successes } = parent?.is(challengeCard) ? parent.data.rolled : initiator;
  return { dice, successes, name: askerName(card, initiator.name) };
}

function resultOf(card: Card<Answer>): Answer["result"] {
  const initiator = initiatorOf(card);
  const { initiator: met, rolled, result } = card.data;
  const amended = initiator.dice !== met.dice || initiator.successes !== met.successes;
  return amended ? confront({ initiator, opponent: rolled }) : result;
}

function verdictOf(card: Card<Answer>): NonNullable<CardView["outcome"]> {
  const initiator = initiatorOf(card);
  const { winner, by } = resultOf(card);
  return {
    text: t("QUINTE.pool.confront.wins", { name: winner === "initiator" ? initiator.name : card.actor.name }),
    detail: t(`QUINTE.pool.confront.by.${by}`),
    tone: winner === "opponent" ? "success" : "failure",
  };
}

/** Shows the first roll of a confrontation, which waits for an answer. */
export const challengeCard: CardKind<Challenge> = {
  type: "poolChallenge",
  schema: CHALLENGE,
  situation(card) {
    const [answer] = readableReplies(card, answerCard);
    const success = answer ? resultOf(answer).winner === "initiator" : null;
    const opponent = card.data.opponent ?? answer?.actor;
    return {
      ...rolledSituation(card.data.rolled, "confrontation"),
      success,
      targets: opponent ? [{ ...opponent, hit: success }] : [],
      // A new roll would throw away the opponent's.
      settled: !!card.reply("answer"),
    };
  },
  amendable: true,
  view(card) {
    const { rolled, opponent } = card.data;
    const view = rolledView(rolled);
    const open = card.reply("answer") ? [] : [t("QUINTE.pool.confront.open")];
    // An amended card stands below its answer, so it tells the verdict itself.
    const verdicts = card.source.amended ? readableReplies(card, answerCard).map((each) => verdictOf(each).text) : [];
    return {
      ...view,
      title: opponent ? t("QUINTE.pool.confront.against", { name: opponent.name }) : t("QUINTE.pool.confront.title"),
      subtitle: [bonusNames(rolled), view.subtitle].filter(Boolean).join(" · "),
      outcome: { text: successText(rolled), tone: "neutral" },
      notes: [...view.notes, ...open, ...verdicts],
    };
  },
  offers: (card) => [
    {
      step: "answer",
      label: t("QUINTE.pool.confront.answer"),
      by: card.data.opponent,
      refusal: modelAt(card.data.opponent?.uuid, PoolCharacter)?.cannotAct(),
      ...call("answer", {}),
    },
  ],
};

/** Shows the opponent's roll, with the verdict. */
export const answerCard: CardKind<Answer> = {
  type: "poolAnswer",
  schema: ANSWER,
  situation(card) {
    const { parent } = original(card);
    return {
      ...rolledSituation(card.data.rolled, "confrontation"),
      success: resultOf(card).winner === "opponent",
      targets: parent ? [parent.actor] : [],
    };
  },
  amendable: true,
  view(card) {
    const { rolled } = card.data;
    const initiator = initiatorOf(card);
    const view = rolledView(rolled);
    const own = card.actor.name;
    const score = (name: string, side: Side): string =>
      `${name} · ${successText(side)} · ${plural("QUINTE.pool.roll.dice", side.dice)}`;
    return {
      ...view,
      title: t("QUINTE.pool.confront.against", { name: initiator.name }),
      outcome: verdictOf(card),
      notes: [...view.notes, score(initiator.name, initiator), score(own, rolled)],
    };
  },
};
