import * as v from "valibot";
import type { CardKind } from "../../cards/card.ts";
import { onActor } from "../../cards/change.ts";
import { parcelText } from "../../cards/gift.ts";
import { REF } from "../../cards/schemas.ts";
import { t } from "../../foundry/i18n.ts";
import { ActorModel } from "../../models/actor.ts";
import { receiving } from "../../models/stacks.ts";
import type { ItemRecord } from "../../rules/embedded.ts";
import { quantityOf } from "../../rules/stacks.ts";

const RECORD = v.looseObject({ id: v.string(), name: v.string(), type: v.string(), system: v.looseObject({}) });

const TREASURE = v.object({
  ruleset: v.string(),
  to: v.array(REF),
  /** What each of them gets. The item is held whole, since a plan cannot wait for a compendium. */
  item: v.nullable(v.custom<ItemRecord>((value) => v.is(RECORD, value))),
  money: v.number(),
});

/** Defines the card with which a GM awards an item and money. */
export const treasureCard: CardKind<v.InferOutput<typeof TREASURE>> = {
  type: "treasure",
  schema: TREASURE,
  view: ({ data: { item, ...rest } }) => ({
    title: t("QUINTE.core.trade.treasure"),
    outcome: {
      text: parcelText({ ...rest, item: item && { name: item.name, quantity: quantityOf(item) } }),
      tone: "neutral",
    },
  }),
  changes: ({ data: { to, item, money } }) =>
    to.map((target) =>
      onActor(ActorModel, {
        ...{ step: "treasure", label: t("QUINTE.core.trade.receives"), target, by: "gm" },
        plan: (actor) => ({
          set: { ...(money > 0 && { money: actor.money + money }), ...(item && receiving(actor, item)) },
        }),
      }),
    ),
};
