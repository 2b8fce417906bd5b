// Where a bundle goes: a world compendium for each kind, in a folder named after the ruleset.
import { t } from "../../foundry/i18n.ts";
import type { Bundle } from "../../import/bundle/read.ts";
import type { Entry } from "../../import/importer.ts";
import type { Kind } from "../../import/kind.ts";
import type { Overwrite } from "../../import/plan.ts";
import { hash } from "../../rules/hash.ts";
import type { Data } from "../../rules/paths.ts";
import { Destination, packName } from "./destination.ts";
import type { ImportRequest } from "./write.ts";

/** What is used of Foundry's Folder class. */
interface FolderClass {
  createDocuments(data: Data[], options: { pack?: string; keepId: boolean }): Promise<unknown>;
}

async function createFolders(data: Data[], pack?: string): Promise<void> {
  const implementation: unknown = Folder.implementation;
  if (data.length > 0)
    await (implementation as FolderClass).createDocuments(data, { ...(pack && { pack }), keepId: true });
}

/** Makes the compendium of a kind. Players may read items, but not NPCs. */
async function createPack(kind: Kind): Promise<void> {
  const { document, ruleset } = kind;
  const metadata = { type: document, name: packName(kind), label: kind.label };
  await foundry.documents.collections.CompendiumCollection.createCompendium(metadata);
  const folder = hash("compendia", ruleset);
  if (!game.folders.has(folder))
    await createFolders([{ _id: folder, name: t(`QUINTE.${ruleset}.name`), type: "Compendium" }]);
  const pack = game.packs.get(`world.${metadata.name}`);
  const hidden: object = { ownership: { PLAYER: "NONE", ASSISTANT: "OWNER" } };
  if (document === "Actor") await pack?.configure(hidden);
  await pack?.setFolder(folder);
}

/** Makes a kind's compendium and the folders that `entries` go to. Gives the id of an entry's folder. */
async function prepare(kind: Kind, entries: readonly Entry[]): Promise<(entry: Entry) => string | undefined> {
  const id = `world.${packName(kind)}`;
  if (!game.packs.has(id)) await createPack(kind);
  const nameOf = ({ system }: Entry): string => kind.rules.folder?.(system, kind).trim() ?? "";
  const names = [...new Set(entries.map(nameOf))].filter(Boolean);
  const missing = names.filter((name) => !game.packs.get(id)?.folders.has(hash(id, name)));
  await createFolders(
    missing.map((name) => ({ _id: hash(id, name), name, type: kind.document })),
    id,
  );
  return (entry) => (nameOf(entry) ? hash(id, nameOf(entry)) : undefined);
}

/** Gives the requests that import a bundle. A compendium is made only once it has something to hold. */
export function requestsOf({ rows: byKind }: Bundle, overwrite: Overwrite): ImportRequest[] {
  return [...byKind].map(([kind, rows]) => ({
    kind,
    reading: { rows, problems: [] },
    destination: new Destination(kind.document, `world.${packName(kind)}`),
    overwrite,
    prepare: (entries) => prepare(kind, entries),
  }));
}
