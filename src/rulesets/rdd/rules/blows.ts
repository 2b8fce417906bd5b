import { sum } from "../../../core/rules/track.ts";
import type { Body } from "./body.ts";
import type { Caracs } from "./character.ts";
import type { Share } from "./effects.ts";
import type { Arm } from "./gear.ts";
import { lose, rollHarm, takeHarm, wound, type Harm } from "./health.ts";
import { check, dice, type LogEntry, type Script, type ScriptContext } from "./script.ts";
import { setting, type RddSettings } from "./settings.ts";

/** What one exchange costs one fighter. It is rolled first, and weighed against the fighter when it lands. */
export interface Damage {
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

/** What damage and mishaps need to know of whoever suffers them. */
export interface Fighter {
  carac: Caracs;
  /** État général, with what effects add to every test. */
  etat: number;
  vigilance: number;
  natural: number;
  /** An entity takes no wounds. */
  entity?: boolean;
  /** The part of the protection that each effect gives. */
  shares?: Share[];
  armour: { id: string; protection: number; wear: number }[];
}

/** Makes an empty `Damage`, for scripts to add to. */
export function noDamage(): Damage {
  return { harms: [], wear: {} };
}

/** Tells whether damage changes anything on whoever takes it. */
export function isCostly({ harms, wear, pe, collapses, prone, shaken, drops }: Damage): boolean {
  return [harms.some(({ total }) => total > 0), Object.keys(wear).length, pe, collapses, prone, shaken, drops].some(
    Boolean,
  );
}

/** The face of a d6 that a lessened blow lacks. A critique throws none. */
const MIDDLE_FACE = 3;

/** Takes points off the first blow, whose dice are then read for the lighter wound. */
export function lessened(damage: Damage, points: number): Damage {
  const [harm, ...others] = damage.harms;
  if (!harm || points <= 0) return damage;
  const total = harm.total - points;
  const [first = MIDDLE_FACE, second = MIDDLE_FACE] = harm.faces;
  const faces = wound({ total }).wound === "eraflure" ? [Math.min(4, first)] : [first, second];
  return { ...damage, harms: [{ ...harm, total, faces }, ...others] };
}

/** Applies damage to a body. `stamp` marks the wounds that it deals. */
export function takeDamage(draft: Body, damage: Damage, stamp: string, settings: RddSettings = {}): void {
  for (const harm of damage.harms) takeHarm(draft, harm, stamp, settings);
  if (damage.pe) lose(draft, { pe: damage.pe }, settings);
  if (damage.collapses) {
    const { pvLost } = draft;
    if (!draft.wounds.some(({ level }) => level === "critique")) lose(draft, { pe: Infinity }, settings);
    // Fainting may already have cost that PV.
    if (draft.pvLost === pvLost) lose(draft, { pv: 1 }, settings);
  }
  if (damage.shaken) draft.shaken = 2;
  if (damage.prone && !draft.states.includes("prone")) draft.states.push("prone");
}

interface Impact {
  /** Weapon, +dom and bonuses. */
  bonus: number;
  /** The part of the bonus that each effect gives. */
  shares?: Share[];
  lethal: boolean;
  penetration?: number;
  fall?: boolean;
  /** Weapon and +dom alone, which is what wears armour. */
  weight?: number;
}

function ofWhich(shares: readonly Share[] = []): LogEntry[] {
  return shares.map(([name, n]) => ({ code: "ofWhich", name, n }));
}

/** Rolls 2d10 against a victim's protection, and adds the blow to `damage`. */
export function* strike(damage: Damage, victim: Fighter, impact: Impact, { settings, log }: ScriptContext): Script {
  const rolled = sum(yield* dice(2, 10));
  const wears = setting(settings, "armourWear");
  let armour = 0;
  for (const { id, protection, wear } of victim.armour) {
    const steps = wears && protection > 0 ? Math.floor(wear / 10) : 0;
    armour += steps === 0 ? protection : Math.max(0, (yield protection) - (steps - 1));
    if (wears && (impact.weight ?? 0) > 0) damage.wear[id] = impact.weight ?? 0;
  }
  const whole = (armour > 0 ? Math.max(0, armour - (impact.penetration ?? 0)) : 0) + victim.natural;
  const protection = impact.fall ? Math.min(2, whole) : whole;
  const total = rolled + impact.bonus - protection;
  log.push(
    { code: "dice", n: rolled },
    { code: "bonus", n: impact.bonus },
    ...ofWhich(impact.shares),
    { code: "protection", n: protection },
    ...ofWhich(protection === whole ? victim.shares : []),
    { code: "total", n: total },
  );
  damage.harms.push(yield* rollHarm(total, impact.lethal && !victim.entity, settings));
}

function* testWeapon(damage: Damage, arm: Arm, force: number, context: ScriptContext): Script {
  if (arm.resistance === null || force <= 0) return;
  if ((yield* check(context, { code: "resistance" }, { characteristic: arm.resistance, adjustment: -force })).success)
    return;
  damage.wear[arm.id] = Math.min(force, arm.resistance);
  context.log.push({ code: force >= arm.resistance ? "broken" : "dented", name: arm.name });
}

/** Tests the weapon and the grip that parried a force particulière or a charge. `level` is the parrying skill. */
export function* forceOnParry(
  damage: Damage,
  who: Fighter,
  arm: Arm,
  level: number,
  weight: number,
  context: ScriptContext,
): Script {
  yield* testWeapon(damage, arm, weight, context);
  if (arm.parry === "boucliers" || arm.hands === 0) return;
  const attempt = { characteristic: who.carac.force, adjustment: level + who.etat - weight };
  if ((yield* check(context, { code: "grip" }, attempt)).success) return;
  damage.drops = arm.id;
  context.log.push({ code: "disarmed" });
}

/**
 * Tests the footing of someone who did not dodge force or a charge. `push` is the attacker's Force and weapon damage.
 */
export function* recoil(damage: Damage, who: Fighter, push: number, context: ScriptContext): Script {
  const adjustment = who.carac.taille - push;
  const { success, quality } = yield* check(context, { code: "recoil" }, { characteristic: 10, adjustment });
  if (success) return;
  const attempt = { characteristic: who.carac.agilite, adjustment: adjustment + who.etat };
  damage.prone = quality === "echecTotal" || !(yield* check(context, { code: "footing" }, attempt)).success;
  context.log.push({ code: damage.prone ? "floored" : "pushed" });
}

/** Rolls to stay steady. A failure leaves the fighter off balance. */
export function* keepBalance(damage: Damage, who: Fighter, by: "agilite" | "empathie", context: ScriptContext): Script {
  const adjustment = who.vigilance + who.etat - (yield 6);
  damage.shaken = !(yield* check(context, { code: "footing" }, { characteristic: who.carac[by], adjustment })).success;
  context.log.push({ code: damage.shaken ? "shaken" : "steady" });
}

/** Rolls on the table of fumbles. `arm` is null for a dodge. */
export function* fumble(damage: Damage, who: Fighter, arm: Arm | null, context: ScriptContext): Script {
  const rolled = sum(yield* dice(2, 10));
  const row = Math.min(rolled, 22 - rolled);
  const held = arm && arm.hands > 0 ? arm : null;
  const tell = (code: string): number => context.log.push({ code });
  context.log.push({ code: "fumble", n: rolled });
  if (row === 2) {
    damage.collapses = true;
    tell("collapses");
  } else if (row === 3) {
    damage.jostles = true;
    tell("jostles");
  } else if (row === 4) {
    damage.prone = true;
    tell("floored");
    yield* strike(damage, who, { bonus: -(yield 6), lethal: false, fall: true }, context);
  } else if (held && row === 5) {
    damage.drops = held.id;
    tell("disarmed");
  } else if (held && row <= 7) yield* testWeapon(damage, held, sum(yield* dice(2, 6)), context);
  else if (row <= (held ? 9 : 7)) yield* keepBalance(damage, who, "agilite", context);
  else {
    damage.pe = sum(yield* dice(2, 6));
    context.log.push({ code: "strained", n: damage.pe });
  }
}
