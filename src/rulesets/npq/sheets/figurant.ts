import { t } from "../../../core/foundry/i18n.ts";
import { PlainItem } from "../../../core/models/belonging.ts";
import { ItemModel } from "../../../core/models/item.ts";
import { commit } from "../../../core/ui/editing.ts";
import type { ActorSheetDefinition } from "../../../core/ui/sheet-definition.ts";
import { itemRow, meter, sourcesText, type ItemRowContext, type MeterContext } from "../../../core/ui/sheet-parts.ts";
import type { NpqFigurant } from "../models/figurant.ts";
import { actionsFor } from "../rules/character.ts";
import { RATINGS, type Rating } from "../rules/harm.ts";
import { refuseTerrain } from "./terrain.ts";

interface FigurantContext {
  boxes: MeterContext;
  disarmed: boolean;
  stats: { label: string; value: number | string; why?: string }[];
  /** What it carries to be looted. It changes none of its numbers, except through effects and abilities. */
  carried: ItemRowContext[];
  ratings: { id: Rating; dice: number; talent: string; difficulty: number; current: boolean }[];
}

/** Defines a figurant's sheet. */
export const figurantSheet: ActorSheetDefinition<NpqFigurant, FigurantContext> = {
  header: "npq/figurant-header",
  tabs: { ratings: "npq/figurant" },
  context: (actor) => ({
    boxes: meter(actor, "boxes.value", { pips: true }),
    disarmed: actor.disarmed,
    stats: [
      {
        label: t("QUINTE.npq.fields.initiative"),
        value: actor.rollsInitiative ? `${actor.valeur}d6` : actor.fixedInitiative,
      },
      { label: t("QUINTE.npq.fields.actions"), value: actionsFor(actor.valeur) },
      { label: t("QUINTE.npq.fields.menace"), value: actor.menace, why: sourcesText(actor.sourcesOf("menace")) },
    ],
    carried: actor
      .itemsOf(ItemModel)
      .filter((item) => !(item instanceof PlainItem) && !item.isHidden)
      .map(itemRow),
    ratings: RATINGS.map((id) => ({
      id,
      dice: actor.dice[id],
      talent: actor.talents[id],
      difficulty: actor.difficulty(id),
      current: id === actor.rating,
    })),
  }),
  receive: (_, item) => refuseTerrain(item),
  actions: {
    rearm: (actor) => commit(actor, { path: "disarmed", edit: { to: false } }),
    rate: (actor, { data }) => commit(actor, { path: "rating", edit: { to: data.rating } }),
  },
};
