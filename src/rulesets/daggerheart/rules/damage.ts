import { faces, flag, integer, list, object, oneOf } from "../../../core/rules/check.ts";
import { sum } from "../../../core/rules/track.ts";
import { isOn, type DaggerheartSettings } from "./settings.ts";

/** The most sides that a damage die can have. */
export const MAX_SIDES = 100;
/** The types of damage. */
export const DAMAGE_TYPES = ["physical", "magic"] as const;
/** One type of damage. */
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** The faces and numbers of a damage roll. */
export interface DamageInput {
  sides: number;
  /** Empty for flat damage. */
  faces: readonly number[];
  bonus: number;
  critical?: boolean;
  /** One die more than usual was rolled, and the lowest does not count. */
  dropLowest?: boolean;
}

/** The total of a damage roll. */
export interface DamageResult {
  total: number;
  /** What a critical added: the most that the kept dice could show. */
  criticalBonus: number;
  /** The index of the die that does not count. */
  dropped: number | null;
}

/** Adds up a damage roll. A critical adds the most that its dice could show. */
export function damageRoll(input: DamageInput): DamageResult {
  const flat = Array.isArray(object("input", input).faces) && input.faces.length === 0;
  const sides = integer("sides", input.sides, flat ? 0 : 1, MAX_SIDES);
  const rolled = faces("faces", input.faces, sides, 0);
  const drops = flag("dropLowest", input.dropLowest) && rolled.length > 1;
  const dropped = drops ? rolled.indexOf(Math.min(...rolled)) : null;
  const kept = rolled.filter((_, index) => index !== dropped);
  const criticalBonus = flag("critical", input.critical) ? kept.length * sides : 0;
  return { total: Math.max(0, sum(kept) + integer("bonus", input.bonus) + criticalBonus), criticalBonus, dropped };
}

/** One source of damage. */
export interface Hit {
  amount: number;
  types: readonly DamageType[];
  direct?: boolean;
}

/** The damage that marks 2 and 3 Hit Points. An absent threshold is null, and is never reached. */
export interface Thresholds {
  major: number | null;
  severe: number | null;
}

/** Incoming damage, and the defences that it meets. */
export interface TakeInput {
  /** Sources that land at the same moment. */
  hits: readonly Hit[];
  thresholds: Thresholds | null;
  resistances?: readonly DamageType[];
  immunities?: readonly DamageType[];
  /** By a successful reaction. */
  halved?: boolean;
  /** Taken off after resistance. */
  reduction?: number;
  useArmor?: boolean;
}

/** What damage marks. */
export interface Taken {
  /** After defences. */
  amount: number;
  hitPoints: number;
  armorSlots: number;
}

function typesOf(field: string, types: readonly DamageType[] | undefined, min: number): DamageType[] {
  const given = list(field, types, (name, type) => oneOf(name, type, DAMAGE_TYPES), { min });
  return DAMAGE_TYPES.filter((type) => given.includes(type));
}

function afterDefences(hits: readonly Hit[], input: TakeInput): number {
  const { resistances = [], immunities = [], reduction = 0 } = input;
  const immune = typesOf("immunities", immunities, 0);
  const guarded = [...typesOf("resistances", resistances, 0), ...immune];
  const halved = flag("halved", input.halved);
  // Damage of both types is a kind of its own: only a defence against both touches it.
  const kinds: DamageType[][] = [["physical"], ["magic"], ["physical", "magic"]];
  const amounts = kinds.map((kind) => {
    if (kind.every((type) => immune.includes(type))) return 0;
    const dealt = sum(hits.filter(({ types }) => types.join() === kind.join()).map(({ amount }) => amount));
    const reacted = halved ? Math.ceil(dealt / 2) : dealt;
    return kind.every((type) => guarded.includes(type)) ? Math.ceil(reacted / 2) : reacted;
  });
  return Math.max(0, sum(amounts) - integer("reduction", reduction, 0));
}

function severity(amount: number, thresholds: Thresholds | null, massive: boolean): number {
  const limit = (name: keyof Thresholds): number => {
    const value = thresholds === null ? null : object("thresholds", thresholds)[name];
    return value === null ? Infinity : integer(`thresholds.${name}`, value, 0);
  };
  const [major, severe] = [limit("major"), limit("severe")];
  if (amount <= 0) return 0;
  if (amount >= severe) return massive && amount >= 2 * severe ? 4 : 3;
  return amount >= major ? 2 : 1;
}

/** Gives the Hit Points and the armour slot that damage marks. No slot is marked where it would spare nothing. */
export function takeDamage(input: TakeInput, settings: DaggerheartSettings = {}): Taken {
  const hits = list("hits", object("input", input).hits, (name, hit) => ({
    amount: Math.max(0, integer(`${name}.amount`, object(name, hit).amount)),
    types: typesOf(`${name}.types`, hit.types, 1),
    direct: flag(`${name}.direct`, hit.direct),
  }));
  const marks = (amount: number): number => severity(amount, input.thresholds, isOn(settings, "massiveDamage"));
  const amount = afterDefences(hits, input);
  const direct = hits.filter((hit) => hit.direct);
  const spares = flag("useArmor", input.useArmor) && marks(amount) > marks(afterDefences(direct, input));
  return { amount, hitPoints: marks(amount) - Number(spares), armorSlots: Number(spares) };
}

/** The most dice in one source of damage. It leaves room under the limit of a hundred for one that is dropped. */
export const MOST_DICE = 99;

/**
 * Gives the types that an attack deals. Untyped damage is physical; `either` is a choice, which starts on the first.
 */
export function typesFor({ types, either }: { types: DamageType[]; either: boolean }): DamageType[] {
  const known = DAMAGE_TYPES.filter((type) => types.includes(type));
  return known.length === 0 ? ["physical"] : known.slice(0, either ? 1 : undefined);
}

/** The dice of one source of damage. */
export interface DamageDice {
  count: number;
  sides: number;
  bonus: number;
  dropLowest?: boolean;
}

/** Counts the dice to throw, which is one more where the lowest is dropped. */
export function diceToThrow({ count, dropLowest }: DamageDice): number {
  return count > 0 && dropLowest ? count + 1 : count;
}

/** Adds up the damage of several minions that attack as one. */
export function groupDamage({ count, sides, bonus, dropLowest }: DamageDice, attackers: number): DamageDice {
  return { count: Math.min(MOST_DICE, count * attackers), sides, bonus: bonus * attackers, dropLowest };
}

/** Gives the least and the most that some dice can deal, and how much of it a critical adds. */
export function damageRange(
  dice: readonly DamageDice[],
  critical: boolean,
): { least: number; most: number; criticalBonus: number } {
  const showing = (each: DamageDice, face: number): DamageResult =>
    damageRoll({ ...each, critical, faces: Array<number>(diceToThrow(each)).fill(face) });
  const best = dice.map((each) => showing(each, each.sides));
  return {
    least: sum(dice.map((each) => showing(each, 1).total)),
    most: sum(best.map(({ total }) => total)),
    criticalBonus: sum(best.map(({ criticalBonus }) => criticalBonus)),
  };
}

/** Changes some hits so that they add up to `total`. The last takes the difference, and the earlier ones never grow. */
export function withTotal(hits: readonly Hit[], total: number): Hit[] {
  let left = total;
  return hits.map((hit, index) => {
    const amount = index === hits.length - 1 ? left : Math.min(left, hit.amount);
    left -= amount;
    return { ...hit, amount };
  });
}

/** Gives the damage from which 1, 2, 3 and 4 Hit Points are marked. Null for a step that is never reached. */
export function severitySteps(
  { major, severe }: Thresholds,
  settings: DaggerheartSettings = {},
): Record<"minor" | "major" | "severe" | "massive", number | null> {
  return { minor: 1, major, severe, massive: severe !== null && isOn(settings, "massiveDamage") ? 2 * severe : null };
}

/** Raises a threshold that effects have taken below 0. */
export function usableThresholds({ major, severe }: Thresholds): Thresholds {
  return { major: major && Math.max(0, major), severe: severe && Math.max(0, severe) };
}

/** Gives what abilities can read of the dice that count in a damage roll. `dieSides` is the first kind's. */
export function diceNumbers(
  rolls: readonly { sides: number; faces: readonly number[]; dropped?: number | null }[],
): Record<string, number> {
  const kept = rolls.map(({ faces, dropped }) => faces.filter((_face, at) => at !== dropped));
  const [faces, dieSides] = [kept.flat(), rolls[0]?.sides ?? 1];
  const showing = (face: number, among = faces): number => among.filter((each) => each === face).length;
  return {
    dieSides,
    highestDie: Math.max(0, ...faces),
    ones: showing(1),
    sixes: showing(6),
    topFaces: showing(dieSides, kept[0]),
    matching: sum(faces.filter((face) => showing(face) > 1)),
  };
}
