import * as v from "valibot";
import { answeredOn } from "../../../core/cards/abilities/answers.ts";
import type { Card, CardKind } from "../../../core/cards/card.ts";
import { attackSentence } from "../../../core/cards/sentences.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import { duneActorAt } from "../models/conflict.ts";
import { appliedTogether } from "./act.ts";
import { call } from "./calls.ts";
import { STORED_CHANGES } from "./changes.ts";
import { REQUEST, requestTitle, type TestRequest } from "./request.ts";
import { exchangeOffers } from "./roll.ts";
import { requestFacts } from "./situation.ts";
import { testCard } from "./test.ts";

const CONTEST = v.object({ request: REQUEST, deeds: STORED_CHANGES });

/** Tells whether the attacker has rolled, at the end of the cards that follow this one. */
function isRolled(card: Card): boolean {
  const next = (card.reply("defend") ?? card.reply("roll"))?.latest();
  return !!next && ((next.is(testCard) && !next.data.request.against) || isRolled(next));
}

/** An attack or a contest that has been declared. The defender rolls first. */
export const contestCard: CardKind<v.InferOutput<typeof CONTEST>> = {
  type: "duneContest",
  schema: CONTEST,
  view(card) {
    const { request } = card.data;
    return {
      title: requestTitle(request),
      subtitle: request.text,
      sentence: attackSentence(card.actor, request.action === "attack" && request.target ? [request.target] : []),
      notes: card.reply("defend") ? [] : [t("QUINTE.dune.card.defenderFirst")],
    };
  },
  changes: ({ data }) => appliedTogether(data.deeds),
  situation(card) {
    const { request } = card.data;
    const targets = request.target ? [{ ...request.target, hit: null, settled: isRolled(card) }] : [];
    return { facts: requestFacts(request), targets, announces: true };
  },
  offers({ actor, data: { request } }) {
    const { target, skill } = request;
    if (!target) return [];
    const step = "defend";
    const refusal = duneActorAt(target.uuid)?.cannotAct();
    const defence: TestRequest = { action: "defend", skill, target: actor, against: request };
    return [
      ...exchangeOffers(target, defence, {
        step,
        label: t("QUINTE.dune.card.defend"),
        by: target,
        refusal,
        ...call("rollRequest", { request: defence, step }),
      }),
      { step, id: "fixed", label: t("QUINTE.dune.card.fix"), by: "gm", ...call("fixDifficulty", {}) },
    ];
  },
};

/** Lists the adjustments with which its target answered the contest that led to this card. */
export function answersToContest(card: Card | null): Adjustment[] {
  if (!card) return [];
  if (!card.is(contestCard)) return answersToContest(card.parent);
  const { target } = card.data.request;
  return target ? answeredOn(card, "targeted", target) : [];
}
