// The cards of a meeting with an entity of nightmare: attuning to it, and the struggle for possession.
import * as v from "valibot";
import type { Card, CardKind } from "../../../core/cards/card.ts";
import { onActor } from "../../../core/cards/change.ts";
import { REF } from "../../../core/cards/schemas.ts";
import { titleWithTargets } from "../../../core/cards/view.ts";
import { numeral, t } from "../../../core/foundry/i18n.ts";
import type { Plan } from "../../../core/journal/ports.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { clamp } from "../../../core/rules/track.ts";
import { RddActor } from "../models/actor.ts";
import { POSSESSION_POINTS, standingOf } from "../rules/creature.ts";
import { call } from "./calls.ts";
import { holdKey } from "./fight.ts";
import { rolledView, testChanges } from "./roll.ts";
import { actChanges } from "./round.ts";
import { TEST_RESULT } from "./schemas.ts";
import { settledSituation } from "./situation.ts";
import { libreOf } from "./tests.ts";

const ATTUNING = v.object({ rolled: TEST_RESULT, entity: REF, round: v.string() });

/** A roll to attune to an incarnate entity, without which no blow reaches it. */
export const attuneCard: CardKind<v.InferOutput<typeof ATTUNING>> = {
  type: "rddAttune",
  schema: ATTUNING,
  situation: ({ data }) => settledSituation(data.rolled),
  view({ data: { rolled, entity }, actor }) {
    const view = rolledView(rolled, actor);
    const text = t(rolled.success ? "QUINTE.rdd.entity.attuned" : "QUINTE.rdd.entity.unattuned");
    const outcome = { ...view.outcome, text, detail: view.outcome.text };
    return { ...view, title: titleWithTargets(t("QUINTE.rdd.acts.attune"), [entity]), outcome };
  },
  changes(card) {
    const { rolled, entity, round } = card.data;
    const attune = onActor(RddActor, {
      step: "attune",
      label: t("QUINTE.rdd.acts.attune"),
      target: card.actor,
      applies: "roll",
      plan: () => ({ set: { [`attuned.${holdKey(entity)}`]: 1 } }),
    });
    return [
      ...actChanges(card, { kind: "attune", round }),
      ...(rolled.success ? [attune] : []),
      ...testChanges(rolled, card.actor),
    ];
  },
};

/** `conjures` is set when the attempt is made against the entity, and not by it. */
const SIDES = { rolled: TEST_RESULT, entity: REF, victim: REF, conjures: v.boolean() };
const STRUGGLE = v.object({ ...SIDES, round: v.string() });

/** The data of an attempt to possess someone, or to conjure an entity. */
export type Struggle = v.InferOutput<typeof STRUGGLE>;

/** An attempt to possess someone or to conjure an entity, which the other side may withstand. */
export const struggleCard: CardKind<Struggle> = {
  type: "rddStruggle",
  schema: STRUGGLE,
  situation: ({ data }) => settledSituation(data.rolled),
  view({ data: { rolled, entity, victim, conjures }, actor }) {
    const [view, other] = [rolledView(rolled, actor), conjures ? entity : victim];
    const defends = t("QUINTE.rdd.fight.defends", { name: other.name, difficulty: numeral(libreOf(rolled)) });
    const title = titleWithTargets(t(conjures ? "QUINTE.rdd.entity.conjuration" : "QUINTE.rdd.entity.possession"), [
      other,
    ]);
    return { ...view, title, notes: [...view.notes, ...(rolled.success ? [defends] : [])] };
  },
  changes: (card) => [
    ...actChanges(card, { kind: "struggle", round: card.data.round }),
    ...testChanges(card.data.rolled, card.actor),
  ],
  offers({ data: { rolled, entity, victim, conjures } }) {
    const [label, by] = [t("QUINTE.rdd.entity.withstand"), conjures ? entity : victim];
    return rolled.success ? [{ step: "withstand", label, by, ...call("withstand", {}) }] : [];
  },
};

const WITHSTANDING = v.object(SIDES);
type Withstanding = v.InferOutput<typeof WITHSTANDING>;

function planPoint(victim: RddActor, { entity, conjures }: Withstanding): Plan | Refusal {
  const id = holdKey(entity);
  const was = victim.possessions.find((each) => each.id === id);
  if (was && standingOf(was) === "conjured") return refuse("conjured", { name: entity.name });
  const points = clamp((was?.points ?? 0) + (conjures ? -1 : 1), { min: -POSSESSION_POINTS, max: POSSESSION_POINTS });
  const now = { id, uuid: entity.uuid, name: entity.name, points };
  const possessions = was
    ? victim.possessions.map((each) => (each === was ? now : each))
    : [...victim.possessions, now];
  return victim.ifDead() ?? { set: { possessions }, note: standingOf(now) };
}

function verdictOf(card: Card<Withstanding>): string {
  const { rolled, victim, conjures } = card.data;
  const note = card.applied("possession", victim.uuid)?.note;
  if (note === "possessed" || note === "conjured") return note;
  return rolled.success ? "withstood" : conjures ? "yields" : "gains";
}

/** The roll that withstands a possession or a conjuration. A failure gives the other side a point. */
export const withstandCard: CardKind<Withstanding> = {
  type: "rddWithstand",
  schema: WITHSTANDING,
  situation: ({ data }) => settledSituation(data.rolled, "resistance"),
  view(card) {
    const { rolled, entity, victim } = card.data;
    const view = rolledView(rolled, card.actor);
    const text = t(`QUINTE.rdd.entity.verdicts.${verdictOf(card)}`, { entity: entity.name, victim: victim.name });
    return { ...view, outcome: { ...view.outcome, text, detail: view.outcome.text } };
  },
  changes({ data, actor }) {
    const point = onActor(RddActor, {
      step: "possession",
      label: t("QUINTE.rdd.entity.possession"),
      target: data.victim,
      plan: (victim) => planPoint(victim, data),
    });
    return [...(data.rolled.success ? [] : [point]), ...testChanges(data.rolled, actor)];
  },
};
