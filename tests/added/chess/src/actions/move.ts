import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import type { Dice } from "../../../core/foundry/dice.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { averageOver, spreadOf, totalFor } from "../../../core/rules/abilities/adjustments.ts";
import type { UseContext } from "../../../core/ruleset/abilities.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { rollDice } from "../../../core/ui/dice.ts";
import { askRoll } from "../../../core/ui/roll-dialog.ts";
import { moveCard, type Move } from "../cards/move.ts";
import type { Player } from "../models/player.ts";
import { costOf, odds, SIDES } from "../rules/move.ts";

const DICE = [{ count: 1, sides: SIDES }];

function moveOf({ faces }: Dice, modifier: number): Move {
  const [face = 0] = faces.flat();
  return { face, modifier, cost: costOf({ face, modifier }) };
}

/** Asks for a modifier, shows the odds, and rolls a move. */
export async function rollMove(actor: Player, _args: object, context: ActionContext): Promise<Card | null> {
  const made = await askRoll({
    scope: "chess",
    title: t("QUINTE.chess.move"),
    quick: context.quick,
    initial: { modifier: context.modifier },
    abilities: { actor, using: context.using, situation: () => ({ facts: { roll: ["move"] } }) },
    input: ({ modifier }, { adjustments }) => ({
      ...actor.current.moveInput(modifier + totalFor(adjustments, "time")),
      added: spreadOf(adjustments, "time"),
    }),
    view: (input) => ({
      controls: [{ kind: "number", name: "modifier", label: t("QUINTE.chess.modifier") }],
      odds: [
        {
          label: t("QUINTE.chess.inTime"),
          chance: averageOver(input.added, (by) => odds({ ...input, modifier: input.modifier + by }).inTime),
        },
      ],
      dice: DICE,
    }),
  });
  if (!made) return null;
  const { input, dice, abilities } = made;
  return postCard(moveCard, { actor, data: moveOf(dice, input.modifier), dice, abilities, link: context.link });
}

/** Judges a move again, with the time that an ability adds after the roll. */
export async function reviseMove(actor: Player, card: Card, { using, link }: UseContext): Promise<Card | null> {
  if (!card.is(moveCard)) return null;
  const made = await askRoll({
    scope: "chess",
    title: using.name,
    onlyIfChoices: true,
    initial: {},
    abilities: { actor, using, situation: () => null },
    input: (_values, { adjustments }) => card.data.modifier + totalFor(adjustments, "time"),
    view: () => ({ controls: [], dice: [] }),
  });
  if (!made) return null;
  const { input: modifier, dice, abilities } = made;
  const { face } = card.data;
  return postCard(moveCard, {
    actor,
    data: { face, modifier, cost: costOf({ face, modifier }) },
    dice,
    abilities,
    link,
  });
}

/** Rolls a move again with the same modifier, in place of its card. */
export async function takeBack(card: Card<Move>, _args: object, { actor }: ActionContext): Promise<Card | null> {
  const dice = await rollDice(DICE);
  return postCard(moveCard, { actor, data: moveOf(dice, card.data.modifier), dice, link: card.replace() });
}
