import type { Card } from "../../../core/cards/card.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import type { DaggerheartActionArgs } from "../cards/calls.ts";
import type { Damage } from "../cards/damage.ts";
import { DaggerheartAdversary } from "../models/adversary.ts";
import { DaggerheartCharacter } from "../models/character.ts";
import type { DaggerheartCreature } from "../models/creature.ts";
import { rollAttack } from "./attack.ts";
import { rollDuality, type DualitySetup } from "./duality.ts";

/** Rolls the reaction that a damage card allows. It counts only until that damage is applied. */
export function reactToDamage(
  actor: DaggerheartCreature,
  card: Card<Damage>,
  { step }: DaggerheartActionArgs["reactToDamage"],
  { quick }: ActionContext,
): Promise<Card | null> {
  const closed = (): Refusal | null => (card.applied("damage", actor.ref.uuid) ? refuse("damageTaken") : null);
  return rollReaction(actor, { ...card.data.save, traitLocked: true, closed, quick, link: card.answer(step) });
}

/** Rolls a reaction: a character's Duality Dice, or an adversary's d20. */
export async function rollReaction(actor: DaggerheartCreature, setup: DualitySetup): Promise<Card | null> {
  if (actor instanceof DaggerheartCharacter) return rollDuality(actor, { ...setup, reaction: true });
  if (actor instanceof DaggerheartAdversary) return rollAttack(actor, { ...setup, reaction: true });
  return notifyRefusal(refuse("companionRoll", { name: actor.ref.name }), "daggerheart");
}
