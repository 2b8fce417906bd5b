import { faces, flag, integer, list, MAX_DICE, object } from "../../../core/rules/check.ts";
import { chance, die, sumOf, transform } from "../../../core/rules/distribution.ts";
import { clamp, sum } from "../../../core/rules/track.ts";

export const MAX_DIFFICULTY = 5;

export interface Approach {
  skill: number;
  drive: number;
  focus?: boolean;
}

export interface Assist extends Approach {
  face: number;
}

interface Stakes extends Approach {
  difficulty: number;
  /** How many of the highest faces are complications, from 1 to 5. */
  complicationRange?: number;
  assists?: readonly Assist[];
}

export interface Scored {
  face: number;
  successes: number;
  complication: boolean;
}

export interface TestResult {
  successes: number;
  success: boolean;
  momentum: number;
  complications: number;
  dice: Scored[];
  assists: Scored[];
}

function scorer(prefix: string, { skill, drive, focus }: Approach, range: number): (face: number) => Scored {
  const target = integer(`${prefix}skill`, skill, 0) + integer(`${prefix}drive`, drive, 0);
  const critical = flag(`${prefix}focus`, focus) ? Math.max(1, skill) : 1;
  return (face) => ({
    face,
    successes: face <= critical ? 2 : Number(face <= target),
    complication: face > 20 - range,
  });
}

function read(input: Stakes): { score(face: number): Scored; assists: Scored[]; total(own: number): number } {
  const { difficulty, complicationRange = 1, assists: helpers = [] } = object("input", input);
  const range = integer("complicationRange", complicationRange, 1, 5);
  const score = scorer("", input, range);
  integer("difficulty", difficulty, 0);
  const assists = list("assists", helpers, (name, each) =>
    scorer(`${name}.`, object(name, each), range)(integer(`${name}.face`, each.face, 1, 20)),
  );
  return { score, assists, total: (own) => (own > 0 ? own + successesOf(assists) : 0) };
}

function successesOf(dice: readonly Scored[]): number {
  return sum(dice.map(({ successes }) => successes));
}

export function test(input: Stakes & { faces: readonly number[] }): TestResult {
  const stakes = read(input);
  const dice = faces("faces", input.faces, 20).map((face) => stakes.score(face));
  const successes = stakes.total(successesOf(dice));
  return {
    successes,
    success: successes >= input.difficulty,
    momentum: Math.max(0, successes - input.difficulty),
    complications: [...dice, ...stakes.assists].filter(({ complication }) => complication).length,
    dice,
    assists: stakes.assists,
  };
}

/** `dice` counts them all: the automatic 1, and the faces `kept` through a reroll. */
export function odds(input: Stakes & { dice: number; automaticOne?: boolean; kept?: readonly number[] }): {
  success: number;
  complication: number;
} {
  const stakes = read(input);
  const { kept = [] } = input;
  const known = [...(flag("automaticOne", input.automaticOne) ? [1] : []), ...faces("kept", kept, 20, 0)];
  const thrown = integer("dice", input.dice, Math.max(1, known.length), MAX_DICE) - known.length;
  const settled = known.map((face) => stakes.score(face));
  const each = transform(die(20), (face) => stakes.score(face).successes);
  const clean = chance(die(20), (face) => !stakes.score(face).complication);
  const certain = [...settled, ...stakes.assists].some(({ complication }) => complication);
  return {
    success: chance(sumOf(thrown, each), (own) => stakes.total(own + successesOf(settled)) >= input.difficulty),
    complication: certain ? 1 : 1 - clean ** thrown,
  };
}

/** Modifiers add up before the limits apply. A contest has no ceiling. */
export function finalDifficulty(input: { base: number; modifiers: readonly number[]; contest?: boolean }): number {
  const { base, modifiers, contest } = object("input", input);
  const total = integer("base", base, 0) + sum(list("modifiers", modifiers, integer));
  return clamp(total, { min: 0, max: flag("contest", contest) ? Infinity : MAX_DIFFICULTY });
}

/** What the defender of a contest gains when the attacker falls short. */
export function defenderMomentum(input: { difficulty: number; successes: number }): number {
  const { difficulty, successes } = object("input", input);
  return Math.max(0, integer("difficulty", difficulty, 0) - integer("successes", successes, 0));
}

export function atACost(result: TestResult, complications = 1): TestResult {
  const added = integer("complications", complications, 1);
  return { ...object("result", result), success: true, momentum: 0, complications: result.complications + added };
}

/** A test of difficulty 0 that is passed with no roll. */
export function unrolled(): TestResult {
  return { successes: 0, success: true, momentum: 0, complications: 0, dice: [], assists: [] };
}

/** What a pass adds to an extended task or a defeat track. */
export function taskPoints(quality: number): number {
  return 2 + integer("quality", quality, 0);
}
