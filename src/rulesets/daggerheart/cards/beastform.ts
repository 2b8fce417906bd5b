import * as v from "valibot";
import type { Impact } from "../../../core/cards/abilities/rules.ts";
import type { CardKind } from "../../../core/cards/card.ts";
import { onActor, type CardChange } from "../../../core/cards/change.ts";
import { actorCost } from "../../../core/cards/cost.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { Ref } from "../../../core/models/lookup.ts";
import { newItemRecord } from "../../../core/models/records.ts";
import { newEffect } from "../../../core/rules/effect.ts";
import { isRefusal, refuse } from "../../../core/rules/refusal.ts";
import { DaggerheartCharacter } from "../models/character.ts";
import { call } from "./calls.ts";

const CHANGE = v.object({ key: v.string(), type: v.string(), value: v.unknown() });

// The form's own data is here because a plan cannot read a compendium.
const TRANSFORM = v.object({
  id: v.string(),
  name: v.string(),
  img: v.string(),
  system: v.record(v.string(), v.unknown()),
  changes: v.array(CHANGE),
  /** Marked beside the cost of the ability that was used. */
  stress: v.number(),
});

/** The data of the card that puts a character in a beastform. */
export type Transform = v.InferOutput<typeof TRANSFORM>;

/** Makes the change that puts a character in a form, in place of any other. */
export function transformChange(target: Ref, { id, name, img, system, changes, stress }: Transform): CardChange {
  return actorCost(DaggerheartCharacter, {
    step: "form",
    label: t("QUINTE.daggerheart.beastform.title"),
    target,
    plan(actor) {
      const paid = actor.cannotAct() ?? actor.planPayment({ stress });
      if (isRefusal(paid)) return paid;
      const effects = [newEffect({ id, name, img, changes })];
      const record = newItemRecord({ id, name, img, type: "daggerheartBeastform", system, effects });
      return { set: { ...paid.set, ...actor.outOfBeastform(), [`items#${id}`]: record } };
    },
  });
}

/** A character's turning into a beast. */
export const transformCard: CardKind<Transform> = {
  type: "daggerheartTransform",
  schema: TRANSFORM,
  view: ({ abilities: [played], data: { name } }) => ({
    title: played?.name ?? t("QUINTE.daggerheart.beastform.title"),
    outcome: { text: name, tone: "neutral" },
  }),
  changes: ({ actor, data }) => [transformChange(actor, data)],
};

/** The option of `takeBeastform` that raises a trait while the form lasts. */
export const RAISE_TRAIT = "raiseTrait";

/** The words in which an ability starts and ends a beastform. */
export const beastformImpacts: Record<string, Impact> = {
  takeBeastform: {
    amount: "none",
    options: [RAISE_TRAIT],
    offer: ({ options }, _targets, step) => call("takeBeastform", { step, raises: options.includes(RAISE_TRAIT) }),
  },
  leaveBeastform: {
    amount: "none",
    change: (_reached, row) =>
      onActor(DaggerheartCharacter, {
        ...row,
        plan: (actor) => (actor.beastform ? { set: actor.outOfBeastform() } : refuse("nothing")),
      }),
  },
};
