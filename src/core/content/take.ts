// Taking entries out of the compendia: onto a sheet, or into the world.
import { ActorModel } from "../models/actor.ts";
import { ItemModel } from "../models/item.ts";
import { actorKindOf } from "../registry.ts";
import { getAt } from "../rules/paths.ts";
import { folded } from "../rules/typed-input.ts";
import { documentsOf, type Stored } from "./catalogue.ts";
import { copyOf } from "./library.ts";
import type { Entry } from "./search.ts";

const BATCH = 100;

/** Does what a drop on the actor's sheet does. */
export async function giveItem(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  const [taker, given]: unknown[] = [actor.system, item.system];
  const sheet = actorKindOf(actor.type)?.sheet;
  if (!sheet || !(taker instanceof ActorModel && given instanceof ItemModel)) return;
  if (await (await sheet.load()).receive?.(taker, given)) return;
  const copy: object = copyOf(item);
  await actor.createEmbeddedDocuments("Item", [copy as Item.CreateData]);
}

/** A slug holds through a renaming and in any language; an entry with none goes by its name. */
function identity({ type, slug, name }: Pick<Entry, "type" | "slug" | "name">): string {
  return slug ? `${type} slug ${slug}` : `${type} name ${folded(name)}`;
}

/** Tests whether the world, as it is now, holds an entry. */
export function inWorld(): (entry: Entry) => boolean {
  const held = new Set<unknown>();
  for (const { type, name, _source } of [...game.actors, ...game.items]) {
    held.add(getAt(_source, "_stats.compendiumSource"));
    for (const slug of ["", String(getAt(_source, "system.slug"))]) held.add(identity({ type, name, slug }));
  }
  return (entry) => held.has(entry.uuid) || held.has(identity(entry));
}

/** The entries that the world lacks. One that two packs hold counts once. */
export function missing(entries: readonly Entry[]): Entry[] {
  const held = inWorld();
  const lacking = entries.filter((entry) => !held(entry));
  return [...new Map(lacking.map((entry) => [entry.slug ? identity(entry) : entry.uuid, entry])).values()];
}

export function mayImport({ documentName }: Entry): boolean {
  return game.user.can(documentName === "Actor" ? "ACTOR_CREATE" : "ITEM_CREATE");
}

/** Writes in batches, and reports each as it lands, so that a failure leaves a true count. */
export async function importEntries(entries: readonly Entry[], landed: (made: Stored[]) => unknown): Promise<void> {
  for (let at = 0; at < entries.length; at += BATCH) {
    const documents = await documentsOf(entries.slice(at, at + BATCH));
    const actors: object[] = documents.filter((each) => each instanceof Actor).map(copyOf);
    const items: object[] = documents.filter((each) => each instanceof Item).map(copyOf);
    if (actors.length > 0) await landed(await Actor.implementation.createDocuments(actors as Actor.CreateData[]));
    if (items.length > 0) await landed(await Item.implementation.createDocuments(items as Item.CreateData[]));
  }
}

/** Deletes those that are still there. */
export async function removeImported(documents: readonly Stored[]): Promise<void> {
  const ids = documents.map(({ id }) => id ?? "");
  const [actors, items] = [ids.filter((id) => game.actors.has(id)), ids.filter((id) => game.items.has(id))];
  if (actors.length > 0) await Actor.implementation.deleteDocuments(actors);
  if (items.length > 0) await Item.implementation.deleteDocuments(items);
}
