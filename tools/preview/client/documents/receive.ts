import { asText, deepClone, type Data } from "../../shared/data.ts";
import type { Change, DocumentChange } from "../../shared/protocol.ts";
import type { Receiver } from "../core/connection.ts";
import { Hooks } from "../core/hooks.ts";
import { host, primaryCollection, world } from "../core/host.ts";
import { settingChanged } from "../core/settings.ts";
import { guarded } from "../core/strict.ts";
import { fromWire } from "../core/utils.ts";
import { embeddedFields } from "../data/source.ts";
import type { DocumentCollection } from "./collection.ts";
import type { Combat } from "./combat.ts";
import { CompendiumCollection } from "./compendium.ts";
import type { Document } from "./document.ts";
import { tokensBuiltOn, TokenDocument } from "./scene.ts";
import { findDocument } from "./uuid.ts";

export interface Notice {
  documentName: string;
  action: DocumentChange["action"];
  document?: Document;
  changed?: Data;
  /** False when the write asked for no application to be drawn again. */
  render?: boolean;
}

const watchers: ((notice: Notice) => void)[] = [];

/** Lets the table's own panels follow the world without going through the system's hooks. */
export function watch(watcher: (notice: Notice) => void): void {
  watchers.push(watcher);
}

function notify(notice: Notice): void {
  for (const watcher of watchers) guarded(watcher.bind(null, notice));
}

function lineage(document: Document | null | undefined): Document[] {
  return document ? [document, ...lineage(document.parent)] : [];
}

function closeApps(document: Document): void {
  for (const app of Object.values(document.apps)) void app.close();
  for (const field of embeddedFields(document.documentName)) document.getEmbeddedCollection(field).forEach(closeApps);
  const actor = document instanceof TokenDocument && document.builtActor;
  if (actor) closeApps(actor);
}

/** Brings this tab's documents into step with the store, and gives those that the change named. */
function refresh(
  change: DocumentChange,
  parent: Document | undefined,
  leaving: (Document | undefined)[],
): (Document | undefined)[] {
  const { documentName, action, entries, pack } = change;
  if (parent instanceof TokenDocument) return [parent.reload()];
  const packed = world().packs.get(pack ?? "")?.[documentName === "Folder" ? "folders" : "documents"];
  const top = pack === null ? primaryCollection(documentName) : packed;
  const collection = parent?.getEmbeddedCollection(documentName) ?? (top as DocumentCollection);
  const documents = entries.map(({ _id }, index) => {
    const data = host.store.read(change, asText(_id));
    if (data) return collection.admit(data, { parent: parent ?? null, pack });
    collection.delete(asText(_id));
    return action === "delete" ? leaving[index] : undefined;
  });
  for (const above of lineage(parent)) {
    if (above instanceof TokenDocument) above.reload();
    else above.reset();
  }
  return documents;
}

function receiveDocuments(change: DocumentChange, userId: string): Document[] {
  const { documentName, action, entries, pack } = change;
  const parent = change.parent.length > 0 ? findDocument(change.parent, pack) : undefined;
  const find = ({ _id }: Data): Document | undefined =>
    findDocument([...change.parent, documentName, asText(_id)], pack);
  const leaving = action === "delete" ? entries.map(find) : [];
  const combat = documentName === "Combatant" ? (parent as Combat | undefined) : undefined;
  const before = combat?.current;
  host.store.apply(change);
  if (change.parent.length > 0 && !parent) return [];
  if (combat) combat._source.turn = host.store.world("Combat", combat.id)?.turn;
  const documents = refresh(change, parent, leaving);

  const root = change.parent[0] ?? documentName;
  const bases = pack === null && root === "Actor" ? entries.map(({ _id }) => change.parent[1] ?? asText(_id)) : [];
  const dependants = [...new Set(bases)].flatMap(tokensBuiltOn).map((token) => token.reload());
  if (pack !== null) world().packs.get(pack)?.reindex();

  const options = { ...change.options, action, parent: parent ?? null, pack };
  for (const [index, document] of documents.entries()) {
    if (!document) continue;
    const entry = entries[index] ?? {};
    const changed = action === "update" ? fromWire(entry) : deepClone(entry);
    guarded(() => {
      if (action === "create") document._onCreate(changed, options, userId);
      else if (action === "update") document._onUpdate(changed, options, userId);
      else document._onDelete(options, userId);
    });
    Hooks.callAll(action + documentName, document, ...(action === "update" ? [changed] : []), options, userId);
    if (action === "delete") closeApps(document);
    notify({ documentName, action, document, changed, render: change.options.render !== false });
  }
  if (combat && before) combat.reordered(before, options);
  if (change.options.render !== false) {
    const renderOptions = { renderContext: action + documentName };
    const shown = [...(action === "update" ? documents : []), ...lineage(parent), ...dependants];
    for (const document of shown) document?.render(false, renderOptions);
  }
  return documents.filter((document) => document !== undefined);
}

export const receiver: Receiver = {
  change(change: Change, userId: string): unknown {
    if (change.kind === "documents") return receiveDocuments(change, userId);
    host.store.apply(change);
    if (change.kind === "setting") settingChanged(change.key, userId);
    else {
      world().packs.set(change.metadata.id, new CompendiumCollection(change.metadata));
      notify({ documentName: "Compendium", action: "create" });
    }
    return undefined;
  },

  presence(userId: string, active: boolean): void {
    const user = world().users.get(userId);
    if (!user) return;
    user.active = active;
    Hooks.callAll("userConnected", user, active);
    notify({ documentName: "User", action: "update", document: user });
  },
};
