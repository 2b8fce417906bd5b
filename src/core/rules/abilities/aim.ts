import type { Bands } from "../distance.ts";
import { isRefusal } from "../refusal.ts";
import { numberOf, type Scores } from "./formula.ts";
import { wordIn } from "./words.ts";

/** Gives the metres of a range: one of the ruleset's bands, or a formula. One that is blank or wrong sets no limit. */
export function metresOf(range: string, bands: Bands | undefined, scores: () => Scores): number {
  if (!range.trim()) return Infinity;
  const metres = wordIn(bands ?? {}, range) ?? numberOf(range, scores());
  return isRefusal(metres) ? Infinity : metres;
}
