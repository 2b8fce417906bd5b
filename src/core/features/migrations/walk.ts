// Visits every stored document.
import { WorldSetting } from "../../foundry/settings.ts";
import { replacement } from "../../foundry/version.ts";
import { getAt, isData, isList, type Data } from "../../rules/paths.ts";
import { field } from "../../rules/schema.ts";
import type { Stored } from "./runner.ts";
import { keepingWrites, type Created } from "./meanwhile.ts";
import { written, type Saveable } from "./save.ts";

/** Records the packs that a migration has unlocked. If it is cut short, the next run locks them again. */
export const unlockedPacks = new WorldSetting("unlockedPacks", field.list(field.text()));

type Visit = (stored: Stored) => Promise<void>;

interface Visited extends Saveable {
  type: string;
  uuid: string;
  toObject(): unknown;
}

function save(document: Saveable, system: Data): Promise<void> {
  // The data was converted as it loaded, so a diff would find nothing to write.
  return written(document, replacement("system", system), { diff: false, quinteMigration: true });
}

async function visitDocument(document: Visited, visit: Visit): Promise<void> {
  const { system, name } = document.toObject() as Data;
  if (!isData(system)) return;
  await visit({
    name: typeof name === "string" ? name : document.uuid,
    type: document.type,
    system,
    save: (next) => keepingWrites(document, () => save(document, next)),
  });
}

async function visitToken(
  { actorLink, actor, delta, name }: TokenDocument.Implementation,
  visit: Visit,
): Promise<void> {
  if (actorLink || !actor || !delta) return;
  // Only what the token overrides is written, so that it goes on inheriting the rest.
  const own: unknown = delta.toObject();
  const system = getAt(own, "system");
  if (isData(system) && Object.keys(system).length > 0) {
    await visit({ name, type: actor.type, system, save: (next) => save(delta, next) });
  }
  const items = getAt(own, "items");
  for (const source of isList(items) ? items : []) {
    const item = actor.items.get(String(getAt(source, "_id")));
    if (item) await visitDocument(item, visit);
  }
}

async function visitAll(documents: Iterable<unknown>, visit: Visit, created: Created): Promise<void> {
  for (const document of documents) {
    if (document instanceof foundry.abstract.Document && created.has(document.uuid)) continue;
    if (document instanceof Scene) for (const token of document.tokens) await visitToken(token, visit);
    if (document instanceof Actor || document instanceof Item || document instanceof ChatMessage) {
      await visitDocument(document, visit);
    }
    if (document instanceof Actor) await visitAll(document.items, visit, created);
  }
}

/** Calls `visit` on every entry of the world's packs of these kinds, and unlocks each pack meanwhile. */
export async function walkPacks(documentNames: string[], visit: (document: unknown) => Promise<void>): Promise<void> {
  for (const pack of game.packs) {
    if (pack.metadata.packageType !== "world" || !documentNames.includes(pack.documentName)) continue;
    const id = pack.collection;
    if (pack.locked) {
      await unlockedPacks.set([...unlockedPacks.get(), id]);
      await pack.configure({ locked: false });
    }
    try {
      for (const document of await pack.getDocuments()) await visit(document);
    } finally {
      if (unlockedPacks.get().includes(id)) {
        await pack.configure({ locked: true });
        await unlockedPacks.set(unlockedPacks.get().filter((each) => each !== id));
      }
    }
  }
}

/**
 * Calls `visit` on every document of the world and of its packs, but those just `created`. Gives the ids of those that
 * did not load.
 */
export async function walk(visit: Visit, created: Created): Promise<string[]> {
  const collections = [game.actors, game.items, game.scenes, game.messages];
  for (const collection of collections) await visitAll([...collection], visit, created);
  await walkPacks(["Actor", "Item", "Scene"], (document) => visitAll([document], visit, created));
  return collections.flatMap(({ invalidDocumentIds }) => [...invalidDocumentIds]);
}
