import type { WebSocket } from "ws";
import type { ServerMessage } from "../shared/protocol.ts";

/** One direction of a link. Order is kept, even when the delay changes. */
class Lane {
  readonly #queue: { due: number; run: () => void }[] = [];
  #timer: NodeJS.Timeout | undefined;

  push(delay: number, run: () => void): void {
    this.#queue.push({ due: performance.now() + delay, run });
    if (this.#queue.length === 1) this.#drain();
  }

  #drain(): void {
    clearTimeout(this.#timer);
    for (let next = this.#queue[0]; next; next = this.#queue[0]) {
      const wait = next.due - performance.now();
      if (wait > 0) {
        this.#timer = setTimeout(this.#drain.bind(this), wait).unref();
        return;
      }
      this.#queue.shift();
      next.run();
    }
  }
}

/** The line to one tab, which a test can slow down or cut. */
export class Link {
  delay = 0;
  readonly tabId: string;
  readonly userId: string;
  readonly #socket: WebSocket;
  readonly #inbound = new Lane();
  readonly #outbound = new Lane();
  readonly #pings = new Map<number, () => void>();
  #held: (() => void)[] | null = null;
  #lastPing = 0;

  constructor(socket: WebSocket, tabId: string, userId: string) {
    this.#socket = socket;
    this.tabId = tabId;
    this.userId = userId;
    socket.on("close", this.#releasePings.bind(this));
  }

  get up(): boolean {
    return this.#held === null;
  }

  /** While the line is cut, system messages are lost for good; the rest waits. */
  send(message: ServerMessage): void {
    const text = JSON.stringify(message);
    this.#outbound.push(this.delay, () => {
      if (!this.up && message.type === "emit") return;
      this.#whenUp(() => {
        this.#socket.send(text);
      });
    });
  }

  receive(handle: () => void): void {
    this.#inbound.push(this.delay, () => {
      this.#whenUp(handle);
    });
  }

  cut(): void {
    this.#held ??= [];
    this.#releasePings();
    this.#tell(false);
  }

  mend(): void {
    const held = this.#held ?? [];
    this.#held = null;
    for (const run of held) run();
    this.#tell(true);
  }

  /** Resolves once the tab has dealt with all that was sent before, and its answers have arrived. */
  ping(): Promise<void> {
    if (!this.up) return Promise.resolve();
    const id = (this.#lastPing += 1);
    return new Promise((resolve) => {
      this.#pings.set(id, resolve);
      this.send({ type: "ping", id });
    });
  }

  pong(id: number): void {
    this.#pings.get(id)?.();
    this.#pings.delete(id);
  }

  #tell(up: boolean): void {
    this.#socket.send(JSON.stringify({ type: "link", up } satisfies ServerMessage));
  }

  #releasePings(): void {
    for (const id of this.#pings.keys()) this.pong(id);
  }

  #whenUp(run: () => void): void {
    if (this.#held) this.#held.push(run);
    else run();
  }
}
