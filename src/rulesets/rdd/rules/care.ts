import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { WOUNDS, type Wound } from "./body.ts";
import type { Result } from "./test.ts";

/** Gives the difficulty of first aid, or of soins complets once a wound is treated. */
export function careDifficulty({ level, treated, botches }: Wound): number {
  return -WOUNDS[level].weight - (treated ? 0 : botches);
}

/** Adds a roll of first aid to a wound, which is treated once it has enough task points. */
export function firstAid(
  wound: Wound,
  { taskPoints, quality }: Pick<Result, "taskPoints" | "quality">,
): Wound | Refusal {
  if (wound.treated) return refuse("alreadyTreated");
  const aid = wound.aid + taskPoints;
  const botches = wound.botches + Number(quality === "echecTotal");
  return { ...wound, aid, botches, treated: aid >= WOUNDS[wound.level].weight };
}

/** Gives a treated wound the bonuses of soins complets and of a herb. */
export function fullCare(wound: Wound, { taskPoints }: Pick<Result, "taskPoints">, herb: number): Wound | Refusal {
  if (!wound.treated) return refuse("firstAidFirst");
  return { ...wound, care: Math.max(0, taskPoints), herb: Math.max(wound.herb, herb) };
}
