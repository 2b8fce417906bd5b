import type { Plan } from "../../../core/journal/ports.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { TRAITS } from "../rules/equipment.ts";
import { grown, levelUp, shrunk, type LevelInput, type Numbers } from "../rules/levels.ts";
import type { DaggerheartCharacter, LevelRecord } from "./character.ts";

/** Tells why a character cannot gain a level: they are gone, or their death move has yet to end. */
export function cannotLevelUp(actor: DaggerheartCharacter): Refusal | null {
  if (actor.fate === "blaze") return refuse("lastAction", { name: actor.ref.name });
  return actor.unconscious ? null : actor.cannotAct();
}

/** Gives the numbers that limit a character's advancements. An effect may end, so it never counts towards a limit. */
export function limitsOf(actor: DaggerheartCharacter): Omit<LevelInput, "history" | "picks"> {
  return {
    level: actor.level,
    proficiency: actor.baseOf("proficiency"),
    hitPoints: actor.baseOf("hitPoints.max"),
    stress: actor.baseOf("stress.max"),
  };
}

function numbersOf({
  level,
  proficiency,
  evasion,
  hitPoints,
  stress,
  traits,
  experiences,
}: DaggerheartCharacter): Numbers {
  return { level, proficiency, evasion, hitPoints: hitPoints.max, stress: stress.max, traits, experiences };
}

function planNumbers(actor: DaggerheartCharacter, numbers: Numbers, levels: LevelRecord[]): Plan {
  const { hitPoints, stress, traits, ...others } = numbers;
  const set: Plan["set"] = { ...others, levels };
  for (const name of TRAITS) set[`traits.${name}`] = traits[name];
  Object.assign(set, { "hitPoints.max": hitPoints, "hitPoints.value": actor.marksWith(hitPoints) });
  Object.assign(set, { "stress.max": stress, "stress.value": Math.min(stress, actor.stress.value) });
  if (actor.fate === "standing" && hitPoints > actor.hitPoints.max) set.fate = "none";
  return { set };
}

/** Plans a new level. `experience` names the Experience that a new tier brings. */
export function planLevelUp(actor: DaggerheartCharacter, record: LevelRecord, experience: string): Plan | Refusal {
  if (actor.level !== record.level - 1) return refuse("levelMoved");
  const next = cannotLevelUp(actor) ?? levelUp({ ...limitsOf(actor), history: actor.levels, picks: record.picks });
  if (isRefusal(next)) return next;
  return planNumbers(actor, grown(numbersOf(actor), record, experience), [...actor.levels, record]);
}

/** Plans to take back the last level. It reads the sheet's own record, since the journal may have dropped the entry. */
export function planLevelDown(actor: DaggerheartCharacter, id: string): Plan | Refusal {
  const record = actor.levels.at(-1);
  if (record?.id !== id || record.level !== actor.level) return refuse("levelMoved");
  return planNumbers(actor, shrunk(numbersOf(actor), record), actor.levels.slice(0, -1));
}
