import * as v from "valibot";
import { damageAdjustments } from "../../../core/cards/abilities/answers.ts";
import type { Card } from "../../../core/cards/card.ts";
import { unpaid } from "../../../core/cards/cost.ts";
import { modifierLines, type Line } from "../../../core/cards/view.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { totalFor } from "../../../core/rules/abilities/adjustments.ts";
import type { Facts } from "../../../core/rules/abilities/applies.ts";
import type { Modifier } from "../../../core/rules/modifier.ts";
import { SKILLS } from "../rules/character.ts";
import { POOL_NAMES } from "../rules/momentum.ts";
import { taskProgress } from "../rules/test.ts";
import { actCard } from "./act.ts";
import type { StoredChange } from "./changes.ts";
import { costsOn, PAYMENT } from "./costs.ts";
import { AMOUNTS, APPROACH, DRIVE_ID, REQUEST, TARGET_SOURCES, type Task } from "./request.ts";
import { SCORED } from "./roll.ts";
import { testFacts, type TestNumbers } from "./situation.ts";

/** What a test's card stores. */
export const TEST_DATA = v.object({
  request: REQUEST,
  skill: v.picklist(SKILLS),
  drive: DRIVE_ID,
  focus: v.string(),
  /** The traits and effects applied, and a nameless entry for any other modifier. On a defence, they change the attacker's difficulty. */
  modifiers: AMOUNTS,
  /** What the target number was made of, and what effects and abilities added to the other parts of the test. */
  sources: v.optional(
    v.object({
      target: TARGET_SOURCES,
      range: AMOUNTS,
      dice: AMOUNTS,
      quality: v.optional(AMOUNTS),
      discount: v.optional(AMOUNTS),
    }),
  ),
  /** The rule's input, less the dice. */
  stakes: v.object({ ...APPROACH.entries, difficulty: v.number(), complicationRange: v.number() }),
  /** The quality of the asset used. */
  quality: v.number(),
  bought: v.optional(v.number()),
  /** The complications that abilities have set aside. `result` still counts them. */
  ignored: v.optional(v.number()),
  /** The first die was set to 1. */
  automaticOne: v.boolean(),
  /** The positions of the dice that have been rolled again. */
  rerolled: v.array(v.number()),
  /** Momentum that the roll gave before a reroll, and that was already spent or lost: it is not banked again. */
  gone: v.optional(v.number()),
  /** What the GM added to the target number afterwards. `stakes` counts it with the drive. */
  shift: v.optional(v.number()),
  atCost: v.boolean(),
  result: v.object({
    successes: v.number(),
    success: v.boolean(),
    momentum: v.number(),
    complications: v.number(),
    dice: v.array(SCORED),
    assists: v.array(SCORED),
  }),
  charge: PAYMENT,
  /** The pools that the roller and the defender bank in. */
  purse: v.picklist(POOL_NAMES),
  rivalPurse: v.picklist(POOL_NAMES),
});

export type TestData = v.InferOutput<typeof TEST_DATA>;

/** Names the roller's own modifiers. */
export function ownModifiers({ modifiers }: Pick<TestData, "modifiers">): Modifier[] {
  return modifiers.map(({ name, value }) => (name ? { name, value } : { key: "QUINTE.dune.test.other", value }));
}

/** Shows what effects and abilities add to a test's complication range, dice, price and quality. */
export function bonusLines({ sources }: Pick<TestData, "sources">): Line[] {
  return [
    ...modifierLines(sources?.range ?? [], t("QUINTE.dune.test.range")),
    ...modifierLines(sources?.dice ?? [], t("QUINTE.dune.effects.dice")),
    ...modifierLines(sources?.discount ?? [], t("QUINTE.dune.abilities.adjustments.discount.label")),
    ...modifierLines(sources?.quality ?? [], t("QUINTE.dune.fields.quality")),
  ];
}

/** Gives the extended task that a test was for, with what the test added. */
export function taskAfter({ request: { task }, result, quality }: TestData): Task | undefined {
  return task && { ...task, points: taskProgress({ points: task.points, success: result.success, quality }) };
}

/** Counts the complications that the roller must take. */
export function complicationsOf({ result, ignored = 0 }: TestData): number {
  return Math.max(0, result.complications - ignored);
}

/** Gives what the abilities that answer a test can read of it. */
export function factsOf(data: TestData): { facts: Facts; numbers: TestNumbers } {
  const { request, skill, drive, stakes, result, bought = 0 } = data;
  const complications = complicationsOf(data);
  const results = [
    ...(result.dice.some(({ successes }) => successes === 2) ? ["critical"] : []),
    ...(complications > 0 ? ["complication"] : []),
  ];
  return {
    facts: { ...testFacts(request, { skill, drive, focus: !!stakes.focus, bought }), result: results },
    numbers: { successes: result.successes, gained: request.against ? 0 : result.momentum, complications, bought },
  };
}

/** Gives the hit that a passed attack deals, with the quality that Momentum bought and what the target is spared. */
export function hitOf(card: Card<TestData>): StoredChange[] {
  const { action, target, skill = "battle" } = card.data.request;
  if (action !== "attack" || !target) return [];
  const bought = card.reply("sharpen");
  const extra = bought?.is(actCard) && !unpaid(bought, costsOn(bought)) ? 1 : 0;
  const spared = totalFor(damageAdjustments(card, target, factsOf(card.data)), "spare");
  return [{ do: "hit", target, skill, spared, quality: card.data.quality + extra, card: card.id }];
}

/** Lists the positions of the dice that may still be rolled again. */
export function rerollable({ result, automaticOne, rerolled }: TestData): number[] {
  return [...result.dice.keys()].filter((index) => !rerolled.includes(index) && !(automaticOne && index === 0));
}
