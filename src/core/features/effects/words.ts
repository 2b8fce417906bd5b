// Puts effects into words.
import { numeral, plural, signed, t } from "../../foundry/i18n.ts";
import { endsOwnDurations } from "../../foundry/version.ts";
import { foundryDuration } from "../../rules/effect-data.ts";
import { withoutSubtraction, type EffectChange, type EffectRecord } from "../../rules/effect.ts";
import { MOMENTS, type Moment } from "../../rules/moments.ts";
import { wordOf } from "../../rules/scores.ts";
import { allRulesets, hasSequences } from "../../ruleset/registry.ts";
import type { Clock } from "../../ruleset/ruleset.ts";
import { problemOf, type Keys } from "./keys.ts";

/** Finds a ruleset's clock, if it has one. */
export function clockOf(scope: string): Clock | undefined {
  return allRulesets().find(({ id }) => id === scope)?.clock;
}

/** Words how long something lasts that ends at `moment`. */
export function untilText(moment: Moment): string {
  return t(`QUINTE.core.timers.until.${moment}`);
}

/** Lists the durations that a ruleset offers. */
export function momentOptions(scope: string): { value: Moment; label: string }[] {
  const offered = MOMENTS.filter((moment) => moment !== "sequence" || hasSequences(scope));
  return offered.map((value) => ({ value, label: untilText(value) }));
}

/** Words all that ends an effect. Empty for one that does not end by itself. */
export function durationText({ until, endsAt }: Pick<EffectRecord, "until" | "endsAt">, scope: string): string {
  const time = endsAt === null ? undefined : clockOf(scope)?.text(endsAt);
  return [...until.map(untilText), ...(time ? [t("QUINTE.core.timers.untilTime", { time })] : [])].join(" / ");
}

/** Words Foundry's own duration, which Quinte does not count, and says who ends it. Empty when there is none. */
function foundryDurationText(effect: EffectRecord): string {
  const duration = foundryDuration(effect);
  if (!duration) return "";
  const { count, units, expired } = duration;
  if (expired) return t("QUINTE.core.effects.foundry.expired");
  if (count === null) return t("QUINTE.core.effects.foundry.event");
  const length =
    units === "rounds" || units === "turns"
      ? plural(`QUINTE.core.effects.foundry.${units}`, count)
      : new Intl.NumberFormat(game.i18n.lang, { style: "unit", unit: units.slice(0, -1), unitDisplay: "long" }).format(
          count,
        );
  return t(`QUINTE.core.effects.foundry.${endsOwnDurations() ? "counted" : "uncounted"}`, { length });
}

/** Words how long an effect lasts, even one that nothing ends. */
export function lastsText(effect: EffectRecord, scope: string): string {
  const texts = [durationText(effect, scope), foundryDurationText(effect)].filter(Boolean);
  return texts.join(" / ") || t("QUINTE.core.effects.lasting");
}

/** Words a change, such as "Evasion +1" or "Strength: at least 15". */
export function changeText(given: EffectChange, keys: Keys): string {
  const { key, type, value } = withoutSubtraction(given);
  const label = keys.labels.get(key) ?? key;
  const target = keys.target(key);
  if (!target || typeof target === "string" || problemOf(given, keys)) return `${label} ${textOf(value)}`.trim();
  if (target.kind === "words") {
    const { word, out } = wordOf(value);
    const name = t(`${target.labels}.${word}`);
    return out ? t("QUINTE.core.effects.not", { name }) : name;
  }
  if (target.kind === "flag") return value ? label : t("QUINTE.core.effects.not", { name: label });
  const number = (type === "add" ? signed : numeral)(Number(value));
  return t(`QUINTE.core.effects.worded.${type}`, { label, value: number });
}

/** Says why a change does nothing. Empty when it works. */
export function problemText(change: EffectChange, keys: Keys): string {
  const problem = problemOf(change, keys);
  const key = keys.labels.get(change.key) ?? change.key;
  return problem ? t(`QUINTE.core.effects.problems.${problem}`, { key, value: textOf(change.value) }) : "";
}

/** Writes a change's value as it would be typed. */
export function textOf(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value ?? "");
}
