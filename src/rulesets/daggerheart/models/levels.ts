import type { Plan } from "../../../core/journal/ports.ts";
import { isRefusal, refuse, type Refusal } from "../../../core/rules/refusal.ts";
import { TRAITS } from "../rules/equipment.ts";
import { countOf, levelUp, NEW_EXPERIENCE, opensTier, type Advance } from "../rules/levels.ts";
import type { DaggerheartCharacter, LevelRecord } from "./character.ts";

/** Tells why a character cannot gain a level: they are gone, or their death move has yet to end. */
export function cannotLevelUp(actor: DaggerheartCharacter): Refusal | null {
  if (actor.fate === "blaze") return refuse("lastAction", { name: actor.ref.name });
  return actor.unconscious ? null : actor.cannotAct();
}

/** Gives a character's next level with these picks, or why they are not allowed. */
export function nextLevel(actor: DaggerheartCharacter, picks: readonly Advance[]): ReturnType<typeof levelUp> {
  const { level, levels: history } = actor;
  // An effect may end, so it never counts towards a limit.
  const [proficiency, hitPoints, stress] = [
    actor.baseOf("proficiency"),
    actor.baseOf("hitPoints.max"),
    actor.baseOf("stress.max"),
  ];
  return cannotLevelUp(actor) ?? levelUp({ level, proficiency, hitPoints, stress, history, picks });
}

/** Adds a level's gains, or with −1 takes them back. The Experience that a tier brings has the record's id. */
function shifted(
  actor: DaggerheartCharacter,
  record: LevelRecord,
  by: 1 | -1,
  experiences: DaggerheartCharacter["experiences"],
): Plan {
  const { picks, id } = record;
  const raised = (kind: Advance["kind"], name: string): number =>
    by * picks.filter((pick) => pick.kind === kind && pick.chosen.includes(name)).length;
  const set: Plan["set"] = {
    level: actor.level + by,
    proficiency: actor.proficiency + by * record.proficiency,
    evasion: actor.evasion + by * countOf(picks, "evasion"),
    experiences: experiences.map((each) => ({ ...each, value: each.value + raised("experiences", each.id) })),
    levels: by > 0 ? [...actor.levels, record] : actor.levels.filter((each) => each.id !== id),
  };
  for (const name of TRAITS) set[`traits.${name}`] = actor.traits[name] + raised("traits", name);
  for (const name of ["hitPoints", "stress"] as const) {
    const max = actor[name].max + by * countOf(picks, name);
    const value = name === "hitPoints" ? actor.marksWith(max) : Math.min(max, actor.stress.value);
    Object.assign(set, { [`${name}.max`]: max, [`${name}.value`]: value });
  }
  if (actor.fate === "standing" && by * countOf(picks, "hitPoints") > 0) set.fate = "none";
  return { set };
}

/** Plans a new level. `experience` names the Experience that a new tier brings. */
export function planLevelUp(actor: DaggerheartCharacter, record: LevelRecord, experience: string): Plan | Refusal {
  if (actor.level !== record.level - 1) return refuse("levelMoved");
  const next = nextLevel(actor, record.picks);
  if (isRefusal(next)) return next;
  const gained = opensTier(record.level) ? [{ id: record.id, name: experience, value: NEW_EXPERIENCE }] : [];
  return shifted(actor, record, 1, [...actor.experiences, ...gained]);
}

/** Plans to take back the last level. It reads the sheet's own record, since the journal may have dropped the entry. */
export function planLevelDown(actor: DaggerheartCharacter, id: string): Plan | Refusal {
  const record = actor.levels.at(-1);
  if (record?.id !== id || record.level !== actor.level) return refuse("levelMoved");
  return shifted(
    actor,
    record,
    -1,
    actor.experiences.filter((each) => each.id !== id),
  );
}
