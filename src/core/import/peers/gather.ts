// Gathers the Foundry documents of an import's files, with the folders that they lie in.
import { getAt, isList, type Data } from "../../rules/paths.ts";
import type { Kind } from "../kind.ts";
import { peerOf, peersOf, type Found } from "./convert.ts";
import { isId, PeerDocument, systemOf } from "./document.ts";
import { isActorOrItem, isFolder, type Records } from "./formats.ts";

/** The flag in which the command notes where a document lay, since its output has no folders. */
export const PLACE = "flags.quinte.place";

/** Matches the files in which a world keeps its own actors and items, as opposed to its packs. */
const WORLD_FILE = /(?<!packs\/)(?<=^|\/)(actors|items)(\.db)?$/;
const NO_TABLE = /\.(db|ya?ml)$/i;

function isWhole(kinds: readonly Kind[], source: Data): boolean {
  const own = kinds.find(({ type }) => type === source.type);
  if (own) return (own.role ?? "npc") !== "npc" || getAt(source, PLACE) !== undefined;
  return isId(source._id) || systemOf(source) !== "" || !!peerOf(peersOf(kinds), new PeerDocument(source));
}

/**
 * Tells whether a file's records are read as Foundry's documents. Quinte's own NPCs and items, and records that only
 * look like documents, are read as a table, whose columns the GM can choose.
 */
export function areDocuments(kinds: readonly Kind[], path: string, { sources }: Records): boolean {
  if (NO_TABLE.test(path)) return true;
  const isMarked = (source: Data): boolean => isId(source._id) && (isFolder(source) || typeof source._key === "string");
  return sources.some((source) => (isActorOrItem(source) ? isWhole(kinds, source) : isMarked(source)));
}

/** Gives a document its id back. Foundry's export leaves it out, and puts it in a UUID or in the file's name. */
function withId(source: Data, path: string): Data {
  const named = [getAt(source, "_stats.exportSource.uuid"), /fvtt-\w+-.*-(\w{16})\.json$/.exec(path)?.[1]];
  const id = [source._id, ...named.map((each) => String(each).split(".").at(-1))].find(isId);
  return id ? { ...source, _id: id } : source;
}

/** Collects the actors, the items and the folders of several files. */
export class Gathering {
  readonly #found: Found[] = [];
  readonly #folders = new Map<unknown, Data>();
  /** The id, type and name of each document, so that one which two files hold is read once. */
  readonly #seen = new Set<string>();

  get size(): number {
    return this.#found.length;
  }

  /** Adds a file's records. It counts those that an earlier file gave, and those that are of no use here. */
  add(file: string, sources: readonly Data[]): { repeated: number; others: number } {
    const counts = { repeated: 0, others: 0 };
    for (const given of sources) {
      if (isFolder(given)) this.#folders.set(given._id, given);
      else if (!isActorOrItem(given)) counts.others++;
      else {
        const source = withId(given, file);
        const inWorld = WORLD_FILE.test(file);
        const key = JSON.stringify([source._id, source.type, source.name, inWorld]);
        if (isId(source._id) && this.#seen.has(key)) counts.repeated++;
        else this.#found.push({ source, file, inWorld });
        this.#seen.add(key);
      }
    }
    return counts;
  }

  /** Names the folders above a document, from the top. Before v10, a folder's own was its `parent`. */
  #pathOf({ folder: id }: Data): string[] {
    const above = new Set<Data>();
    for (let folder = this.#folders.get(id); folder && !above.has(folder);) {
      above.add(folder);
      folder = this.#folders.get(folder.folder ?? folder.parent);
    }
    return [...above].reverse().map(({ name }) => String(name));
  }

  /** Lists the documents, each with its place. One that was exported by hand comes from a world. */
  documents(): Found[] {
    return this.#found.map(({ source, file, inWorld }) => {
      const noted = getAt(source, `${PLACE}.folders`);
      const marks = [`${PLACE}.inWorld`, "flags.exportSource", "_stats.exportSource"];
      const folders = (isList(noted) ? noted.map(String) : this.#pathOf(source)).map((name) => name.trim());
      return {
        source,
        file,
        folders: folders.filter(Boolean),
        inWorld: !!inWorld || marks.some((path) => getAt(source, path)),
      };
    });
  }
}
