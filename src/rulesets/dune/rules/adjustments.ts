// What abilities can change in a test or a hit.
import { modifiersOf, type Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import type { AdjustmentWord } from "../../../core/rules/abilities/words.ts";
import type { Modifier } from "../../../core/rules/modifier.ts";

/** The actions that their target may defend against. */
const OPPOSED = ["attack", "contest", "disarm"];

/** The actions whose result depends on an asset's quality. */
export const WITH_ASSET = ["attack", "task", "recover"];

/** The rolls that have a name of their own, bar an assistant's die. */
export const NAMED_TESTS = [
  ...OPPOSED,
  ...["defend", "task", "subtle", "bold", "create", "obstacle", "inquire", "relieve", "save", "recover"],
];

/** An assistant throws one die at no difficulty, so most adjustments leave it out. */
const rolls = ["test", ...NAMED_TESTS];
const EITHER = ["beforeRoll", "afterRoll"] as const;

/** The adjustments, the commonest first. */
export const ADJUSTMENTS = {
  reroll: { at: ["afterRoll"], amount: "number", rolls },
  easier: { at: EITHER, amount: "number", rolls },
  harder: { at: EITHER, amount: "number", rolls },
  dice: { at: ["beforeRoll"], amount: "number", rolls },
  discount: { at: ["beforeRoll"], amount: "number", rolls },
  target: { at: EITHER, amount: "number" },
  focus: { at: ["beforeRoll"], amount: "none" },
  range: { at: ["beforeRoll"], amount: "number", rolls },
  ignore: { at: ["afterRoll"], amount: "number", rolls },
  quality: { at: EITHER, amount: "number", rolls: WITH_ASSET },
  guard: { at: ["targeted"], amount: "number", rolls: OPPOSED },
  spare: { at: ["damage"], amount: "number" },
} as const satisfies Record<string, AdjustmentWord>;

/** Lists what abilities add to a difficulty. What would make a defence easier makes the attacker's test harder. */
export function difficultyModifiers(adjustments: readonly Adjustment[], defending: boolean): Modifier[] {
  const signed = (what: string, sign: number): Modifier[] =>
    modifiersOf(adjustments, what).map((each) => ({ ...each, value: each.value * (defending ? -sign : sign) }));
  return [...signed("easier", -1), ...signed("harder", 1), ...signed("guard", 1)];
}
