// Words chances that were sampled, and so are less sure than the exact odds of a roll.
import { marginOf } from "../rules/forecast/simulation.ts";

/** Writes a sampled chance as a whole percentage. A sample proves no certainty, so it never says 0 % or 100 %. */
export function roughPercent(chance: number): string {
  const whole = Math.round(100 * chance);
  const text = (Math.min(99, Math.max(1, whole)) / 100).toLocaleString(game.i18n.lang, { style: "percent" });
  return whole < 1 ? `<${text}` : whole > 99 ? `>${text}` : text;
}

/** Writes the margin of error of that many runs, in percentage points. */
export function marginText(runs: number): string {
  return (100 * marginOf(runs)).toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 });
}
