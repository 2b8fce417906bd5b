// A whole roll, with the rerolls and cards that followed it, and all that comes of it.
import { MAX_DICE } from "../../../core/rules/check.ts";
import { totalOf, type Modifier } from "../../../core/rules/modifier.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { cardQualites, cardValue } from "./deck.ts";
import { exchange } from "./harm.ts";
import type { NpqSettings } from "./settings.ts";
import { succeeds, test, unrolled, type Outcome, type Stakes, type TestResult } from "./test.ts";

/** Lists what a roll can be for. */
export const PURPOSES = ["test", "attack", "defence", "endurance"] as const;
/** Names what a roll is for. */
export type Purpose = (typeof PURPOSES)[number];

/** Lists the ways to play a card: in place of a die, for magic points, or for a coup critique. */
export const CARD_USES = ["die", "magic", "coup"] as const;

interface PlayedCard {
  card: string;
  use: (typeof CARD_USES)[number];
  replaces?: number;
  veto?: string;
}

interface RollState {
  purpose: Purpose;
  faces: readonly number[];
  pari: number;
  seuil: number;
  difficulty: number | null;
  menace: number;
  foe: { menace: number } | null;
  rerolls: readonly unknown[];
  played: PlayedCard | null;
  against: string;
  /** What effects add to the difficulté, and to the damage dealt. */
  shifts?: readonly Modifier[];
  damage?: readonly Modifier[];
}

/** Tells whether a roll is an exchange of blows with a figurant. */
export function isFight(purpose: Purpose): boolean {
  return purpose === "attack" || purpose === "defence";
}

/** Gives the card that the player put down, unless the GM vetoed it. */
export function inPlay({ played }: RollState): PlayedCard | null {
  return played && !played.veto ? played : null;
}

/** Gives the difficulté that effects leave, which is never below 0. */
export function shifted(difficulty: number, shifts: readonly Modifier[] = []): number {
  return Math.max(0, difficulty + totalOf(shifts));
}

/** Gives a roll's stakes. A card that the GM played adds its qualités to the difficulté. */
export function stakesOf({ pari, seuil, difficulty, against, rerolls, shifts }: RollState): Stakes {
  const raised = against ? cardQualites(cardValue(against)) : 0;
  return { pari, seuil, difficulty: shifted(difficulty ?? 0, shifts) + raised, rerolled: rerolls.length > 0 };
}

/** Judges a roll, with the cards that were played on it. */
export function resultOf(roll: RollState, settings: NpqSettings): TestResult | Refusal {
  if (roll.faces.length + roll.pari === 0) return unrolled(stakesOf(roll));
  const played = inPlay(roll);
  const card =
    played && played.use !== "coup" ? { value: cardValue(played.card), replaces: played.replaces } : undefined;
  return test({ ...stakesOf(roll), faces: roll.faces, card }, settings);
}

/** Tells whether a roll is a critical success even without the player's card. Only such a critical may give a card. */
export function isOwnCritical(roll: RollState, settings: NpqSettings): boolean {
  return [roll, { ...roll, played: null }]
    .map((each) => resultOf(each, settings))
    .every((each) => !isRefusal(each) && each.critical === "success");
}

/** Gives the damage on each side. There is none outside a fight, or before the difficulté is given. */
export function harmOf(roll: RollState, result: TestResult, settings: NpqSettings): { taken: number; dealt: number } {
  const { purpose, foe, menace, difficulty } = roll;
  if (difficulty === null || !isFight(purpose)) return { taken: 0, dealt: 0 };
  const harm = exchange({ ...result, attack: purpose === "attack", menace, foeMenace: foe?.menace }, settings);
  return harm.dealt > 0 ? { ...harm, dealt: Math.max(0, harm.dealt + totalOf(roll.damage ?? [])) } : harm;
}

/** Counts the cards that a roll draws: one for a card gained, and two on a double critique. */
export function cardsDrawn(roll: RollState, result: TestResult, settings: NpqSettings): number {
  return roll.difficulty !== null && result.gainsCard ? 1 + Number(isOwnCritical(roll, settings)) : 0;
}

/** Tells whether a roll is a failed endurance roll, which knocks the character out. */
export function knocksOut({ purpose, difficulty }: RollState, outcome: Outcome): boolean {
  return purpose === "endurance" && difficulty !== null && !succeeds(outcome);
}

/** Tells what the GM may do to the hand after an outcome: give a card for a Non mais, or take one for a worse one. */
export function gmCardMove(outcome: Outcome): "give" | "take" | null {
  if (succeeds(outcome)) return null;
  return outcome === "nonMais" ? "give" : "take";
}

/** Gives the faces of a main that gains or loses `by` dice. It gains those `added`, or loses its last. */
export function resizeMain(roll: RollState, by: number, added: readonly number[]): number[] | Refusal {
  if (by === 0) return [...roll.faces];
  // How far below zero the poignée was is not known, so nothing tells how many dice it would now have.
  if (roll.faces.length === 0) return refuse("emptyPoignee");
  const main = roll.faces.length + by;
  if (main < 1) return refuse("emptyPoignee");
  if (main + roll.pari > MAX_DICE) return refuse("tooManyDice", { most: MAX_DICE });
  if (main <= (inPlay(roll)?.replaces ?? 0)) return refuse("dieReplaced");
  return [...roll.faces, ...added].slice(0, main);
}
