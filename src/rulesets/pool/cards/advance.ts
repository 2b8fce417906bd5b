import * as v from "valibot";
import type { CardKind } from "../../../core/cards/card.ts";
import { actorCost } from "../../../core/cards/cost.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { modelAt } from "../../../core/models/lookup.ts";
import { getAt } from "../../../core/rules/paths.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { PoolCharacter } from "../models/character.ts";
import { traitName } from "../models/traits.ts";
import { TRAIT_KINDS } from "../rules/evolution.ts";

const ADVANCE = v.object({
  /** The trait as it will be. */
  trait: v.object({
    id: v.string(),
    kind: v.picklist(TRAIT_KINDS),
    name: v.string(),
    value: v.number(),
    parent: v.string(),
  }),
  /** The level before, or null for a new trait. */
  from: v.nullable(v.number()),
  cost: v.number(),
});

/** Holds a purchase made with XP, as its card stores it. */
export type Advance = v.InferOutput<typeof ADVANCE>;

/** Shows a trait that was bought or raised with XP. */
export const advanceCard: CardKind<Advance> = {
  type: "poolAdvance",
  schema: ADVANCE,
  view: ({ data: { trait, cost } }) => ({
    title: t("QUINTE.pool.advance.title"),
    outcome: {
      text: `${traitName(trait)} ${trait.value}`,
      tone: "success",
      detail: t("QUINTE.pool.advance.cost", { cost }),
    },
  }),
  changes: ({ actor, data: { trait, from, cost } }) => [
    {
      ...actorCost(PoolCharacter, {
        step: "advance",
        label: t("QUINTE.pool.advance.apply"),
        target: actor,
        plan: (learner) => learner.planAdvance(trait, from, cost),
      }),
      // Each level has its own price, so the levels bought go back from the highest down.
      undoObstacle(world) {
        const path = modelAt(actor.uuid, PoolCharacter)?.traitItem(trait.id)?.path("value");
        const level = path ? Number(getAt(world.journalled(actor.uuid)?.state, path)) : 0;
        return level > trait.value ? refuse("raisedSince", { name: traitName(trait), level }) : null;
      },
    },
  ],
};
