import { sum } from "../../../core/rules/track.ts";
import type { Body } from "./body.ts";
import type { Caracs } from "./character.ts";
import type { Arm } from "./gear.ts";
import { lose, rollHarm, takeHarm, type Harm } from "./health.ts";
import { check, dice, type Scene, type Script } from "./script.ts";
import { setting, type RddSettings } from "./settings.ts";

/** What one exchange costs one fighter. It is rolled first, and weighed against the fighter when it lands. */
export interface Toll {
  harms: Harm[];
  pe?: number;
  /** All PE and 1 PV. */
  collapses?: boolean;
  prone?: boolean;
  shaken?: boolean;
  /** An ally must keep their footing. */
  jostles?: boolean;
  /** The id of a weapon. */
  drops?: string;
  /** Points by item id: résistance lost, or blows that an armour took. */
  wear: Record<string, number>;
}

export interface Fighter {
  carac: Caracs;
  etat: number;
  vigilance: number;
  natural: number;
  armour: { id: string; protection: number; wear: number }[];
}

export function noToll(): Toll {
  return { harms: [], wear: {} };
}

export function takeToll(draft: Body, toll: Toll, stamp: string, settings: RddSettings = {}): void {
  for (const harm of toll.harms) takeHarm(draft, harm, stamp, settings);
  if (toll.pe) lose(draft, { pe: toll.pe }, settings);
  if (toll.collapses) {
    const { pvLost } = draft;
    if (!draft.wounds.some(({ level }) => level === "critique")) lose(draft, { pe: Infinity }, settings);
    // Fainting may already have cost that PV.
    if (draft.pvLost === pvLost) lose(draft, { pv: 1 }, settings);
  }
  if (toll.shaken) draft.shaken = 2;
  if (toll.prone && !draft.states.includes("prone")) draft.states.push("prone");
}

export interface Impact {
  /** Weapon, +dom and bonuses. */
  bonus: number;
  lethal: boolean;
  penetration?: number;
  fall?: boolean;
  /** Weapon and +dom alone, which is what wears armour. */
  weight?: number;
}

export function* strike(toll: Toll, victim: Fighter, impact: Impact, { settings, log }: Scene): Script {
  const rolled = sum(yield* dice(2, 10));
  const wears = setting(settings, "armourWear");
  let armour = 0;
  for (const { id, protection, wear } of victim.armour) {
    const steps = wears && protection > 0 ? Math.floor(wear / 10) : 0;
    armour += steps === 0 ? protection : Math.max(0, (yield protection) - (steps - 1));
    if (wears && (impact.weight ?? 0) > 0) toll.wear[id] = impact.weight ?? 0;
  }
  const whole = (armour > 0 ? Math.max(0, armour - (impact.penetration ?? 0)) : 0) + victim.natural;
  const protection = impact.fall ? Math.min(2, whole) : whole;
  const total = rolled + impact.bonus - protection;
  log.push(
    { code: "dice", n: rolled },
    { code: "bonus", n: impact.bonus },
    { code: "protection", n: protection },
    { code: "total", n: total },
  );
  toll.harms.push(yield* rollHarm(total, impact.lethal, settings));
}

function* testWeapon(toll: Toll, arm: Arm, force: number, scene: Scene): Script {
  if (arm.resistance === null || force <= 0) return;
  if ((yield* check(scene, { code: "resistance" }, { characteristic: arm.resistance, adjustment: -force })).success)
    return;
  toll.wear[arm.id] = Math.min(force, arm.resistance);
  scene.log.push({ code: force >= arm.resistance ? "broken" : "dented", name: arm.name });
}

/** A force particulière or a charge, parried. `level` is the parrying skill. */
export function* forceOnParry(toll: Toll, who: Fighter, arm: Arm, level: number, weight: number, scene: Scene): Script {
  yield* testWeapon(toll, arm, weight, scene);
  if (arm.parry === "boucliers" || arm.hands === 0) return;
  const attempt = { characteristic: who.carac.force, adjustment: level + who.etat - weight };
  if ((yield* check(scene, { code: "grip" }, attempt)).success) return;
  toll.drops = arm.id;
  scene.log.push({ code: "disarmed" });
}

/** A force particulière or a charge, not dodged. `push` is the attacker's Force and weapon damage. */
export function* recoil(toll: Toll, who: Fighter, push: number, scene: Scene): Script {
  const adjustment = who.carac.taille - push;
  const { success, quality } = yield* check(scene, { code: "recoil" }, { characteristic: 10, adjustment });
  if (success) return;
  const attempt = { characteristic: who.carac.agilite, adjustment: adjustment + who.etat };
  toll.prone = quality === "echecTotal" || !(yield* check(scene, { code: "footing" }, attempt)).success;
  scene.log.push({ code: toll.prone ? "floored" : "pushed" });
}

export function* keepBalance(toll: Toll, who: Fighter, by: "agilite" | "empathie", scene: Scene): Script {
  const adjustment = who.vigilance + who.etat - (yield 6);
  toll.shaken = !(yield* check(scene, { code: "footing" }, { characteristic: who.carac[by], adjustment })).success;
  scene.log.push({ code: toll.shaken ? "shaken" : "steady" });
}

/** `arm` is null for a dodge. */
export function* fumble(toll: Toll, who: Fighter, arm: Arm | null, scene: Scene): Script {
  const rolled = sum(yield* dice(2, 10));
  const row = Math.min(rolled, 22 - rolled);
  const held = arm && arm.hands > 0 ? arm : null;
  const tell = (code: string): number => scene.log.push({ code });
  scene.log.push({ code: "fumble", n: rolled });
  if (row === 2) {
    toll.collapses = true;
    tell("collapses");
  } else if (row === 3) {
    toll.jostles = true;
    tell("jostles");
  } else if (row === 4) {
    toll.prone = true;
    tell("floored");
    yield* strike(toll, who, { bonus: -(yield 6), lethal: false, fall: true }, scene);
  } else if (held && row === 5) {
    toll.drops = held.id;
    tell("disarmed");
  } else if (held && row <= 7) yield* testWeapon(toll, held, sum(yield* dice(2, 6)), scene);
  else if (row <= (held ? 9 : 7)) yield* keepBalance(toll, who, "agilite", scene);
  else {
    toll.pe = sum(yield* dice(2, 6));
    scene.log.push({ code: "strained", n: toll.pe });
  }
}
