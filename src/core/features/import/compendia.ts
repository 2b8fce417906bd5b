// Where a bundle goes: the world, or a world compendium for each kind, in a folder named after the ruleset.
import type { Bundle } from "../../import/bundle/read.ts";
import type { Entry } from "../../import/importer.ts";
import type { Kind } from "../../import/kind.ts";
import type { Overwrite } from "../../import/plan.ts";
import { Destination, packName } from "./destination.ts";
import { fileInFolders, filePack, type Filing } from "./folders.ts";
import type { ImportRequest } from "./write.ts";

/** Lists the choices of where a bundle goes. `auto` sends characters, and whatever lay in a world, to the world. */
export const PLACES = ["auto", "world", "each"] as const;
/** Says where a bundle goes. */
export type Place = (typeof PLACES)[number];

/** Makes the compendium of a kind. Players may read items, but not NPCs. */
async function createPack(kind: Kind): Promise<void> {
  const { document, ruleset } = kind;
  const metadata = { type: document, name: packName(kind), label: kind.label };
  await foundry.documents.collections.CompendiumCollection.createCompendium(metadata);
  const pack = game.packs.get(`world.${metadata.name}`);
  const hidden: object = { ownership: { PLAYER: "NONE", ASSISTANT: "OWNER" } };
  if (document === "Actor") await pack?.configure(hidden);
  await filePack(`world.${metadata.name}`, ruleset);
}

/** Makes a kind's compendium, and the folders that `entries` go to. */
async function prepare(kind: Kind, destination: Destination, entries: readonly Entry[]): Promise<Filing> {
  if (!game.packs.has(destination.pack ?? "")) await createPack(kind);
  const own = ({ system }: Entry): string[] => [kind.rules.folder?.(system, kind).trim() ?? ""].filter(Boolean);
  return fileInFolders(destination, entries, (entry) => entry.folders ?? own(entry));
}

function goesToWorld({ role }: Kind, entry: Entry | null, place: Place): boolean {
  return place === "auto" ? (role ?? "npc") !== "npc" || !!entry?.inWorld : place === "world";
}

/** Gives the requests that import a bundle. A compendium is made only once it has something to hold. */
export function requestsOf({ rows: byKind }: Bundle, overwrite: Overwrite, place: Place = "auto"): ImportRequest[] {
  return [...byKind].flatMap(([kind, all]) =>
    [true, false].flatMap((inWorld): ImportRequest[] => {
      const rows = all.filter(({ entry }) => goesToWorld(kind, entry, place) === inWorld);
      const destination = new Destination(kind.document, inWorld ? null : `world.${packName(kind)}`);
      const request = { kind, reading: { rows, problems: [] }, destination, overwrite };
      if (rows.length === 0) return [];
      return [inWorld ? request : { ...request, prepare: (entries) => prepare(kind, destination, entries) }];
    }),
  );
}
