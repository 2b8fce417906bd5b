import { integer } from "../../../core/rules/check.ts";
import {
  comeDown,
  currentReve,
  LEVELS,
  UNITS,
  vitals,
  WOUNDS,
  woundsOf,
  type Body,
  type Ill,
  type Wound,
} from "./body.ts";
import { derive, sleepOff } from "./character.ts";
import { shareXp, stressToXp } from "./experience.ts";
import { addWound, bleed, freeSlot, gainXp, lose, settle } from "./health.ts";
import { ageMarks, markWith } from "./marks.ts";
import { check, type Happening, type Scene, type Script } from "./script.ts";
import { setting } from "./settings.ts";
import { regainReve } from "./slumber.ts";
import type { Result } from "./test.ts";

/** An illness with a short period could ask for thousands of dice. Past this many, time stops and says so. */
const MOST_ROLLS = 100;

function halted(draft: Body, scene: Scene): boolean {
  return scene.log.length >= MOST_ROLLS || vitals(draft, scene.settings).dead;
}

function* endure(draft: Body, scene: Scene, what: Happening, adjustment: number): Script<Result> {
  const result = yield* check(scene, what, { characteristic: draft.carac.constitution, adjustment });
  if (result.experience > 0 && !markWith(draft, "desire"))
    gainXp(draft, "constitution", shareXp(result.experience, false).carac);
  return result;
}

function* fightIll(draft: Body, ill: Ill, scene: Scene): Script {
  const result = yield* endure(draft, scene, { code: "ill", name: ill.name }, ill.remedy - ill.malignite);
  ill.points = Math.max(0, ill.points + result.taskPoints);
  if (!result.success) lose(draft, { [ill.harms]: ill.damage }, scene.settings);
  if (ill.points < ill.malignite) return;
  draft.ills = draft.ills.filter((each) => each !== ill);
  scene.log.push({ code: "cured", name: ill.name });
}

function* sicken(draft: Body, rounds: number, scene: Scene): Script {
  for (const ill of [...draft.ills]) {
    const period = Math.max(1, ill.period) * UNITS[ill.unit];
    ill.elapsed += rounds;
    for (; ill.elapsed >= period && draft.ills.includes(ill) && !halted(draft, scene); ill.elapsed -= period) {
      yield* fightIll(draft, ill, scene);
    }
    ill.elapsed %= period;
  }
}

/** It gives how many went by, which death cuts short. */
export function* passRounds(draft: Body, rounds: number, scene: Scene): Script<number> {
  let round = 0;
  for (; round < integer("rounds", rounds, 1) && !halted(draft, scene); round++) {
    draft.stunned = Math.max(0, draft.stunned - 1);
    draft.shaken = Math.max(0, draft.shaken - 1);
    yield* bleed(draft, scene);
    yield* sicken(draft, 1, scene);
  }
  return round;
}

function catchBreath(draft: Body, { settings }: Scene): void {
  if (vitals(draft, settings).dead) return;
  comeDown(draft);
  Object.assign(draft, {
    peLost: 0,
    stunned: 0,
    shaken: 0,
    states: draft.states.filter((state) => state !== "asleep"),
  });
  settle(draft, settings);
}

export function* rest(draft: Body, minutes: number, scene: Scene): Script {
  yield* sicken(draft, integer("minutes", minutes, 1) * UNITS.minute, scene);
  catchBreath(draft, scene);
}

/** Fatigue cannot go below the missing PE. */
export function easeFatigue(draft: Body, to: number): void {
  draft.fatigue = Math.min(draft.fatigue, Math.max(to, draft.peLost));
}

/** It gives how many hours went by, which a Rêve de Dragon cuts short. */
export function* sleep(draft: Body, hours: number, scene: Scene): Script<number> {
  const restless = markWith(draft, "insomnia");
  if (restless) scene.log.push({ code: "sleepless", name: restless.name });
  let hour = 0;
  while (hour < integer("hours", hours, 1) && !halted(draft, scene)) {
    hour += 1;
    yield* rest(draft, UNITS.hour / UNITS.minute, scene);
    if (restless || vitals(draft, scene.settings).dead) continue;
    easeFatigue(draft, sleepOff(derive(draft.carac).endurance, draft.fatigue));
    if (yield* regainReve(draft, scene)) break;
  }
  return hour;
}

function* healWound(draft: Body, wound: Wound, scene: Scene): Script {
  const { level } = wound;
  const lesser = LEVELS[LEVELS.indexOf(level) - 1];
  wound.days += 1;
  if (wound.days < WOUNDS[level].weight || (lesser && !freeSlot(draft, lesser))) return;
  const result = yield* endure(draft, scene, { code: "healing", level }, wound.care + wound.herb - draft.pvLost);
  Object.assign(wound, { care: 0, herb: 0 });
  if (result.success) {
    draft.wounds = draft.wounds.filter((each) => each !== wound);
    if (lesser) addWound(draft, lesser, wound.stamp, true);
    scene.log.push({ code: lesser ? "eased" : "healed", level });
  } else if (result.quality === "echecTotal" && setting(scene.settings, "bookHealth")) {
    wound.days = 0;
    lose(draft, { pv: 1 }, scene.settings);
  }
}

function* regainPv(draft: Body, scene: Scene): Script {
  const { quality, taskPoints, success } = yield* endure(draft, scene, { code: "pv" }, -draft.pvLost);
  const gain = draft.tonic ? taskPoints + 1 : quality === "particuliere" ? 2 : 1;
  draft.tonic = false;
  if (success) draft.pvLost = Math.max(0, draft.pvLost - gain);
  else if (quality === "echecTotal" && setting(scene.settings, "bookHealth")) lose(draft, { pv: 1 }, scene.settings);
}

/** Illness holds up wounds, and wounds hold up PV. */
function* heal(draft: Body, scene: Scene): Script {
  if (draft.ills.length > 0) return;
  if (draft.wounds.length === 0 && draft.pvLost > 0) yield* regainPv(draft, scene);
  for (const level of LEVELS) {
    const queue = woundsOf(draft, level).sort((a, b) => b.days - a.days);
    for (const wound of setting(scene.settings, "bookHealth") ? queue : queue.slice(0, 1)) {
      if (!vitals(draft, scene.settings).dead) yield* healWound(draft, wound, scene);
    }
  }
}

function* dreamOffStress(draft: Body, scene: Scene): Script {
  if (draft.stress === 0) return;
  const attempt = { characteristic: currentReve(draft), adjustment: 0 };
  const { quality } = yield* check(scene, { code: "stress" }, attempt);
  const double = quality === "particuliere" && (yield* check(scene, { code: "stress" }, attempt)).taskPoints >= 2;
  const { xp, stress } = stressToXp(draft.stress, quality, double);
  Object.assign(draft, { stress, freeXp: draft.freeXp + xp });
}

/** The upkeep at the end of Château Dormant. */
export function* endDay(draft: Body, scene: Scene): Script {
  if (vitals(draft, scene.settings).dead) return;
  yield* heal(draft, scene);
  draft.moral -= Math.sign(draft.moral);
  if (!draft.luckyToday) draft.chanceLost = Math.max(0, draft.chanceLost - 1);
  draft.luckyToday = false;
  yield* dreamOffStress(draft, scene);
  if (draft.reveLost < 0) {
    draft.reveLost += 1;
    scene.log.push({ code: "ebbs" });
  }
  for (const remedy of draft.remedies) if (!remedy.permanent) remedy.reve = Math.max(0, remedy.reve - 1);
  ageMarks(draft, scene);
  catchBreath(draft, scene);
}

const NIGHT = 4;

/** Days of eight hours awake and four asleep. It gives how many went by, which death cuts short. */
export function* passDays(draft: Body, days: number, scene: Scene): Script<number> {
  let day = 0;
  while (day < integer("days", days, 1) && !halted(draft, scene)) {
    const from = scene.log.length;
    day += 1;
    yield* sicken(draft, UNITS.day - NIGHT * UNITS.hour, scene);
    const slept = yield* sleep(draft, NIGHT, scene);
    yield* sicken(draft, (NIGHT - slept) * UNITS.hour, scene);
    yield* endDay(draft, scene);
    for (const happening of scene.log.slice(from)) happening.day = day;
  }
  return day;
}

export function wasCutShort(scene: Scene): boolean {
  return scene.log.length >= MOST_ROLLS;
}
