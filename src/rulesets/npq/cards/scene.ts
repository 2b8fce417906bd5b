import * as v from "valibot";
import type { CardKind } from "../../../core/cards/card.ts";
import { actorCost, poolCost } from "../../../core/cards/cost.ts";
import { MODIFIER } from "../../../core/cards/schemas.ts";
import { modifierLines, type CardView, type Line } from "../../../core/cards/view.ts";
import { numeral, plural, signed, t } from "../../../core/foundry/i18n.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { attributName, NpqCharacter } from "../models/character.ts";
import { scene } from "../models/shared-pools.ts";
import { ATTRIBUTS, type Attribut } from "../rules/character.ts";
import { call } from "./calls.ts";
import { onCharacter } from "./changes.ts";
import { withSecrets } from "./secrets.ts";
import { sumOfFaces, THROWN, thrownView } from "./thrown.ts";

const NEW_SCENE = v.object({
  id: v.string(),
  offered: v.array(v.picklist(ATTRIBUTS)),
  terrain: v.optional(v.string()),
  aspects: v.optional(v.array(v.object({ name: v.string(), score: v.number() }))),
});
const ASPECT = v.object({ id: v.string(), name: v.string(), score: v.number() });

const SHARES = v.object({ score: v.array(MODIFIER), attribut: v.array(MODIFIER) });

/** Holds what effects add to the initiative score and to the attribut de circonstance. */
export type InitiativeShares = v.InferOutput<typeof SHARES>;

/** Shows what each effect adds to the scores that give the initiative dice. */
export function shareLines(circonstance: Attribut, shares?: InitiativeShares): Line[] {
  return [
    ...modifierLines(shares?.score ?? [], t("QUINTE.npq.sheet.initiativeScore")),
    ...modifierLines(shares?.attribut ?? [], attributName(circonstance)),
  ];
}

const INITIATIVE = v.object({
  total: v.number(),
  thrown: THROWN,
  /** Null for a figurant. */
  character: v.nullable(
    v.object({
      scene: v.string(),
      circonstance: v.picklist(ATTRIBUTS),
      /** The attribut is not among those that the GM offered. */
      proposed: v.boolean(),
      sacrificed: v.array(ASPECT),
      modifier: v.number(),
      /** What effects add to the total. */
      effects: v.optional(v.array(MODIFIER)),
      shares: v.optional(SHARES),
      effort: v.number(),
      actions: v.number(),
      /** The dice of the protections. */
      ward: THROWN,
    }),
  ),
});

const ROUND = v.object({ event: v.picklist(["round", "opponent"]), ward: THROWN, refresh: v.boolean() });

/** Shows a new scene with its attributs de circonstance. With none on offer, it ends the scene. */
export const sceneCard: CardKind<v.InferOutput<typeof NEW_SCENE>> = {
  type: "npqScene",
  schema: NEW_SCENE,
  ends: () => [["scene", "npq"]],
  view: ({ data: { offered, terrain, aspects = [] } }) =>
    offered.length > 0
      ? {
          title: t("QUINTE.npq.scene.new"),
          subtitle: terrain,
          notes: aspects.map(({ name, score }) => `${name} ${signed(score)}D`),
          outcome: { text: offered.map(attributName).join(", "), tone: "neutral" },
        }
      : { title: t("QUINTE.npq.scene.ended") },
  changes: ({ data }) => [
    {
      ...poolCost(scene, {
        step: "scene",
        label: scene.name,
        plan: () => ({ set: { terrain: "", aspects: [], ...data } }),
      }),
      by: "gm",
    },
  ],
  offers({ data }) {
    const current = data.id === scene.state.id && data.offered.length > 0;
    return current ? [{ step: "initiative", label: t("QUINTE.npq.scene.roll"), ...call("joinScene", {}) }] : [];
  },
};

/** Shows an initiative roll. A character's also sets their effort and actions. */
export const initiativeCard: CardKind<v.InferOutput<typeof INITIATIVE>> = {
  type: "npqInitiative",
  schema: INITIATIVE,
  view(card) {
    const { total, thrown, character } = card.data;
    const view: CardView = {
      title: t("QUINTE.npq.fields.initiative"),
      outcome: { text: numeral(total), tone: "neutral" },
      dice: [...thrownView(thrown), ...thrownView(character?.ward ?? [], t("QUINTE.npq.fields.protection"))],
    };
    if (!character) return view;
    const { circonstance, proposed, modifier, effects = [], effort, actions } = character;
    const sacrificed = withSecrets(card, character.sacrificed);
    const lines: Line[] = modifierLines([...sacrificed.map(({ name, score }) => ({ name, value: score })), ...effects]);
    if (modifier !== 0) lines.push({ label: t("QUINTE.npq.scene.modifier"), value: signed(modifier) });
    const notes = [
      `${t("QUINTE.npq.roll.cost", { cost: effort })} · ${plural("QUINTE.npq.scene.actions", actions)}`,
      sacrificed.length > 0
        ? t("QUINTE.npq.scene.locked", { names: sacrificed.map(({ name }) => name).join(", ") })
        : "",
      proposed ? t("QUINTE.npq.scene.proposed") : "",
    ];
    return {
      ...view,
      subtitle: attributName(circonstance),
      notes: notes.filter(Boolean),
      lines: [...shareLines(circonstance, character.shares), ...lines],
    };
  },
  situation: ({ data: { character } }) => ({
    facts: character ? { roll: ["initiative"], score: [character.circonstance] } : {},
  }),
  changes({ actor, data: { total, character } }) {
    if (!character) return [];
    const { scene: id, circonstance, sacrificed, effort, actions, ward } = character;
    const options = { step: "initiative", label: t("QUINTE.npq.pools.scene"), applies: "roll" } as const;
    return [
      onCharacter(actor, options, (self) => {
        if (id !== scene.state.id) return refuse("sceneOver");
        const locked = self.inOpenScene ? self.sacrificed : [];
        const set = {
          "scene.id": id,
          "scene.circonstance": circonstance,
          "scene.initiative": total,
          "scene.sacrificed": [...new Set([...locked, ...sacrificed.map((each) => each.id)])],
          "scene.boost": 0,
          "scene.ward": sumOfFaces(ward),
        };
        return { set: { ...set, effort, actions } };
      }),
    ];
  },
};

/** Shows an aspect that is added to the initiative for one round. */
export const boostCard: CardKind<v.InferOutput<typeof ASPECT>> = {
  type: "npqBoost",
  schema: ASPECT,
  view: (card) => ({
    title: t("QUINTE.npq.scene.boost"),
    subtitle: withSecrets(card, [card.data])[0]?.name,
    outcome: { text: t("QUINTE.npq.scene.boosted", { score: card.data.score }), tone: "neutral" },
  }),
  changes: ({ actor, data }) => [
    actorCost(NpqCharacter, {
      step: "boost",
      label: t("QUINTE.npq.fields.initiative"),
      target: actor,
      plan: (self) => self.planBoost(data.score),
    }),
  ],
};

/** Shows a new round or a new opponent. Both may roll the protections' dice again, and a round ends a boost. */
export const roundCard: CardKind<v.InferOutput<typeof ROUND>> = {
  type: "npqRound",
  schema: ROUND,
  // With no combat tracker, this card is all that marks the character's turn.
  ends: ({ actor, data }) =>
    data.refresh
      ? [
          ["turnEnd", actor.uuid],
          ["turnStart", actor.uuid],
        ]
      : [],
  view: ({ data }) => ({
    title: t(`QUINTE.npq.scene.${data.event}`),
    dice: thrownView(data.ward, t("QUINTE.npq.fields.protection")),
  }),
  changes: ({ actor, data: { event, ward, refresh } }) => [
    actorCost(NpqCharacter, {
      step: "round",
      label: t("QUINTE.npq.pools.scene"),
      target: actor,
      plan: (self) => ({
        set: {
          ...(event === "round" && { "scene.boost": 0 }),
          ...(ward.length > 0 && { "scene.ward": sumOfFaces(ward) }),
          ...(refresh && { actions: self.actionsARound }),
        },
      }),
    }),
  ],
};
