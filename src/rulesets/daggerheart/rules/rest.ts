import { flag, integer, object, oneOf } from "../../../core/rules/check.ts";
import { tierOf } from "./equipment.ts";
import type { Recovery } from "./harm.ts";

/** The sides of the dice of a short rest's moves, and of the GM's Fear. */
export const REST_SIDES = 4;
/** The short rests that a party can take in a row. */
export const MOST_SHORT_RESTS = 3;
/** The moments at which uses come back. */
export const BREAKS = ["rest", "longRest", "session"] as const;
/** A short rest, a long rest or a new session. */
export type Break = (typeof BREAKS)[number];

/** The downtime moves. Only a long rest allows the last, and `martial` needs a feature in the party. */
export const DOWNTIME_MOVES = ["hitPoints", "stress", "armor", "prepare", "together", "martial", "project"] as const;
/** One downtime move. */
export type DowntimeMove = (typeof DOWNTIME_MOVES)[number];

/** Tells whether a downtime move clears marks from the track of the same name. */
export function clearsMarks(move: DowntimeMove): move is "hitPoints" | "stress" | "armor" {
  return move === "hitPoints" || move === "stress" || move === "armor";
}

/** Gives the marks cleared, Hope or Slayer Dice gained, or steps made on a project. Null clears every mark. `level` is the mover's. */
export function downtime(input: { move: DowntimeMove; long?: boolean; level: number; face?: number }): number | null {
  const long = flag("long", object("input", input).long);
  const move = oneOf("move", input.move, long ? DOWNTIME_MOVES : DOWNTIME_MOVES.slice(0, -1));
  if (!clearsMarks(move)) return move === "together" ? 2 : 1;
  return long ? null : integer("face", input.face, 1, REST_SIDES) + tierOf(input.level);
}

/** Gives the Fear that a rest earns the GM: a d4, plus 1 for each character at a long rest. */
export function restFear(input: { face: number; long?: boolean; characters: number }): number {
  const characters = integer("characters", object("input", input).characters, 0);
  return integer("face", input.face, 1, REST_SIDES) + (flag("long", input.long) ? characters : 0);
}

/** Tells whether a downtime move can be made for an ally. */
export function helpsAlly(move: DowntimeMove): boolean {
  return move === "hitPoints" || move === "armor";
}

/** Adds up what some downtime moves give one character. An amount of null clears every mark. */
export function recoveryFrom(moves: readonly { move: DowntimeMove; amount: number | null }[]): Recovery {
  const recovery: Recovery = {};
  for (const { move, amount } of moves) {
    if (move === "project" || move === "martial") continue;
    const track = clearsMarks(move) ? move : "hope";
    recovery[track] = (recovery[track] ?? 0) + (amount ?? Infinity);
  }
  return recovery;
}
