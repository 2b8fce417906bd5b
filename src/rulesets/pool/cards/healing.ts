import * as v from "valibot";
import type { CardKind } from "../../../core/cards/card.ts";
import { onActor, type CardChange } from "../../../core/cards/change.ts";
import { MODIFIER, REF } from "../../../core/cards/schemas.ts";
import { modifierLines, titleWithTargets, type CardView, type Line } from "../../../core/cards/view.ts";
import { plural, t } from "../../../core/foundry/i18n.ts";
import type { Ref } from "../../../core/models/lookup.ts";
import { totalOf, type Modifier } from "../../../core/rules/modifier.ts";
import { PoolCharacter } from "../models/character.ts";
import { care, CARES, type Care, type rest } from "../rules/healing.ts";
import { makeupLines, ROLLED, rolledSituation, rolledView, successText } from "./roll.ts";

/** Holds how long a character rests, and where. */
export type Stay = Parameters<typeof rest>[0];

/** Lists the moments that a night of rest brings. */
export const NIGHT = ["longRest", "day"] as const;

/** Works out what care heals. Abilities add only to care that heals something. */
export function healedWith(way: Care, successes: number, extra: readonly Modifier[]): number {
  const { healed } = care({ way, successes });
  return healed > 0 ? Math.max(0, healed + totalOf(extra)) : 0;
}

/** Shows the health that each ability adds to care. */
export function healingLines(extra: readonly Modifier[]): Line[] {
  return modifierLines(extra, t("QUINTE.pool.care.apply"));
}

function healing(target: Ref, healed: number, applies: "roll" | "click"): CardChange[] {
  if (healed === 0) return [];
  const label = t("QUINTE.pool.care.apply");
  return [
    onActor(PoolCharacter, { step: "heal", label, target, applies, plan: (patient) => patient.planHealth(healed) }),
  ];
}

function outcome(healed: number, detail?: string): CardView["outcome"] {
  if (healed === 0) return { text: t("QUINTE.pool.test.failed"), tone: "failure" };
  return { text: t("QUINTE.pool.care.healed", { healed }), tone: "success", detail };
}

const CARE = v.object({
  rolled: ROLLED,
  way: v.picklist(CARES),
  patient: REF,
  healed: v.number(),
  /** What abilities add to care that heals. */
  extra: v.optional(v.array(MODIFIER)),
});
const REST = v.object({ nights: v.number(), place: v.picklist(["home", "hospital"]), healed: v.number() });

/** Shows a healer's roll, with what it gives the patient. */
export const careCard: CardKind<v.InferOutput<typeof CARE>> = {
  type: "poolCare",
  schema: CARE,
  situation: ({ data }) => ({ ...rolledSituation(data.rolled, "care"), targets: [data.patient] }),
  amendable: true,
  view: ({ data: { rolled, way, patient, healed, extra = [] } }) => ({
    ...rolledView(rolled),
    lines: [...makeupLines(rolled), ...healingLines(healed > 0 ? extra : [])],
    title: titleWithTargets(t(`QUINTE.pool.care.ways.${way}`), [patient]),
    outcome: outcome(healed, successText(rolled)),
  }),
  changes: ({ data }) => healing(data.patient, data.healed, "click"),
};

/** Shows nights of rest, which heal with no roll. */
export const restCard: CardKind<v.InferOutput<typeof REST>> = {
  type: "poolRest",
  schema: REST,
  view: ({ data }) => ({
    title: plural(`QUINTE.pool.rest.${data.place}`, data.nights),
    outcome: data.healed > 0 ? outcome(data.healed) : undefined,
  }),
  changes: ({ data, actor }) => healing(actor, data.healed, "roll"),
  ends: ({ actor }) => NIGHT.map((moment) => [moment, actor.uuid]),
};
