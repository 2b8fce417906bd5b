import { asData, asText, isId, randomID, type Data } from "../shared/data.ts";
import { LEVELS, PACK_CONFIGURATION, type Change, type DocumentChange } from "../shared/protocol.ts";
import type { Store } from "../shared/store.ts";

function created(store: Store, change: DocumentChange, userId: string | null, taken: Set<string>, entry: Data): Data {
  const id = isId(entry._id) ? entry._id : randomID();
  if (taken.has(id) || store.read(change, id)) {
    throw new Error(`The _id [${id}] already exists within the ${change.documentName} collection`);
  }
  taken.add(id);
  const now = Date.now();
  const _stats = { ...asData(entry._stats), createdTime: now, modifiedTime: now, lastModifiedBy: userId };
  const owned = userId !== null && "ownership" in entry && change.parent.length === 0 && change.pack === null;
  const ownership = owned ? { ownership: { ...asData(entry.ownership), [userId]: LEVELS.OWNER } } : {};
  return { ...entry, ...ownership, _id: id, _stats };
}

/** Checks a change against the world as it now is, and adds what only the server knows: ids and times. */
export function complete(store: Store, change: Change, userId: string | null): Change {
  if (change.kind === "setting") return change;
  if (change.kind === "pack") {
    if (store.packs.has(change.metadata.id)) throw new Error(`The pack ${change.metadata.id} already exists`);
    return change;
  }
  const { documentName, action, parent, pack } = change;
  if (!store.holds(change)) throw new Error(`The parent or pack of this ${documentName} does not exist`);
  if (pack !== null) {
    const { locked } = asData(asData(store.settings.get(PACK_CONFIGURATION))[pack]);
    if (typeof locked === "boolean" ? locked : store.packs.get(pack)?.metadata.packageType === "system") {
      throw new Error(`You may not ${action} documents in the locked compendium "${pack}"`);
    }
  }
  if (documentName === "Actor" && parent.length > 0 && action !== "update") {
    throw new Error("A token's actor is created and deleted with its token");
  }
  const taken = new Set<string>();
  const entries = change.entries.map((entry) => {
    if (action === "create") return created(store, change, userId, taken, entry);
    const id = asText(entry._id);
    if (!store.read(change, id)) throw new Error(`${documentName} "${id}" does not exist!`);
    return action === "delete" ? entry : { ...entry, _stats: { modifiedTime: Date.now(), lastModifiedBy: userId } };
  });
  return { ...change, entries };
}
