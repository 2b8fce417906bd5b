import { Adversary } from "../models/adversary.ts";
import { Character } from "../models/character.ts";
import type { Creature } from "../models/creature.ts";
import { rollAttack } from "./attack.ts";
import type { Start } from "./duality-plan.ts";
import { rollDuality } from "./duality.ts";

export async function rollReaction(actor: Creature, start: Start): Promise<void> {
  if (actor instanceof Character) await rollDuality(actor, { ...start, reaction: true });
  else if (actor instanceof Adversary) await rollAttack(actor, { ...start, reaction: true });
}
