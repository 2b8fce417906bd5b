import type { Card } from "../../cards/card.ts";
import { giftCard, mayGiveFrom, takenBy, type Gift } from "../../cards/gift.ts";
import { postCard } from "../../cards/post.ts";
import { t } from "../../foundry/i18n.ts";
import { notifyRefusal } from "../../foundry/notify.ts";
import { rollMode } from "../../foundry/version.ts";
import type { ActorModel } from "../../models/actor.ts";
import { BelongingModel } from "../../models/belonging.ts";
import { currencyOf } from "../../models/currency.ts";
import type { ItemModel } from "../../models/item.ts";
import { isRefusal, refuse, type Refusal } from "../../rules/refusal.ts";

/** A longer name is cut on the card, to keep it small. */
const LONGEST_NAME = 120;

/** Says what goes from whom to whom. */
export interface Giving {
  from: ActorModel;
  to: readonly ActorModel[];
  item?: ItemModel;
  /** Default: the whole stack. */
  quantity?: number;
  /** What each receiver gets, in the smallest coin. */
  money?: number;
}

function cannotReach(from: ActorModel, to: ActorModel): Refusal | null {
  if (to.actor.pack) return refuse("inCompendium");
  if (to.ref.uuid === from.ref.uuid) return refuse("giftToSelf", { name: from.ref.name });
  const ruleset = t(`QUINTE.${from.scope}.name`);
  return to.scope === from.scope ? null : refuse("otherRuleset", { name: to.ref.name, ruleset });
}

/** Makes a gift's card data, or tells why this user cannot give that now. */
export function giftOf({ from, to, item, quantity, money = 0 }: Giving): Gift | Refusal {
  if (from.actor.pack) return refuse("inCompendium");
  if (!mayGiveFrom(from, game.user.id)) return refuse("notYours", { name: from.ref.name });
  if (to.length === 0) return refuse("pickSomeone");
  if (item && !(item instanceof BelongingModel)) return refuse("notABelonging", { name: item.ref.name });
  if (money > 0 && !currencyOf(from.scope)) return refuse("noMoney", { ruleset: t(`QUINTE.${from.scope}.name`) });
  if (!item && money === 0) return refuse("emptyGift");
  const stack = item && {
    id: item.id,
    name: item.ref.name.slice(0, LONGEST_NAME),
    quantity: quantity ?? item.quantity,
  };
  const gift = { ruleset: from.scope, from: from.ref, to: to.map(({ ref }) => ref), item: stack ?? null, money };
  const taken = takenBy(gift, from.current, "");
  return to.map((each) => cannotReach(from, each)).find(isRefusal) ?? (isRefusal(taken) ? taken : gift);
}

/** Moves an item or money, with a card that can undo it. Null when it is refused, which the user is told. */
export async function give(giving: Giving): Promise<Card | null> {
  const data = giftOf(giving);
  if (isRefusal(data)) return notifyRefusal(data);
  const { from, to } = giving;
  const taker = from.tableRole === "container" && to.length === 1 ? to[0] : undefined;
  // A blind card would wait for a GM's click, and a gift has no dice to hide.
  return postCard(giftCard, { actor: taker ?? from, data, mode: rollMode() === "blind" ? "gm" : undefined });
}
