import type { Card } from "../cards/card.ts";
import { applyStep } from "../cards/landing.ts";
import { stepsOf } from "../cards/steps.ts";
import { playedRulesets } from "../foundry/settings.ts";
import type { ActorModel } from "../models/actor.ts";
import { allRulesets } from "../registry.ts";
import type { Referee } from "./contract.ts";

export async function refereeOf(scope: string): Promise<Referee | undefined> {
  const ruleset = allRulesets().find(({ id }) => id === scope);
  return ruleset?.referee?.load();
}

/** The referees of the rulesets in play, by ruleset. */
export async function playedReferees(): Promise<Map<string, Referee>> {
  const loaded = await Promise.all(playedRulesets().map(async ({ id }) => [id, await refereeOf(id)] as const));
  return new Map(loaded.flatMap(([id, referee]) => (referee ? [[id, referee] as const] : [])));
}

/** Undefined for an actor that cannot be harmed, such as a house, or whose ruleset is off. */
export function refereeFor(referees: ReadonlyMap<string, Referee>, actor: ActorModel): Referee | undefined {
  const referee = referees.get(actor.scope);
  return referee && actor instanceof referee.of ? referee : undefined;
}

/** Lands what a card offers, but for what leaves its target a choice. */
export async function landAll(card: Card | null): Promise<void> {
  const open = (card ? stepsOf(card) : []).filter(({ entry, idle }) => !entry && !idle);
  for (const step of open) if (step.effect.choices().length === 0) await applyStep(step);
}
