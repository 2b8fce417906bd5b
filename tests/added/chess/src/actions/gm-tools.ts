import { move } from "../../../core/rules/track.ts";
import type { Amender, GmTools } from "../../../core/ruleset/gm-tools.ts";
import { moveCard, type Move } from "../cards/move.ts";
import { Player } from "../models/player.ts";
import { costOf } from "../rules/move.ts";

const amender: Amender<Move> = {
  kind: moveCard,
  numbers: ({ data }) => ({ modifier: { value: data.modifier } }),
  amend({ data }, { modifier = data.modifier }) {
    return { face: data.face, modifier, cost: costOf({ face: data.face, modifier }) };
  },
  // The modifier changes the cost, so it is paid afresh.
  settles: () => false,
};

/** What a GM can amend, deal and time in this game. */
export const gmTools: GmTools<Player> = {
  of: Player,
  amenders: [amender],
  harms: [
    {
      label: "QUINTE.core.harm.damage",
      plan: ({ clock }, amount) => ({ set: { "clock.value": move(clock, -amount).value } }),
    },
  ],
  conditions: () => [],
};
