import * as v from "valibot";
import type { CardKind } from "../../../core/cards/card.ts";
import { planRecorded } from "../../../core/cards/change-card.ts";
import { onActor } from "../../../core/cards/change.ts";
import { REF } from "../../../core/cards/schemas.ts";
import type { CardView } from "../../../core/cards/view.ts";
import { plural, t } from "../../../core/foundry/i18n.ts";
import type { Moment } from "../../../core/rules/moments.ts";
import { isRefusal } from "../../../core/rules/refusal.ts";
import { RddActor } from "../models/actor.ts";
import { timeNow } from "../models/clock.ts";
import { STRICKEN, UNITS } from "../rules/body.ts";
import { SPANS } from "../rules/spans.ts";
import { STOPS } from "../rules/timeline.ts";
import { ageing } from "./passing.ts";
import { withLog } from "./roll.ts";
import { RECORDED_CHANGES } from "./schemas.ts";
import { unlessUndone } from "./standing.ts";

/** Checks why time stopped early, for whom, and after how many rounds. */
export const STOP = v.object({ why: v.picklist(STOPS), who: REF, rounds: v.number() });

const TIME = v.object({
  ...RECORDED_CHANGES.entries,
  span: v.picklist(SPANS),
  amount: v.number(),
  /** A day ended on the way. */
  dawn: v.optional(v.boolean()),
  state: v.nullable(v.picklist(STRICKEN)),
  stop: v.optional(STOP),
  /** The rounds that passed on this sheet alone, which the calendar does not count. */
  alone: v.optional(v.number()),
});

/** The data of a card for a stretch of time. */
export type TimePassed = v.InferOutput<typeof TIME>;

/** Words a number of rounds in its two largest units. */
export function lengthText(rounds: number): string {
  let left = rounds;
  const parts = (["day", "hour", "minute", "round"] as const).flatMap((unit) => {
    const count = Math.floor(left / UNITS[unit]);
    left %= UNITS[unit];
    return count > 0 ? plural(`QUINTE.rdd.time.lengths.${unit}`, count) : [];
  });
  return parts.slice(0, 2).join(", ") || plural("QUINTE.rdd.time.lengths.round", 0);
}

/** Words why time stopped. */
export function stopText({ why, who }: NonNullable<TimePassed["stop"]>): string {
  return why === "rolls" ? t("QUINTE.rdd.story.cutShort") : t(`QUINTE.rdd.time.stops.${why}`, { name: who.name });
}

/** A stretch of time, with all that it did to one character. */
export const timeCard: CardKind<TimePassed> = {
  type: "rddTime",
  schema: TIME,
  ends({ actor, data: { span, amount, stop, dawn } }) {
    const rest = span === "rest" || (span === "sleep" && stop) ? "rest" : "longRest";
    const moments: Moment[] = span === "rounds" || amount === 0 ? [] : [rest];
    if (dawn) moments.push("day");
    return moments.map((moment) => [moment, actor.uuid]);
  },
  view(card) {
    const { span, amount, log, state, stop } = card.data;
    const view: CardView = {
      title: stop
        ? t("QUINTE.rdd.time.stopped", { time: lengthText(stop.rounds) })
        : plural(`QUINTE.rdd.time.titles.${span}`, amount),
      outcome: state ? { text: t(`QUINTE.rdd.states.${state}`), tone: "failure" } : undefined,
      notes: stop ? [stopText(stop)] : [],
    };
    return unlessUndone(withLog(view, log, card.actor), card, "time");
  },
  changes: ({ data, actor: target }) => [
    onActor(RddActor, {
      step: "time",
      label: t("QUINTE.rdd.tabs.health"),
      target,
      applies: "roll",
      plan(actor) {
        const plan = planRecorded(actor, data.changes);
        if (isRefusal(plan) || !data.alone) return plan;
        return { set: { ...plan.set, ...ageing(actor, timeNow(), data.alone) } };
      },
    }),
  ],
};
