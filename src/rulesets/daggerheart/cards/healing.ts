import * as v from "valibot";
import type { Card, CardKind } from "../../../core/cards/card.ts";
import { onActor, type CardChange } from "../../../core/cards/change.ts";
import type { Offer } from "../../../core/cards/offer.ts";
import { REF } from "../../../core/cards/schemas.ts";
import { titleWithTargets } from "../../../core/cards/view.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { Ref } from "../../../core/models/lookup.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { DaggerheartCharacter } from "../models/character.ts";
import { DaggerheartCreature } from "../models/creature.ts";
import { formula, type Healing } from "../models/strike.ts";
import type { Recovery } from "../rules/harm.ts";
import { call } from "./calls.ts";
import { paymentChanges } from "./costs.ts";
import { fearChanges } from "./pools.ts";
import { FACES, HEALING, PAYMENT } from "./schemas.ts";

/** Makes a change that clears marks or gives Hope. It applies at once to oneself, and waits for another's owner. */
export function recoveryChange(from: Ref, target: Ref, label: string, recovery: Recovery): CardChange {
  return onActor(DaggerheartCreature, {
    step: "relief",
    label,
    target,
    applies: from.uuid === target.uuid ? "roll" : "click",
    plan: (actor) =>
      actor instanceof DaggerheartCharacter && actor.gone
        ? refuse("departed", { ...target })
        : actor.planRecovery(recovery),
  });
}

const HEALED = v.object({
  healing: HEALING,
  faces: FACES,
  amount: v.number(),
  targets: v.array(REF),
  payment: v.optional(PAYMENT),
});

/** The data of a healing card. */
export type Healed = v.InferOutput<typeof HEALED>;

/** An ability's healing, or the Hope or Fear that it gives. */
export const healingCard: CardKind<Healed> = {
  type: "daggerheartHealing",
  schema: HEALED,
  amendable: true,
  view: ({ data: { healing, faces, amount, targets } }) => ({
    title: titleWithTargets(healing.name, healing.self ? [] : targets),
    subtitle: faces.length > 0 ? formula(healing) : "",
    outcome: { text: t(`QUINTE.daggerheart.tracks.${healing.track}`), detail: String(amount), tone: "success" },
    dice: faces.length > 0 ? [{ dice: faces.map((face) => ({ face, sides: healing.sides })) }] : [],
  }),
  changes({ actor, data: { healing, amount, targets, payment } }) {
    const { track } = healing;
    const label = t(`QUINTE.daggerheart.tracks.${track}`);
    const gains =
      track === "fear"
        ? fearChanges(amount)
        : targets.map((each) => recoveryChange(actor, each, label, { [track]: amount }));
    return [...paymentChanges(actor, payment), ...gains];
  },
};

/** Offers to roll an ability's healing, if it has any. */
export function healingOffers(card: Card, healing: Healing | null | undefined): Offer[] {
  if (!healing) return [];
  const label = t(`QUINTE.daggerheart.tracks.${healing.track}`);
  return [{ step: "healing", label, hint: formula(healing), by: card.actor, ...call("heal", { healing }) }];
}
