import * as v from "valibot";
import type { CardKind } from "../../../core/cards/card.ts";
import { planRecorded } from "../../../core/cards/change-card.ts";
import { onActor, type CardChange } from "../../../core/cards/change.ts";
import { actorCost } from "../../../core/cards/cost.ts";
import { REF } from "../../../core/cards/schemas.ts";
import { titleWithTargets } from "../../../core/cards/view.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { Plan } from "../../../core/journal/ports.ts";
import type { Ref } from "../../../core/models/lookup.ts";
import type { Change } from "../../../core/rules/changes.ts";
import { answersTo } from "../../../core/rules/conversion/helpers.ts";
import { newEffect } from "../../../core/rules/effect.ts";
import { hash } from "../../../core/rules/hash.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { RddActor } from "../models/actor.ts";
import { timeNow } from "../models/clock.ts";
import { RddRemedy } from "../models/items.ts";
import { withLog } from "./roll.ts";
import { RECORDED_CHANGES } from "./schemas.ts";
import { unlessUndone } from "./standing.ts";

/** Checks one dose on a card. */
export const DOSE = v.object({ id: v.string(), name: v.string(), used: v.number(), bonus: v.number() });

/** One dose out of the giver's bag. */
export type Dose = v.InferOutput<typeof DOSE>;

/** Takes a dose out of the giver's bag. */
export function doseCosts(target: Ref, dose: Dose | null): CardChange[] {
  if (!dose) return [];
  const plan = (giver: RddActor): Plan | Refusal => {
    const held = giver.itemsOf(RddRemedy).find((each) => answersTo(each, "remedies", dose.id));
    if (!held || held.quantity < dose.used) return refuse("tooFewBrins", { name: dose.name });
    return { set: { [held.path("quantity")]: held.quantity - dose.used } };
  };
  return [actorCost(RddActor, { step: "dose", label: t("QUINTE.rdd.care.dose"), target, plan })];
}

const GIVEN_REMEDY = v.object({ ...RECORDED_CHANGES.entries, patient: REF, dose: DOSE });

/** A potion's sleep is an effect, so that it also ends when the calendar gets there. */
function planDose(patient: RddActor, changes: readonly Change[], dose: Dose): Plan | Refusal {
  const plan = planRecorded(patient, changes);
  if (isRefusal(plan) || typeof plan.set.forcedSleep !== "number") return plan;
  const { states, ...set } = plan.set;
  const id = hash("forcedSleep");
  const effect = newEffect({
    ...{ id, name: dose.name, takes: "forcedSleep", endsAt: timeNow() + plan.set.forcedSleep },
    changes: [{ key: "system.states", value: "asleep" }],
  });
  // Whoever gave their last point of rêve sleeps on afterwards.
  return {
    set: { ...set, ...(patient.reve.value === 1 && states !== undefined && { states }), [`effects#${id}`]: effect },
  };
}

/** One dose of a herb, a remedy or a potion. */
export const remedyCard: CardKind<v.InferOutput<typeof GIVEN_REMEDY>> = {
  type: "rddRemedy",
  schema: GIVEN_REMEDY,
  view(card) {
    const { dose, patient, log } = card.data;
    return unlessUndone(withLog({ title: titleWithTargets(dose.name, [patient]) }, log, patient), card, "remedy");
  },
  changes: ({ data: { dose, patient, changes }, actor, abilities }) => [
    ...doseCosts(actor, dose),
    // A remedy may do nothing but play its abilities, which have rows of their own.
    ...(changes.length === 0 && abilities.length > 0
      ? []
      : [
          onActor(RddActor, {
            step: "remedy",
            label: t("QUINTE.rdd.care.title"),
            target: patient,
            applies: patient.uuid === actor.uuid ? "roll" : "click",
            plan: (target) => (target.vitals.dead ? refuse("tooLate") : planDose(target, changes, dose)),
          }),
        ]),
  ],
};
