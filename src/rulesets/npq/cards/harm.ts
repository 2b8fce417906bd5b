import * as v from "valibot";
import { situationOf } from "../../../core/cards/abilities/reach.ts";
import type { Card, CardKind } from "../../../core/cards/card.ts";
import { adjustOffer, type Offer } from "../../../core/cards/offer.ts";
import { REF } from "../../../core/cards/schemas.ts";
import { attackSentence, damageSentence } from "../../../core/cards/sentences.ts";
import type { CardSituation } from "../../../core/cards/situation.ts";
import { titleWithTargets } from "../../../core/cards/view.ts";
import { plural, t } from "../../../core/foundry/i18n.ts";
import { modelAt } from "../../../core/models/lookup.ts";
import { adding } from "../../../core/writes/owned.ts";
import { DURATIONS, newAspect } from "../models/aspects.ts";
import { NpqCharacter } from "../models/character.ts";
import { ASPECT_KINDS } from "../models/schemas.ts";
import { RATINGS } from "../rules/harm.ts";
import { WOUND_CHANGES } from "../rules/wounds.ts";
import { call } from "./calls.ts";
import { characterOf, damageChange, onCharacter, worseningOffers } from "./changes.ts";
import { diceText } from "./rolled.ts";

const THREAT = v.object({
  rating: v.picklist(RATINGS),
  talent: v.string(),
  difficulty: v.number(),
  targets: v.array(REF),
  /** Set when the figurant resists an ability of this difficulté, and attacks nobody. */
  resists: v.optional(v.number()),
});
const DAMAGE = v.object({ damage: v.number() });
const SCORED = { id: v.string(), name: v.string(), score: v.number() };
const WOUND = v.object({ ...SCORED, change: v.picklist(WOUND_CHANGES), permanent: v.boolean() });
const CRITICAL = v.object({
  aspect: v.nullable(
    v.object({ ...SCORED, kind: v.picklist(ASPECT_KINDS), until: v.optional(v.picklist(Object.values(DURATIONS))) }),
  ),
  edge: v.number(),
});

/** Holds what a figurant's attack stores. */
export type Threat = v.InferOutput<typeof THREAT>;

function threatSituation(card: Card<Threat>): CardSituation {
  const { difficulty, targets, resists } = card.data;
  // A tie goes to the character, as it does on a roll.
  if (resists !== undefined) return { facts: {}, success: difficulty > resists };
  const aimed = targets.map((target, index) => {
    const defence = card.reply(`defend${index}`)?.latest();
    const held = defence?.header.readable ? situationOf(defence).success : null;
    return { ...target, hit: typeof held === "boolean" ? !held : null, settled: !!defence };
  });
  return { facts: { roll: ["threat"] }, success: true, targets: aimed, resistAt: difficulty };
}

/** Shows the rating that a figurant brings. For an attack, it offers each target a defence roll. */
export const threatCard: CardKind<Threat> = {
  type: "npqThreat",
  schema: THREAT,
  situation: threatSituation,
  view: ({ actor, data: { rating, talent, difficulty, targets, resists } }) => ({
    title:
      resists === undefined
        ? titleWithTargets(talent || t("QUINTE.npq.purposes.attack"), targets)
        : t("QUINTE.core.abilities.resist"),
    sentence: attackSentence(actor, targets),
    ...(resists !== undefined && {
      notes: [t(`QUINTE.core.abilities.${difficulty > resists ? "resists" : "yields"}`, { name: actor.name })],
    }),
    lines: [
      {
        label: t(`QUINTE.npq.ratings.${rating}`),
        value: t("QUINTE.npq.roll.atDifficulty", { difficulty }),
        secret: actor.uuid,
        decides: true,
      },
    ],
  }),
  offers: (card) =>
    card.data.targets.flatMap((target, index) => {
      const defence: Offer = {
        step: `defend${index}`,
        label: t("QUINTE.npq.purposes.defence"),
        hint: target.name,
        by: target,
        refusal: modelAt(target.uuid, NpqCharacter)?.cannotAct(),
        atOnce: true,
        ...call("defend", { step: `defend${index}` }),
      };
      return [defence, ...adjustOffer(defence, t("QUINTE.npq.harm.adjust", { name: target.name }))];
    }),
};

/** Shows damage that is taken with no roll. */
export const damageCard: CardKind<v.InferOutput<typeof DAMAGE>> = {
  type: "npqDamage",
  schema: DAMAGE,
  view: ({ actor, data }) => ({
    title: t("QUINTE.npq.harm.title"),
    sentence: damageSentence(null, [actor], plural("QUINTE.npq.harm.amount", data.damage)),
  }),
  situation: ({ actor, data }) => ({ facts: {}, harms: [{ step: "damage", target: actor }], numbers: data }),
  changes(card) {
    // The damage waits for a character who could lessen it.
    const waits = characterOf(card)?.abilities.held.some(({ ability }) => ability.when === "damage");
    return [damageChange(card, card.data.damage, waits ? "click" : "roll")];
  },
  offers: (card) => worseningOffers(card),
};

/** Shows a change to a wound. The GM decides these, so a player's card waits for a GM's click. */
export const woundCard: CardKind<v.InferOutput<typeof WOUND>> = {
  type: "npqWound",
  schema: WOUND,
  view: ({ data }) => ({ title: t(`QUINTE.npq.care.${data.change}`), subtitle: data.name }),
  changes: ({ actor, data }) => [
    onCharacter(actor, { step: "wound", label: t("QUINTE.npq.kinds.blessure"), applies: "roll", by: "gm" }, (self) =>
      self.planWound(data),
    ),
  ],
};

/** Shows what the GM picked for a critical: an aspect, a faille, or dice on the next roll. */
export const criticalCard: CardKind<v.InferOutput<typeof CRITICAL>> = {
  type: "npqCritical",
  schema: CRITICAL,
  view: ({ data: { aspect, edge } }) => ({
    title: t("QUINTE.npq.critical.pick"),
    subtitle: aspect ? `${aspect.name} (${aspect.score}D)` : `${t("QUINTE.npq.fields.edge")} ${diceText(edge)}`,
    notes: aspect?.until ? [t(`QUINTE.core.timers.until.${aspect.until}`)] : [],
  }),
  changes: ({ actor, data: { aspect, edge } }) => [
    onCharacter(
      actor,
      { step: "critical", label: t("QUINTE.npq.critical.pick"), applies: "roll", by: "gm" },
      (self) => ({
        set: aspect ? adding([newAspect(aspect)]) : { edge: self.edge + edge },
      }),
    ),
  ],
};
