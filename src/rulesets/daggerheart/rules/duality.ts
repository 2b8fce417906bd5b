import { faces, flag, integer, object } from "../../../core/rules/check.ts";
import { isOn, type DaggerheartSettings } from "./settings.ts";

/** The sides of the Hope Die and of the Fear Die. */
export const DUALITY_SIDES = 12;
/** The most sides that an ability can give the Hope Die. */
export const MOST_HOPE_SIDES = 20;
/** The sides of an advantage, disadvantage or Help die. */
export const ADVANTAGE_SIDES = 6;
/** The most Hope that a character with no scars can hold. */
export const MAX_HOPE = 6;
/** The most Fear that the GM can hold. */
export const MAX_FEAR = 12;

/** The faces and numbers of a duality roll. */
export interface TestInput {
  hope: number;
  fear: number;
  modifier: number;
  difficulty?: number | null;
  advantageDie?: number | null;
  disadvantageDie?: number | null;
  helpDice?: readonly number[];
  reaction?: boolean;
  /** The sides of the Hope Die, where an ability changes them. */
  hopeSides?: number;
  /** Each Duality Die's result counts for the other. */
  swapped?: boolean;
  /** The roll counts as with Hope, whatever the dice. */
  asHope?: boolean;
}

/** The outcome of a duality roll, and what it gives. */
export interface TestResult {
  total: number;
  /** Null with no difficulty and no critical. */
  success: boolean | null;
  critical: boolean;
  /** A critical counts as with Hope. */
  withHope: boolean;
  hopeGained: number;
  fearGained: number;
  stressCleared: number;
}

/** Checks the face of an optional die. Gives 0 when it was not rolled. */
export function optionalFace(field: string, face: number | null | undefined, sides: number): number {
  return face === undefined || face === null ? 0 : integer(field, face, 1, sides);
}

/** Tells whether a total reaches a Difficulty. A critical always does; any other roll gives null with no Difficulty. */
export function succeeds(total: number, critical: boolean, difficulty: number | null | undefined): boolean | null {
  if (difficulty === undefined || difficulty === null) return critical || null;
  return total >= integer("difficulty", difficulty) || critical;
}

/** Nets the sources of advantage and disadvantage to −1, 0 or 1. They cancel one for one. */
export function netAdvantage(input: { advantages: number; disadvantages: number }): number {
  const { advantages, disadvantages } = object("input", input);
  return Math.sign(integer("advantages", advantages, 0) - integer("disadvantages", disadvantages, 0));
}

function extraDice(input: TestInput, reaction: boolean, stacks: boolean): number {
  const up = optionalFace("advantageDie", input.advantageDie, ADVANTAGE_SIDES);
  const down = optionalFace("disadvantageDie", input.disadvantageDie, ADVANTAGE_SIDES);
  const offered = input.helpDice === undefined ? [] : faces("helpDice", input.helpDice, ADVANTAGE_SIDES, 0);
  const help = reaction ? 0 : Math.max(0, ...offered);
  const own = up > 0 && down > 0 ? 0 : up - down;
  return own > 0 && !stacks ? Math.max(own, help) : own + help;
}

function hopeSidesOf({ hopeSides = DUALITY_SIDES }: Pick<TestInput, "hopeSides">): number {
  return integer("hopeSides", hopeSides, 1, MOST_HOPE_SIDES);
}

/** Resolves a duality roll. Gains are given before any cap. */
export function test(input: TestInput, settings: DaggerheartSettings = {}): TestResult {
  const hope = integer("hope", object("input", input).hope, 1, hopeSidesOf(input));
  const fear = integer("fear", input.fear, 1, DUALITY_SIDES);
  const reaction = flag("reaction", input.reaction);
  const extra = extraDice(input, reaction, isOn(settings, "helpStacks"));
  const total = hope + fear + integer("modifier", input.modifier) + extra;
  const critical = hope === fear;
  const withHope = flag("asHope", input.asHope) || (flag("swapped", input.swapped) ? fear >= hope : hope >= fear);
  return {
    total,
    success: succeeds(total, critical, input.difficulty),
    critical,
    withHope,
    hopeGained: Number(!reaction && withHope),
    fearGained: Number(!reaction && !withHope),
    stressCleared: Number(!reaction && critical),
  };
}

/** The chances of a duality roll. */
export interface Odds {
  success: number;
  critical: number;
  /** Criticals included. */
  successWithHope: number;
}

/** Gives the exact chances of a duality roll, by counting every throw through `test`. */
export function odds(
  input: { modifier: number; difficulty: number; advantage?: number; helpDice?: readonly number[]; hopeSides?: number },
  settings: DaggerheartSettings = {},
): Odds {
  const { modifier, advantage = 0, helpDice } = object("input", input);
  const difficulty = integer("difficulty", input.difficulty);
  const extras = integer("advantage", advantage, -1, 1) === 0 ? 1 : ADVANTAGE_SIDES;
  const hopeSides = hopeSidesOf(input);
  const results: TestResult[] = [];
  for (let hope = 1; hope <= hopeSides; hope++) {
    for (let fear = 1; fear <= DUALITY_SIDES; fear++) {
      for (let extra = 1; extra <= extras; extra++) {
        const advantageDie = advantage > 0 ? extra : null;
        const disadvantageDie = advantage < 0 ? extra : null;
        results.push(
          test({ hope, fear, modifier, difficulty, advantageDie, disadvantageDie, helpDice, hopeSides }, settings),
        );
      }
    }
  }
  const share = (holds: (result: TestResult) => boolean): number => results.filter(holds).length / results.length;
  return {
    success: share(({ success }) => success === true),
    critical: share(({ critical }) => critical),
    successWithHope: share(({ success, withHope }) => success === true && withHope),
  };
}

/** The sides of an adversary's die. */
export const ATTACK_SIDES = 20;
