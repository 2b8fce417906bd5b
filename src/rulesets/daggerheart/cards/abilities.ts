import * as v from "valibot";
import type { CardKind } from "../../../core/cards/card.ts";
import { actorCost } from "../../../core/cards/cost.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { DaggerheartCharacter } from "../models/character.ts";
import { planRecall } from "../models/downtime.ts";
import { costLabel, paymentChanges } from "./costs.ts";
import { PAYMENT } from "./schemas.ts";

const USE = v.object({ name: v.string(), text: v.string(), payment: PAYMENT });

const RECALL = v.object({
  id: v.string(),
  name: v.string(),
  stress: v.number(),
  /** The id of the card that makes room, or "". */
  swap: v.string(),
});

/** An ability that was used with no roll, in format 1. */
export const useCard: CardKind<v.InferOutput<typeof USE>> = {
  type: "daggerheartUse",
  schema: USE,
  view: ({ data: { name, text } }) => ({ title: name, notes: text ? [text] : [] }),
  changes: ({ actor, data }) => paymentChanges(actor, data.payment),
};

/** A domain card that was brought from the vault. */
export const recallCard: CardKind<v.InferOutput<typeof RECALL>> = {
  type: "daggerheartRecall",
  schema: RECALL,
  view: ({ data: { name } }) => ({ title: t("QUINTE.daggerheart.vault.title", { name }) }),
  changes: ({ actor: target, data }) => [
    actorCost(DaggerheartCharacter, {
      step: "cost",
      label: costLabel({ stress: data.stress }),
      target,
      plan: (actor) => planRecall(actor, data),
    }),
  ],
};
