import * as v from "valibot";
import { t } from "../foundry/i18n.ts";
import type { Plan } from "../journal/ports.ts";
import { ActorModel } from "../models/actor.ts";
import { isAmount, patchOf, rebase, stillHolds, type Change } from "../rules/changes.ts";
import { missingHolder } from "../rules/embedded.ts";
import { refuse, type Refusal } from "../rules/refusal.ts";
import type { CardKind } from "./card.ts";
import { onActor } from "./change.ts";
import { CHANGE, REF } from "./schemas.ts";

/**
 * Plans changes that were worked out when their card was made. A number moves by its difference. Anything else must
 * still be as it was then.
 */
export function planRecorded(actor: ActorModel, changes: readonly Change[]): Plan | Refusal {
  const { prepared: state, ref } = actor;
  const moved = changes.some(
    (each) => missingHolder(state, each[0]) !== null || (!isAmount(each) && !stillHolds(state, each[0], each[1])),
  );
  if (moved) return refuse("movedSince", { name: ref.name });
  return { set: patchOf(state, rebase(state, changes, actor.bounds.bind(actor))) };
}

const CHANGES = v.object({
  label: v.string(),
  text: v.string(),
  targets: v.array(v.object({ ...REF.entries, changes: v.array(CHANGE) })),
});

/**
 * Defines the card for a change with no roll: harm, healing, or the start of a timed effect. `label` is a translation
 * key.
 */
export const changeCard: CardKind<v.InferOutput<typeof CHANGES>> = {
  type: "change",
  schema: CHANGES,
  view: ({ data }) => ({ title: t(data.label), outcome: { text: data.text, tone: "neutral" } }),
  changes: ({ data }) =>
    data.targets.map((target) =>
      onActor(ActorModel, {
        step: "change",
        label: t(data.label),
        target,
        plan: (actor) => planRecorded(actor, target.changes),
      }),
    ),
};
