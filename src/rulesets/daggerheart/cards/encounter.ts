import * as v from "valibot";
import type { CardKind } from "../../../core/cards/card.ts";
import { onScene } from "../../../core/cards/change.ts";
import { REF } from "../../../core/cards/schemas.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { effectData } from "../../../core/foundry/version.ts";
import { placing } from "../../../core/models/scene.ts";
import { newEffect } from "../../../core/rules/effect.ts";
import { hash } from "../../../core/rules/hash.ts";
import type { Data } from "../../../core/rules/paths.ts";
import { isRefusal } from "../../../core/rules/refusal.ts";

const ENCOUNTER = v.object({
  name: v.string(),
  scene: REF,
  /** The UUID of the actor to stand by, or "". */
  beside: v.string(),
  hidden: v.boolean(),
  /** What each adversary adds to its damage rolls. */
  bonus: v.number(),
  foes: v.array(v.object({ ...REF.entries, count: v.number() })),
});

/** Gives each token the bonus as an effect of its own, which a linked token could not hold. */
function withBonus(bonus: number): Data {
  const effect = newEffect({
    id: hash("fierce"),
    name: t("QUINTE.daggerheart.encounters.parts.fierce"),
    changes: [{ key: "system.bonuses.damage", type: "add", value: bonus }],
  });
  return { actorLink: false, delta: { effects: [effectData(effect)] } };
}

/** An encounter's being placed on a scene. */
export const encounterCard: CardKind<v.InferOutput<typeof ENCOUNTER>> = {
  type: "daggerheartEncounter",
  schema: ENCOUNTER,
  view: ({ data }) => ({ title: data.name, subtitle: t("QUINTE.daggerheart.encounters.one") }),
  changes: ({ id, data: { scene, beside, hidden, bonus, foes } }) => [
    onScene({
      step: "place",
      label: t(hidden ? "QUINTE.daggerheart.encounters.placeHidden" : "QUINTE.daggerheart.encounters.place"),
      target: scene,
      applies: "always",
      by: "gm",
      plan(at) {
        const token = { hidden, ...(bonus !== 0 && withBonus(bonus)) };
        const plans = foes.map(({ count, ...actor }) => placing(at, { key: id, actor, count, beside, token }));
        const values = plans.flatMap((plan) => (isRefusal(plan) ? [] : Object.entries(plan.set)));
        return plans.find(isRefusal) ?? { set: Object.fromEntries(values) };
      },
    }),
  ],
};
