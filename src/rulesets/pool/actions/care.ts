import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { modifiersOf } from "../../../core/rules/abilities/adjustments.ts";
import { chance, transform } from "../../../core/rules/distribution.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { targetPicker, type TargetUuids } from "../../../core/ui/targets.ts";
import type { Start } from "../cards/calls.ts";
import { careCard, healedWith, healingLines } from "../cards/healing.ts";
import { PoolCharacter } from "../models/character.ts";
import { CARES, type Care } from "../rules/healing.ts";
import { askPool } from "./pool-dialog.ts";

/** Rolls first aid, medicine or hospital care for one patient. */
export async function rollCare(actor: PoolCharacter, start: Start, context: ActionContext): Promise<Card | null> {
  const patients = targetPicker({ of: PoolCharacter }, { one: true, label: t("QUINTE.pool.care.patient") });
  const options = CARES.map((value) => ({
    value,
    label: t(`QUINTE.pool.care.ways.${value}`),
    hint: t(`QUINTE.pool.care.gives.${value}`),
  }));
  const initial: { way: Care; targets: TargetUuids } = { way: "firstAid", targets: patients.initial || actor.ref.uuid };
  const made = await askPool(actor, context, {
    ...start,
    kind: "care",
    title: t("QUINTE.pool.care.title"),
    initial,
    controls: () => [{ kind: "choice", name: "way", label: t("QUINTE.pool.care.way"), options }, patients.control],
    refusal: ({ targets }) => (patients.chosen(targets).length === 0 ? refuse("pickSomeone") : null),
    targets: ({ targets }) => patients.chosen(targets),
    lines: (_, adjustments) => healingLines(modifiersOf(adjustments, "healing")),
    odds({ way }, spread, _, adjustments) {
      const healed = transform(spread, (successes) => healedWith(way, successes, modifiersOf(adjustments, "healing")));
      const amounts = [...healed.keys()].filter((amount) => amount > 0).sort((a, b) => a - b);
      return amounts.slice(0, 3).map((least) => ({
        label: t("QUINTE.pool.care.atLeast", { least }),
        chance: chance(healed, (amount) => amount >= least),
      }));
    },
  });
  const patient = made && patients.chosen(made.values.targets)[0]?.ref;
  if (!patient) return null;
  const { rolled, dice, values, abilities, adjustments } = made;
  const extra = modifiersOf(adjustments, "healing");
  const data = { rolled, way: values.way, patient, extra, healed: healedWith(values.way, rolled.successes, extra) };
  return postCard(careCard, { actor, data, dice, abilities, link: made.link });
}
