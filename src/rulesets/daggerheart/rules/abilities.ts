// The words of this game's abilities that need no Foundry, and what its rules read of them.
import { totalFor, type Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import type { AdjustmentWord } from "../../../core/rules/abilities/words.ts";
import { clamp, sum } from "../../../core/rules/track.ts";
import { MOST_DICE, takeDamage, type DamageResult, type Hit } from "./damage.ts";
import type { Blow, DamageTarget } from "./harm.ts";
import { advantageAgainst } from "./hits.ts";
import type { DaggerheartSettings } from "./settings.ts";

/** The rolls that are made against a Difficulty. */
const TESTS = ["action", "attack", "reaction"];
const DAMAGE = ["damage"];

/** The ways to read dice other than by their sum. Core knows them by their form. */
export const READINGS = ["highest", "any6to6", "any5to6", "any4to4", "any1to1", "any1to3", "any1to5", "each6to6"];

/** What an ability can change in a roll, or in the damage that follows. */
export const ADJUSTMENTS = {
  bonus: { at: ["beforeRoll", "afterRoll"], amount: "dice", rolls: TESTS },
  damage: { at: ["beforeRoll", "afterRoll"], amount: "dice", rolls: DAMAGE, options: ["rerolled"] },
  advantage: { at: ["beforeRoll", "afterRoll"], amount: "none", rolls: TESTS },
  disadvantage: { at: ["beforeRoll", "afterRoll"], amount: "none", rolls: TESTS },
  noDisadvantage: { at: ["beforeRoll"], amount: "none", rolls: TESTS },
  freeExperience: { at: ["beforeRoll"], amount: "none", rolls: TESTS },
  doubleExperience: { at: ["beforeRoll"], amount: "none", rolls: TESTS },
  // No roll is of this kind: a character reads the word as it equips its weapons.
  ignoreBurden: { at: ["beforeRoll"], amount: "none", rolls: [] },
  difficulty: { at: ["beforeRoll"], amount: "number", rolls: TESTS },
  proficiency: { at: ["beforeRoll"], amount: "number", rolls: DAMAGE },
  hopeDie: { at: ["beforeRoll"], amount: "number", rolls: ["duality"] },
  reroll: { at: ["afterRoll"], amount: "none", rolls: TESTS },
  rerollHope: { at: ["afterRoll"], amount: "none", rolls: ["duality"] },
  rerollFear: { at: ["afterRoll"], amount: "none", rolls: ["duality"] },
  rerollDamage: { at: ["afterRoll"], amount: "number", rolls: DAMAGE },
  rerollAllDamage: { at: ["afterRoll"], amount: "none", rolls: DAMAGE },
  rerollChosen: { at: ["afterRoll"], amount: "none", rolls: DAMAGE },
  asMagic: { at: ["afterRoll"], amount: "none", rolls: DAMAGE },
  moreTargets: { at: ["afterRoll"], amount: "number", rolls: ["attack"] },
  swap: { at: ["afterRoll"], amount: "none", rolls: ["duality"] },
  withHope: { at: ["afterRoll"], amount: "none", rolls: ["duality"] },
  evasion: { at: ["targeted"], amount: "dice", rolls: ["attack"], options: ["highest"] },
  hinder: { at: ["targeted"], amount: "none", rolls: ["attack"] },
  severity: { at: ["damage"], amount: "dice", options: READINGS },
  reduction: { at: ["damage"], amount: "dice" },
  halve: { at: ["damage"], amount: "none" },
  negate: { at: ["damage"], amount: "dice", options: READINGS },
  armorSteps: { at: ["damage"], amount: "number" },
  noArmor: { at: ["damage"], amount: "none" },
} as const satisfies Record<string, AdjustmentWord>;

/** The impact that restores each track. */
export const RECOVERIES = {
  hitPoints: "clearHitPoints",
  stress: "clearStress",
  armor: "clearArmor",
  hope: "gainHope",
  fear: "gainFear",
} as const;
/** A track that an ability can restore. */
export type Restored = keyof typeof RECOVERIES;

/** The rollable of a Spellcast roll. */
export const SPELLCAST = "spellcast";
/** The rollable of an attack that does only what its ability says. */
export const ATTACK_ROLL = "attackRoll";
/** The rollable of an attack that also deals the primary weapon's damage, or an adversary's standard damage. */
export const WEAPON_ATTACK = "weaponAttack";

/** Counts the adjustments of some kinds. */
export function countFor(adjustments: readonly Adjustment[], ...kinds: (keyof typeof ADJUSTMENTS)[]): number {
  return adjustments.filter(({ what }) => kinds.some((kind) => kind === what)).length;
}

/** Keeps the adjustments that are the roller's, and those of one target. */
export function against(adjustments: readonly Adjustment[], uuid: string | undefined): Adjustment[] {
  return adjustments.filter(({ target }) => target === undefined || target === uuid);
}

/** Gives a blow as its target's abilities leave it. */
export function softened(blow: Blow, adjustments: readonly Adjustment[]): Blow {
  if (totalFor(adjustments, "negate") > 0) return { ...blow, hits: [] };
  return {
    ...blow,
    armorSteps: Math.max(0, totalFor(adjustments, "armorSteps")),
    noArmor: countFor(adjustments, "noArmor") > 0,
    halved: !!blow.halved || countFor(adjustments, "halve") > 0,
    reduction: Math.max(0, (blow.reduction ?? 0) + totalFor(adjustments, "reduction")),
    eased: Math.max(0, totalFor(adjustments, "severity")),
  };
}

/** Gives what a roll must reach against an Evasion or a Difficulty, with the abilities of the roller and of its target. */
export function guardWith(defence: number, adjustments: readonly Adjustment[]): number {
  return defence + totalFor(adjustments, "evasion") + totalFor(adjustments, "difficulty");
}

/** Nets a roll's advantage, from the sources that were `chosen`, the abilities, and the state of its targets. */
export function advantageWith(
  chosen: { advantages: number; disadvantages: number },
  adjustments: readonly Adjustment[],
  targets: readonly { vulnerable: boolean; hidden: boolean }[],
): number {
  const isSteady = countFor(adjustments, "noDisadvantage") > 0;
  const advantages = chosen.advantages + countFor(adjustments, "advantage");
  const disadvantages = isSteady ? 0 : chosen.disadvantages + countFor(adjustments, "disadvantage", "hinder");
  const states = targets.map(({ vulnerable, hidden }) => ({ vulnerable, hidden: hidden && !isSteady }));
  return advantageAgainst({ advantages, disadvantages }, states);
}

/** Counts a strike's dice with the Proficiency that abilities add. Flat damage gains none. */
export function withProficiency(count: number, adjustments: readonly Adjustment[]): number {
  return count > 0 ? clamp(count + totalFor(adjustments, "proficiency"), { min: 0, max: MOST_DICE }) : 0;
}

/** Gives the damage that abilities add, as rolls of a damage card. Their faces are on the card with their abilities. */
export function addedRolls(
  adjustments: readonly Adjustment[],
  critical: boolean,
): (DamageResult & { sides: number; faces: number[]; bonus: number })[] {
  return adjustments.flatMap(({ what, value, thrown, options }) => {
    // A die that is thrown again has already given its critical bonus.
    const criticalBonus =
      critical && !options.includes("rerolled") ? sum(thrown.map(({ count, sides }) => count * sides)) : 0;
    const roll = { sides: 1, faces: [], bonus: value, total: value + criticalBonus, criticalBonus, dropped: null };
    return what === "damage" ? roll : [];
  });
}

const SEVERITIES = ["minor", "major", "severe"];

/** Tells abilities what some hits would do to a target before any armour: the Hit Points marked, and the words for it. */
export function harmBefore(
  target: DamageTarget,
  hits: readonly Hit[],
  rules: DaggerheartSettings,
): { marks: number; severity: string[]; defeats: boolean } {
  const marks = takeDamage({ ...target, hits }, rules).hitPoints;
  const { value, max } = target.hitPoints;
  const severity = SEVERITIES[Math.min(marks, SEVERITIES.length) - 1];
  return {
    marks,
    severity: severity ? [severity] : [],
    defeats: marks > 0 && value + (target.isMinion ? max : marks) >= max,
  };
}
