import * as v from "valibot";
import type { Card, CardKind } from "../../../core/cards/card.ts";
import type { CardChange } from "../../../core/cards/change.ts";
import { actorCost } from "../../../core/cards/cost.ts";
import { numeral, t } from "../../../core/foundry/i18n.ts";
import type { Plan } from "../../../core/journal/ports.ts";
import { RddActor } from "../models/actor.ts";
import { gripPatch } from "../models/hands.ts";
import type { DefenceOption } from "../rules/defences.ts";
import { PHASES } from "../rules/fight.ts";
import { shareLines } from "./roll.ts";
import { SHARES } from "./schemas.ts";

/** Counts an act against the round. Outside a fight there is nothing to count. */
export function actChanges(card: Card, act: DefenceOption["act"] | null): CardChange[] {
  if (!act?.round) return [];
  const plan = (actor: RddActor): Plan => actor.planAct({ ...act, id: card.id });
  const cost = actorCost(RddActor, { step: "act", label: t("QUINTE.rdd.fields.acts"), target: card.actor, plan });
  return [{ ...cost, undoLabel: t("QUINTE.rdd.fight.takeBack") }];
}

const MOVE = v.object({
  kind: v.picklist(["move", "run", "draw"]),
  round: v.string(),
  /** For a draw: 1 for each weapon that is drawn, and −1 for each that is stowed, by id. */
  grip: v.record(v.string(), v.number()),
});

/** The data of a manoeuvre's card. */
export type Move = v.InferOutput<typeof MOVE>;

/** A round spent moving, running or changing weapons. */
export const moveCard: CardKind<Move> = {
  type: "rddMove",
  schema: MOVE,
  view: ({ data }) => ({ title: t(`QUINTE.rdd.acts.${data.kind}`), notes: [t(`QUINTE.rdd.moves.${data.kind}`)] }),
  changes: ({ id, actor: target, data: { kind, round, grip } }) => [
    actorCost(RddActor, {
      step: "act",
      label: t("QUINTE.rdd.fields.acts"),
      target,
      plan: (actor) => ({
        set: {
          ...actor.planAct({ id, kind, round }).set,
          ...gripPatch(actor, grip),
        },
      }),
    }),
  ],
};

const INITIATIVE = v.object({ factor: v.number(), die: v.number(), phase: v.picklist(PHASES), shares: SHARES });

/** A roll for initiative. */
export const initiativeCard: CardKind<v.InferOutput<typeof INITIATIVE>> = {
  type: "rddInitiative",
  schema: INITIATIVE,
  view: ({ data: { factor, die, phase, shares }, actor }) => ({
    title: t("QUINTE.rdd.fight.initiative"),
    outcome: { text: numeral(factor + die), tone: "neutral", detail: t(`QUINTE.rdd.phases.${phase}`) },
    dice: [{ label: "d6", dice: [{ face: die, sides: 6 }] }],
    lines: shareLines(shares).map((line) => ({ ...line, secret: actor.uuid })),
  }),
};
