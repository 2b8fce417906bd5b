import { integer, object } from "../../../core/rules/check.ts";
import { sum } from "../../../core/rules/track.ts";
import {
  comeDown,
  derivedOf,
  LEVELS,
  openWounds,
  UNITS,
  vitals,
  WOUNDS,
  woundsOf,
  type Body,
  type Level,
} from "./body.ts";
import { dice, type Script, type ScriptContext } from "./script.ts";
import { setting, type RddSettings } from "./settings.ts";

/** What a total reads as on the table of wounds. */
export type Severity = "none" | "eraflure" | Level;

/** Reads a total, after protection, on the table of wounds. */
export function wound(input: { total: number }): { wound: Severity } {
  const total = integer("total", object("input", input).total);
  if (total <= 10) return { wound: total <= 0 ? "none" : "eraflure" };
  return { wound: total <= 15 ? "legere" : total <= 19 ? "grave" : "critique" };
}

/** Finds an empty slot for a wound of one level. */
export function freeSlot(body: Body, level: Level): string | undefined {
  const slots = Array.from({ length: WOUNDS[level].slots }, (_, index) => `${level}${index + 1}`);
  return slots.find((slot) => !body.wounds.some(({ id }) => id === slot));
}

/** Gives the level that a wound takes once full slots have pushed it up. Null when it kills. */
function overflow(body: Body, level: Level): Level | null {
  return LEVELS.slice(LEVELS.indexOf(level)).find((each) => freeSlot(body, each)) ?? null;
}

/** Adds a wound, if its level has a slot left. */
export function addWound(draft: Body, level: Level, stamp: string, treated = false): void {
  const id = freeSlot(draft, level);
  if (id) draft.wounds.push({ id, stamp, level, days: 0, treated, aid: 0, botches: 0, care: 0, herb: 0 });
}

/** Adds XP to a characteristic or a skill. */
export function gainXp(draft: Body, id: string, points: number): void {
  draft.xp[id] = (draft.xp[id] ?? 0) + points;
}

/** Brings the stored loss down to the ceiling, so that PE do not come back by themselves when it rises. */
export function settle(draft: Body, settings: RddSettings): void {
  draft.peLost = derivedOf(draft).endurance - vitals(draft, settings).pe;
}

/** Counts the rounds between two jets de vie. */
function lifeInterval(body: Body): number {
  return openWounds(body, "critique") > 0 ? 1 : derivedOf(body).sc * UNITS.minute;
}

/** Adds fatigue, where it is counted. */
export function tire(draft: Body, points: number, settings: RddSettings): void {
  const most = 2 * derivedOf(draft).endurance;
  if (setting(settings, "fatigue") && !draft.entity)
    draft.fatigue = Math.max(draft.fatigue, Math.min(most, draft.fatigue + points));
}

/** Loses PE, then PV, with all that follows: fatigue, fainting, and PV in place of PE under a critique. */
export function lose(
  draft: Body,
  { pe = 0, pv = 0 },
  settings: RddSettings,
  before = vitals(draft, settings).pe,
): void {
  if (draft.entity) {
    if (draft.entity === "incarnee") draft.peLost = derivedOf(draft).endurance - Math.max(0, before - pe - pv);
    return;
  }
  const critical = woundsOf(draft, "critique").length > 0;
  draft.peLost = derivedOf(draft).endurance - Math.max(0, before - (critical ? 0 : pe));
  draft.pvLost += pv + (critical ? pe : 0);
  const after = vitals(draft, settings).pe;
  tire(draft, before - after, settings);
  if (before > 0 && after === 0 && !critical && (openWounds(draft, "grave") > 0 || setting(settings, "bookHealth"))) {
    draft.pvLost += 1;
    draft.respite = lifeInterval(draft) - 1;
  }
  settle(draft, settings);
  if (vitals(draft, settings).unconscious) comeDown(draft);
}

/** A blow after protection, with the dice that it may need. */
export interface Harm {
  total: number;
  lethal: boolean;
  /** A d4 for an éraflure. Else 2d6, of which a légère reads the first: it may yet overflow into a grave. */
  faces: number[];
  /** The d20 against being sonné. */
  stun?: number;
}

/** Tells whether a blow leaves a légère or worse. */
export function leavesWound(harm: Harm | undefined): boolean {
  return !!harm?.lethal && LEVELS.some((level) => level === wound(harm).wound);
}

/** Rolls the dice that a blow of this total needs. */
export function* rollHarm(total: number, lethal: boolean, settings: RddSettings): Script<Harm> {
  const level = wound({ total }).wound;
  if (level === "none" || level === "critique") return { total, lethal, faces: [] };
  const faces = yield* level === "eraflure" ? dice(1, 4) : dice(2, 6);
  return setting(settings, "stun") ? { total, lethal, faces, stun: yield 20 } : { total, lethal, faces };
}

function takeWound(draft: Body, level: Level, harm: Harm, stamp: string, settings: RddSettings): Level | null {
  const before = vitals(draft, settings).pe;
  const taken = overflow(draft, level);
  if (!taken) draft.killed = true;
  else addWound(draft, taken, stamp);
  if (taken === "critique") {
    draft.respite = 0;
    lose(draft, { pv: 4 + (level === "critique" ? harm.total - 20 : 0) }, settings, before);
  } else if (taken === "grave") lose(draft, { pe: sum(harm.faces), pv: 2 }, settings, before);
  else if (taken) lose(draft, { pe: harm.faces[0] }, settings, before);
  return taken;
}

/** Applies one blow: its wound, the PE and PV lost, and being sonné. */
export function takeHarm(draft: Body, harm: Harm, stamp: string, settings: RddSettings = {}): void {
  const level = wound(harm).wound;
  if (level === "none") return;
  const before = vitals(draft, settings).pe;
  if (harm.lethal && level !== "eraflure" && !draft.entity) takeWound(draft, level, harm, stamp, settings);
  else {
    const heavy = level === "grave" || level === "critique";
    lose(draft, { pe: level === "critique" ? before : heavy ? sum(harm.faces) : harm.faces[0] }, settings);
    if (draft.entity) return;
    if (heavy && setting(settings, "nonLethalWounds"))
      takeWound(draft, "legere", { ...harm, faces: [] }, stamp, settings);
  }
  const left = vitals(draft, settings).pe;
  if (harm.stun === undefined || before - left < 2 || left === 0) return;
  if (harm.stun === 1) gainXp(draft, "constitution", 1);
  else if (harm.stun > left || harm.stun === 20) draft.stunned = 2;
}

function* lifeRoll(draft: Body, { settings, log }: ScriptContext): Script {
  const face = yield 20;
  const { pv } = vitals(draft, settings);
  const book = setting(settings, "bookHealth");
  log.push({ code: face <= pv ? "lifeHeld" : "lifeLost", face, n: pv });
  draft.respite = lifeInterval(draft) * (book && face === 1 ? 20 : 1) - 1;
  if (face > pv) lose(draft, { pv: 1 }, settings);
  if (book && face === 20) draft.killed = true;
}

/** Plays one round of bleeding: PE while there are any, then jets de vie. */
export function* bleed(draft: Body, context: ScriptContext): Script {
  const { pe, bleeding } = vitals(draft, context.settings);
  if (!bleeding) return;
  if (pe > 0) lose(draft, { pe: openWounds(draft, "grave") }, context.settings);
  else if (draft.respite > 0) draft.respite -= 1;
  else yield* lifeRoll(draft, context);
}

/** Gives back PE or PV. Wounds still keep PE under their ceiling. */
export function regain(draft: Body, track: "pe" | "pv", amount: number, settings: RddSettings): void {
  settle(draft, settings);
  draft[`${track}Lost`] = Math.max(0, draft[`${track}Lost`] - amount);
  settle(draft, settings);
}
