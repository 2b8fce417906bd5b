import { faces, integer, MAX_DICE, object } from "../../../core/rules/check.ts";
import { chance, combine, die, sumOf } from "../../../core/rules/distribution.ts";
import { sum } from "../../../core/rules/track.ts";
import { MAX_SIDES } from "./damage.ts";
import { optionalFace, succeeds, ATTACK_SIDES } from "./duality.ts";

/** The faces and numbers of an adversary's roll. */
export interface AttackInput {
  face: number;
  /** A second d20, of which the higher or the lower is kept. Both together cancel. */
  advantageDie?: number | null;
  disadvantageDie?: number | null;
  modifier: number;
  /** The faces of a modifier that is itself dice, such as +2d4. */
  modifierDice?: readonly number[];
  difficulty?: number | null;
}

/** The outcome of an adversary's roll. `kept` is the d20 that counts. */
export interface AttackResult {
  kept: number;
  total: number;
  success: boolean | null;
  critical: boolean;
}

/** Resolves an adversary's d20. A 20 is a critical. */
export function attack(input: AttackInput): AttackResult {
  const { modifierDice = [] } = object("input", input);
  const face = integer("face", input.face, 1, ATTACK_SIDES);
  const up = optionalFace("advantageDie", input.advantageDie, ATTACK_SIDES);
  const down = optionalFace("disadvantageDie", input.disadvantageDie, ATTACK_SIDES);
  let kept = face;
  if (up > 0 && down === 0) kept = Math.max(face, up);
  if (down > 0 && up === 0) kept = Math.min(face, down);
  const total = kept + integer("modifier", input.modifier) + sum(faces("modifierDice", modifierDice, MAX_SIDES, 0));
  const critical = kept === ATTACK_SIDES;
  return { kept, total, critical, success: succeeds(total, critical, input.difficulty) };
}

/** Gives the exact chances of an adversary's roll. */
export function attackOdds(input: {
  modifier: number;
  modifierDice?: { count: number; sides: number } | null;
  difficulty: number;
  advantage?: number;
}): { success: number; critical: number } {
  const { modifier, modifierDice, advantage = 0 } = object("input", input);
  const difficulty = integer("difficulty", input.difficulty);
  integer("advantage", advantage, -1, 1);
  const { count, sides } = object("modifierDice", modifierDice ?? { count: 0, sides: 1 });
  const bonus = sumOf(
    integer("modifierDice.count", count, 0, MAX_DICE),
    die(integer("modifierDice.sides", sides, 1, MAX_SIDES)),
  );
  const kept = combine(die(ATTACK_SIDES), die(ATTACK_SIDES), (face, other) => {
    const second = { advantageDie: advantage > 0 ? other : null, disadvantageDie: advantage < 0 ? other : null };
    return attack({ face, modifier, ...second }).kept;
  });
  const hits = combine(kept, bonus, (face, more) => attack({ face, modifier: modifier + more, difficulty }).success);
  return { success: chance(hits, Boolean), critical: chance(kept, (face) => attack({ face, modifier }).critical) };
}
