import * as v from "valibot";
import type { Impact } from "../../../core/cards/abilities/rules.ts";
import type { CardKind } from "../../../core/cards/card.ts";
import { onActor, type CardChange } from "../../../core/cards/change.ts";
import { actorCost } from "../../../core/cards/cost.ts";
import { REF } from "../../../core/cards/schemas.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { Ref } from "../../../core/models/lookup.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { DaggerheartCharacter } from "../models/character.ts";
import { companionOf, DaggerheartCompanion } from "../models/companion.ts";
import { partnerFeature, planForgetting, planTraining, type Trained } from "../models/training.ts";
import { RESCUE_SIDES, rescues, type Training } from "../rules/companion.ts";
import { call } from "./calls.ts";
import { FACES, sheetChoice } from "./schemas.ts";

const TRAINING = v.object({
  trained: v.object({ id: v.string(), kind: sheetChoice<Training>(), experience: v.string() }),
  /** The name of the Experience that came with it, or "". */
  named: v.string(),
  partner: v.nullable(REF),
  down: v.optional(v.boolean()),
});

function featureChanges(target: Ref | null, trained: Trained, down = false): CardChange[] {
  const feature = partnerFeature(trained);
  if (!feature || !target) return [];
  const plan = (): { set: Record<string, unknown> } => ({ set: { [`items#${feature.id}`]: down ? null : feature } });
  return [onActor(DaggerheartCharacter, { step: "feature", label: feature.name, target, plan })];
}

/** A training that a companion took, or that was taken back. */
export const trainingCard: CardKind<v.InferOutput<typeof TRAINING>> = {
  type: "daggerheartTraining",
  schema: TRAINING,
  view: ({ data: { trained, down } }) => ({
    title: t(`QUINTE.daggerheart.companion.${down ? "forgot" : "trained"}`),
    subtitle: t(`QUINTE.daggerheart.trainings.${trained.kind}`),
  }),
  changes: ({ actor: target, data: { trained, named, partner, down } }) => [
    actorCost(DaggerheartCompanion, {
      step: "training",
      label: t("QUINTE.daggerheart.fields.trainings._"),
      target,
      plan: (actor) => (down ? planForgetting(actor, trained) : planTraining(actor, trained, named)),
      parts: featureChanges(partner, trained, down),
    }),
  ],
};

const RESCUE = v.object({ companion: REF, faces: FACES });

/** A bonded companion's attempt to get its fallen partner up. It marks all its Stress, whatever the dice say. */
export const rescueCard: CardKind<v.InferOutput<typeof RESCUE>> = {
  type: "daggerheartRescue",
  schema: RESCUE,
  view: ({ data: { companion, faces } }) => ({
    title: t("QUINTE.daggerheart.companion.rescue", { name: companion.name }),
    outcome: rescues(faces)
      ? { text: t("QUINTE.daggerheart.companion.rescued"), tone: "success" }
      : { text: t("QUINTE.daggerheart.companion.notRescued"), tone: "failure" },
    dice: [{ dice: faces.map((face) => ({ face, sides: RESCUE_SIDES })) }],
  }),
  changes({ actor: target, data: { companion, faces } }) {
    const up = onActor(DaggerheartCharacter, {
      ...{ step: "up", label: t("QUINTE.daggerheart.companion.rescued"), target },
      plan: (actor) => actor.planRecovery({ hitPoints: 1 }),
    });
    return [
      actorCost(DaggerheartCompanion, {
        ...{ step: "cost", label: t("QUINTE.core.abilities.cost"), target: companion },
        plan: (actor) => (actor.canRescue ? actor.planPayment({ stress: faces.length }) : refuse("notDying")),
        parts: rescues(faces) ? [up] : [],
      }),
    ];
  },
};

/** Makes the change that clears a companion's Stress. One that has dropped out of the scene is not there for it. */
export function companionRelief(
  row: Pick<CardChange, "step" | "label" | "target" | "applies">,
  stress: number,
): CardChange {
  return onActor(DaggerheartCompanion, {
    ...row,
    plan: (actor) => actor.cannotAct() ?? actor.planRecovery({ stress }),
  });
}

/** Makes the change that brings back, at a long rest, a companion that had dropped out. */
export function companionReturn(target: Ref): CardChange {
  return onActor(DaggerheartCompanion, {
    ...{ step: "return", label: t("QUINTE.daggerheart.companion.returns"), target, applies: "roll" },
    plan: (actor) => (actor.defeated ? actor.planRecovery({ stress: 1 }) : refuse("nothing")),
  });
}

/** The option of `commandCompanion` that makes the command an attack. */
export const COMPANION_ATTACK = "companionAttack";

/** The words in which an ability reaches its receiver's companion. */
export const companionImpacts: Record<string, Impact> = {
  commandCompanion: {
    amount: "none",
    options: [COMPANION_ATTACK],
    offer: ({ options }, _targets, step) =>
      call("command", { step, ...(options.includes(COMPANION_ATTACK) && { attack: "1" }) }),
  },
  clearCompanionStress: {
    amount: "dice",
    change({ value }, row) {
      const target = companionOf(row.target.uuid)?.ref;
      return target && companionRelief({ ...row, target }, Math.max(0, value));
    },
  },
};
