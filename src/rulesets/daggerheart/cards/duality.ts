import * as v from "valibot";
import type { CardKind } from "../../../core/cards/card.ts";
import { onActor, type CardChange } from "../../../core/cards/change.ts";
import { MODIFIER, REF } from "../../../core/cards/schemas.ts";
import { hitSentence } from "../../../core/cards/sentences.ts";
import { titleWithTargets, type CardView, type DieView } from "../../../core/cards/view.ts";
import { numeral, t } from "../../../core/foundry/i18n.ts";
import type { Ref } from "../../../core/models/lookup.ts";
import { DaggerheartCharacter } from "../models/character.ts";
import { ADVANTAGE_SIDES, DUALITY_SIDES, type TestResult } from "../rules/duality.ts";
import { TRAITS } from "../rules/equipment.ts";
import { gmActsNext } from "../rules/scene.ts";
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
import { fearChanges, tickChanges } from "./pools.ts";
import { slayerOnes } from "../rules/slayer.ts";
import { FACES, TICKS } from "./schemas.ts";
import { advantageLabel, bonusLines, namesOf } from "./words.ts";

const DUALITY = v.object({
  ...ROLL_FOLLOW_UP.entries,
  trait: v.object({ id: v.picklist(TRAITS), value: v.number() }),
  bonuses: v.array(MODIFIER),
  /** The part of the roll's modifier that was typed in the dialog. */
  modifier: v.number(),
  roll: v.object({
    hope: v.number(),
    fear: v.number(),
    modifier: v.number(),
    difficulty: v.nullish(v.number()),
    advantageDie: v.nullish(v.number()),
    disadvantageDie: v.nullish(v.number()),
    helpDice: v.optional(FACES),
    reaction: v.optional(v.boolean()),
    hopeSides: v.optional(v.number()),
    swapped: v.optional(v.boolean()),
    asHope: v.optional(v.boolean()),
  }),
  result: v.object({
    ...ROLL_FOLLOW_UP.entries.result.entries,
    withHope: v.boolean(),
    hopeGained: v.number(),
    fearGained: v.number(),
    stressCleared: v.number(),
  }),
  /** Who gave each Help die. */
  helpers: v.optional(v.array(REF)),
  ticks: v.optional(TICKS),
  /** One of a Tag Team's two rolls, which counts for nothing by itself. */
  pending: v.optional(v.boolean()),
  /** The Tag Team that kept this roll. */
  team: v.optional(v.array(REF)),
  /** A Blaze of Glory's last action: a critical with no dice. */
  blaze: v.optional(v.boolean()),
});

/** The data of a duality roll's card. */
export type Duality = v.InferOutput<typeof DUALITY>;

/** Words the outcome of a duality roll. */
export function dualityOutcome({ result, roll, blaze }: Duality): NonNullable<CardView["outcome"]> {
  const { total, success, critical, withHope } = result;
  const detail = blaze ? "" : numeral(total);
  if (critical) return { text: t("QUINTE.daggerheart.outcomes.critical"), tone: "critical", detail };
  const side = roll.reaction ? "" : withHope ? "Hope" : "Fear";
  // With no Difficulty, the total is what the GM is waiting to hear.
  if (success === null)
    return { text: t(`QUINTE.daggerheart.outcomes.open${side}`, { total: detail }), tone: "neutral" };
  if (!success) return { text: t(`QUINTE.daggerheart.outcomes.failure${side}`), tone: "failure", detail };
  return { text: t(`QUINTE.daggerheart.outcomes.success${side}`), tone: side === "Fear" ? "mixed" : "success", detail };
}

/** Shows the Hope Die, then the Fear Die. */
export function dualityDice(faces: readonly number[], sides: readonly number[] = []): DieView[] {
  return faces.map((face, index) => ({
    face,
    sides: sides[index] ?? DUALITY_SIDES,
    tone: index === 0 ? "mixed" : "critical",
    mark: t(index === 0 ? "QUINTE.daggerheart.hope" : "QUINTE.daggerheart.pools.fear"),
  }));
}

function diceOf({ roll, helpers = [] }: Duality): CardView["dice"] {
  const { hope, fear, advantageDie, disadvantageDie, helpDice = [] } = roll;
  const extra = advantageDie ?? disadvantageDie;
  const own = extra ? [{ face: extra, sides: ADVANTAGE_SIDES, mark: advantageLabel(advantageDie ? 1 : -1) }] : [];
  const best = helpDice.indexOf(Math.max(...helpDice));
  const help = helpDice.map((face, index) => ({ face, sides: ADVANTAGE_SIDES, dropped: index !== best }));
  const { hopeSides = DUALITY_SIDES, swapped } = roll;
  const pair = swapped ? dualityDice([fear, hope], [DUALITY_SIDES, hopeSides]) : dualityDice([hope, fear], [hopeSides]);
  return [
    { dice: [...pair, ...own] },
    ...(help.length > 0 ? [{ label: t("QUINTE.daggerheart.help.from", { name: namesOf(helpers) }), dice: help }] : []),
  ];
}

function hopeChange(target: Ref, { hopeGained: hope, stressCleared: stress }: TestResult): CardChange {
  const label = t(stress > 0 ? "QUINTE.daggerheart.roll.criticalGain" : "QUINTE.daggerheart.roll.hopeGain");
  return onActor(DaggerheartCharacter, {
    step: "hope",
    label,
    target,
    applies: "roll",
    anyDifficulty: true,
    plan: (actor) => actor.planRecovery({ hope, stress }),
  });
}

function gains(actor: Ref, { result, team = [actor], ticks, blaze }: Duality): CardChange[] {
  if (blaze) {
    const label = t("QUINTE.daggerheart.death.blaze");
    return [
      onActor(DaggerheartCharacter, {
        step: "fate",
        label,
        target: actor,
        applies: "roll",
        plan: () => ({ set: { fate: "dead" } }),
      }),
    ];
  }
  return [
    ...(result.hopeGained > 0 ? team.map((member) => hopeChange(member, result)) : []),
    ...fearChanges(result.fearGained * team.length),
    ...tickChanges(ticks),
  ];
}

/** A character's roll, with the Hope, Fear and countdown steps that it gives. */
export const dualityCard: CardKind<Duality> = {
  type: "daggerheartDuality",
  schema: DUALITY,
  amendable: true,
  situation(card) {
    const { roll, result } = card.data;
    const side = roll.reaction ? [] : [result.withHope ? "withHope" : "withFear"];
    const [hopeFace, fearFace] = roll.swapped ? [roll.fear, roll.hope] : [roll.hope, roll.fear];
    return rollSituation(card, side, { hopeFace, fearFace, slayerOnes: slayerOnes(card.abilities) });
  },
  view(card) {
    const data = defended(card);
    const { trait, bonuses, modifier, roll, result, targets, team, pending, name = "" } = data;
    const traitName = t(`QUINTE.daggerheart.stats.${trait.id}`);
    const title = name || (data.strike ? t("QUINTE.daggerheart.attack.unarmed") : "");
    const passes = !roll.reaction && !pending && gmActsNext(result);
    const subtitle = [
      roll.reaction ? t("QUINTE.daggerheart.roll.reaction") : "",
      team ? namesOf(team) : title && traitName,
      againstText(data, roll.difficulty),
    ];
    return {
      title: titleWithTargets(team ? t("QUINTE.daggerheart.team.tag") : title || traitName, targets),
      subtitle: subtitle.filter(Boolean).join(" · "),
      sentence: data.strike && !pending ? hitSentence(card.actor, targets) : "",
      outcome: dualityOutcome(data),
      dice: data.blaze ? [] : diceOf(data),
      notes: [
        ...hitNotes(targets, !!data.strike && !pending),
        ...(pending ? [t("QUINTE.daggerheart.team.pending")] : []),
        ...(passes ? [t("QUINTE.daggerheart.scene.toGm")] : []),
      ],
      lines: [...bonusLines([{ name: traitName, value: trait.value }, ...bonuses], modifier), ...targetLines(targets)],
    };
  },
  changes: ({ actor, data }) => [...paymentChanges(actor, data.payment), ...(data.pending ? [] : gains(actor, data))],
  offers: (card) => (card.data.pending ? [] : followUpOffers(card)),
};
