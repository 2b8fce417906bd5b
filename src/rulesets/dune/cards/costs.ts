import * as v from "valibot";
import type { Card } from "../../../core/cards/card.ts";
import type { CardChange } from "../../../core/cards/change.ts";
import { actorCost, poolCost } from "../../../core/cards/cost.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { Ref } from "../../../core/models/lookup.ts";
import { DuneActor } from "../models/actors.ts";
import { momentumPool, threatPool } from "../models/settings.ts";
import type { Price } from "../rules/momentum.ts";
import { planMomentum, planThreat } from "./momentum.ts";

/** What a card pays, stored as its `charge`. */
export const PAYMENT = v.object({
  momentum: v.number(),
  threat: v.number(),
  determination: v.number(),
  /** The card whose fresh Momentum goes first. */
  roll: v.optional(v.string()),
});

export type Payment = v.InferOutput<typeof PAYMENT>;

/** The price of what costs nothing. */
export const FREE: Price = { momentum: 0, threat: 0, determination: 0 };

/** Makes a cost of each part of a payment. The shared pools come first, since they are where two players can race. */
export function costsOf(payer: Ref, { momentum, threat, determination, roll }: Payment): CardChange[] {
  const base = { label: t("QUINTE.dune.card.cost"), stays: true };
  const own = actorCost(DuneActor, {
    ...base,
    step: "determination",
    target: payer,
    plan: (character) => character.planSpendDetermination(determination),
  });
  return [
    ...(momentum
      ? [poolCost(momentumPool, { ...base, step: "momentum", plan: () => planMomentum(momentum, roll) })]
      : []),
    ...(threat ? [poolCost(threatPool, { ...base, step: "threat", plan: () => planThreat(threat) })] : []),
    ...(determination ? [own] : []),
  ];
}

/** Lists the costs that a card stores. */
export function costsOn({ actor, data }: Card<{ charge: Payment }>): CardChange[] {
  return costsOf(actor, data.charge);
}

/** Gives the payment of a card that replaces `card`: its own price, and whatever was still waiting for a GM. */
export function carriedOver(card: Card<{ charge: Payment }>, price: Price = FREE): Payment {
  const waiting = costsOn(card).filter(({ step, target }) => !card.applied(step, target.uuid));
  const owed = (part: keyof Price): number =>
    price[part] + (waiting.some(({ step }) => step === part) ? card.data.charge[part] : 0);
  return { momentum: owed("momentum"), threat: owed("threat"), determination: owed("determination") };
}

/** Words a price, such as "2 Momentum + 1 Determination". */
export function priceText({ momentum, threat, determination }: Price): string {
  const parts = [
    momentum > 0 && t("QUINTE.dune.price.momentum", { count: momentum }),
    threat !== 0 && t("QUINTE.dune.price.threat", { count: threat > 0 ? threat : `+${-threat}` }),
    determination > 0 && t("QUINTE.dune.price.determination", { count: determination }),
  ];
  return parts.filter(Boolean).join(" + ") || t("QUINTE.dune.price.free");
}
