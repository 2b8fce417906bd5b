import type { WebSocket } from "ws";
import { asText, messageOf, type Data } from "../shared/data.ts";
import { uuidOf, type Change, type Generation, type Manifest, type TabMessage } from "../shared/protocol.ts";
import { complete } from "./complete.ts";
import { Link } from "./link.ts";
import { DEMO_PENDING } from "./new-world.ts";
import { authorise } from "./permissions.ts";
import type { SavedWorld } from "./saved-world.ts";

export interface Write {
  user: string;
  documentName: string;
  action: "create" | "update" | "delete";
  /** For a setting, its key. */
  uuid: string;
}

export interface Relayed {
  user: string;
  senderId: string;
  tabId: string;
  event: string;
  data: unknown;
}

const SETTLE_TIMEOUT = 10_000;

/** The tabs at the table: takes their writes one at a time, and relays their messages. */
export class Hub {
  /** Filled only once a test asks for it, so that a long game does not grow it for ever. */
  log: { writes: Write[]; socket: Relayed[] } | null = null;
  readonly #links = new Set<Link>();
  readonly #active = new Set<string>();
  readonly #world: SavedWorld;
  readonly #manifest: Manifest;
  readonly #generation: Generation;
  #seeder: Link | null = null;
  #traffic = 0;

  constructor(world: SavedWorld, manifest: Manifest, generation: Generation) {
    this.#world = world;
    this.#manifest = manifest;
    this.#generation = generation;
  }

  join(socket: WebSocket, user: Data, tabId: string): void {
    const link = new Link(socket, tabId, asText(user._id));
    const { store } = this.#world;
    if (store.settings.get(DEMO_PENDING) === true) this.#seeder ??= link;
    link.send({
      type: "welcome",
      userId: link.userId,
      generation: this.#generation,
      manifest: this.#manifest,
      world: store.snapshot(),
      active: [...this.#active, link.userId],
      seedDemo: this.#seeder === link,
    });
    this.#links.add(link);
    this.#announce(link);
    socket.on("message", (text: Buffer) => {
      link.receive(() => {
        try {
          this.#handle(link, user, JSON.parse(text.toString()) as TabMessage);
        } catch {
          socket.close(1007, "Unreadable message");
        }
      });
    });
    socket.on("close", () => {
      this.#links.delete(link);
      if (this.#seeder === link) this.#seeder = null;
      this.#announce(link);
    });
  }

  find(tabId: string): Link | undefined {
    return [...this.#links].find((link) => link.tabId === tabId);
  }

  linksOf(userId: string): Link[] {
    return [...this.#links].filter((link) => link.userId === userId);
  }

  setUp(link: Link, up: boolean): void {
    if (up) link.mend();
    else link.cut();
    this.#announce(link);
  }

  /** Reaches every tab but the one that sent it. */
  relay({ tabId, event, data, senderId }: Relayed): void {
    this.#traffic += 1;
    for (const link of this.#links) if (link.tabId !== tabId) link.send({ type: "emit", event, data, senderId });
  }

  /** Stores a change and tells every tab; the requester's copy carries the id of its request. */
  commit(change: Change, userId: string, request?: { link: Link; id: number }): void {
    this.#world.commit(change);
    for (const link of this.#links) {
      link.send({ type: "change", change, userId, ...(link === request?.link ? { id: request.id } : {}) });
    }
  }

  /** Resolves after a round trip to every tab during which nobody sent anything. */
  async settle(): Promise<void> {
    const deadline = Date.now() + SETTLE_TIMEOUT;
    for (let seen = -1; seen !== this.#traffic;) {
      if (Date.now() > deadline) throw new Error("The table never settles: the tabs keep sending messages.");
      seen = this.#traffic;
      await Promise.all([...this.#links].map((link) => link.ping()));
    }
  }

  #handle(link: Link, user: Data, message: TabMessage): void {
    if (message.type === "pong") {
      link.pong(message.id);
      return;
    }
    this.#traffic += 1;
    if (message.type === "request") this.#request(link, user, message.id, message.change);
    else if (message.type === "seeded" && link === this.#seeder) {
      this.#seeder = null;
      this.#world.commit({ kind: "setting", key: DEMO_PENDING, value: false });
    } else if (message.type === "emit" && this.#manifest.socket && message.event === `system.${this.#manifest.id}`) {
      const { event, data } = message;
      const entry = { user: asText(user.name), senderId: link.userId, tabId: link.tabId, event, data };
      this.log?.socket.push(entry);
      this.relay(entry);
    }
  }

  #request(link: Link, user: Data, id: number, asked: Change | null): void {
    try {
      if (asked) {
        // The first tab lays the demo table whoever sits at it, and gains no ownership by doing so.
        const seeding = link === this.#seeder;
        if (!seeding) authorise(this.#world.store, user, asked);
        const change = complete(this.#world.store, asked, seeding ? null : link.userId);
        this.commit(change, link.userId, { link, id });
        this.log?.writes.push(...describe(change, asText(user.name)));
      } else link.send({ type: "reply", id });
    } catch (error) {
      link.send({ type: "reply", id, error: messageOf(error) });
    }
  }

  /** A user is active while at least one of their tabs is. */
  #announce({ userId }: Link): void {
    const active = [...this.#links].some((link) => link.userId === userId && link.up);
    this.#traffic += 1;
    if (active === this.#active.has(userId)) return;
    if (active) this.#active.add(userId);
    else this.#active.delete(userId);
    for (const link of this.#links) if (link.userId !== userId) link.send({ type: "presence", userId, active });
  }
}

function describe(change: Change, user: string): Write[] {
  if (change.kind === "setting") return [{ user, documentName: "Setting", action: "update", uuid: change.key }];
  if (change.kind === "pack") return [{ user, documentName: "Compendium", action: "create", uuid: change.metadata.id }];
  const { documentName, action } = change;
  return change.entries.map((entry) => ({ user, documentName, action, uuid: uuidOf(change, asText(entry._id)) }));
}
