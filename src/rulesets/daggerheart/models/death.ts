import type { Plan } from "../../../core/journal/ports.ts";
import { avoidDeath, type DeathMove, type DeathOutcome } from "../rules/death.ts";
import type { DaggerheartCharacter } from "./character.ts";

/** Tells whether a character can make a death move now. */
export function mayMake(actor: DaggerheartCharacter, move: DeathMove): boolean {
  return move === "end" ? actor.fate === "blaze" : actor.dying;
}

/** Plans what a death move leaves of a character. */
export function planFate(
  actor: DaggerheartCharacter,
  {
    move,
    faces: [face = 1],
    level,
    outcome,
  }: { move: DeathMove; faces: number[]; level: number; outcome: DeathOutcome },
): Plan {
  if (move === "avoid") {
    const after = avoidDeath({ face, level, hope: actor.hope.value, hopeMax: Math.max(0, actor.hope.max) });
    const hope = { "hope.max": after.hopeMax, "hope.value": after.hope };
    const fate = after.ends ? "retired" : "unconscious";
    return { set: { fate, scars: actor.scars + Number(after.scar), ...hope, ...actor.outOfBeastform() } };
  }
  if (outcome === "restored") return { set: { "hitPoints.value": 0, "stress.value": 0 } };
  return { set: { fate: outcome === "stands" ? "standing" : outcome === "blaze" ? "blaze" : "dead" } };
}
