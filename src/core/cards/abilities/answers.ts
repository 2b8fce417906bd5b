// What the abilities of a card's target do to it. A ruleset reads this where it judges a hit or plans damage.
import { ActorModel } from "../../models/actor.ts";
import { modelAt, type Ref } from "../../models/lookup.ts";
import type { Played } from "../../models/played.ts";
import { adjustmentsOf, type Adjustment } from "../../rules/abilities/adjustments.ts";
import { adjustsNow, applying, type Applying, type Circumstances, type Facts } from "../../rules/abilities/applies.ts";
import { diceOf, isFree, play, type Play } from "../../rules/abilities/play.ts";
import { isRefusal } from "../../rules/refusal.ts";
import type { Card } from "../card.ts";
import { costStepsOf } from "../steps.ts";
import { abilityCard } from "./card.ts";
import { abilityRulesOf } from "./rules.ts";
import type { CardSituation } from "../situation.ts";

/** Names the step at which an actor answers a card with one ability, for one subject. */
export function answerStep(stage: string, key: string): string {
  return `${stage}-${key}`;
}

/** Lists the abilities of a target that hinder a roll, and need no word from their owner. */
export function standingDefences(target: ActorModel, attacker: ActorModel | null, facts: Facts): Played[] {
  const words = abilityRulesOf(target.scope);
  if (!words) return [];
  const now = (): Circumstances => target.abilities.circumstances({ ...facts, item: [] }, attacker ? [attacker] : []);
  return applying(target.abilities.held, { stage: "targeted" }, now, words).flatMap(({ held, outcomes, sure }) => {
    const made = sure && outcomes.every(adjustsNow) && play(held, outcomes, { scores: target.abilities.scores, words });
    return !made || isRefusal(made) || made.cost || made.counts ? [] : { ...made, owner: target.ref };
  });
}

/** Gives the use of an ability that needs no word from its owner: it is always on, is free and throws no dice. */
export function automaticPlay(
  owner: ActorModel,
  { held, outcomes, sure }: Applying,
  { scores }: Circumstances,
): Play | null {
  const words = abilityRulesOf(owner.scope);
  const adjusts = outcomes.filter(({ kind }) => kind === "adjust");
  const played = sure && words && adjusts.length === outcomes.length ? play(held, outcomes, { scores, words }) : null;
  if (!words || !played || isRefusal(played)) return null;
  return isFree(played) && played.landings.every((landing) => diceOf(landing, words).length === 0) ? played : null;
}

/** Lists the adjustments that abilities have made in answer to a card, for one of its targets. Those unpaid do not count. */
export function answeredOn(card: Card, stage: "targeted" | "damage", target: Ref): Adjustment[] {
  return card.replies().flatMap((reply) => {
    if (!reply.is(abilityCard) || !reply.source.link?.step.startsWith(answerStep(stage, ""))) return [];
    const plays = reply.abilities.filter(({ subject }) => subject?.uuid === target.uuid);
    return plays.length === 0 || costStepsOf(reply).some(({ unpaid }) => unpaid) ? [] : plays.flatMap(adjustmentsOf);
  });
}

/**
 * Lists all that changes the damage that a card deals to a target: the answers to it, and the target's abilities that
 * are always on. `situation` holds the damage's facts and numbers.
 */
export function damageAdjustments(
  card: Card,
  target: Ref,
  situation: Pick<CardSituation, "facts" | "numbers">,
): Adjustment[] {
  const [actor, words] = [modelAt(target.uuid, ActorModel), abilityRulesOf(card.scope)];
  const answered = answeredOn(card, "damage", target);
  if (!actor || !words) return answered;
  const attacker = modelAt(card.actor.uuid, ActorModel);
  const now = (): Circumstances =>
    actor.abilities.circumstances(situation.facts, attacker ? [attacker] : [], situation.numbers);
  const own = applying(actor.abilities.held, { stage: "damage" }, now, words);
  return [...own.flatMap((each) => automaticPlay(actor, each, now()) ?? []).flatMap(adjustmentsOf), ...answered];
}
