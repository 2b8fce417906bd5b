import type { Card } from "../../../core/cards/card.ts";
import { original, withExtensions } from "../../../core/cards/chain.ts";
import { same } from "../../../core/rules/paths.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { sum } from "../../../core/rules/track.ts";
import type { AmendableNumbers, AmendedNumbers, Amender } from "../../../core/ruleset/gm-tools.ts";
import { attackCard, type Attack } from "../cards/attack.ts";
import { damageCard, type Damage } from "../cards/damage.ts";
import { dualityCard, type Duality } from "../cards/duality.ts";
import type { RollFollowUp } from "../cards/follow-up.ts";
import { healingCard, type Healed } from "../cards/healing.ts";
import { settings, ticksFor } from "../models/settings.ts";
import { attack } from "../rules/adversary.ts";
import { withTotal } from "../rules/damage.ts";
import { test } from "../rules/duality.ts";
import { judgeHits } from "../rules/hits.ts";

type Roll = Duality | Attack;

function amendableNumbers({ data: { modifier, roll, targets, secret = "" } }: Card<Roll>): AmendableNumbers {
  const easiest = targets.find(({ value }) => value === roll.difficulty);
  return {
    modifier: { value: modifier },
    difficulty: { value: roll.difficulty ?? null, min: 0, secret: easiest?.uuid ?? secret },
  };
}

/** Judges a roll again. With several targets the GM sets the easiest one's number, and the others move by as much. */
function rejudged<D extends Roll>(data: D, moved: AmendedNumbers, judge: (roll: D["roll"]) => D["result"]): D {
  const { modifier = data.modifier, difficulty = data.roll.difficulty } = moved;
  const roll = { ...data.roll, difficulty, modifier: data.roll.modifier + modifier - data.modifier };
  const result = judge(roll);
  const shift = (difficulty ?? 0) - (data.roll.difficulty ?? 0);
  const targets = judgeHits(
    data.targets.map((target) => ({ ...target, value: target.value + shift })),
    result,
  );
  return { ...data, modifier, roll, result, targets };
}

/** Refuses to amend a reaction once the damage that depends on it has been applied. */
export function alreadyCounted(card: Card): Refusal | null {
  const { parent } = original(card);
  return parent?.is(damageCard) && parent.applied("damage", card.actor.uuid) ? refuse("undoDamageFirst") : null;
}

function keeps(_step: string, before: RollFollowUp, after: RollFollowUp): boolean {
  const hits = ({ targets }: RollFollowUp): boolean[] => targets.map(({ hit }) => hit);
  return after.result.success !== false && same(hits(before), hits(after));
}

const duality: Amender<Duality> = {
  kind: dualityCard,
  numbers: (card) => (card.data.blaze ? {} : amendableNumbers(card)),
  amend(card, moved) {
    const next = rejudged(card.data, moved, (roll) => test(roll, settings.get()));
    const unmoved = next.roll.reaction === true || next.result.success === card.data.result.success;
    return alreadyCounted(card) ?? (unmoved ? next : { ...next, ticks: ticksFor(next.result, card.data.ticks) });
  },
  // Hope and Fear come from the dice alone.
  settles: (step, before, after) => step !== "countdowns" || same(before.ticks, after.ticks),
  keeps,
};

const adversary: Amender<Attack> = {
  kind: attackCard,
  numbers: amendableNumbers,
  amend: (card, moved) => alreadyCounted(card) ?? rejudged(card.data, moved, attack),
  keeps,
};

const amountOf = ({ blow }: Damage): number => sum(blow.hits.map(({ amount }) => amount));

const damage: Amender<Damage> = {
  kind: damageCard,
  numbers: ({ data }) =>
    data.blow.hits.length > 0 ? { damage: { value: amountOf(data), min: 0, max: 9999, secret: "" } } : {},
  amend(card, { damage: total = 0 }) {
    const { blow } = card.data;
    const hits = withTotal(blow.hits, total);
    return { ...card.data, blow: { ...blow, hits }, targets: withExtensions(card) };
  },
  keeps: (step) => ["save", "resist"].some((start) => step.startsWith(start)) || step === "healing",
};

const healing: Amender<Healed> = {
  kind: healingCard,
  numbers: ({ data }) => ({ damage: { value: data.amount, label: "QUINTE.core.harm.amount", min: 0, secret: "" } }),
  amend: ({ data }, { damage: amount = data.amount }) => ({ ...data, amount }),
};

/** How a GM amends each kind of roll. */
export const amenders: Amender[] = [duality, adversary, damage, healing];
