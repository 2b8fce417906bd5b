import { applyChanges, asData, asRecords, asText, deepClone, isList, type Data } from "./data.ts";
import { EMBEDDED, PRIMARY, type Address, type Change, type PackMetadata, type Snapshot } from "./protocol.ts";

/** One place where documents lie: a world collection, a pack, a parent's array or a token's delta. */
interface Shelf {
  read(id: string): Data | undefined;
  /** The record that an update must be merged into. */
  edit(id: string): Data | undefined;
  add(data: Data): void;
  remove(id: string): void;
}

const byId = (list: Data[], id: string): Data | undefined => list.find((entry) => entry._id === id);

function mapShelf(map: Map<string, Data>): Shelf {
  return {
    read: (id) => map.get(id),
    edit: (id) => map.get(id),
    add: (data) => map.set(asText(data._id), data),
    remove: (id) => map.delete(id),
  };
}

/** `inherited` is what an unlinked token gets from its base: copied on the first edit, masked when deleted. */
function listShelf(holder: Data, field: string, inherited: Data[] = []): Shelf {
  const own = (): Data[] => asRecords(holder[field]);
  const without = (id: unknown): Data[] => own().filter((entry) => entry._id !== id);
  const read = (id: string): Data | undefined => {
    const found = byId(own(), id) ?? byId(inherited, id);
    return found?._tombstone ? undefined : found;
  };
  const add = (data: Data): void => {
    holder[field] = [...without(data._id), data];
  };
  return {
    read,
    add,
    edit(id) {
      const found = read(id);
      if (found && !byId(own(), id)) add(deepClone(found));
      return found && byId(own(), id);
    },
    remove(id) {
      if (byId(inherited, id)) add({ _id: id, _tombstone: true });
      else holder[field] = without(id);
    },
  };
}

/** An unlinked token's actor: whatever the delta does not hold comes from the base, deleted keys included. */
export function mergeDelta(base: Data, delta: Data): Data {
  const { items, effects, ...own } = delta;
  const overrides = Object.fromEntries(Object.entries(own).filter(([key, value]) => key !== "_id" && value !== null));
  const merged = applyChanges(deepClone(base), overrides);
  for (const [field, list] of Object.entries({ items, effects })) {
    const entries = new Map([...asRecords(merged[field]), ...asRecords(list)].map((entry) => [entry._id, entry]));
    merged[field] = [...entries.values()].filter((entry) => !entry._tombstone);
  }
  return merged;
}

/** The world as stored. The server holds one, and each tab a copy that it keeps in step. */
export class Store {
  readonly collections = new Map<string, Map<string, Data>>();
  readonly packs = new Map<
    string,
    { metadata: PackMetadata; documents: Map<string, Data>; folders: Map<string, Data> }
  >();
  readonly settings: Map<string, unknown>;

  constructor(snapshot: Snapshot) {
    const index = (list: Data[] = []): Map<string, Data> => new Map(list.map((data) => [asText(data._id), data]));
    for (const name of PRIMARY) this.collections.set(name, index(snapshot.documents[name]));
    for (const { metadata, documents, folders } of snapshot.packs) {
      this.packs.set(metadata.id, { metadata, documents: index(documents), folders: index(folders) });
    }
    this.settings = new Map(Object.entries(snapshot.settings));
  }

  all(documentName: string): Data[] {
    return [...(this.collections.get(documentName)?.values() ?? [])];
  }

  world(documentName: string, id: unknown): Data | undefined {
    return this.collections.get(documentName)?.get(asText(id));
  }

  read(address: Address, id: string): Data | undefined {
    return this.#shelf(address, "read")?.read(id);
  }

  holds(address: Address): boolean {
    return this.#shelf(address, "read") !== undefined;
  }

  apply(change: Change): void {
    if (change.kind === "setting") this.settings.set(change.key, change.value);
    else if (change.kind === "pack") {
      this.packs.set(change.metadata.id, { metadata: change.metadata, documents: new Map(), folders: new Map() });
    } else {
      const shelf = this.#shelf(change, "edit");
      for (const entry of change.entries) {
        const { _id, ...changes } = entry;
        if (change.action === "create") shelf?.add(deepClone(entry));
        else if (change.action === "delete") shelf?.remove(asText(_id));
        else applyChanges(shelf?.edit(asText(_id)) ?? {}, changes);
      }
      const { combatTurn: turn } = change.options;
      if (typeof turn === "number") Object.assign(this.world("Combat", change.parent[1]) ?? {}, { turn });
    }
  }

  snapshot(): Snapshot {
    return {
      documents: Object.fromEntries(PRIMARY.map((name) => [name, this.all(name)])),
      settings: Object.fromEntries(this.settings),
      packs: [...this.packs.values()].map(({ metadata, documents, folders }) => ({
        metadata,
        documents: [...documents.values()],
        ...(folders.size > 0 && { folders: [...folders.values()] }),
      })),
    };
  }

  #shelf({ documentName, parent, pack }: Address, access: "read" | "edit"): Shelf | undefined {
    const path = [...parent, documentName];
    const packed = pack === null ? undefined : this.packs.get(pack);
    if (packed && documentName === "Folder") return mapShelf(packed.folders);
    if (pack !== null && packed?.metadata.type !== path[0]) return undefined;
    const root = packed?.documents ?? this.collections.get(asText(path[0]));
    let shelf = root && mapShelf(root);
    let base: Data | undefined;
    for (let at = 0; shelf && at + 2 < path.length; at += 2) {
      const [name = "", id = "", child = ""] = path.slice(at);
      const holder = shelf[base ? "edit" : access](id);
      const field = EMBEDDED[name]?.[child];
      if (holder && name === "Token" && child === "Actor") {
        base = this.world("Actor", holder.actorId);
        shelf = base && deltaShelf(holder, base);
      } else {
        shelf = holder && field ? listShelf(holder, field, asRecords(base?.[field])) : undefined;
        base = undefined;
      }
    }
    return shelf;
  }
}

function deltaShelf(token: Data, base: Data): Shelf {
  const refuse = (): never => {
    throw new Error("A token's actor is created and deleted with its token.");
  };
  return {
    read: () => mergeDelta(base, asData(token.delta)),
    edit: () => (token.delta = asData(token.delta)),
    add: refuse,
    remove: refuse,
  };
}

/** Tells a saved world from any other JSON. */
export function isSnapshot(value: unknown): value is Snapshot {
  const { documents, settings, packs } = asData(value);
  const isShelf = (list: unknown): boolean => isList(list) && list.every((entry) => asText(asData(entry)._id) !== "");
  return (
    isShelf(asData(documents).User) &&
    PRIMARY.every((name) => isShelf(asData(documents)[name] ?? [])) &&
    settings === asData(settings) &&
    isList(packs) &&
    packs.every((pack) => isShelf(asData(pack).documents) && asText(asData(asData(pack).metadata).id) !== "")
  );
}
