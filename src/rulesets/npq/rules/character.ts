import { integer, list, object } from "../../../core/rules/check.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { clamp, sum } from "../../../core/rules/track.ts";
import type { DiceSpec } from "../../../core/rules/typed-input.ts";
import { lacksEffort, scoresOf, SLOTS } from "./poignee.ts";
import { INITIATIVE_TABLE, isOn, type NpqSettings } from "./settings.ts";

export const ATTRIBUTS = [
  "artisan",
  "artiste",
  "athlete",
  "erudit",
  "guerrier",
  "magicien",
  "marchand",
  "pretre",
  "rodeur",
  "roublard",
  "tireur",
] as const;
export type Attribut = (typeof ATTRIBUTS)[number];
export const MENTAL: readonly Attribut[] = ["artiste", "erudit", "magicien", "marchand", "pretre"];

export const SCORES = { min: 1, max: 5 };
export const LONG_REST_HOURS = 8;

export interface Rank {
  boxes: number;
  seuil: number;
}

export const RANKS: readonly Rank[] = [6, 9, 12, 15].map((seuil) => ({ boxes: 3, seuil }));

/** The sides of a score's dé de bonus. A house-ruled score beyond the table takes its nearest end. */
export function bonusDie(score: number): number {
  return 2 + 2 * clamp(integer("score", score), SCORES);
}

/** For a character's attribut de circonstance, or a figurant's valeur. */
export function actionsFor(score: number): number {
  return Math.ceil(integer("score", score, 0) / 2);
}

export function initiativeDice(input: { score: number; circonstance: number }, settings: NpqSettings = {}): DiceSpec[] {
  const table = list("initiativeTable", settings.initiativeTable ?? INITIATIVE_TABLE, object, { min: 5, max: 5 });
  const row = table[clamp(integer("score", object("input", input).score), SCORES) - 1];
  const extra = integer("initiativeTable.extra", row?.extra, 0);
  return [
    { count: integer("initiativeTable.dice", row?.dice, 1), sides: bonusDie(input.circonstance) },
    ...(extra > 0 ? [{ count: 1, sides: extra }] : []),
  ];
}

export interface InitiativeInput {
  faces: readonly number[];
  sacrificed?: readonly number[];
  modifier?: number;
  fatigue: number;
}

export function initiative(input: InitiativeInput): { initiative: number; effort: number } | Refusal {
  const faces = list("faces", object("input", input).faces, (name, face) => integer(name, face, 1), { min: 1 });
  const sacrificed = scoresOf("sacrificed", input.sacrificed);
  const total = sum([...faces, ...sacrificed]) + integer("modifier", input.modifier ?? 0);
  const effort = Math.max(0, sum(faces.sort((a, b) => b - a).slice(0, 2)) - integer("fatigue", input.fatigue, 0));
  return sacrificed.length > SLOTS ? refuse("fourthAspect") : { initiative: total, effort };
}

export function seuilAt(input: { fatigue: number; ranks?: readonly Rank[] }, settings: NpqSettings = {}): number {
  let left = integer("fatigue", object("input", input).fatigue, 0) + Number(isOn(settings, "rankWhenFull"));
  let seuil = 0;
  for (const rank of list("ranks", input.ranks ?? RANKS, object, { min: 1 })) {
    seuil = integer("ranks.seuil", rank.seuil, 0);
    left -= integer("ranks.boxes", rank.boxes, 0);
    if (left <= 0) break;
  }
  return seuil;
}

/** `dice` is what is left of the initiative score since the last long rest. */
export function shortRest(input: {
  fatigue: number;
  faces: readonly number[];
  dice: number;
}): { fatigue: number } | Refusal {
  const faces = scoresOf("faces", object("input", input).faces);
  const fatigue = Math.max(0, integer("fatigue", input.fatigue, 0) - sum(faces));
  return faces.length > integer("dice", input.dice, 0) ? refuse("noRestDice", { left: input.dice }) : { fatigue };
}

export function cardsLostAtRest(hours: number): number {
  return Math.floor(integer("hours", hours, 0) / 2);
}

export function spellCost(level: number): number {
  return 10 * integer("level", level, 0);
}

/** What is left once a spell is paid for: magic points first, then effort. */
export function cast(input: {
  level: number;
  magic: number;
  effort: number;
}): { magic: number; effort: number } | Refusal {
  const cost = spellCost(object("input", input).level);
  const magic = integer("magic", input.magic, 0);
  const effort = integer("effort", input.effort, 0);
  const rest = Math.max(0, cost - magic);
  return lacksEffort(rest, effort) ?? { magic: Math.max(0, magic - cost), effort: effort - rest };
}
