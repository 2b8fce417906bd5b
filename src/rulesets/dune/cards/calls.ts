import { actionCalls } from "../../../core/cards/offer.ts";
import type { Ref } from "../../../core/models/lookup.ts";
import type { ConflictAction } from "../rules/actions.ts";
import type { Drive } from "../rules/character.ts";
import type { Recipe } from "../rules/supporting.ts";
import type { TurnStep } from "../rules/turns.ts";
import type { Payment } from "./costs.ts";
import type { Task, TestRequest } from "./request.ts";

/** The arguments of an action that answers one step of a card, and may have a price. */
interface PaidAnswer {
  step: string;
  payment?: Payment;
}

/** What Momentum or Determination can be spent on. */
export type Spend = "question" | "trait" | "asset" | "borrow" | "borrowAsset";

/** The arguments of each action. A card names an action from here, so that no card imports one. */
export interface DuneActionArgs {
  test: { skill?: string; drive?: string };
  /** Rolls the test that a card asks for. */
  rollRequest: { request: TestRequest; step: string };
  /** `asset` is the id of the asset to attack with. `move` names a piece and a zone that were picked on the board. */
  act: { kind: ConflictAction | "contest"; asset?: string; move?: { piece: string; to: string } };
  /** `what` is the title of the card. */
  endTurn: { what: string; turnStep: TurnStep; payment: Payment };
  extraMove: PaidAnswer & { step: "further" | "push" | "react" };
  assist: object;
  fixDifficulty: object;
  reroll: object;
  succeedAtCost: object;
  /** With no `target`, the complication is the actor's own. */
  complicate: PaidAnswer & { what: "complication" | "resist" | "wound"; target?: Ref };
  /** Makes a choice that changes nothing but the pools: the card that it answers reads it. */
  declare: PaidAnswer & { what: "cancel" | "sharpen" | "yield" };
  makeLasting: PaidAnswer & { target: Ref };
  spend: object;
  /** `budget` is all that an NPC with no pool may spend. */
  spendFromRoll: { what: Spend; step: string; budget?: number };
  spendDetermination: object;
  /** `lent` is the UUID of a House's trait or asset. */
  borrow: { lent: string };
  faceStatement: object;
  rewriteStatement: { drive: Drive };
  advance: object;
  /** Awards points to the one character who acts. */
  award: object;
  /** `id` is the new actor's, and `house` the UUID of the House that it joins. */
  createSupporting: { id: string; house: string; recipe: Recipe };
  playSupporting: object;
  startTask: object;
  attemptTask: { task: Task };
  adjustTask: { task: Task };
  spendThreat: object;
  endScene: object;
  startAdventure: object;
  awardParty: object;
  /** Opens a window, so gameplay.ts holds it. */
  openBoard: object;
}

/** Names one of Dune's actions, with its arguments. */
export const call = actionCalls<DuneActionArgs>();
