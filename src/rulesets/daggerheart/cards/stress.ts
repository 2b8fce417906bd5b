import { onActor, type CardKind } from "../../../core/cards/kind.ts";
import { t } from "../../../core/foundry/words.ts";
import { Creature } from "../models/creature.ts";
import { deathOffers } from "./death.ts";

export const stressCard: CardKind<{ amount: number }> = {
  type: "daggerheartStress",
  view: ({ data }) => ({ title: t("QUINTE.daggerheart.stress.title", data) }),
  effects: ({ actor, data }) => [
    onActor(Creature, {
      step: "stress",
      label: t("QUINTE.daggerheart.fields.stress.value"),
      target: actor,
      // No die is rolled, so there is nothing for a blind card to hold back.
      lands: "cost",
      plan: (victim) => victim.planBlow({ hits: [], stress: data.amount }),
    }),
  ],
  offers: (card) => deathOffers(card, [card.actor]),
};
