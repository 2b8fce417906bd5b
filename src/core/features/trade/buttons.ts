// Handles the buttons and inputs of the partials for belongings.
import { notifyRefusal } from "../../foundry/notify.ts";
import type { ActorModel } from "../../models/actor.ts";
import { BelongingModel } from "../../models/belonging.ts";
import { coinsIn } from "../../models/currency.ts";
import { shortOfMoney } from "../../models/stacks.ts";
import { isRefusal, refuse } from "../../rules/refusal.ts";
import { parseCount } from "../../rules/typed-input.ts";
import { commit } from "../../ui/editing.ts";
import type { Click } from "../../ui/events.ts";
import { saved } from "../../ui/saving.ts";
import { showItem } from "./show.ts";

/** Lists the `data-action`s that `clickTrade` handles. Giving and taking check the user's rights themselves. */
export const TRADE_ACTIONS: readonly string[] = [
  ...["showItem", "giveItem", "takeItem", "giveMoney", "takeMoney", "shareMoney"],
  ...["splitStack", "mergeStack", "openContainer"],
];

/** Tells whether every player may look into a container, and so take from it. */
export function isOpenToAll({ actor }: ActorModel): boolean {
  return (actor.ownership.default ?? 0) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
}

function toggleOpen(container: ActorModel): Promise<unknown> {
  const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const changes: object = { "ownership.default": isOpenToAll(container) ? NONE : OBSERVER };
  return container.actor.update(changes);
}

/** Handles a click on one of `TRADE_ACTIONS`. */
export async function clickTrade(model: ActorModel, { action, data }: Click, editable: boolean): Promise<unknown> {
  await saved(model.ref.uuid);
  const actor = model.current;
  const item = actor.itemAt(data.itemId ?? "");
  if (action === "showItem") return item && showItem(item);
  if (action === "openContainer") return game.user.isGM && toggleOpen(actor);
  const dialogs = await import("./dialogs.ts");
  if (action === "shareMoney") return dialogs.shareMoney(actor);
  if (action === "giveMoney" || action === "takeMoney") return dialogs.giveMoney(actor);
  if (!(item instanceof BelongingModel)) return null;
  if (action === "giveItem" || action === "takeItem") return dialogs.giveItem(actor, item);
  return editable && (action === "splitStack" ? dialogs.askToSplit(actor, item) : dialogs.mergeStack(actor, item));
}

/** Saves the count of one coin, as a change of the whole purse. A larger coin is broken when needed. */
export async function saveCoin(actor: ActorModel, { dataset, value: text }: HTMLInputElement): Promise<unknown> {
  const coin = coinsIn(actor.scope, actor.money).find(({ id }) => id === dataset.coin);
  const typed = parseCount(text);
  if (isRefusal(typed)) return notifyRefusal(typed);
  const by = (coin?.worth ?? 0) * ("by" in typed ? typed.by : typed.to - (coin?.count ?? 0));
  if (!Number.isSafeInteger(actor.money + by)) return notifyRefusal(refuse("notCount", { text }));
  if (by < 0 && actor.money + by < 0) return notifyRefusal(shortOfMoney(actor));
  return by !== 0 && commit(actor, { path: "money", edit: { by } });
}
