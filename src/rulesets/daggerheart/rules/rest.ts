import { flag, integer, object, oneOf } from "../../../core/rules/check.ts";
import { tierOf } from "./equipment.ts";

export const REST_SIDES = 4;
export const MOST_SHORT_RESTS = 3;
export const BREAKS = ["rest", "longRest", "session"] as const;
export type Break = (typeof BREAKS)[number];

export const DOWNTIME_MOVES = ["hitPoints", "stress", "armor", "prepare", "together", "project"] as const;
export type DowntimeMove = (typeof DOWNTIME_MOVES)[number];

/** Whether uses that come back at each `per` do so at this break. A long rest is a rest too. */
export function refreshes(input: { per: Break; at: Break }): boolean {
  const [per, at] = [oneOf("per", object("input", input).per, BREAKS), oneOf("at", input.at, BREAKS)];
  return per === at || (per === "rest" && at === "longRest");
}

export function clearsMarks(move: DowntimeMove): move is "hitPoints" | "stress" | "armor" {
  return move === "hitPoints" || move === "stress" || move === "armor";
}

/** Marks cleared, Hope gained or steps made on a project; null clears every mark. `level` is the mover's. */
export function downtime(input: { move: DowntimeMove; long?: boolean; level: number; face?: number }): number | null {
  const long = flag("long", object("input", input).long);
  const move = oneOf("move", input.move, long ? DOWNTIME_MOVES : DOWNTIME_MOVES.slice(0, -1));
  if (!clearsMarks(move)) return move === "together" ? 2 : 1;
  return long ? null : integer("face", input.face, 1, REST_SIDES) + tierOf(input.level);
}

export function restFear(input: { face: number; long?: boolean; characters: number }): number {
  const characters = integer("characters", object("input", input).characters, 0);
  return integer("face", input.face, 1, REST_SIDES) + (flag("long", input.long) ? characters : 0);
}
