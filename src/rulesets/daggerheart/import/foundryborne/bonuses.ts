// Reads a bonus to a roll or to damage. The peer once said in its key what it is for, and now does in conditionals.
import type { PeerDocument } from "../../../../core/import/peers/document.ts";
import { isData, isList } from "../../../../core/rules/paths.ts";
import type { Part } from "../mechanics/entry.ts";
import * as is from "../mechanics/words.ts";

const KEY = /^bonuses\.(roll|damage)\.(?:(\w+)\.)?(bonus|dice)$/;
const ROLLS = ["action", "attack", "spellcast", "reaction"];

/** Says what a bonus is for. With nothing, it is for every roll, or for all damage. */
export interface Limits {
  rolls?: string[];
  traits?: string[];
  /** A type of damage. */
  type?: string;
  /** `sameWeapon`, `anyWeapon`, `primary` or `secondary`. */
  weapon?: string;
}

/** Holds a bonus, as the peer gives it. */
export interface Bonus extends Limits {
  isDamage: boolean;
  isDice: boolean;
}

/** Reads an effect's conditionals. Null if one of them is about more than the roll at hand. */
export function limitsOf(conditionals: unknown): Limits | null {
  const listed = (value: unknown): string[] => (isList(value) ? value.map(String) : []);
  const limits: Limits = {};
  for (const each of isList(conditionals) ? conditionals.filter(isData) : []) {
    if (each.type === "actionType")
      Object.assign(limits, { rolls: listed(each.actionTypes), traits: listed(each.traits) });
    else if (each.type === "damageType") limits.type = String(each.damageType);
    else if (each.type === "weaponRestriction") limits.weapon = String(each.weaponType);
    else return null;
  }
  return limits;
}

/** Reads the key of a bonus. Null for any other key. */
export function bonusAt(path: string, limits: Limits): Bonus | null {
  const [, to, limit, form] = KEY.exec(path) ?? [];
  if (!to) return null;
  const bonus = { ...limits, isDamage: to === "damage", isDice: form === "dice" };
  if (!limit) return bonus;
  if (limit.endsWith("Weapon")) return { ...bonus, weapon: limit.slice(0, -"Weapon".length) };
  return bonus.isDamage ? { ...bonus, type: limit } : { ...bonus, rolls: [limit] };
}

/**
 * Gives a bonus as one of our kinds of bonus, else as an ability that is always on. Null if it has no meaning here.
 * `range` is the one that its effect depends on.
 */
export function placed(bonus: Bonus, amount: string, item: PeerDocument, range: string): string | Part | null {
  const { isDamage, isDice, rolls = [], traits = [], type, weapon } = bonus;
  if (rolls.some((each) => !ROLLS.includes(each)) || (isDamage && rolls.length + traits.length > 0)) return null;
  const slot = item.type === "weapon" && (item.peek("secondary") ? "secondary" : "primary");
  if (isDamage && !isDice && slot === "secondary" && weapon === "primary" && range === "melee") return "paired";
  // The peer gives a weapon's own bonus to the slot that the weapon is in.
  const isOwn = !!slot && (weapon === slot || weapon === "sameWeapon");
  if (weapon && !isOwn && !(isDamage && weapon === "anyWeapon")) return null;
  const held = isOwn ? is.withItem : weapon ? is.roll("weaponDamage") : {};
  // Here a weapon's plain bonus is for that weapon alone.
  const isPlain = !isDice && (slot ? isOwn : !weapon);
  if (isDamage) {
    const typed = type ? is.result(type === "magical" ? "magic" : type) : {};
    return isPlain && !type ? "damage" : is.always(held, typed, is.extra(amount));
  }
  const kinds = isOwn ? ["attack"] : rolls;
  if (isPlain && kinds[0] && kinds.length + traits.length === 1) return kinds[0];
  return is.always(
    held,
    kinds.length > 0 ? is.roll(...kinds) : {},
    traits.length > 0 ? is.score(...traits) : {},
    is.bonus(amount),
  );
}
