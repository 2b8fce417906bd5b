import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { chance, transform } from "../../../core/rules/distribution.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { targetPicker, type TargetUuids } from "../../../core/ui/targets.ts";
import { careCard } from "../cards/healing.ts";
import { PoolCharacter } from "../models/character.ts";
import { care, CARES, type Care } from "../rules/healing.ts";
import { askPool } from "./pool-dialog.ts";

/** Rolls first aid, medicine or hospital care for one patient. */
export async function rollCare(actor: PoolCharacter, _args: object, context: ActionContext): Promise<Card | null> {
  const patients = targetPicker({ of: PoolCharacter }, { one: true, label: t("QUINTE.pool.care.patient") });
  const options = CARES.map((value) => ({
    value,
    label: t(`QUINTE.pool.care.ways.${value}`),
    hint: t(`QUINTE.pool.care.gives.${value}`),
  }));
  const initial: { way: Care; targets: TargetUuids } = { way: "firstAid", targets: patients.initial || actor.ref.uuid };
  const made = await askPool(actor, context, {
    kind: "care",
    title: t("QUINTE.pool.care.title"),
    initial,
    controls: () => [{ kind: "choice", name: "way", label: t("QUINTE.pool.care.way"), options }, patients.control],
    refusal: ({ targets }) => (patients.chosen(targets).length === 0 ? refuse("pickSomeone") : null),
    odds({ way }, spread) {
      const healed = transform(spread, (successes) => care({ way, successes }).healed);
      const amounts = [...healed.keys()].filter((amount) => amount > 0).sort((a, b) => a - b);
      return amounts.slice(0, 3).map((least) => ({
        label: t("QUINTE.pool.care.atLeast", { least }),
        chance: chance(healed, (amount) => amount >= least),
      }));
    },
  });
  const patient = made && patients.chosen(made.values.targets)[0]?.ref;
  if (!patient) return null;
  const { rolled, dice, values } = made;
  const { healed } = care({ way: values.way, successes: rolled.successes });
  return postCard(careCard, { actor, data: { rolled, way: values.way, patient, healed }, dice });
}
