import * as v from "valibot";
import type { Card, CardKind } from "../../../core/cards/card.ts";
import { planRecorded } from "../../../core/cards/change-card.ts";
import { onActor, onPool, type CardChange } from "../../../core/cards/change.ts";
import { cannotPay } from "../../../core/cards/cost.ts";
import { REF } from "../../../core/cards/schemas.ts";
import type { Answer } from "../../../core/cards/view.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { Moment } from "../../../core/rules/moments.ts";
import { isRefusal } from "../../../core/rules/refusal.ts";
import { RddActor } from "../models/actor.ts";
import { clock, timeNow } from "../models/clock.ts";
import { LANDS } from "../rules/bag.ts";
import { STRICKEN, UNITS } from "../rules/body.ts";
import { call } from "./calls.ts";
import { endingAt } from "./passing.ts";
import { logText, withLog } from "./roll.ts";
import { RECORDED_CHANGES } from "./schemas.ts";
import { wasUndone } from "./standing.ts";
import { lengthText, STOP, stopText } from "./time.ts";

const CHOICES = v.object({
  days: v.number(),
  hours: v.number(),
  land: v.picklist(LANDS),
  pace: v.number(),
  daily: v.number(),
  /** The UUIDs of the mounts and vehicles, and of those who travel. */
  rides: v.array(v.string()),
  who: v.array(v.string()),
  meals: v.boolean(),
  springs: v.boolean(),
  forage: v.boolean(),
  watchful: v.boolean(),
});

/** What the GM chose in the journey's window. */
export type JourneyChoices = v.InferOutput<typeof CHOICES>;

const JOURNEY = v.object({
  choices: CHOICES,
  rounds: v.number(),
  km: v.number(),
  slept: v.boolean(),
  dawn: v.boolean(),
  stop: v.optional(STOP),
  travellers: v.array(v.object({ ...RECORDED_CHANGES.entries, who: REF, state: v.nullable(v.picklist(STRICKEN)) })),
});

/** The data of a journey's card. */
export type Travelled = v.InferOutput<typeof JOURNEY>;

function momentsOf({ slept, dawn }: Travelled): Moment[] {
  return dawn ? ["longRest", "day"] : [slept ? "rest" : "scene"];
}

/** The codes of what goes well or is routine. Anything else on a voyageur's line is a worry. */
const BENIGN = ["cured", "healed", "eased", "foraged", "spring", "gains", "ebbs"];

function lineOf({ who, log, state }: Travelled["travellers"][number]): Answer {
  const events = log.filter(({ face, code }) => face === undefined && code !== "ddr");
  const told = [...events.map(logText), ...(state ? [t(`QUINTE.rdd.states.${state}`)] : [])];
  const harmed = log.some(({ code, quality }) => code === "ill" && quality?.startsWith("echec"));
  if (harmed && !events.some(({ code }) => code === "cured")) told.push(t("QUINTE.rdd.journey.worse"));
  const worries = events.some(({ code }) => !BENIGN.includes(code)) || told.length > events.length;
  return {
    name: who.name,
    text: told.join(" ") || t("QUINTE.rdd.journey.uneventful"),
    tone: state ? "failure" : worries ? "mixed" : "success",
  };
}

/** The calendar moves last, so that the effects that end on the way have gone with their bearer's part. */
function journeyChange({ data }: Card<Travelled>): CardChange {
  const options = { label: t("QUINTE.rdd.journey.title"), by: "gm" } as const;
  const parts = data.travellers.map(({ who, changes }) =>
    onActor(RddActor, {
      ...options,
      step: "travel",
      target: who,
      plan(actor) {
        const plan = planRecorded(actor, changes);
        if (isRefusal(plan)) return plan;
        return { set: { ...plan.set, ...endingAt(actor, [...momentsOf(data), timeNow() + data.rounds]) } };
      },
    }),
  );
  const calendar = onPool(clock, {
    ...options,
    step: "hours",
    plan() {
      const end = timeNow() + data.rounds;
      return { set: { value: Math.floor(end / UNITS.hour), rounds: end % UNITS.hour } };
    },
  });
  return onPool(clock, {
    ...options,
    step: "journey",
    applies: "roll",
    parts: [...parts, calendar],
    plan: () => cannotPay(parts) ?? { set: {} },
  });
}

/** A stage of a journey, with a line for each voyageur and one Undo for them all. */
export const journeyCard: CardKind<Travelled> = {
  type: "rddJourney",
  schema: JOURNEY,
  ends: ({ data }) =>
    data.travellers.flatMap(({ who }) => momentsOf(data).map((moment): [Moment, string] => [moment, who.uuid])),
  spares: () => true,
  view(card) {
    const { choices, rounds, km, stop, travellers } = card.data;
    const title = `${t("QUINTE.rdd.journey.title")} · ${t(`QUINTE.rdd.journey.lands.${choices.land}`)}`;
    const time = lengthText(rounds);
    const text = stop ? t("QUINTE.rdd.time.stopped", { time }) : time;
    const lines = travellers.flatMap(({ who, log }) =>
      (withLog({ title }, log, who).lines ?? []).map((line) => ({ ...line, label: `${who.name} · ${line.label}` })),
    );
    const outcome = { text, tone: stop ? "mixed" : "success", detail: t("QUINTE.rdd.journey.km", { km }) } as const;
    if (wasUndone(card, "journey")) return { title, outcome, lines };
    return { title, outcome, notes: stop ? [stopText(stop)] : [], answers: travellers.map(lineOf), lines };
  },
  changes: (card) => [journeyChange(card)],
  offers: (card) =>
    card.data.stop && card.applied("journey", clock.uuid)
      ? [{ step: "resume", label: t("QUINTE.rdd.journey.resume"), by: "gm", ...call("journey", {}) }]
      : [],
};
