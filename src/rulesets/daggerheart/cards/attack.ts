import * as v from "valibot";
import type { CardKind } from "../../../core/cards/card.ts";
import { MODIFIER } from "../../../core/cards/schemas.ts";
import { hitSentence } from "../../../core/cards/sentences.ts";
import { titleWithTargets, type CardView } from "../../../core/cards/view.ts";
import { diceFormula } from "../../../core/foundry/dice.ts";
import { numeral, t } from "../../../core/foundry/i18n.ts";
import { ATTACK_SIDES } from "../rules/duality.ts";
import { paymentChanges } from "./costs.ts";
import {
  againstText,
  defended,
  followUpOffers,
  hitNotes,
  ROLL_FOLLOW_UP,
  rollSituation,
  targetLines,
} from "./follow-up.ts";
import { FACES } from "./schemas.ts";
import { advantageLabel, bonusLines } from "./words.ts";

const ATTACK = v.object({
  ...ROLL_FOLLOW_UP.entries,
  roll: v.object({
    face: v.number(),
    advantageDie: v.nullish(v.number()),
    disadvantageDie: v.nullish(v.number()),
    modifier: v.number(),
    modifierDice: v.optional(FACES),
    difficulty: v.nullish(v.number()),
  }),
  bonuses: v.array(MODIFIER),
  /** The part of the roll's modifier that was typed in the dialog. */
  modifier: v.number(),
  modifierSides: v.number(),
  result: v.object({ ...ROLL_FOLLOW_UP.entries.result.entries, kept: v.number() }),
  reaction: v.boolean(),
});

/** The data of an adversary's roll card. */
export type Attack = v.InferOutput<typeof ATTACK>;

/** Words the outcome. The total would give the adversary's modifier away, so it shows only when there is no Difficulty. */
function outcome({ result: { total, success, critical }, reaction }: Attack): CardView["outcome"] {
  if (critical && !reaction) return { text: t("QUINTE.daggerheart.attack.critical"), tone: "critical" };
  if (success === null) return { text: `${t("QUINTE.daggerheart.roll.total")} ${numeral(total)}`, tone: "neutral" };
  const tone = success ? "success" : "failure";
  if (reaction) return { text: t(`QUINTE.daggerheart.outcomes.${tone}`), tone };
  return { text: t(success ? "QUINTE.daggerheart.attack.hit" : "QUINTE.daggerheart.attack.miss"), tone };
}

function diceOf({ roll, result, modifierSides }: Attack): CardView["dice"] {
  const second = roll.advantageDie ?? roll.disadvantageDie;
  const faces = second ? [roll.face, second] : [roll.face];
  const extra = (roll.modifierDice ?? []).map((face) => ({ face, sides: modifierSides }));
  return [
    {
      label: second ? advantageLabel(roll.advantageDie ? 1 : -1) : `d${ATTACK_SIDES}`,
      dice: faces.map((face, index) => ({ face, sides: ATTACK_SIDES, dropped: index !== faces.indexOf(result.kept) })),
    },
    ...(extra.length > 0
      ? [{ label: `+${diceFormula([{ count: extra.length, sides: modifierSides }])}`, dice: extra }]
      : []),
  ];
}

/** An adversary's d20: an attack or a reaction. */
export const attackCard: CardKind<Attack> = {
  type: "daggerheartAttack",
  schema: ATTACK,
  amendable: true,
  situation: (card) => rollSituation(card),
  view(card) {
    const [data, { actor }] = [defended(card), card];
    const { roll, bonuses, modifier, result, targets, name, reaction } = data;
    const total = {
      label: t("QUINTE.daggerheart.roll.total"),
      value: numeral(result.total),
      decides: result.success !== null,
    };
    const sum = [...bonusLines(bonuses, modifier), total];
    const plain = t(reaction ? "QUINTE.daggerheart.roll.reaction" : "QUINTE.daggerheart.attack.title");
    return {
      title: titleWithTargets(name?.trim() ? name : plain, targets),
      subtitle: againstText(data, roll.difficulty),
      sentence: hitSentence(actor, targets),
      outcome: outcome(data),
      dice: diceOf(data),
      notes: hitNotes(targets, true),
      lines: [...sum.map((line) => ({ ...line, secret: actor.uuid })), ...targetLines(targets)],
    };
  },
  changes: ({ actor, data }) => paymentChanges(actor, data.payment),
  offers: followUpOffers,
};
