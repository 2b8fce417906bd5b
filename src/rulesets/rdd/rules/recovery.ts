import { conform, field } from "../../../core/rules/schema.ts";
import {
  comeDown,
  currentReve,
  derivedOf,
  ILL,
  LEVELS,
  UNITS,
  vitals,
  WOUNDS,
  woundsOf,
  type Body,
  type Ill,
  type Wound,
} from "./body.ts";
import { sleepOff } from "./character.ts";
import { shareXp, stressToXp } from "./experience.ts";
import { addWound, bleed, freeSlot, gainXp, lose, settle } from "./health.ts";
import { ageMarks, markWith } from "./marks.ts";
import { check, type LogEntry, type Script, type ScriptContext } from "./script.ts";
import { setting } from "./settings.ts";
import { regainReve } from "./slumber.ts";
import type { Result } from "./test.ts";

/** An illness with a short period could ask for thousands of dice. Past this many, time stops and says so. */
const MOST_ROLLS = 100;

/** Tells whether a stretch of time has asked for as many dice as one card should hold. */
export function isLogFull({ log }: ScriptContext): boolean {
  return log.length >= MOST_ROLLS;
}

/** Rolls Constitution within a script, and gives its XP. */
export function* endure(draft: Body, context: ScriptContext, what: LogEntry, adjustment: number): Script<Result> {
  const attempt = { characteristic: draft.carac.constitution, adjustment: adjustment + draft.testBonus };
  const result = yield* check(context, what, attempt);
  if (result.experience > 0 && !markWith(draft, "desire"))
    gainXp(draft, "constitution", shareXp(result.experience, false).carac);
  return result;
}

function periodOf({ period, unit }: Ill): number {
  return Math.max(1, period) * UNITS[unit];
}

function* fightIll(draft: Body, ill: Ill, context: ScriptContext): Script {
  const named = { name: ill.name, ...(ill.veiled && { veiled: true }) };
  const result = yield* endure(draft, context, { code: "ill", ...named }, ill.remedy - ill.malignite);
  ill.points = Math.max(0, ill.points + result.taskPoints);
  if (!result.success) lose(draft, { [ill.harms]: ill.damage }, context.settings);
  if (ill.points < ill.malignite) return;
  draft.ills = draft.ills.filter((each) => each !== ill);
  context.log.push({ code: "cured", ...named });
}

/** Counts the rounds until the next roll against an illness. Infinity for someone who has none. */
export function untilIllRoll({ ills }: Body): number {
  return Math.min(...ills.map((ill) => Math.max(1, periodOf(ill) - ill.elapsed)));
}

/** Counts down a potion's sleep. The sleeper wakes at its end, unless they have no rêve left. */
function sleepOn(draft: Body, rounds: number): void {
  if (draft.forcedSleep === 0) return;
  draft.forcedSleep = Math.max(0, draft.forcedSleep - rounds);
  if (draft.forcedSleep === 0 && currentReve(draft) > 0)
    draft.states = draft.states.filter((state) => state !== "asleep");
}

/** Lets a potion's sleep and illnesses run for some rounds, with a roll for each period of an illness that ends. */
export function* sicken(draft: Body, rounds: number, context: ScriptContext): Script {
  sleepOn(draft, rounds);
  for (const ill of [...draft.ills]) {
    const period = periodOf(ill);
    const goesOn = (): boolean =>
      draft.ills.includes(ill) && !isLogFull(context) && !vitals(draft, context.settings).dead;
    ill.elapsed += rounds;
    for (; ill.elapsed >= period && goesOn(); ill.elapsed -= period) {
      yield* fightIll(draft, ill, context);
    }
    ill.elapsed %= period;
  }
}

/** Plays one round of bleeding and illness. */
export function* passRound(draft: Body, context: ScriptContext): Script {
  draft.stunned = Math.max(0, draft.stunned - 1);
  draft.shaken = Math.max(0, draft.shaken - 1);
  yield* bleed(draft, context);
  yield* sicken(draft, 1, context);
}

/** Ends a rest: PE come back, and a sleeper wakes unless a potion holds them. */
export function catchBreath(draft: Body, { settings }: ScriptContext): void {
  if (vitals(draft, settings).dead) return;
  comeDown(draft);
  Object.assign(draft, {
    peLost: 0,
    stunned: 0,
    shaken: 0,
    states: draft.states.filter((state) => state !== "asleep" || draft.forcedSleep > 0),
  });
  settle(draft, settings);
}

/** Lowers fatigue, but never below the missing PE. */
export function easeFatigue(draft: Body, to: number): void {
  draft.fatigue = Math.min(draft.fatigue, Math.max(to, draft.peLost));
}

/** Ends an hour of sleep. Gives true if a Rêve de Dragon wakes the sleeper. */
export function* sleepHour(draft: Body, context: ScriptContext): Script<boolean> {
  catchBreath(draft, context);
  if (markWith(draft, "insomnia")) return false;
  easeFatigue(draft, sleepOff(derivedOf(draft).endurance, draft.fatigue));
  if (draft.marchFatigue > 0) draft.marchFatigue = sleepOff(derivedOf(draft).endurance, draft.marchFatigue);
  return yield* regainReve(draft, context);
}

/** Gives the disease of a wound that has festered. One who has it already gets no second. */
function fester(
  draft: Body,
  { level, stamp }: Wound,
  { log, festering = { name: "", cure: "" } }: ScriptContext,
): void {
  if (draft.ills.some(({ name }) => name === festering.name)) return;
  const malignite = WOUNDS[level].weight + 1;
  draft.ills.push({ ...conform(field.object(ILL)), ...festering, id: `fester${stamp}`, malignite, veiled: false });
  log.push({ code: "festers", level });
}

function* healWound(draft: Body, wound: Wound, context: ScriptContext): Script {
  const { level } = wound;
  const lesser = LEVELS[LEVELS.indexOf(level) - 1];
  wound.days += 1;
  if (wound.days < WOUNDS[level].weight || (lesser && !freeSlot(draft, lesser))) return;
  const result = yield* endure(draft, context, { code: "healing", level }, wound.care + wound.herb - draft.pvLost);
  Object.assign(wound, { care: 0, herb: 0 });
  if (result.success) {
    draft.wounds = draft.wounds.filter((each) => each !== wound);
    if (lesser) addWound(draft, lesser, wound.stamp, true);
    context.log.push({ code: lesser ? "eased" : "healed", level });
  } else if (result.quality === "echecTotal" && setting(context.settings, "bookHealth")) {
    wound.days = 0;
    lose(draft, { pv: 1 }, context.settings);
  }
  if (!wound.treated && result.taskPoints < 0 && setting(context.settings, "festering")) fester(draft, wound, context);
}

function* regainPv(draft: Body, context: ScriptContext): Script {
  const { quality, taskPoints, success } = yield* endure(draft, context, { code: "pv" }, -draft.pvLost);
  const gain = draft.tonic ? taskPoints + 1 : quality === "particuliere" ? 2 : 1;
  draft.tonic = false;
  if (success) draft.pvLost = Math.max(0, draft.pvLost - gain);
  else if (quality === "echecTotal" && setting(context.settings, "bookHealth"))
    lose(draft, { pv: 1 }, context.settings);
}

/** Illness holds up wounds, and wounds hold up PV. */
function* heal(draft: Body, context: ScriptContext): Script {
  if (draft.ills.length > 0) return;
  if (draft.wounds.length === 0 && draft.pvLost > 0) yield* regainPv(draft, context);
  for (const level of LEVELS) {
    const queue = woundsOf(draft, level).sort((a, b) => b.days - a.days);
    for (const wound of setting(context.settings, "bookHealth") ? queue : queue.slice(0, 1)) {
      if (!vitals(draft, context.settings).dead) yield* healWound(draft, wound, context);
    }
  }
}

function* dreamOffStress(draft: Body, context: ScriptContext): Script {
  if (draft.stress === 0) return;
  const attempt = { characteristic: currentReve(draft), adjustment: draft.testBonus };
  const { quality } = yield* check(context, { code: "stress" }, attempt);
  const double = quality === "particuliere" && (yield* check(context, { code: "stress" }, attempt)).taskPoints >= 2;
  const { xp, stress } = stressToXp(draft.stress, quality, double);
  Object.assign(draft, { stress, freeXp: draft.freeXp + xp });
}

/** Starts the new day's count of travel and meals. Unless meals are counted, everyone has had enough. */
function resetCounts(draft: Body, countsMeals: boolean): void {
  const need = Math.ceil(derivedOf(draft).sust);
  Object.assign(draft, { marched: 0, fed: Math.max(0, draft.fed - need), watered: Math.max(0, draft.watered - need) });
  if (!countsMeals) Object.assign(draft, { hunger: 0, thirst: 0 });
}

/** Plays the upkeep at the end of Château Dormant. Nothing heals after a day of hunger or thirst. */
export function* endDay(draft: Body, context: ScriptContext, countsMeals = false): Script {
  if (vitals(draft, context.settings).dead) return;
  resetCounts(draft, countsMeals);
  if (draft.hunger + draft.thirst === 0 || !setting(context.settings, "attrition")) yield* heal(draft, context);
  draft.moral -= Math.sign(draft.moral);
  if (!draft.luckyToday) draft.chanceLost = Math.max(0, draft.chanceLost - 1);
  draft.luckyToday = false;
  yield* dreamOffStress(draft, context);
  if (draft.reveLost < 0) {
    draft.reveLost += 1;
    context.log.push({ code: "ebbs" });
  }
  for (const remedy of draft.remedies) if (!remedy.permanent) remedy.reve = Math.max(0, remedy.reve - 1);
  draft.signes = draft.signes.filter(({ lasting }) => lasting);
  ageMarks(draft, context);
  catchBreath(draft, context);
}
