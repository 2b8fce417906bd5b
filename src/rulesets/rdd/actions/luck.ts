import { cannotReplace } from "../../../core/cards/apply.ts";
import { cardAt, type Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import { refuse, type Refusal } from "../../../core/rules/refusal.ts";
import type { ActionContext } from "../../../core/ruleset/action.ts";
import { rollDice } from "../../../core/ui/dice.ts";
import { careCard } from "../cards/care.ts";
import { craftCard } from "../cards/crafts.ts";
import { attackCard, defenceCard } from "../cards/fight.ts";
import { workCard } from "../cards/tasks.ts";
import { deedCard, luckCard, testCard, watchCard } from "../cards/tests.ts";
import type { RddActor } from "../models/actor.ts";
import { testResult } from "../models/test.ts";
import type { Rolled } from "../rules/test-input.ts";
import { attackAgain } from "./attack.ts";
import { defendAgain } from "./defence.ts";
import { workAgain } from "./tasks.ts";
import { askTest, type Reroll, type Terms } from "./test-dialog.ts";

function simplyAgain<D extends { rolled: Rolled }>(card: Card<D>): Reroll {
  return (actor, rolled, thrown) =>
    postCard(card.kind, { actor, data: { ...card.data, rolled }, ...thrown, link: card.replace() });
}

/** Gives a card's test, and the way to post that card again with a new die. */
export function retryOf(card: Card): [Rolled | null, Reroll] | null {
  if (card.is(attackCard)) return [card.data.rolled, attackAgain(card)];
  if (card.is(defenceCard)) return [card.data.rolled, defendAgain(card)];
  if (card.is(workCard)) return [card.data.rolled, workAgain(card)];
  if (card.is(careCard)) return [card.data.rolled, simplyAgain(card)];
  if (card.is(craftCard)) return [card.data.rolled, simplyAgain(card)];
  if (card.is(deedCard)) return [card.data.rolled, simplyAgain(card)];
  if (card.is(watchCard)) return [card.data.rolled, simplyAgain(card)];
  return card.is(testCard) ? [card.data.rolled, simplyAgain(card)] : null;
}

/** Tells why the card does not offer a call on Chance now. */
function whyNoLuck(card: Card): Refusal | null {
  if (!cardAt(card.id)) return refuse("noCard");
  const offer = card.superseded ? undefined : card.kind.offers?.(card).find(({ action }) => action === "luck");
  return offer ? (offer.refusal ?? cannotReplace(card)) : refuse("momentGone");
}

/** Rolls Chance, and on a success rolls the clicked card's test again. Gives the last card that it posted. */
export async function callOnLuck(actor: RddActor, _args: object, { card, quick }: ActionContext): Promise<Card | null> {
  const [failed, again] = (card && retryOf(card)) ?? [];
  if (!card || !failed || !again) return notifyRefusal(refuse("noCard"));
  const title = t("QUINTE.rdd.luck.title");
  const made = await askTest(actor, {
    title,
    quick,
    initial: {},
    terms: (): Terms => ({ testOptions: { row: "chanceActuelle" }, missing: whyNoLuck(card) }),
  });
  const posted =
    made && (await postCard(luckCard, { actor, data: { rolled: made.rolled }, ...made.thrown, once: card.id }));
  if (!posted?.data.rolled.success) return posted;
  const dice = await rollDice([{ count: 1, sides: 100 }]);
  return again(actor.current, testResult(failed, dice.faces[0]?.[0] ?? 0), { dice });
}
