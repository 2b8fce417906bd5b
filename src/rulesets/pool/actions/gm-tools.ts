import type { GmTools } from "../../../core/ruleset/gm-tools.ts";
import { PoolCharacter } from "../models/character.ts";
import { amenders } from "./amenders.ts";

/** Tells what a GM can amend, deal and time in this game. */
export const gmTools: GmTools<PoolCharacter> = {
  of: PoolCharacter,
  amenders,
  harms: [
    { label: "QUINTE.core.harm.damage", plan: (target, amount) => target.planHealth(-amount) },
    { label: "QUINTE.core.harm.healing", heals: true, plan: (target, amount) => target.planHealth(amount) },
  ],
  conditions: ({ traits }) =>
    traits
      .filter(({ kind }) => kind === "benediction" || kind === "malediction")
      .map((trait) => ({ name: trait.name, path: `items#${trait.item}` })),
};
