import type { Card, CardKind } from "../../../core/cards/card.ts";
import { withExtensions } from "../../../core/cards/chain.ts";
import { HIDDEN_DIFFICULTY } from "../../../core/models/visibility.ts";
import { isRefusal, type Refusal } from "../../../core/rules/refusal.ts";
import type { AmendedNumbers, Amender } from "../../../core/ruleset/gm-tools.ts";
import { attackCard, damageOf } from "../cards/attack.ts";
import { answerCard, challengeCard } from "../cards/confrontation.ts";
import { careCard } from "../cards/healing.ts";
import type { Rolled } from "../cards/roll.ts";
import { testCard } from "../cards/test.ts";
import { dieOf, namedLevel, settings } from "../models/settings.ts";
import { confront } from "../rules/conflict.ts";
import { care } from "../rules/healing.ts";
import { buildFrom, diceToThrow } from "../rules/pool.ts";
import { LEVELS } from "../rules/settings.ts";
import { SIDES, test } from "../rules/test.ts";

/** Builds the pool again with the GM's numbers, and keeps the faces that it had. */
function rebuilt(rolled: Rolled, amended: AmendedNumbers): Rolled | Refusal {
  const { modifier = rolled.modifier, difficulty: asked = rolled.asked ?? rolled.difficulty } = amended;
  const pool = buildFrom({ ...rolled, modifier }, asked, settings.get());
  return isRefusal(pool) ? pool : { ...rolled, ...pool, modifier, asked, die: dieOf(pool) };
}

/** Makes the amender of one kind of roll. A larger pool rolls the dice that it lacks; a smaller one loses its last. */
function amender<D extends { rolled: Rolled }>(
  kind: CardKind<D>,
  dependent: (card: Card<D>, rolled: Rolled, amended: AmendedNumbers) => Partial<D> = () => ({}),
): Amender<D> {
  return {
    kind,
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
      const faces = [...pool.faces, ...added].slice(0, diceToThrow(pool));
      const rolled = { ...pool, faces, successes: test({ ...pool, faces }, settings.get()).successes };
      return { ...card.data, rolled, ...dependent(card, rolled, amended) };
    },
  };
}

const attack = amender(attackCard, (card, { successes }, amended) => {
  const blow = { ...card.data.blow, weapon: amended.damage ?? card.data.blow.weapon };
  const targets = withExtensions(card).map((target) => {
    const result = damageOf(blow, successes, target.defence);
    return { ...target, damage: result.damage, works: result.works };
  });
  return { blow, targets };
});

const attackWithDamage: typeof attack = {
  ...attack,
  numbers: (card) => ({
    ...attack.numbers(card),
    damage: card.data.blow.harmless ? undefined : { value: card.data.blow.weapon, label: "QUINTE.pool.attack.weapon" },
  }),
};

const opening = amender(challengeCard, ({ data }, _, { difficulty = data.difficulty }) => ({ difficulty }));

// The opponent's dice stay too: their card reads its verdict from the amended one.
const challenge: typeof opening = { ...opening, keeps: () => true };

/** Tells how a GM amends each kind of roll. */
export const amenders: Amender[] = [
  amender(testCard),
  attackWithDamage,
  challenge,
  amender(answerCard, ({ data: { initiator } }, opponent) => ({ result: confront({ initiator, opponent }) })),
  amender(careCard, ({ data: { way } }, { successes }) => care({ way, successes })),
];
