// Meditation, and the signes draconiques that it brings.
import { refuse, type Refusal } from "../../../../core/rules/refusal.ts";
import type { Body } from "../body.ts";
import { freeId, type Signe } from "../dreamer.ts";
import { gainXp, tire } from "../health.ts";
import type { Skill } from "../skills.ts";
import type { Quality } from "../test.ts";
import { terrainOf, type Terrain } from "../tmr.ts";
import { here } from "./land.ts";
import type { VisitContext } from "./spending.ts";
import { notFree } from "./travel.ts";

/** What a meditation asks for. Each condition that is not met gives −2. */
export const OBSERVANCES = ["hour", "purification", "dress", "bearing"] as const;

const SIGNE_DIFFICULTY: Partial<Record<Quality, number>> = { normale: -7, significative: -3, particuliere: 0 };
const SIGNE_XP: Partial<Record<Quality, number>> = { normale: 3, significative: 5, particuliere: 10 };
const MEDITATION_FATIGUE = 2;

/** Gives the malus of a meditation for which only these conditions are met. */
export function meditationMalus(met: readonly string[]): number {
  return 0 - 2 * OBSERVANCES.filter((each) => !met.includes(each)).length;
}

/** Tells why a dreamer cannot meditate: they are in the TMR, or the last meditation's signe still waits. */
export function meditationRefusal({ tmr, signes }: Body): Refusal | null {
  return tmr.pace ? refuse("alreadyUp") : signes.some(({ lasting }) => !lasting) ? refuse("signeWaits") : null;
}

/** Ends a meditation. A success leaves a signe, which is the easier to read the better the roll. */
export function meditate(draft: Body, terrain: Terrain, quality: Quality, visit: VisitContext): Refusal | null {
  const refusal = meditationRefusal(draft);
  if (refusal) return refusal;
  const difficulty = SIGNE_DIFFICULTY[quality];
  tire(draft, MEDITATION_FATIGUE, visit.settings);
  if (difficulty === undefined) visit.log.push({ code: "noSigne" });
  else {
    draft.signes.push({ id: freeId(draft.signes), terrain, difficulty, lasting: false });
    visit.log.push({ code: "signe", word: `terrains.${terrain}`, n: difficulty });
  }
  return null;
}

/** Lists the signes that can be read where the demi-rêve stands. */
export function signesHere(body: Body): Signe[] {
  return body.signes.filter(({ terrain }) => terrain === terrainOf(here(body)));
}

/** Tells why a signe cannot be read now. */
export function readingRefusal(body: Body, id: string, visit: VisitContext): Refusal | null {
  return notFree(body, visit) ?? (signesHere(body).some((each) => each.id === id) ? null : refuse("noSigne"));
}

/** Reads a signe, which is then gone. A success gives XP in the voie that read it. */
export function readSigne(
  draft: Body,
  { id, voie }: { id: string; voie: Skill },
  quality: Quality,
  visit: VisitContext,
): Refusal | null {
  const refusal = readingRefusal(draft, id, visit);
  if (refusal) return refusal;
  const xp = SIGNE_XP[quality] ?? 0;
  draft.signes = draft.signes.filter((each) => each.id !== id);
  if (xp > 0) gainXp(draft, voie, xp);
  visit.log.push(xp > 0 ? { code: "signeRead", n: xp } : { code: "signeLost" });
  return null;
}
