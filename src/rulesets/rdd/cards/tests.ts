import { settledSituation, testSituation } from "./situation.ts";
import * as v from "valibot";
import type { CardKind } from "../../../core/cards/card.ts";
import { actorCost } from "../../../core/cards/cost.ts";
import { REF } from "../../../core/cards/schemas.ts";
import { askerName } from "../../../core/cards/secrets.ts";
import { titleWithTargets } from "../../../core/cards/view.ts";
import { numeral, t } from "../../../core/foundry/i18n.ts";
import { modelAt } from "../../../core/models/lookup.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { RddActor } from "../models/actor.ts";
import type { Rolled } from "../rules/test-input.ts";
import { call } from "./calls.ts";
import { LUCK_CARD, luckOffers } from "./luck.ts";
import { rolledView, testChanges } from "./roll.ts";
import { TEST_RESULT } from "./schemas.ts";

/** Reads the difficulté libre of a test. */
export function libreOf({ mods }: Rolled): number {
  return mods.find(([key]) => key === "libre")?.[1] ?? 0;
}

/** `resists` is set on a roll to resist an ability. */
const TEST = v.object({ rolled: TEST_RESULT, resists: v.optional(v.boolean()) });

/** A simple test. */
export const testCard: CardKind<v.InferOutput<typeof TEST>> = {
  type: "rddTest",
  schema: TEST,
  amendable: true,
  situation: ({ data }) => testSituation(data.rolled, data.resists ? "resistance" : ""),
  view({ data: { rolled }, actor }) {
    const view = rolledView(rolled, actor);
    const quality = -libreOf(rolled);
    return rolled.success && quality > 0
      ? { ...view, notes: [...view.notes, t("QUINTE.rdd.test.work", { quality })] }
      : view;
  },
  changes: ({ data, actor }) => testChanges(data.rolled, actor),
  offers: (card) => luckOffers(card),
};

/** A call on Chance, which costs a point if it succeeds. */
export const luckCard: CardKind<v.InferOutput<typeof TEST>> = {
  type: LUCK_CARD,
  schema: TEST,
  situation: ({ data }) => settledSituation(data.rolled),
  view: ({ data, actor }) => ({ ...rolledView(data.rolled, actor), title: t("QUINTE.rdd.luck.title") }),
  changes({ data: { rolled }, actor: target }) {
    const spend = actorCost(RddActor, {
      step: "chance",
      label: t("QUINTE.rdd.luck.spend"),
      target,
      plan: (actor) =>
        actor.chance.value > 0 ? { set: { chanceLost: actor.chanceLost + 1, luckyToday: true } } : refuse("noChance"),
    });
    return [...(rolled.success ? [spend] : []), ...testChanges(rolled, target)];
  },
};

const DEED = v.object({ rolled: TEST_RESULT, opponent: v.nullable(REF) });

/** The data of an opposed action's card. */
export type Deed = v.InferOutput<typeof DEED>;

/** An action that someone may oppose. */
export const deedCard: CardKind<Deed> = {
  type: "rddDeed",
  schema: DEED,
  situation(card) {
    const { rolled, opponent } = card.data;
    return { ...testSituation(rolled), targets: opponent ? [opponent] : [], settled: !!card.reply("oppose") };
  },
  amendable: true,
  view({ data: { rolled, opponent }, actor }) {
    const view = rolledView(rolled, actor);
    const note = rolled.success
      ? t("QUINTE.rdd.oppose.imposes", { libre: numeral(libreOf(rolled)) })
      : t("QUINTE.rdd.oppose.nothing");
    return { ...view, title: titleWithTargets(view.title, opponent ? [opponent] : []), notes: [...view.notes, note] };
  },
  changes: ({ data, actor }) => testChanges(data.rolled, actor),
  offers: (card) => [
    {
      step: "oppose",
      label: t("QUINTE.rdd.oppose.answer"),
      by: card.data.opponent,
      refusal: modelAt(card.data.opponent?.uuid, RddActor)?.cannotAct(),
      ...call("answerOpposed", {}),
    },
    ...(card.reply("oppose") ? [] : luckOffers(card)),
  ],
};

const WATCH_RESULT = v.object({ rolled: TEST_RESULT, done: v.boolean(), doer: v.string() });

/** The opponent's roll against an action, with the verdict. */
export const watchCard: CardKind<v.InferOutput<typeof WATCH_RESULT>> = {
  type: "rddWatch",
  schema: WATCH_RESULT,
  situation: ({ data }) => testSituation(data.rolled),
  amendable: true,
  view(card) {
    const { rolled, done, doer } = card.data;
    const view = rolledView(rolled, card.actor);
    const text = t(`QUINTE.rdd.oppose.${done ? "done" : "failed"}.${rolled.success ? "seen" : "unseen"}`, {
      name: askerName(card, doer),
    });
    const tone = done === rolled.success ? "mixed" : done ? "success" : "failure";
    return { ...view, outcome: { text, tone, detail: view.outcome.text } };
  },
  changes: ({ data, actor }) => testChanges(data.rolled, actor),
};
