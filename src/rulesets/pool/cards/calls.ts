import { actionCalls } from "../../../core/cards/offer.ts";

/** Holds the ids of the traits or gear to start from. `others` is anything but an axe or a voie. */
export interface Start {
  axe?: string;
  voie?: string;
  others?: string;
}

/** Lists the arguments of each action. A card names an action from here, so that no card imports one. */
export interface PoolActionArgs {
  test: Start;
  /** `weapon` is an item's id. With none, the attack is unarmed. */
  attack: Start & { weapon?: string };
  chooseTargets: object;
  confront: Start;
  answer: object;
  care: Start;
  callForHelp: object;
  joinHelp: object;
  dropCall: object;
  rest: object;
  advance: object;
  restParty: object;
  awardParty: object;
}

/** Names one of the pool's actions, with its arguments. */
export const call = actionCalls<PoolActionArgs>();
