import * as v from "valibot";
import type { CardKind } from "../../../core/cards/card.ts";
import { actorCost } from "../../../core/cards/cost.ts";
import { t } from "../../../core/foundry/i18n.ts";
import type { Plan } from "../../../core/journal/ports.ts";
import { keysRenamed } from "../../../core/models/effects.ts";
import { getAt } from "../../../core/rules/paths.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { adding } from "../../../core/writes/owned.ts";
import { newAspect } from "../models/aspects.ts";
import { NpqCharacter } from "../models/character.ts";
import { ASPECT_KINDS } from "../models/schemas.ts";
import { GROWTHS } from "../rules/growth.ts";
import { readsSecrets } from "./secrets.ts";

const ADVANCE = v.object({
  what: v.picklist(GROWTHS),
  /** The attribut, or the id of the aspect's item. */
  id: v.string(),
  /** Null for a new aspect. */
  from: v.nullable(v.number()),
  to: v.number(),
  cost: v.number(),
  aspect: v.optional(v.object({ kind: v.picklist(ASPECT_KINDS), was: v.string(), name: v.string() })),
});

/** Holds a purchase made with XP, as its card stores it. */
export type Advance = v.InferOutput<typeof ADVANCE>;

/** Gives the path of the score that grows. */
export function scorePath({ what, id }: Pick<Advance, "what" | "id">): string {
  return { aspect: `items#${id}.system.score`, attribut: `attributs.${id}`, initiative: "initiative" }[what];
}

/** Names what grows, as it was called before. */
export function advanceName({ what, id, aspect }: Advance): string {
  if (aspect) return aspect.was || aspect.name;
  return t(what === "attribut" ? `QUINTE.npq.fields.attributs.${id}` : "QUINTE.npq.fields.initiative");
}

/** Plans a purchase. The stored score must still be the one that set the price. */
export function planAdvance(actor: NpqCharacter, advance: Advance): Plan | Refusal {
  const { id, from, to, cost, aspect } = advance;
  const path = scorePath(advance);
  if ((getAt(actor.state, path) ?? null) !== from) return refuse("scoreChanged");
  if (cost > Math.max(0, actor.xp)) return refuse("lacksXp", { cost, xp: actor.xp });
  const xp = actor.xp - cost;
  if (aspect && from === null)
    return { set: { xp, ...adding([newAspect({ id, name: aspect.name, kind: aspect.kind, score: to })]) } };
  const renamed = aspect &&
    aspect.name !== aspect.was && { [`items#${id}.name`]: aspect.name, ...keysRenamed(actor, id, aspect.name) };
  return { set: { xp, ...renamed }, stored: { [path]: to } };
}

/** Shows a score that was raised with XP, or an aspect that was bought. */
export const advanceCard: CardKind<Advance> = {
  type: "npqAdvance",
  schema: ADVANCE,
  view(card) {
    const { from, to, cost, aspect } = card.data;
    const hidden = aspect?.kind === "secret" && !readsSecrets(card);
    const [was, name] = hidden ? [t("QUINTE.core.owned.secret")] : [advanceName(card.data), aspect?.name];
    return {
      title: t("QUINTE.npq.advance.title"),
      subtitle: from === null ? t("QUINTE.npq.advance.new") : `${was} ${from}`,
      outcome: { text: `${name ?? was} ${to}`, tone: "success", detail: t("QUINTE.npq.advance.cost", { cost }) },
    };
  },
  changes: ({ actor, data }) => [
    {
      ...actorCost(NpqCharacter, {
        step: "advance",
        label: t("QUINTE.npq.advance.title"),
        target: actor,
        plan: (self) => planAdvance(self, data),
      }),
      // Each score has its own price, so those bought go back from the highest down.
      undoObstacle(world) {
        const score = Number(getAt(world.journalled(actor.uuid)?.state, scorePath(data)));
        return score > data.to ? refuse("scoreRaised", { score }) : null;
      },
    },
  ],
};
