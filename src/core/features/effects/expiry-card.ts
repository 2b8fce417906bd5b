import * as v from "valibot";
import type { Card, CardKind } from "../../cards/card.ts";
import { onActor, onScene, type CardChange } from "../../cards/change.ts";
import { REF } from "../../cards/schemas.ts";
import { t } from "../../foundry/i18n.ts";
import type { Plan } from "../../journal/ports.ts";
import { ActorModel } from "../../models/actor.ts";
import { modelAt } from "../../models/lookup.ts";
import { convertedId } from "../../rules/conversion/helpers.ts";
import { effectsIn, endEffects } from "../../rules/expiry.ts";
import { MOMENTS } from "../../rules/moments.ts";
import { momentOffers, RENEWAL, renewed } from "../../ui/ability-moments.ts";

const DUE = v.object({
  ...REF.entries,
  effects: v.array(v.object({ path: v.string(), name: v.string() })),
  renewals: v.optional(v.array(RENEWAL)),
  /** The keys of the abilities that the moment offers. */
  offers: v.optional(v.array(v.string())),
  /** The token of a summoned actor whose time is up. */
  leaves: v.optional(v.object({ scene: REF, token: v.string() })),
});

const EXPIRY = v.object({
  moment: v.picklist([...MOMENTS, "clock", "now", "renewal"]),
  targets: v.optional(v.array(DUE)),
  /** A card of format 1 has these in place of `targets`. */
  timers: v.optional(v.array(v.object({ id: v.string(), name: v.string() }))),
});

/** Holds what a moment does to one actor. */
export type Due = v.InferOutput<typeof DUE>;
/** Holds the data of the card that ends effects. */
export type Expiry = v.InferOutput<typeof EXPIRY>;

function targetsOf({ actor, data: { targets, timers = [] } }: Card<Expiry>): Due[] {
  if (targets) return targets;
  const model = modelAt(actor.uuid, ActorModel);
  const held = model ? effectsIn(model.state) : [];
  const pathOf = (id: string): string => held.find(({ effect }) => effect.id === convertedId("timers", id))?.path ?? "";
  return [{ ...actor, effects: timers.map(({ id, name }) => ({ name, path: pathOf(id) })) }];
}

function planDue(actor: ActorModel, due: Due): Plan {
  const paths = due.effects.map(({ path }) => path);
  return { set: { ...renewed(actor, due.renewals ?? []), ...endEffects(actor.state, paths) } };
}

function dismissal({ name, leaves }: Due): CardChange[] {
  if (!leaves) return [];
  const { scene, token } = leaves;
  const plan = ({ tokens }: Scene.Implementation): Plan => ({
    set: tokens.has(token) ? { [`tokens#${token}`]: null } : {},
  });
  return [onScene({ step: `leave-${token}`, label: name, target: scene, plan })];
}

/** Defines the card of a moment, with a row for each actor on whom something ends or comes back. */
export const expiryCard: CardKind<Expiry> = {
  type: "expiry",
  schema: EXPIRY,
  view: (card) => ({
    title: t(`QUINTE.core.timers.at.${card.data.moment}`),
    subtitle: [...new Set(targetsOf(card).flatMap(({ effects }) => effects.map(({ name }) => name)))].join(", "),
  }),
  changes: (card) =>
    targetsOf(card)
      .filter(({ effects, renewals = [] }) => effects.length + renewals.length > 0)
      .map((due) =>
        onActor(ActorModel, {
          step: "expire",
          label: t(due.effects.length > 0 ? "QUINTE.core.timers.ends" : "QUINTE.core.abilities.renews"),
          target: { uuid: due.uuid, name: due.name },
          plan: (actor) => planDue(actor, due),
        }),
      )
      .concat(targetsOf(card).flatMap(dismissal)),
  offers: (card) =>
    targetsOf(card).flatMap(({ uuid, name, offers = [] }) => momentOffers(card.id, { uuid, name }, offers)),
};
