// Files imported entries in folders, in the world or in a compendium.
import { t } from "../../foundry/i18n.ts";
import type { Entry } from "../../import/importer.ts";
import { hash } from "../../rules/hash.ts";
import { getAt, type Data } from "../../rules/paths.ts";
import type { Destination } from "./destination.ts";

/** Foundry's limit on the depth of a world's folders. A compendium takes one less. */
const DEPTH = 4;

/** Gives the id of the folder that an entry goes to. */
export type Filing = (entry: Entry) => string | undefined;

/** What is used of Foundry's Folder class. */
interface FolderClass {
  createDocuments(data: Data[], options: { pack?: string; keepId: boolean }): Promise<unknown>;
}

/** Creates folders with the ids that they are given. */
export async function createFolders(data: Data[], pack?: string | null): Promise<void> {
  const implementation: unknown = Folder.implementation;
  if (data.length > 0)
    await (implementation as FolderClass).createDocuments(data, { ...(pack && { pack }), keepId: true });
}

/** Puts a world compendium in the folder of its ruleset's own packs, or else in a new one. */
export async function filePack(id: string, ruleset: string): Promise<void> {
  const own = game.packs.find(
    ({ metadata, folder }) => !!folder && getAt(metadata, "flags.quinte.ruleset") === ruleset,
  );
  const folder = own?.folder?.id ?? hash("compendia", ruleset);
  if (!game.folders.has(folder))
    await createFolders([{ _id: folder, name: t(`QUINTE.${ruleset}.name`), type: "Compendium" }]);
  await game.packs.get(id)?.setFolder(folder);
}

/** Cuts a path to a depth. The last folder bears the names of those that would lie below it. */
function within(names: readonly string[], depth: number): string[] {
  return names.length > depth ? [...names.slice(0, depth - 1), names.slice(depth - 1).join(" / ")] : [...names];
}

/** Makes the folders that `entries` go to, unless one of that name is already in that place. */
export async function fileInFolders(
  { document, pack }: Destination,
  entries: readonly Entry[],
  namesOf: (entry: Entry) => readonly string[],
): Promise<Filing> {
  const pathOf = (entry: Entry): string[] => within(namesOf(entry), pack ? DEPTH - 1 : DEPTH);
  const held = ((pack ? game.packs.get(pack)?.folders : game.folders)?.contents ?? []).map(({ _source }) => _source);
  const keyOf = (parent: string | null | undefined, name: string): string => `${parent ?? ""} ${name}`;
  const ids = new Map(
    held.filter(({ type }) => type === document).map((each) => [keyOf(each.folder, each.name), each._id]),
  );
  const known = new Set(held.map(({ _id }) => _id));
  const levels: (Data[] | undefined)[] = [];
  const idOf = (entry: Entry): string | undefined =>
    pathOf(entry).reduce<string | undefined>((parent, name, depth) => {
      const id = ids.get(keyOf(parent, name)) ?? hash(pack ?? document, ...(parent ? [parent] : []), name);
      if (!known.has(id)) (levels[depth] ??= []).push({ _id: id, name, type: document, folder: parent ?? null });
      known.add(id);
      return id;
    }, undefined);
  entries.forEach(idOf);
  for (const level of levels) await createFolders(level ?? [], pack);
  return idOf;
}
