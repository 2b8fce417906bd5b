import { t } from "../../../core/foundry/words.ts";
import type { ActorSheetDefinition } from "../../../core/sheets/definition.ts";
import { meter } from "../../../core/sheets/parts.ts";
import { sufferDamage } from "../cards/damage.ts";
import { imposeStress } from "../cards/stress.ts";
import type { Creature } from "../models/creature.ts";
import { settings } from "../settings.ts";

/** Each step of the scale: the damage that reaches it, and the Hit Points that it marks. */
function scale({ guard: { thresholds } }: Creature): object[] {
  const { major, severe } = thresholds;
  const massive = severe !== null && settings.get().massiveDamage ? 2 * severe : null;
  return Object.entries({ minor: 1, major, severe, massive }).flatMap(([id, from], index) =>
    from === null
      ? []
      : {
          id,
          from,
          label: t(`QUINTE.daggerheart.severities.${id}`),
          marks: t("QUINTE.daggerheart.sheet.marks", { count: index + 1 }),
        },
  );
}

export function creatureContext(actor: Creature): object {
  const tags = (key: "resistances" | "immunities"): string[] =>
    actor[key].map((type) => t(`QUINTE.daggerheart.sheet.${key}`, { type: t(`QUINTE.daggerheart.types.${type}`) }));
  return {
    hitPoints: meter(actor, "hitPoints.value", { pips: true }),
    stress: meter(actor, "stress.value", { pips: true }),
    scale: scale(actor),
    defences: [...tags("resistances"), ...tags("immunities")],
  };
}

export const creatureActions: ActorSheetDefinition<Creature>["actions"] = {
  suffer: sufferDamage,
  stress: (actor, { quick }) => imposeStress(actor, quick),
};
