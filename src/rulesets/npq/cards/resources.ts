// Cards that spend or restore effort, fatigue and magic points.
import * as v from "valibot";
import type { CardKind } from "../../../core/cards/card.ts";
import { actorCost } from "../../../core/cards/cost.ts";
import { plural, t } from "../../../core/foundry/i18n.ts";
import { NpqCharacter } from "../models/character.ts";
import { discard, offerChoice } from "../rules/deck.ts";
import { castingCost, onCharacter, onDeck, settleOffers } from "./changes.ts";
import { facesOf, sumOfFaces, THROWN, thrownView } from "./thrown.ts";

const PUSH = v.object({ thrown: THROWN });
const CAST = v.object({ name: v.string(), level: v.number(), cost: v.number() });
const REST = v.object({
  long: v.boolean(),
  hours: v.number(),
  thrown: THROWN,
  /** The ids of the cards that the rest takes from the hand. */
  lost: v.array(v.string()),
  /** The player will pick one of those cards to keep. */
  keepsOne: v.optional(v.boolean()),
});

/** Shows the effort that a character gains for 1 fatigue. */
export const pushCard: CardKind<v.InferOutput<typeof PUSH>> = {
  type: "npqPush",
  schema: PUSH,
  view: ({ data }) => ({
    title: t("QUINTE.npq.push.title"),
    outcome: { text: `+${t("QUINTE.npq.roll.cost", { cost: sumOfFaces(data.thrown) })}`, tone: "neutral" },
    dice: thrownView(data.thrown),
  }),
  changes: ({ actor, data }) => [
    actorCost(NpqCharacter, {
      step: "push",
      label: t("QUINTE.npq.push.title"),
      target: actor,
      plan: (self) => self.planPush(sumOfFaces(data.thrown)),
    }),
  ],
};

/** Shows a spell that is cast, and takes its price. */
export const spellCard: CardKind<v.InferOutput<typeof CAST>> = {
  type: "npqSpell",
  schema: CAST,
  view: ({ data }) => ({ title: data.name, subtitle: t("QUINTE.npq.spell.tag", data) }),
  changes: ({ actor, data }) => [castingCost(actor, data.level)],
  situation: ({ data }) => ({ facts: {}, resistAt: data.level }),
};

/** Shows a short or a long rest. */
export const restCard: CardKind<v.InferOutput<typeof REST>> = {
  type: "npqRest",
  schema: REST,
  ends: ({ actor, data }) =>
    data.long
      ? [
          ["longRest", actor.uuid],
          ["day", actor.uuid],
        ]
      : [["rest", actor.uuid]],
  view: ({ data: { long, hours, thrown, lost, keepsOne = false } }) => ({
    title: t(long ? "QUINTE.npq.rest.long" : "QUINTE.npq.rest.short"),
    subtitle: hours > 0 ? `${hours} h` : "",
    dice: thrownView(thrown),
    notes: lost.length > 0 ? [plural("QUINTE.npq.rest.lost", lost.length - Number(keepsOne))] : [],
  }),
  changes({ actor, data: { long, thrown, lost, keepsOne } }) {
    const label = t("QUINTE.npq.rest.title");
    const loss = onDeck({ step: "loss", label }, (cards) =>
      (keepsOne ? offerChoice : discard)(cards, actor.uuid, lost),
    );
    return [
      onCharacter(actor, { step: "rest", label, applies: "roll", parts: lost.length > 0 ? [loss] : [] }, (self) =>
        self.planRest(long, facesOf(thrown)),
      ),
    ];
  },
  offers: (card) => (card.data.keepsOne ? settleOffers(card, "loss") : []),
};
