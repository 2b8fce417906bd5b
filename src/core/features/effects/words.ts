// Puts effects into words.
import { numeral, signed, t } from "../../foundry/i18n.ts";
import { withoutSubtraction, type EffectChange, type EffectRecord } from "../../rules/effect.ts";
import type { Moment } from "../../rules/moments.ts";
import { wordOf } from "../../rules/scores.ts";
import { allRulesets } from "../../ruleset/registry.ts";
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

/** Words all that ends an effect. Empty for one that does not end by itself. */
export function durationText({ until, endsAt }: Pick<EffectRecord, "until" | "endsAt">, scope: string): string {
  const time = endsAt === null ? undefined : clockOf(scope)?.text(endsAt);
  return [...until.map(untilText), ...(time ? [t("QUINTE.core.timers.untilTime", { time })] : [])].join(" / ");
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
