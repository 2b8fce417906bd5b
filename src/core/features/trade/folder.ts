// Copies the items of a folder that is dropped on an actor's sheet.
import { plural, t } from "../../foundry/i18n.ts";
import { notifyRefusal } from "../../foundry/notify.ts";
import type { ActorModel } from "../../models/actor.ts";
import { BelongingModel } from "../../models/belonging.ts";
import { ItemModel } from "../../models/item.ts";
import { copiedRecord } from "../../models/records.ts";
import { freshCopy } from "../../models/stacks.ts";
import type { ItemRecord } from "../../rules/embedded.ts";
import { getAt } from "../../rules/paths.ts";
import { refuse } from "../../rules/refusal.ts";
import { sheetOf } from "../../ruleset/registry.ts";
import { ask } from "../../ui/dialog.ts";
import { acquireAll } from "./stacks.ts";

/** A list of names stops after this many. */
const MOST_NAMES = 12;

/** Loads the items of a folder and of its subfolders that this user may see. A compendium's folder only lists them. */
async function itemsIn(folder: Folder.Implementation): Promise<ItemModel[]> {
  const listed = [folder, ...folder.getSubfolders(true)].flatMap(({ contents }): unknown => contents);
  const load = async (entry: unknown): Promise<unknown> =>
    entry instanceof Item ? entry : foundry.utils.fromUuid(String(getAt(entry, "uuid")));
  return (await Promise.all(listed.map(load)))
    .map((item): unknown => item instanceof Item && (item.pack !== null || item.visible) && item.system)
    .filter((system) => system instanceof ItemModel);
}

function namesOf(items: readonly ItemModel[]): string {
  const names = items.slice(0, MOST_NAMES).map(({ localName }) => localName);
  return [...names, ...(items.length > MOST_NAMES ? ["…"] : [])].join(", ");
}

/** Asks first, then adds the items as one edit. One that the ruleset takes in its own way is an edit of its own. */
export async function dropFolder(actor: ActorModel, folder: Folder.Implementation): Promise<unknown> {
  const all = await itemsIn(folder);
  const fits = (item: ItemModel): boolean =>
    item.scope === actor.scope && (actor.tableRole !== "container" || item instanceof BelongingModel);
  const [taken, left] = [all.filter(fits), all.filter((item) => !fits(item))];
  if (taken.length === 0) return notifyRefusal(refuse("emptyFolder", { name: folder.name }));
  const notes = [
    plural("QUINTE.core.trade.folder.ask", taken.length, { name: actor.ref.name }),
    namesOf(taken),
    ...(left.length > 0 ? [t("QUINTE.core.trade.folder.left", { names: namesOf(left) })] : []),
  ];
  const agreed = await ask({
    scope: actor.scope,
    title: folder.name,
    confirm: t("QUINTE.core.trade.folder.add"),
    needs: [actor.ref],
    initial: {},
    view: () => ({ controls: [], notes }),
  });
  if (!agreed) return null;
  const sheet = await sheetOf(actor.actor.type);
  const records: ItemRecord[] = [];
  for (const item of taken) {
    if (await sheet.receive?.(actor.current, item)) continue;
    records.push(item instanceof BelongingModel ? freshCopy(item) : copiedRecord(item));
  }
  return acquireAll(actor, records);
}
