import { damageAdjustments } from "../../../core/cards/abilities/answers.ts";
import type { AbilityRules, Impact } from "../../../core/cards/abilities/rules.ts";
import type { Card } from "../../../core/cards/card.ts";
import { onActor } from "../../../core/cards/change.ts";
import type { Plan } from "../../../core/journal/ports.ts";
import type { Ref } from "../../../core/models/lookup.ts";
import type { Word } from "../../../core/models/vocabulary.ts";
import type { Facts } from "../../../core/rules/abilities/applies.ts";
import { isRefusal, refuse } from "../../../core/rules/refusal.ts";
import { NATURES, PoolCharacter } from "../models/character.ts";
import { DEFENCES } from "../models/items.ts";
import { damageLeft, defenceNamed } from "../rules/conflict.ts";
import { spendXp } from "../rules/evolution.ts";

const ROLLS = ["test", "attack", ...DEFENCES, "confrontation", "care"];
const EITHER_SIDE = ["beforeRoll", "afterRoll"] as const;

function words(group: string, ids: readonly string[]): Word[] {
  return ids.map((id) => ({ id, key: `QUINTE.pool.abilities.${group}.${id}` }));
}

/** Gives what is left of a card's damage after its target's abilities. */
export function damageTaken(card: Card, target: Ref, damage: number, facts: Facts): number {
  return damageLeft(damage, damageAdjustments(card, target, { facts, numbers: { damage } }));
}

function gain(plan: (actor: PoolCharacter, amount: number) => Plan): Impact {
  return {
    amount: "dice",
    change: ({ value }, row) => onActor(PoolCharacter, { ...row, plan: (actor) => plan(actor, Math.max(0, value)) }),
  };
}

const damage: Impact = {
  amount: "dice",
  harms: true,
  options: DEFENCES,
  change: ({ card, value, options }, row) =>
    onActor(PoolCharacter, {
      ...row,
      plan(victim) {
        const against = DEFENCES.filter((kind) => options.includes(kind));
        const defence = defenceNamed(victim.defenceTotal, against);
        return victim.planHealth(-damageTaken(card, row.target, value - defence, { roll: against }));
      },
    }),
};

/** Holds the words in which this game's abilities are written. */
export const abilities: AbilityRules<PoolCharacter> = {
  model: PoolCharacter,
  scores: ({ traits, health, defenceTotal, xp }) => [
    ...traits.map(({ word, name, value }) => ({ id: word, name, value })),
    { id: "health", key: "QUINTE.pool.fields.health.value", value: health.value },
    { id: "maxHealth", key: "QUINTE.pool.fields.health.max", value: health.max },
    { id: "phy", key: "QUINTE.pool.fields.defence.physical", value: defenceTotal.physical },
    { id: "psy", key: "QUINTE.pool.fields.defence.mental", value: defenceTotal.mental },
    { id: "xp", key: "QUINTE.pool.fields.xp", value: xp },
  ],
  numbers: words("numbers", ["successes", "damage"]),
  choices: ({ traits, gear }) => ({
    roll: words("rolls", ROLLS),
    score: traits.map(({ word, name }) => ({ id: word, name })),
    result: words("results", ["pointZero"]),
    self: words("states", ["wounded", "unconscious"]),
    equipped: gear.map(({ slug, ref: { name } }) => ({ id: slug || name, name })),
    foe: NATURES.map((id) => ({ id, key: `QUINTE.pool.natures.${id}` })),
  }),
  facts: ({ health, defeated, traits, nature }) => ({
    self: [
      ...(health.value < health.max ? ["wounded"] : []),
      ...(defeated ? ["unconscious"] : []),
      ...traits.flatMap(({ word, name }) => [word, name]),
    ],
    foe: [nature],
  }),
  conditions: {},
  tracks: {
    health: {
      pay: ({ health: { value }, ref: { name } }, cost) =>
        value < cost ? refuse("lacksHealth", { name, cost }) : { set: { "health.value": value - cost } },
    },
    xp: {
      pay({ xp }, cost) {
        const paid = spendXp({ xp, cost });
        return isRefusal(paid) ? paid : { set: { xp: paid.xp } };
      },
    },
  },
  adjustments: {
    dice: { at: EITHER_SIDE, amount: "number" },
    difficulty: { at: EITHER_SIDE, amount: "number" },
    reroll: { at: ["afterRoll"], amount: "number" },
    damage: { at: EITHER_SIDE, amount: "dice", rolls: ["attack"] },
    healing: { at: EITHER_SIDE, amount: "number", rolls: ["care"] },
    defence: { at: ["targeted"], amount: "number", rolls: ["attack"] },
    lessDamage: { at: ["damage"], amount: "number" },
  },
  impacts: {
    damage,
    heal: gain((actor, amount) => actor.planHealth(amount)),
    xp: gain(({ xp }, amount) => ({ set: { xp: xp + amount } })),
    money: gain(({ money }, amount) => ({ set: { money: money + amount } })),
  },
};
