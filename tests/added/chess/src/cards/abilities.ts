import { damageAdjustments } from "../../../core/cards/abilities/answers.ts";
import type { AbilityRules } from "../../../core/cards/abilities/rules.ts";
import { onActor, onPool } from "../../../core/cards/change.ts";
import { totalFor } from "../../../core/rules/abilities/adjustments.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { move } from "../../../core/rules/track.ts";
import { Player } from "../models/player.ts";
import { tension } from "../models/tension.ts";

/** The words in which a piece's abilities are written. */
export const abilities: AbilityRules<Player> = {
  model: Player,
  scores: ({ rating }) => [{ id: "rating", key: "QUINTE.chess.fields.rating", value: rating }],
  choices: () => ({ roll: [{ id: "move", key: "QUINTE.chess.move" }] }),
  conditions: { check: { path: "check", key: "QUINTE.chess.fields.check" } },
  adjustments: {
    time: { at: ["beforeRoll", "afterRoll"], amount: "dice" },
    spare: { at: ["damage"], amount: "number" },
  },
  tracks: {
    clock: { pay: (player, amount) => player.planMove(amount) },
    tension: {
      shared: (_payer, amount, row) =>
        onPool(tension, {
          ...row,
          plan: ({ value }) => (value < amount ? refuse("calm") : { set: { value: value - amount } }),
        }),
    },
  },
  impacts: {
    lose: {
      amount: "dice",
      harms: true,
      change: ({ card, value }, row) =>
        onActor(Player, {
          ...row,
          plan({ clock }) {
            const spared = totalFor(damageAdjustments(card, row.target, { facts: {} }), "spare");
            return { set: { "clock.value": move(clock, -Math.max(0, value - spared)).value } };
          },
        }),
    },
  },
};
