import type { Card, CardKind } from "../../../core/cards/card.ts";
import { withExtensions } from "../../../core/cards/chain.ts";
import { HIDDEN_DIFFICULTY } from "../../../core/models/visibility.ts";
import { modifiersOf, type Adjustment } from "../../../core/rules/abilities/adjustments.ts";
import { isRefusal, type Refusal } from "../../../core/rules/refusal.ts";
import type { AmendedNumbers, Amender } from "../../../core/ruleset/gm-tools.ts";
import { attackCard, damageOf, type Attack } from "../cards/attack.ts";
import { answerCard, challengeCard } from "../cards/confrontation.ts";
import { careCard, healedWith } from "../cards/healing.ts";
import type { Rolled } from "../cards/roll.ts";
import { testCard } from "../cards/test.ts";
import { dieOf, namedLevel, settings } from "../models/settings.ts";
import { confront } from "../rules/conflict.ts";
import { buildFrom, diceToThrow } from "../rules/pool.ts";
import { LEVELS } from "../rules/settings.ts";
import { SIDES, test } from "../rules/test.ts";

/** Builds the pool again with the GM's numbers, and keeps the faces that it had. */
export function rebuilt(rolled: Rolled, amended: AmendedNumbers): Rolled | Refusal {
  const { modifier = rolled.modifier, difficulty: asked = rolled.asked ?? rolled.difficulty } = amended;
  const pool = buildFrom({ ...rolled, modifier }, asked, settings.get());
  return isRefusal(pool) ? pool : { ...rolled, ...pool, modifier, asked, die: dieOf(pool) };
}

/** Counts the successes of a pool that has all its faces. */
export function judged(pool: Rolled, faces: number[]): Rolled {
  return { ...pool, faces, successes: test({ ...pool, faces }, settings.get()).successes };
}

/** Tells what follows from the throw on one kind of card, once a GM or an ability has changed it. */
interface ThrowKind<D extends { rolled: Rolled } = { rolled: Rolled }> {
  kind: CardKind<D>;
  follow(card: Card<D>, rolled: Rolled, amended: AmendedNumbers, adjustments: readonly Adjustment[]): Partial<D>;
}

function throwKind<D extends { rolled: Rolled }>(kind: CardKind<D>, follow: ThrowKind<D>["follow"]): ThrowKind<D> {
  return { kind, follow };
}

const simple = throwKind(testCard, () => ({}));

const attack = throwKind(attackCard, (card, { successes }, amended, adjustments) => {
  const { weapon, effects = [] } = card.data.blow;
  const blow = {
    ...card.data.blow,
    weapon: amended.damage ?? weapon,
    effects: [...effects, ...modifiersOf(adjustments, "damage")],
  };
  const targets = withExtensions(card).map((target) => {
    const result = damageOf(blow, successes, target.defence);
    return { ...target, damage: result.damage, works: result.works };
  });
  return { blow, targets };
});

const challenge = throwKind(challengeCard, ({ data }, _, { difficulty = data.difficulty }) => ({ difficulty }));

const answer = throwKind(answerCard, ({ data: { initiator } }, opponent) => ({
  result: confront({ initiator, opponent }),
}));

const care = throwKind(careCard, ({ data }, { successes }, _, adjustments) => {
  const extra = [...(data.extra ?? []), ...modifiersOf(adjustments, "healing")];
  return { extra, healed: healedWith(data.way, successes, extra) };
});

/** Lists every kind of card that has a throw. */
export const THROW_KINDS: readonly ThrowKind[] = [simple, attack, challenge, answer, care];

/** Makes the amender of one kind of roll. A larger pool rolls the dice that it lacks; a smaller one loses its last. */
function amender<D extends { rolled: Rolled }>(roll: ThrowKind<D>): Amender<D> {
  return {
    kind: roll.kind,
    numbers: ({ data: { rolled } }) => ({
      modifier: { value: rolled.modifier },
      difficulty: {
        value: rolled.asked ?? rolled.difficulty,
        level: namedLevel,
        secret: rolled.veiled ? HIDDEN_DIFFICULTY : "",
        min: 1,
        max: LEVELS.length,
      },
    }),
    dice({ data: { rolled } }, amended) {
      const pool = rebuilt(rolled, amended);
      return isRefusal(pool) ? [] : [{ count: diceToThrow(pool) - rolled.faces.length, sides: SIDES }];
    },
    amend(card, amended, added) {
      const pool = rebuilt(card.data.rolled, amended);
      if (isRefusal(pool)) return pool;
      const rolled = judged(pool, [...pool.faces, ...added].slice(0, diceToThrow(pool)));
      return { ...card.data, rolled, ...roll.follow(card, rolled, amended, []) };
    },
  };
}

const attackAmender: Amender<Attack> = {
  ...amender(attack),
  numbers: (card) => ({
    ...amender(attack).numbers(card),
    damage: card.data.blow.harmless ? undefined : { value: card.data.blow.weapon, label: "QUINTE.pool.attack.weapon" },
  }),
};

/** Tells how a GM amends each kind of roll. */
export const amenders: Amender[] = [
  amender(simple),
  attackAmender,
  // The opponent's dice stay too: their card reads its verdict from the amended one.
  { ...amender(challenge), keeps: () => true },
  amender(answer),
  amender(care),
];
