// Decides what an item does when it is dropped on an actor's sheet or token.
import { t } from "../../foundry/i18n.ts";
import { notifyRefusal, runReportingErrors } from "../../foundry/notify.ts";
import { ActorModel } from "../../models/actor.ts";
import { BelongingModel } from "../../models/belonging.ts";
import { currencyOf } from "../../models/currency.ts";
import { ItemModel } from "../../models/item.ts";
import { copiedRecord } from "../../models/records.ts";
import { freshCopy, stackFor } from "../../models/stacks.ts";
import { getAt } from "../../rules/paths.ts";
import { refuse } from "../../rules/refusal.ts";
import { sheetOf } from "../../ruleset/registry.ts";
import { addItem } from "../../writes/owned.ts";
import { isItemPile } from "./item-piles.ts";

const dialogs = (): Promise<typeof import("./dialogs.ts")> => import("./dialogs.ts");

/** Copies an item from a compendium, the sidebar or another actor. A character is offered to pay for it. */
async function copyTo(actor: ActorModel, item: ItemModel): Promise<unknown> {
  const { tableRole, scope } = actor;
  const isBelonging = item instanceof BelongingModel;
  if (tableRole === "container" && !isBelonging)
    return notifyRefusal(refuse("notABelonging", { name: item.localName }));
  if (await (await sheetOf(actor.actor.type)).receive?.(actor, item)) return null;
  if (!isBelonging) return addItem(actor, copiedRecord(item));
  const pays = (tableRole === "character" || tableRole === "companion") && !actor.actor.pack && !!currencyOf(scope);
  const { askToPay, acquire } = await dialogs();
  return pays && item.price > 0 ? askToPay(actor, item) : acquire(actor, freshCopy(item));
}

/**
 * Brings an item to an actor that does not hold it. Another actor's belonging is given, and anything else is copied.
 */
export async function dropItem(actor: ActorModel, dropped: Item.Implementation, editable: boolean): Promise<unknown> {
  const [item, holder]: unknown[] = [dropped.system, dropped.parent?.system];
  if (!(item instanceof ItemModel) || item.scope !== actor.scope) {
    return notifyRefusal(refuse("otherRuleset", { name: dropped.name, ruleset: t(`QUINTE.${actor.scope}.name`) }));
  }
  if (holder instanceof ActorModel && item instanceof BelongingModel && !holder.actor.pack && !actor.actor.pack) {
    return (await dialogs()).giveItem(holder, item, actor);
  }
  return editable ? copyTo(actor, item) : notifyRefusal(refuse("readOnlyDrop", { name: actor.ref.name }));
}

/** Merges a stack that was dropped on the row of one like it, and tells whether it was. */
export async function dropOnStack(actor: ActorModel, id: string, event: DragEvent): Promise<boolean> {
  const onto = (event.target as HTMLElement).closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
  const stack = actor.itemAt(id);
  if (!onto || !(stack instanceof BelongingModel) || !stackFor(actor, stack.record, onto)) return false;
  await (await dialogs()).mergeStack(actor, stack, onto);
  return true;
}

/** Finds the item that a drag's data names. */
export async function draggedItem(data: unknown): Promise<Item.Implementation | null> {
  const uuid = getAt(data, "uuid");
  const found: unknown =
    getAt(data, "type") === "Item" && typeof uuid === "string" && (await foundry.utils.fromUuid(uuid));
  return found instanceof Item ? found : null;
}

/** Lets an item be dropped on a token. Any other drop is left to Foundry and to modules. */
export function takeDropsOnTokens(): void {
  Hooks.on("dropCanvasData", (board, data) => {
    if (getAt(data, "type") !== "Item") return true;
    const token = board.tokens?.placeables.findLast(
      ({ visible, bounds }) => visible && bounds.contains(data.x, data.y),
    );
    const actor: unknown = token?.actor?.system;
    if (!token || !(actor instanceof ActorModel) || isItemPile(token.document)) return true;
    runReportingErrors(async () => {
      const item = await draggedItem(data);
      if (item && item.parent?.uuid !== actor.ref.uuid) await dropItem(actor, item, actor.actor.isOwner);
    });
    return false;
  });
}
