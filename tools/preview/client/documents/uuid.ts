import type { Data } from "../../shared/data.ts";
import { EMBEDDED } from "../../shared/protocol.ts";
import { primaryCollection, world } from "../core/host.ts";
import type { Document } from "./document.ts";

/** Follows a UUID's pieces down from the world, or from a pack. */
export function findDocument([name = "", id = "", ...rest]: string[], pack: string | null): Document | undefined {
  const packed = world().packs.get(pack);
  if (packed && name === "Folder") return packed.folders.get(id);
  let document = pack === null ? primaryCollection(name)?.get(id) : packed?.cached(id);
  for (let at = 0; document && at < rest.length; at += 2) {
    const [child = "", childId] = rest.slice(at);
    if (document.documentName === "Token" && child === "Actor")
      document = (Reflect.get(document, "actor") as Document | null) ?? undefined;
    else
      document = EMBEDDED[document.documentName]?.[child]
        ? document.getEmbeddedCollection(child).get(childId)
        : undefined;
  }
  return document;
}

function parse(uuid: unknown): { path: string[]; pack: string | null } {
  const pieces = typeof uuid === "string" ? uuid.split(".") : [];
  if (pieces[0] !== "Compendium") return { path: pieces, pack: null };
  return { path: pieces.slice(3), pack: pieces.slice(1, 3).join(".") };
}

export async function fromUuid(uuid: unknown): Promise<Document | null> {
  const { path, pack } = parse(uuid);
  if (pack !== null)
    await world()
      .packs.get(pack)
      ?.getDocument(path[1] ?? "");
  return findDocument(path, pack) ?? null;
}

/** For a pack, never more than the index entry, whatever has been loaded. */
export function fromUuidSync(uuid: unknown, { strict = true } = {}): Document | Data | null {
  const { path, pack } = parse(uuid);
  if (pack === null) return findDocument(path, null) ?? null;
  if (path.length <= 2) return world().packs.get(pack)?.index.get(path[1]) ?? null;
  if (strict) throw new Error(`fromUuidSync cannot reach ${String(uuid)}, which is embedded in a compendium entry.`);
  return null;
}
