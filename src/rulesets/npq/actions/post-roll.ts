import type { Card } from "../../../core/cards/card.ts";
import { postCard } from "../../../core/cards/post.ts";
import type { Dice } from "../../../core/foundry/dice.ts";
import { notifyRefusal } from "../../../core/foundry/notify.ts";
import type { CardLink } from "../../../core/models/card.ts";
import type { Played } from "../../../core/models/played.ts";
import { isRefusal } from "../../../core/rules/refusal.ts";
import { rollCard } from "../cards/roll.ts";
import type { Rolled, RollRequest } from "../cards/rolled.ts";
import type { NpqCharacter } from "../models/character.ts";
import { settings } from "../models/settings.ts";
import { cardsDrawn, harmOf, resultOf } from "../rules/roll.ts";
import type { TestResult } from "../rules/test.ts";
import { rollLots } from "./dice.ts";

/** Gives a lot for each card that a roll draws. It uses the `earlier` ones before it rolls more. */
export async function lotsFor(request: RollRequest, result: TestResult, earlier: readonly number[]): Promise<number[]> {
  const draws = cardsDrawn(request, result, settings.get());
  return [...earlier, ...(await rollLots(Math.max(0, draws - earlier.length)))].slice(0, draws);
}

interface Posting {
  cost?: Rolled["cost"];
  dice?: Dice;
  abilities?: Played[];
  link?: CardLink;
  /** The replaced card's lots, so that replacing a roll does not change the card that it draws. */
  lots?: number[];
}

/** Judges a roll, new or changed, and posts its card. */
export async function postRoll(actor: NpqCharacter, request: RollRequest, posting: Posting): Promise<Card | null> {
  const { cost = { effort: 0, edge: 0 }, dice, abilities, link, lots: earlier = [] } = posting;
  const result = resultOf(request, settings.get());
  if (isRefusal(result)) return notifyRefusal(result, "npq");
  const [harm, lots] = [harmOf(request, result, settings.get()), await lotsFor(request, result, earlier)];
  // A replacement is for those who saw the roll, whatever the roll mode of whoever makes it.
  const mode = link?.mode === "replace" ? "public" : undefined;
  return postCard(rollCard, {
    actor: actor.current,
    data: { ...request, cost, result, harm, lots },
    dice,
    abilities,
    link,
    mode,
  });
}
