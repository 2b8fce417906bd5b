import { faces as checkFaces, integer, list, MAX_DICE, object } from "../../../core/rules/check.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { sum } from "../../../core/rules/track.ts";
import { isOn, type NpqSettings } from "./settings.ts";
import { termsOf } from "./test.ts";

export const SLOTS = 3;
/** The price of each aspect after the first, of a reroll, and of an aspect added to initiative. */
export const ASPECT_EFFORT = 3;

export interface PoigneeInput {
  attribut: number;
  aspects?: readonly number[];
  /** The scores of the invited wound and of any faille that the GM calls. */
  burdens?: readonly number[];
  /** Each active helper's own poignée. */
  active?: readonly number[];
  passive?: number;
  modifier?: number;
  /** The effort in hand; unchecked if absent. */
  effort?: number;
}

export function scoresOf(field: string, scores: readonly number[] = []): number[] {
  return list(field, scores, (name, score) => integer(name, score, 0));
}

export function lacksEffort(cost: number, effort: number): Refusal | null {
  return cost > Math.max(0, effort) ? refuse("noEffort", { cost, effort }) : null;
}

export function helpFrom(poignee: number): number {
  return Math.max(1, Math.floor(integer("poignee", poignee) / 2));
}

export function burdenDice(score: number, settings: NpqSettings = {}): number {
  return isOn(settings, "woundDice") ? 0 - integer("score", score, 0) : 0;
}

export function poignee(input: PoigneeInput, settings: NpqSettings = {}): { dice: number; cost: number } | Refusal {
  const attribut = integer("attribut", object("input", input).attribut, 0);
  const aspects = scoresOf("aspects", input.aspects);
  const burdens = scoresOf("burdens", input.burdens).map((score) => burdenDice(score, settings));
  const help = scoresOf("active", input.active).map(helpFrom);
  const others = integer("passive", input.passive ?? 0, 0) + integer("modifier", input.modifier ?? 0);
  const slots = aspects.length + burdens.length;
  const cost = Math.max(0, slots - 1) * ASPECT_EFFORT;
  const dice = attribut + sum([...aspects, ...burdens, ...help]) + others;
  const lacking = lacksEffort(cost, integer("effort", input.effort ?? cost));
  if (slots > SLOTS) return refuse("fourthAspect");
  if (help.length > attribut) return refuse("tooManyHelpers", { most: attribut });
  if (dice > MAX_DICE) return refuse("tooManyDice", { most: MAX_DICE });
  return lacking ?? (dice > 0 ? { dice, cost } : refuse("emptyPoignee"));
}

/** Whether a wound invites itself. `resistance` is Athlète for a physical roll and Érudit for a mental one. */
export function invitesWound(input: { untreated: number; resistance: number }): boolean {
  const untreated = integer("untreated", object("input", input).untreated, 0);
  return untreated >= Math.max(1, integer("resistance", input.resistance, 0));
}

export interface RerollInput {
  faces: readonly number[];
  seuil: number;
  /** The slots already taken. */
  slots: number;
  /** The score of the aspect that rerolls. */
  aspect: number;
  effort: number;
}

/** How many dice an aspect may reroll, and for what effort. */
export function reroll(input: RerollInput, settings: NpqSettings = {}): { dice: number; cost: number } | Refusal {
  const faces = checkFaces("faces", object("input", input).faces, 6);
  const { target } = termsOf({ seuil: input.seuil, pari: 0, difficulty: 0 }, 0, settings);
  const dice = Math.min(integer("aspect", input.aspect, 0), faces.length);
  const lacking = lacksEffort(ASPECT_EFFORT, integer("effort", input.effort));
  if (integer("slots", input.slots, 0) >= SLOTS) return refuse("fourthAspect");
  return sum(faces) >= target ? refuse("seuilBeaten") : (lacking ?? { dice, cost: ASPECT_EFFORT });
}
