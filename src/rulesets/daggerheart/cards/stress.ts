import { ask, type DialogView } from "../../../core/apps/dialog.ts";
import { onActor, type CardKind } from "../../../core/cards/kind.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/words.ts";
import { Creature } from "../models/creature.ts";

export const stressCard: CardKind<{ amount: number }> = {
  type: "daggerheartStress",
  view: ({ data }) => ({ title: t("QUINTE.daggerheart.stress.title", data) }),
  effects: ({ actor, data }) => [
    onActor(Creature, {
      step: "stress",
      label: t("QUINTE.daggerheart.fields.stress.value"),
      target: actor,
      // No die is rolled, so there is nothing for a blind card to hold back.
      lands: "cost",
      plan: (victim) => victim.planBlow({ hits: [], stress: data.amount }),
    }),
  ],
};

function viewOf(actor: Creature, amount: number): DialogView {
  const after = actor.suffer({ hits: [], stress: amount });
  const { stress, hitPoints } = actor;
  const overflows = after.hitPoints > hitPoints.value;
  return {
    controls: [{ kind: "number", name: "amount", label: t("QUINTE.daggerheart.stress.amount"), min: 1 }],
    lines: [
      { label: t("QUINTE.daggerheart.fields.stress.value"), value: `${stress.value} → ${after.stress}` },
      ...(overflows
        ? [{ label: t("QUINTE.daggerheart.fields.hitPoints.value"), value: `${hitPoints.value} → ${after.hitPoints}` }]
        : []),
    ],
    notes: overflows ? [t("QUINTE.daggerheart.stress.overflow")] : [],
  };
}

/** Stress that is imposed, and so overflows. The pips are for corrections, and stop at the last slot. */
export async function imposeStress(actor: Creature, quick: boolean): Promise<void> {
  const initial = { amount: 1 };
  const data = quick
    ? initial
    : await ask({
        scope: "daggerheart",
        title: `${actor.ref.name} · ${t("QUINTE.daggerheart.stress.mark")}`,
        width: 360,
        initial,
        view: ({ amount }) => viewOf(actor.current, amount),
      });
  if (data) await postCard(stressCard, { actor, data });
}
