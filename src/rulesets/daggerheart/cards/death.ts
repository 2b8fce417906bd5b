import * as v from "valibot";
import type { Card, CardKind } from "../../../core/cards/card.ts";
import { onActor, type CardChange } from "../../../core/cards/change.ts";
import type { Offer } from "../../../core/cards/offer.ts";
import type { Tone } from "../../../core/cards/view.ts";
import { percent, t } from "../../../core/foundry/i18n.ts";
import { modelAt, type Ref } from "../../../core/models/lookup.ts";
import { hash } from "../../../core/rules/hash.ts";
import { inOrder, isApplied } from "../../../core/rules/journal.ts";
import { refuse } from "../../../core/rules/refusal.ts";
import { journalledAt } from "../../../core/writes/journalled.ts";
import { DaggerheartCharacter } from "../models/character.ts";
import { companionOf } from "../models/companion.ts";
import { mayMake, planFate } from "../models/death.ts";
import {
  DEATH_MOVES,
  DEATH_OUTCOMES,
  deathOdds,
  riskSplits,
  type DeathMove,
  type DeathOutcome,
} from "../rules/death.ts";
import { call } from "./calls.ts";
import { dualityDice } from "./duality.ts";
import { FACES } from "./schemas.ts";

const TONES = {
  blaze: "critical",
  unconscious: "mixed",
  scar: "mixed",
  ends: "failure",
  stands: "success",
  restored: "critical",
  dies: "failure",
} satisfies Record<DeathOutcome, Tone>;

const DEATH = v.object({
  move: v.picklist(DEATH_MOVES),
  faces: FACES,
  level: v.number(),
  outcome: v.picklist(DEATH_OUTCOMES),
});

type Death = v.InferOutput<typeof DEATH>;

/** Lists the death moves that this user can make for a character, each with its odds. */
export function openMoves(actor: DaggerheartCharacter): { id: DeathMove; label: string; hint: string }[] {
  return DEATH_MOVES.filter((move) => mayMake(actor, move) && (move !== "deny" || game.user.isGM)).map((id) => {
    const { scar, dies } = deathOdds({ level: Math.max(1, actor.level) });
    const key = id === "avoid" && actor.hope.max <= 1 ? "lastSlot" : id;
    const hint = t(`QUINTE.daggerheart.death.hints.${key}`, { scar: percent(scar), dies: percent(dies) });
    return { id, label: t(`QUINTE.daggerheart.death.${id}`), hint };
  });
}

/** Words the button by which a fallen character's companion comes to their aid. Empty if it cannot. */
export function rescueLabel({ ref }: DaggerheartCharacter): string {
  const companion = companionOf(ref.uuid);
  return companion?.canRescue ? t("QUINTE.daggerheart.companion.rescue", { name: companion.ref.name }) : "";
}

/** Offers the death moves to each dying target, on the card that made them fall. Undoing that card withdraws them. */
export function deathOffers(card: Card, targets: readonly Ref[]): Offer[] {
  return targets.flatMap((by) => {
    const actor = modelAt(by.uuid, DaggerheartCharacter);
    if (!actor?.dying) return [];
    const lastHarm = inOrder(journalledAt(by.uuid)?.journal.entries ?? {}).findLast(
      ([, entry]) => isApplied(entry) && entry.changes.some(([path]) => path === "hitPoints.value" || path === "fate"),
    );
    if (lastHarm?.[1].card !== card.id) return [];
    const moves = openMoves(actor).map(({ id, label, hint }) => ({
      step: `death${hash(by.uuid)}`,
      id,
      label,
      hint: targets.length > 1 ? `${by.name} · ${hint}` : hint,
      by,
      ...call("deathMove", { move: id }),
    }));
    const label = rescueLabel(actor);
    return label ? [{ step: `rescue${hash(by.uuid)}`, label, by, ...call("rescue", {}) }, ...moves] : moves;
  });
}

function splitChange({ actor: target, data }: Card<Death>): CardChange {
  const splits = ({ asTarget: { hitPoints, stress } }: DaggerheartCharacter): ReturnType<typeof riskSplits> =>
    riskSplits({ amount: data.faces[0] ?? 1, hitPoints: hitPoints.value, stress: stress.value });
  return onActor(DaggerheartCharacter, {
    step: "split",
    label: t("QUINTE.daggerheart.death.split"),
    target,
    choices: (actor) =>
      splits(actor).map((each) => ({ id: String(each.hitPoints), label: t("QUINTE.daggerheart.death.clear", each) })),
    plan(actor, choice) {
      const split = splits(actor).find(({ hitPoints }) => String(hitPoints) === choice);
      return split && actor.fate === "standing" ? actor.planRecovery(split) : refuse("choiceGone");
    },
  });
}

/** A death move, with its outcome. */
export const deathCard: CardKind<Death> = {
  type: "daggerheartDeath",
  schema: DEATH,
  view: ({ data: { move, faces, outcome } }) => ({
    title: t(`QUINTE.daggerheart.death.${move}`),
    outcome: { text: t(`QUINTE.daggerheart.death.outcomes.${outcome}`), tone: TONES[outcome] },
    dice: faces.length > 0 ? [{ dice: dualityDice(faces) }] : [],
  }),
  changes: (card) => [
    onActor(DaggerheartCharacter, {
      step: "fate",
      label: t("QUINTE.daggerheart.death.title"),
      target: card.actor,
      applies: "roll",
      ...(card.data.move === "deny" ? { by: "gm" } : {}),
      plan: (actor) => (mayMake(actor, card.data.move) ? planFate(actor, card.data) : refuse("notDying")),
    }),
    ...(card.data.outcome === "stands" ? [splitChange(card)] : []),
  ],
  offers(card) {
    const { actor: by, data } = card;
    const actor = modelAt(by.uuid, DaggerheartCharacter);
    const scarred = (data.outcome === "scar" || data.outcome === "ends") && card.applied("fate", by.uuid);
    if (!scarred || !actor || actor.scarMeanings[actor.scars - 1]) return [];
    return [{ step: "scar", label: t("QUINTE.daggerheart.scar.write"), by, ...call("describeScar", {}) }];
  },
};
