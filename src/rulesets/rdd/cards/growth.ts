import * as v from "valibot";
import type { CardKind } from "../../../core/cards/card.ts";
import { onActor } from "../../../core/cards/change.ts";
import { actorCost } from "../../../core/cards/cost.ts";
import { REF } from "../../../core/cards/schemas.ts";
import { numeral, t } from "../../../core/foundry/i18n.ts";
import { isRefusal, refuse } from "../../../core/rules/refusal.ts";
import { RddActor } from "../models/actor.ts";
import { scoreName } from "../models/names.ts";
import { CARACS } from "../rules/character.ts";
import { SKILLS } from "../rules/skills.ts";

const RAISE = v.object({ id: v.picklist([...SKILLS, ...CARACS]), to: v.number(), cost: v.number() });

/** A skill or a characteristic that was raised with XP. */
export const raiseCard: CardKind<v.InferOutput<typeof RAISE>> = {
  type: "rddRaise",
  schema: RAISE,
  view: ({ data: { id, to, cost } }) => ({
    title: t("QUINTE.rdd.xp.spend"),
    outcome: { text: `${scoreName(id)} ${numeral(to)}`, tone: "success", detail: t("QUINTE.rdd.xp.cost", { cost }) },
  }),
  changes: ({ data, actor: target }) => [
    actorCost(RddActor, {
      step: "raise",
      label: scoreName(data.id),
      target,
      plan(actor) {
        const raised = actor.planRaise(data.id);
        return isRefusal(raised) || raised.to === data.to ? raised : refuse("movedSince", { name: target.name });
      },
    }),
  ],
};

const AWARD = v.object({
  gift: v.picklist(["freeXp", "stress"]),
  points: v.number(),
  targets: v.array(REF),
  dream: v.optional(v.string()),
});

/** Stress or free XP that a GM gives. */
export const awardCard: CardKind<v.InferOutput<typeof AWARD>> = {
  type: "rddAward",
  schema: AWARD,
  view: ({ data }) => ({
    title: t(`QUINTE.rdd.xp.gifts.${data.gift}`),
    outcome: { text: `+${data.points}`, tone: "success" },
    notes: data.dream ? [data.dream] : [],
  }),
  changes: ({ id, data: { gift, points, targets, dream: text } }) =>
    targets.map((target) =>
      onActor(RddActor, {
        step: "award",
        label: t(`QUINTE.rdd.fields.${gift}`),
        target,
        applies: "roll",
        by: "gm",
        plan: (actor) => ({
          set: {
            [gift]: actor[gift] + points,
            ...(text && { archetypeDreams: [...actor.archetypeDreams, { id, text, points }] }),
          },
        }),
      }),
    ),
};

const STARS = v.object({ ahead: v.number(), nombre: v.number() });

/** The nombre astral that a character believes they have read. */
export const starsCard: CardKind<v.InferOutput<typeof STARS>> = {
  type: "rddStars",
  schema: STARS,
  view: ({ data }) => ({
    title: t("QUINTE.rdd.clock.read"),
    subtitle: t("QUINTE.rdd.clock.inDays", { days: data.ahead }),
    outcome: { text: t("QUINTE.rdd.clock.reads", { nombre: data.nombre }), tone: "neutral" },
  }),
};
