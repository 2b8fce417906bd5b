// The words of this game's abilities that need no Foundry, and what its rules read of them.
import { totalFor, type Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import type { AdjustmentWord } from "../../../core/rules/abilities/words.ts";
import type { Blow } from "./harm.ts";

/** The rolls that are made against a Difficulty. */
const TESTS = ["action", "attack", "reaction"];
const DAMAGE = ["damage"];

/** What an ability can change in a roll, or in the damage that follows. */
export const ADJUSTMENTS = {
  bonus: { at: ["beforeRoll", "afterRoll"], amount: "dice", rolls: TESTS },
  damage: { at: ["beforeRoll", "afterRoll"], amount: "dice", rolls: DAMAGE },
  advantage: { at: ["beforeRoll", "afterRoll"], amount: "none", rolls: TESTS },
  disadvantage: { at: ["beforeRoll", "afterRoll"], amount: "none", rolls: TESTS },
  difficulty: { at: ["beforeRoll"], amount: "number", rolls: TESTS },
  proficiency: { at: ["beforeRoll"], amount: "number", rolls: DAMAGE },
  hopeDie: { at: ["beforeRoll"], amount: "number", rolls: ["duality"] },
  reroll: { at: ["afterRoll"], amount: "none", rolls: TESTS },
  rerollHope: { at: ["afterRoll"], amount: "none", rolls: ["duality"] },
  rerollFear: { at: ["afterRoll"], amount: "none", rolls: ["duality"] },
  rerollDamage: { at: ["afterRoll"], amount: "number", rolls: DAMAGE },
  swap: { at: ["afterRoll"], amount: "none", rolls: ["duality"] },
  withHope: { at: ["afterRoll"], amount: "none", rolls: ["duality"] },
  evasion: { at: ["targeted"], amount: "dice", rolls: ["attack"] },
  hinder: { at: ["targeted"], amount: "none", rolls: ["attack"] },
  severity: { at: ["damage"], amount: "number" },
  reduction: { at: ["damage"], amount: "dice" },
  halve: { at: ["damage"], amount: "none" },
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
  return {
    ...blow,
    halved: !!blow.halved || countFor(adjustments, "halve") > 0,
    reduction: Math.max(0, (blow.reduction ?? 0) + totalFor(adjustments, "reduction")),
    eased: Math.max(0, totalFor(adjustments, "severity")),
  };
}
