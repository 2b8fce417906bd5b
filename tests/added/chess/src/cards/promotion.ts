import * as v from "valibot";
import type { CardKind } from "../../../core/cards/card.ts";
import { onScene } from "../../../core/cards/change.ts";
import { REF } from "../../../core/cards/schemas.ts";
import { placing } from "../../../core/models/scene.ts";

const DATA = v.object({ scene: REF, piece: REF, count: v.number(), takes: v.string(), hides: v.string() });

/** Places pieces beside the player, takes one token off the board and hides another. */
export const promotionCard: CardKind<v.InferOutput<typeof DATA>> = {
  type: "chessPromotion",
  schema: DATA,
  view: () => ({ title: "Promotion", outcome: { text: "Promoted", tone: "neutral" } }),
  changes: ({ id, actor, data }) => [
    onScene({
      step: "place",
      label: "Pieces",
      target: data.scene,
      plan: (scene) => placing(scene, { key: id, actor: data.piece, count: data.count, beside: actor.uuid }),
    }),
    onScene({
      step: "take",
      label: "Capture",
      target: data.scene,
      by: "gm",
      plan: () => ({ set: { [`tokens#${data.takes}`]: null, [`tokens#${data.hides}.hidden`]: true } }),
    }),
  ],
};
