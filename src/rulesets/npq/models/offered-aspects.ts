import { terrainAspects, type Aspect } from "./aspects.ts";
import type { NpqCharacter } from "./character.ts";

/** Lists the aspects and failles that a roll may take. */
export function offeredAspects(actor: NpqCharacter): Aspect[] {
  return [...actor.usableAspects, ...actor.failles, ...terrainAspects()];
}
