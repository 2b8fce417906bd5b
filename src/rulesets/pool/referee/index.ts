import { scoresAt } from "../../../core/referee/scores.ts";
import type { Referee } from "../../../core/referee/contract.ts";
import { PoolCharacter, traitName } from "../models/character.ts";
import { amenders } from "./amenders.ts";

export const referee: Referee<PoolCharacter> = {
  of: PoolCharacter,
  amenders,
  harms: [
    { label: "QUINTE.core.harm.damage", plan: (target, amount) => target.planHealth(-amount) },
    { label: "QUINTE.core.harm.healing", heals: true, plan: (target, amount) => target.planHealth(amount) },
  ],
  lasting: ({ traits }) =>
    traits
      .filter(({ kind }) => kind === "benediction" || kind === "malediction")
      .map((trait) => ({ name: traitName(trait), path: `traits#${trait.id}` })),
  scores: (actor) => [
    ...scoresAt(actor, ["defence.physical", "defence.mental"]),
    ...actor.traits.map((trait) => ({ name: traitName(trait), path: `traits#${trait.id}.value` })),
  ],
};
