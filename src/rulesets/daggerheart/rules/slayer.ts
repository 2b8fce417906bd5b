// Slayer Dice come from a warrior's own feature, or from a downtime move that the warrior opens to the party.
import type { Lasting, Play } from "../../../core/rules/abilities/play.ts";

/** Holds what the effect of one Slayer Die gives: a d6 to add to one attack or damage roll. */
export const SLAYER_DIE: Lasting = {
  once: true,
  grants: [
    {
      id: "slayer0",
      when: "beforeRoll",
      if: [{ on: "roll", values: ["attack", "damage"] }],
      outcomes: ["bonus", "damage"].map((what) => ({ kind: "adjust", what, amount: "1d6" })),
    },
  ],
};

/** Counts the Slayer Dice that show 1 among a card's abilities. They are known by their abilities' ids. */
export function slayerOnes(plays: readonly Pick<Play, "key" | "landings">[]): number {
  const landings = plays.flatMap(({ key, landings: own }) => (/-slayer\d+$/.test(key) ? own : []));
  return landings.flatMap(({ faces = [] }) => faces).filter((face) => face === 1).length;
}
