// Puts effects into words.
import { t } from "../../foundry/i18n.ts";
import type { EffectRecord } from "../../rules/effect.ts";
import type { Moment } from "../../rules/moments.ts";
import { allRulesets } from "../../ruleset/registry.ts";
import type { Clock } from "../../ruleset/ruleset.ts";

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
