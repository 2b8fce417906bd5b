// Asks what changes hands, and with whom. It loads on first use.
import type { Card } from "../../cards/card.ts";
import { t } from "../../foundry/i18n.ts";
import { notifyRefusal } from "../../foundry/notify.ts";
import { ActorModel } from "../../models/actor.ts";
import type { BelongingModel } from "../../models/belonging.ts";
import { moneyText } from "../../models/currency.ts";
import { freshCopy, shortOfMoney } from "../../models/stacks.ts";
import { equalShares } from "../../rules/money.ts";
import { isRefusal, refuse, type Refusal } from "../../rules/refusal.ts";
import { picked, uuidsOf, whoControl } from "../../ui/actor-control.ts";
import type { Control } from "../../ui/controls.ts";
import { ask } from "../../ui/dialog.ts";
import { actorOptions, candidates, party, targetedActors } from "../../ui/targets.ts";
import { coinControls, coinValues, quantityControl, sumIn } from "./controls.ts";
import { giftOf, give, type Giving } from "./give.ts";
import { acquire, splitStack } from "./stacks.ts";

export { dropFolder } from "./folder.ts";
export { acquire, mergeStack } from "./stacks.ts";
export { awardTreasure } from "./treasure.ts";

const MOST_BUTTONS = 8;

const word = (key: string, details?: Record<string, string>): string => t(`QUINTE.core.trade.${key}`, details);

function refusalOf(giving: Giving): Refusal | null {
  const gift = giftOf(giving);
  return isRefusal(gift) ? gift : null;
}

/** Lists who may get something from an actor, the party first. A player takes from a container for their own. */
function receiversOf(from: ActorModel): ActorModel[] {
  const owned = from.tableRole === "container";
  const where = ({ scope }: ActorModel): boolean => scope === from.scope;
  const rank = ({ tableRole }: ActorModel): number => ["character", "companion", "container", "npc"].indexOf(tableRole);
  const all = candidates({ of: ActorModel, except: from, containers: true, owned, where });
  return all.sort((a, b) => rank(a) - rank(b) || a.ref.name.localeCompare(b.ref.name, game.i18n.lang));
}

/** Picks the receiver that a dialog starts with: a target, else the user's character, else the only one. */
function likeliest(among: readonly ActorModel[]): string {
  const uuids = uuidsOf(among);
  const guesses = [...uuidsOf(targetedActors({ of: ActorModel, containers: true })), game.user.character?.uuid];
  return guesses.find((uuid) => uuids.includes(uuid ?? "")) ?? (uuids.length === 1 ? uuids[0] : "") ?? "";
}

function receiverControl(among: readonly ActorModel[]): Control {
  const [base, options] = [{ name: "to", label: word("to") }, actorOptions(among)];
  if (options.length <= MOST_BUTTONS) return { ...base, kind: "choice", options };
  return { ...base, kind: "select", options: [{ value: "", label: t("QUINTE.core.target.none") }, ...options] };
}

/** Gives or takes an item. It asks only what is open: to whom, and how many of a stack. */
export async function giveItem(from: ActorModel, item: BelongingModel, to?: ActorModel): Promise<Card | null> {
  const among = to ? [to] : receiversOf(from);
  const [first] = among;
  const refusal = first ? refusalOf({ from, to: [first], item }) : refuse("nobody");
  if (refusal) return notifyRefusal(refusal);
  const takes = from.tableRole === "container";
  if (item.quantity === 1 && among.length === 1 && (to || takes)) return give({ from, to: among, item });
  const giving = (values: { to: string; quantity: number }): Giving => ({
    ...{ from: from.current, item: item.current, quantity: values.quantity },
    to: picked(among, [values.to]),
  });
  const values = await ask({
    scope: from.scope,
    title: word(takes ? "takeNamed" : "giveNamed", { name: item.ref.name }),
    confirm: word(takes ? "take" : "give"),
    initial: { to: likeliest(among), quantity: item.quantity },
    needs: [from.ref],
    view: (chosen) => ({
      controls: [receiverControl(among), ...(item.quantity > 1 ? [quantityControl(item.current.quantity)] : [])],
      refusal: refusalOf(giving(chosen)),
    }),
  });
  return values && give(giving(values));
}

/** Asks how much money to give or to take, and who gets it. */
export async function giveMoney(from: ActorModel): Promise<Card | null> {
  const { scope } = from;
  const among = receiversOf(from);
  if (among.length === 0) return notifyRefusal(refuse("nobody"));
  const takes = from.tableRole === "container";
  const giving = (values: { to: string }): Giving => ({
    from: from.current,
    to: picked(among, [values.to]),
    money: sumIn(scope, values),
  });
  const values = await ask({
    scope,
    title: word(takes ? "takeMoney" : "giveMoney"),
    confirm: word(takes ? "take" : "give"),
    initial: { ...coinValues(scope, takes ? from.money : 0), to: likeliest(among) },
    needs: [from.ref],
    view: (chosen) => ({
      controls: [receiverControl(among), ...coinControls(scope)],
      lines: [{ label: word("purseOf", { name: from.ref.name }), value: moneyText(scope, from.current.money) }],
      refusal: refusalOf(giving(chosen)),
    }),
  });
  return values && give(giving(values));
}

/** Splits a container's money equally among the party's characters. What cannot be divided stays in it. */
export async function shareMoney(from: ActorModel): Promise<Card | null> {
  const { scope } = from;
  const members = party(ActorModel).filter((each) => each.scope === scope && each.tableRole === "character");
  if (members.length === 0) return notifyRefusal(refuse("noParty"));
  const giving = (who: string[]): Giving => ({
    from: from.current,
    to: picked(members, who),
    money: equalShares(from.current.money, who.length).share,
  });
  const values = await ask({
    scope,
    title: word("share"),
    confirm: word("split"),
    initial: { who: uuidsOf(members) },
    needs: [from.ref],
    view: ({ who }) => {
      const { share, left } = equalShares(from.current.money, who.length);
      return {
        controls: [whoControl(members, t("QUINTE.core.party.who"))],
        lines: left > 0 ? [{ label: word("leftOver"), value: moneyText(scope, left) }] : [],
        total: { label: word("oneShare"), value: moneyText(scope, share) },
        refusal: refusalOf(giving(who)),
      };
    },
  });
  return values && give(giving(values.who));
}

/** Asks how many of a stack to set apart. */
export async function askToSplit(actor: ActorModel, stack: BelongingModel): Promise<boolean> {
  const values = await ask({
    scope: actor.scope,
    title: word("splitNamed", { name: stack.ref.name }),
    confirm: word("setApart"),
    initial: { quantity: 1 },
    needs: [stack.ref],
    view: ({ quantity }) => {
      const { quantity: held } = stack.current;
      const refusal = refuse("tooFewLeft", { name: actor.ref.name, item: stack.ref.name, count: String(held) });
      return { controls: [quantityControl(held - 1)], refusal: quantity < held ? null : refusal };
    },
  });
  return !!values && splitStack(actor, stack, values.quantity);
}

/** Offers to pay for a copy of a priced item, or to take it for free. */
export async function askToPay(buyer: ActorModel, item: BelongingModel): Promise<boolean> {
  const { scope } = buyer;
  const cost = ({ pays, quantity }: { pays: boolean; quantity: number }): number => (pays ? item.price * quantity : 0);
  const options = [
    { value: true, label: word("pay") },
    { value: false, label: word("free") },
  ];
  const quantity = Math.max(1, item.quantity);
  const values = await ask({
    scope,
    title: item.localName,
    initial: { pays: buyer.money >= item.price * quantity, quantity },
    needs: [buyer.ref],
    view: (chosen) => ({
      controls: [{ kind: "choice", name: "pays", label: "", options }, quantityControl()],
      lines: [
        { label: t("QUINTE.core.fields.price"), value: moneyText(scope, item.price) },
        { label: word("purseOf", { name: buyer.ref.name }), value: moneyText(scope, buyer.current.money) },
      ],
      total: { label: word("toPay"), value: moneyText(scope, cost(chosen)) },
      confirm: word(chosen.pays ? "buy" : "addFree"),
      refusal: cost(chosen) > buyer.current.money && chosen.pays ? shortOfMoney(buyer.current) : null,
    }),
  });
  return !!values && acquire(buyer, freshCopy(item, values.quantity), cost(values));
}
