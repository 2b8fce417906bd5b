import { asRecords, asText, isData, messageOf, randomID, type Data } from "../../shared/data.ts";
import { EMBEDDED, type DocumentChange } from "../../shared/protocol.ts";
import { configOf } from "../core/config.ts";
import { request } from "../core/connection.ts";
import { Hooks } from "../core/hooks.ts";
import { world } from "../core/host.ts";
import { expandObject } from "../core/utils.ts";
import { planUpdate, sanitiseEntry } from "../data/source.ts";
import { notifications } from "../ui/notifications.ts";
import type { Combat } from "./combat.ts";
import type { Document } from "./document.ts";
import { findDocument } from "./uuid.ts";

export interface WriteOptions extends Data {
  parent?: Document | null;
  pack?: string | null;
}

type Kind = typeof Document;

/** One batch of writes, from the requesting tab's side. */
class Batch {
  readonly entries: Data[] = [];
  readonly options: Data;
  readonly context: { parent: Document | null; pack: string | null };
  readonly #kind: Kind;

  constructor(kind: Kind, { parent = null, pack = null, ...options }: WriteOptions, defaults: Data = {}) {
    this.#kind = kind;
    this.context = { parent, pack: parent?.pack ?? pack };
    this.options = { render: true, ...defaults, ...options };
  }

  find(id: unknown): Document {
    const { documentName } = this.#kind;
    const found = findDocument([...(this.context.parent?.path ?? []), documentName, asText(id)], this.context.pack);
    if (!found) throw new Error(`${documentName} "${asText(id)}" does not exist!`);
    return found;
  }

  allowedByHooks(name: string, ...args: unknown[]): boolean {
    return Hooks.call(name + this.#kind.documentName, ...args, this.options, world().user.id);
  }

  async send(action: DocumentChange["action"]): Promise<Document[]> {
    if (this.entries.length === 0) return [];
    const { entries, options, context } = this;
    if (this.#kind.documentName === "Combatant") {
      for (const entry of entries) entry._id ??= randomID();
      options.combatTurn = (context.parent as Combat).turnAfter(action, entries);
    }
    const address = { documentName: this.#kind.documentName, parent: context.parent?.path ?? [], pack: context.pack };
    return (await request({ kind: "documents", action, ...address, entries, options })) as Document[];
  }
}

/** Invalid data shows an error and is skipped: the call resolves, with nothing for that entry. */
function unlessInvalid<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    notifications.plain("error", messageOf(error));
    console.error(error);
    return undefined;
  }
}

export async function createDocuments(
  kind: Kind,
  list: (Data | Document)[],
  options: WriteOptions,
): Promise<Document[]> {
  const batch = new Batch(kind, options);
  for (const given of list) {
    const data = expandObject(isData(given) ? given : given.toObject());
    if (!options.keepId) delete data._id;
    const document = unlessInvalid(() => new kind(data, batch.context));
    if (!document || (await document._preCreate(data, batch.options, world().user)) === false) continue;
    if (!batch.allowedByHooks("preCreate", document, data)) continue;
    batch.entries.push(sanitiseEntry(kind.documentName, document._source.type, document.toObject()));
  }
  const created = await batch.send("create");
  if (options.renderSheet) for (const document of created) void document.sheet?.render({ force: true });
  return created;
}

/** Takes the embedded collections out of an update that is not recursive. Each replaces the stored one, ids included. */
function takeCollections(document: Document, asked: Data): Data {
  const collections: Data = {};
  for (const [name, field] of Object.entries(EMBEDDED[document.documentName] ?? {})) {
    if (!(field in asked) || document.parent?.documentName === "Token") continue;
    const Child = configOf(name).documentClass;
    collections[field] = asRecords(asked[field]).map((data) =>
      new Child({ ...data, _id: data._id ?? randomID() }, { parent: document }).toObject(),
    );
    Reflect.deleteProperty(asked, field);
  }
  return collections;
}

export async function updateDocuments(kind: Kind, updates: Data[], options: WriteOptions): Promise<Document[]> {
  const batch = new Batch(kind, options, { diff: true, recursive: true });
  for (const update of updates) {
    const document = batch.find(update._id);
    const asked = expandObject(update);
    if ((await document._preUpdate(asked, batch.options, world().user)) === false) continue;
    if (!batch.allowedByHooks("preUpdate", document, asked)) continue;
    const plan = (): Data => {
      const collections = batch.options.recursive === false ? takeCollections(document, asked) : {};
      return { ...planUpdate(kind, document._source, asked, batch.options).changes, ...collections };
    };
    const changes = unlessInvalid(plan) ?? {};
    if (Object.keys(changes).length === 0) continue;
    batch.entries.push(sanitiseEntry(kind.documentName, document._source.type, { ...changes, _id: document.id }));
  }
  return batch.send("update");
}

export async function deleteDocuments(kind: Kind, ids: string[], options: WriteOptions): Promise<Document[]> {
  const batch = new Batch(kind, options);
  for (const id of ids) {
    const document = batch.find(id);
    if ((await document._preDelete(batch.options, world().user)) === false) continue;
    if (batch.allowedByHooks("preDelete", document)) batch.entries.push({ _id: id });
  }
  return batch.send("delete");
}
