import { actionCalls } from "../../../core/cards/offer.ts";
import type { Attribut } from "../rules/character.ts";
import type { Purpose } from "../rules/roll.ts";

/** Lists the arguments of each action. A card names an action from here, so that no card imports one. */
export interface NpqActionArgs {
  /** `aspect` is the id of an aspect to start from, and `item` that of a weapon or a spell. */
  test: { purpose?: Purpose; attribut?: Attribut; aspect?: string; item?: string };
  reroll: object;
  playCard: object;
  /** `key` is that of one of the coup's abilities. */
  playCoup: { key: string };
  vetoCard: { veto: "refused" | "bought" };
  playAgainst: object;
  giveDifficulty: object;
  pickCritical: object;
  callForHelp: object;
  joinHelp: { active: boolean };
  refuseHelp: object;
  rollWithHelp: object;
  /** With no rating, the figurant uses its current one. */
  threaten: { rating?: string };
  /** `step` is the step of the threat that the roll answers. */
  defend: { step: string };
  damage: object;
  /** `row` tells apart the blows of one card, and `target` is the UUID of whoever took that one. */
  inflictWound: { score: number; row?: string; target?: string };
  endure: { difficulty: number; row?: string };
  /** `wound` is a wound's id. */
  treat: { wound: string };
  heal: { wound: string };
  push: object;
  cast: { itemId: string };
  rest: object;
  restParty: object;
  advance: object;
  awardParty: object;
  openScene: object;
  endScene: object;
  joinScene: object;
  initiative: object;
  figurantInitiative: object;
  boost: object;
  /** `turn` is the id of the combat tracker's event, where the tracker began the round. */
  newRound: { turn?: string };
  newOpponent: object;
  giveCard: object;
  takeCard: object;
  settleHand: object;
  drawGmHand: object;
  gatherCards: object;
  /** Opens a window, so gameplay.ts holds it. */
  openDeck: object;
}

/** Names one of NPQ's actions, with its arguments. */
export const call = actionCalls<NpqActionArgs>();
