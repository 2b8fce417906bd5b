import * as v from "valibot";
import type { CardKind } from "../../../core/cards/card.ts";
import { onPool } from "../../../core/cards/change.ts";
import { actorCost } from "../../../core/cards/cost.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { Player } from "../models/player.ts";
import { tension } from "../models/tension.ts";
import { SIDES } from "../rules/move.ts";
import { call } from "./calls.ts";

const QUICK = 3;
const MOVE = v.object({ face: v.number(), modifier: v.number(), cost: v.number() });

export type Move = v.InferOutput<typeof MOVE>;

/** A move. What it takes from the clock, it adds to the shared tension. */
export const moveCard: CardKind<Move> = {
  type: "chessMove",
  schema: MOVE,
  amendable: true,
  view: ({ data: { face, cost } }) => ({
    title: t("QUINTE.chess.move"),
    outcome: { text: t("QUINTE.chess.took", { cost }), tone: "neutral" },
    dice: [{ dice: [{ face, sides: SIDES }] }],
  }),
  changes: ({ actor, data: { cost } }) => [
    actorCost(Player, {
      step: "clock",
      label: t("QUINTE.chess.move"),
      target: actor,
      plan: (player) => player.planMove(cost),
      parts: [
        onPool(tension, {
          step: "tension",
          label: tension.name,
          plan: ({ value }) => ({ set: { value: value + cost } }),
        }),
      ],
    }),
  ],
  // A move succeeds if it is quick.
  situation: ({ data }) => ({ facts: { roll: ["move"] }, success: data.cost <= QUICK }),
  offers: ({ actor }) => [{ step: "replace", label: t("QUINTE.chess.again"), by: actor, ...call("takeBack", {}) }],
};
