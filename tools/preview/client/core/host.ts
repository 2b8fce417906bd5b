import type { Generation, Manifest } from "../../shared/protocol.ts";
import { Store } from "../../shared/store.ts";
import type { Actor } from "../documents/actor.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import type { Collection, WorldCollection } from "../documents/collection.ts";
import type { Combat } from "../documents/combat.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import type { Document } from "../documents/document.ts";
import type { Folder } from "../documents/folder.ts";
import type { Item } from "../documents/item.ts";
import type { JournalEntry } from "../documents/journal.ts";
import type { Macro } from "../documents/macro.ts";
import type { Scene } from "../documents/scene.ts";
import type { User, Users } from "../documents/user.ts";

export interface World {
  user: User;
  users: Users;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  scenes: WorldCollection<Scene> & { active: Scene | undefined; current: Scene | undefined };
  messages: WorldCollection<ChatMessage>;
  combats: WorldCollection<Combat> & { active: Combat | undefined };
  folders: WorldCollection<Folder>;
  macros: WorldCollection<Macro>;
  journal: WorldCollection<JournalEntry>;
  packs: Collection<CompendiumCollection>;
}

interface Host {
  generation: Generation;
  manifest: Manifest;
  store: Store;
  userId: string;
  lang: "en" | "fr";
  noCanvas: boolean;
  /** The id of the scene that this tab last chose to view. */
  viewedScene: string | null;
  /** Null until every document is built: nothing that runs earlier may rely on another document. */
  world: World | null;
}

/** What this tab knows. Start-up fills it in before it loads the system. */
export const host: Host = {
  generation: 13,
  manifest: {
    id: "",
    title: "",
    version: "",
    esmodules: [],
    styles: [],
    languages: [],
    documentTypes: {},
    socket: false,
    grid: {},
    primaryTokenAttribute: null,
    flags: {},
  },
  store: new Store({ documents: {}, settings: {}, packs: [] }),
  userId: "",
  lang: "en",
  noCanvas: false,
  viewedScene: null,
  world: null,
};

export function world(): World {
  if (!host.world) throw new Error("The user and the world's documents are not there before the setup hook.");
  return host.world;
}

export function primaryCollection(documentName: string): Collection<Document> | undefined {
  const { users, actors, items, scenes, messages, combats, macros, journal, folders } = world();
  return [users, actors, items, scenes, messages, combats, macros, journal, folders].find(
    (each) => each.documentName === documentName,
  );
}

const pending = new Set<Promise<unknown>>();

/** Notes work that the table started, a render mostly, so that a test can wait for it. */
export function track<T>(work: Promise<T>): Promise<T> {
  pending.add(work);
  return work.finally(() => pending.delete(work));
}

/** A message rather than a timer, which a background tab would hold back. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(port1.close.bind(port1));
}

export async function idle(): Promise<void> {
  do {
    await Promise.allSettled(pending);
    await nextTask();
  } while (pending.size > 0);
}
