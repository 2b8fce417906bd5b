// The sentences with which attack and damage cards open, in every ruleset.
import { plural, t } from "../foundry/i18n.ts";

/** Beyond this many, a card counts its targets in its sentence, and leaves their figures under its details. */
export const FEW_TARGETS = 3;

interface Someone {
  name: string;
}

function listed(targets: readonly Someone[]): string {
  if (targets.length > FEW_TARGETS) return t("QUINTE.core.card.targets", { count: targets.length });
  return new Intl.ListFormat(game.i18n.lang).format(targets.map(({ name }) => name));
}

/** Says who attacks whom, before it is known whether the attack hits. Empty with no target. */
export function attackSentence({ name }: Someone, targets: readonly Someone[]): string {
  return targets.length > 0 ? t("QUINTE.core.sentences.attacks", { name, targets: listed(targets) }) : "";
}

/** Says whom an attack hits, and whom it misses. Empty with no target. */
export function hitSentence({ name }: Someone, targets: readonly (Someone & { hit: boolean })[]): string {
  const [hit, missed] = [listed(targets.filter(({ hit }) => hit)), listed(targets.filter(({ hit }) => !hit))];
  if (hit && missed) return t("QUINTE.core.sentences.hitsAndMisses", { name, hit, missed });
  if (hit) return t("QUINTE.core.sentences.hits", { name, hit });
  return missed && t("QUINTE.core.sentences.misses", { name, missed });
}

/** Says who deals `damage`, which is already in words, and to whom. `dealer` is null for a fall or a trap. */
export function damageSentence(dealer: Someone | null, targets: readonly Someone[], damage: string): string {
  if (targets.length === 0) return "";
  const details = { name: dealer?.name ?? "", targets: listed(targets), damage };
  return dealer
    ? t("QUINTE.core.sentences.deals", details)
    : plural("QUINTE.core.sentences.takes", targets.length, details);
}
