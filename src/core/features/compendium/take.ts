// Copies compendium entries onto a sheet, or into the world.
import { namesakeKey } from "../../import/given.ts";
import { ActorModel } from "../../models/actor.ts";
import { copyOf, isShipped } from "../../models/library.ts";
import { hash } from "../../rules/hash.ts";
import { getAt } from "../../rules/paths.ts";
import { batchesOf, completeSteps, writeBatch, type Job } from "../import/batches.ts";
import { Destination } from "../import/destination.ts";
import { asCreated, newRun } from "../import/history.ts";
import type { Task } from "../../ui/task.ts";
import { dropItem } from "../trade/drop.ts";
import { documentsOf } from "./catalogue.ts";
import type { CatalogueEntry } from "./search.ts";

/** Gives an item to an actor, as a drop on its sheet would. */
export async function giveItem(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  const taker: unknown = actor.system;
  if (taker instanceof ActorModel) await dropItem(taker, item, actor.isOwner);
}

/**
 * Makes a test of whether the world now holds an entry. A shipped entry is known by its slug, which survives renaming
 * and translation. Any other is known by its name, since a GM's reworked copy keeps the slug of its original.
 */
export function inWorld(): (entry: CatalogueEntry) => boolean {
  const [sources, slugs, names] = [new Set<unknown>(), new Set<string>(), new Set<string>()];
  for (const { type, name, _source } of [...game.actors, ...game.items]) {
    const source = getAt(_source, "_stats.compendiumSource");
    sources.add(source);
    names.add(`${type} ${namesakeKey(name)}`);
    if (!source || isShipped(source)) slugs.add(`${type} ${String(getAt(_source, "system.slug"))}`);
  }
  return ({ uuid, type, name, slug }) =>
    sources.has(uuid) || names.has(`${type} ${namesakeKey(name)}`) || (isShipped(uuid) && slugs.has(`${type} ${slug}`));
}

/** Lists the entries that the world lacks. One that two packs hold counts once. */
export function missing(entries: readonly CatalogueEntry[]): CatalogueEntry[] {
  const held = inWorld();
  const identity = ({ uuid, type, name, slug }: CatalogueEntry): string => (slug ? `${type} ${slug} ${name}` : uuid);
  return [...new Map(entries.filter((entry) => !held(entry)).map((entry) => [identity(entry), entry])).values()];
}

/** Tells whether this user may create the entry's kind of document. */
export function mayImport({ documentName }: CatalogueEntry): boolean {
  return game.user.can(documentName === "Actor" ? "ACTOR_CREATE" : "ITEM_CREATE");
}

/** Gives the id of an entry's copy. It is the same in every tab, so that two cannot both create it. */
function idOfCopy({ uuid }: { uuid: string }): string {
  return hash(uuid);
}

async function copyBatch(
  job: Job,
  batch: readonly CatalogueEntry[],
  onCreated: (count: number) => void,
): Promise<void> {
  const { destination, run } = job;
  const documents = await documentsOf(batch);
  await writeBatch(job, documents.map(idOfCopy), async (stored) => {
    const lacking = documents.filter((each) => !stored.has(idOfCopy(each)));
    await destination.write({
      create: lacking.map((each) => asCreated(copyOf(each), idOfCopy(each), run, destination)),
    });
    onCreated((await completeSteps(job, lacking.map(idOfCopy))).length);
  });
}

/** Copies entries into the world. It reports each batch once it is stored, so that a failure leaves a true count. */
export async function importEntries(
  entries: readonly CatalogueEntry[],
  task: Task,
  onCreated: (count: number) => void,
): Promise<void> {
  const run = newRun("compendium");
  let done = 0;
  for (const document of ["Actor", "Item"] as const) {
    for (const batch of batchesOf(entries.filter(({ documentName }) => documentName === document))) {
      await task.report(done, entries.length);
      if (task.cancelled) return;
      await copyBatch({ destination: new Destination(document), run, task }, batch, onCreated);
      done += batch.length;
    }
  }
}
