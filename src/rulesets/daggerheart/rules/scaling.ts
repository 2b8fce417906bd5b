// Moves a stat block to another tier. Each number keeps its standing against the game's benchmarks.
import type { Ability } from "../../../core/rules/abilities/ability.ts";
import { amountOf, formulaOf } from "../../../core/rules/abilities/formula.ts";
import { isRefusal } from "../../../core/rules/refusal.ts";
import { clamp } from "../../../core/rules/track.ts";
import { MOST_DICE } from "./damage.ts";

/** The game's tiers. */
export const TIERS = [1, 2, 3, 4];

/** The benchmarks of each tier. Damage is the middle of the averages of the lowest and the highest usual dice. */
const BENCHMARKS = {
  difficulty: [11, 14, 17, 20],
  modifier: [1, 2, 3, 4],
  major: [7, 10, 20, 25],
  severe: [12, 20, 32, 45],
  adversary: [8, 13.5, 20.5, 34.5],
  environment: [6, 11.5, 17, 26.5],
};

/** A change of tier, for one kind of stat block. */
export interface Scaling {
  of: "adversary" | "environment";
  from: number;
  to: number;
}

interface Dice {
  count: number;
  sides: number;
  bonus: number;
}

/** The numbers of an adversary that follow its tier. */
export interface AdversaryNumbers {
  thresholds: { major: number | null; severe: number | null };
  minion: number | null;
  horde: Dice | null;
  attack: { modifier: number; damage: Dice };
}

function benchmarks(name: keyof typeof BENCHMARKS, { from, to }: Scaling): [from: number, to: number] {
  const at = (tier: number): number => BENCHMARKS[name][clamp(tier, { min: 1, max: TIERS.length }) - 1] ?? 1;
  return [at(from), at(to)];
}

/** Moves a Difficulty or an attack modifier by as much as its benchmark moves. */
export function shifted(name: "difficulty" | "modifier", value: number, scaling: Scaling): number {
  const [from, to] = benchmarks(name, scaling);
  return value + to - from;
}

function multiplied(name: keyof typeof BENCHMARKS, value: number, scaling: Scaling): number {
  const [from, to] = benchmarks(name, scaling);
  return value > 0 ? Math.max(1, Math.round((value * to) / from)) : value;
}

/** Scales damage. The dice keep their size, their number follows the tier, and the bonus makes up the average. */
export function scaledDice({ count, sides, bonus }: Dice, scaling: Scaling): Dice {
  const [from, to] = benchmarks(scaling.of, scaling);
  if (from === to) return { count, sides, bonus };
  if (count === 0) return { count, sides, bonus: multiplied(scaling.of, bonus, scaling) };
  const each = (sides + 1) / 2;
  const average = ((count * each + bonus) * to) / from;
  const fitting = Math.min(Math.round((count * scaling.to) / scaling.from), Math.round(average / each));
  const dice = clamp(fitting, { min: 1, max: MOST_DICE });
  return { count: dice, sides, bonus: Math.max(0, Math.round(average - dice * each)) };
}

/** Scales the numbers that only an adversary has. Hit Points and Stress have no benchmark, and stay. */
export function scaledAdversary(numbers: AdversaryNumbers, scaling: Scaling): AdversaryNumbers {
  const { thresholds, minion, horde, attack } = numbers;
  const major = thresholds.major && multiplied("major", thresholds.major, scaling);
  const severe = thresholds.severe && Math.max(major ?? 0, multiplied("severe", thresholds.severe, scaling));
  return {
    thresholds: { major, severe },
    minion: minion && multiplied("adversary", minion, scaling),
    horde: horde && scaledDice(horde, scaling),
    attack: { modifier: shifted("modifier", attack.modifier, scaling), damage: scaledDice(attack.damage, scaling) },
  };
}

/** A formula that names a score, or that mixes sizes of dice, is left as it is. */
function scaledDamage(formula: string, scaling: Scaling): string {
  const amount = amountOf(formula, {});
  if (!formula.trim() || isRefusal(amount) || amount.dice.length > 1) return formula;
  const { count, sides, bonus } = scaledDice({ count: 0, sides: 1, ...amount.dice[0], bonus: amount.value }, scaling);
  return formulaOf({ value: bonus, dice: count > 0 ? [{ count, sides }] : [] });
}

/** Scales an ability's damage, and the Difficulty of resisting it where that is a plain number. */
export function scaledAbility(ability: Ability, scaling: Scaling): Ability {
  const { resist, outcomes } = ability;
  const set = /^\d+$/.test(resist?.difficulty.trim() ?? "") ? Number(resist?.difficulty) : null;
  return {
    ...ability,
    resist: resist && set !== null ? { ...resist, difficulty: String(shifted("difficulty", set, scaling)) } : resist,
    outcomes: outcomes.map((each) =>
      each.kind === "impact" && each.what === "damage" ? { ...each, amount: scaledDamage(each.amount, scaling) } : each,
    ),
  };
}
