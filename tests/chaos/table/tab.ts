// A browser tab without the browser: its own copy of the host, the system and the world, behind its own link.
import { EventEmitter } from "node:events";

/** Stands for any part of a page: it takes every call and write, and holds nothing. */
const NOTHING = new Proxy(function () {}, {
  get: (_, key) =>
    key === "then"
      ? undefined
      : key === Symbol.iterator
        ? () => [].values()
        : key === Symbol.toPrimitive
          ? () => ""
          : NOTHING,
  set: () => true,
  apply: () => NOTHING,
  construct: () => NOTHING,
});

export interface Surroundings {
  run(scope: object): void;
  hub;
  words: object;
  random(): number;
  /** The chances that a system message to this tab is lost, or comes again later. */
  faults: { drop: number; double: number };
  answer(question): object | null;
  complain(text: string): void;
}

export class Tab {
  open = true;
  /** The tab's globals: `game`, `canvas`, and the system's own functions under `quinte`. */
  readonly window;
  readonly #around: Surroundings;
  readonly #serverEnd = new EventEmitter();
  #id = "";

  constructor(
    readonly user,
    around: Surroundings,
  ) {
    this.#around = around;
    const stored = new Map();
    const complain = (error) => this.open && around.complain(String(error?.stack ?? error));
    this.window = {
      document: NOTHING,
      customElements: NOTHING,
      HTMLElement: class {},
      DOMParser: class {
        parseFromString = (html: string) => ({
          body: { textContent: html.replace(/<[^>]*>/g, ""), querySelectorAll: () => [] },
        });
      },
      ResizeObserver: class {},
      location: { host: "" },
      addEventListener: () => undefined,
      dispatchEvent: () => undefined,
      localStorage: { getItem: (key) => stored.get(key) ?? null, setItem: (key, value) => stored.set(key, value) },
      setTimeout: (run, delay, ...rest) => setTimeout(() => this.open && run(...rest), delay),
      Math: Object.create(Math, { random: { value: around.random } }),
      crypto: { getRandomValues: (bytes) => bytes.map(() => around.random() * 256) },
      console: { ...console, error: complain, warn: complain },
      fetch: () => Promise.resolve({ json: () => around.words }),
      WebSocket: this.#socketClass(),
      drawInterface: (ui) => Object.keys(ui).forEach((name) => (ui[name] = NOTHING)),
      answer: (question) => Promise.resolve(around.answer(question)),
    };
    this.window.window = this.window;
    around.run(this.window);
  }

  /** The server's end, which can be slowed or cut. */
  get link() {
    return this.#around.hub.find(this.#id);
  }

  get ready() {
    return this.open && this.window.game?.ready === true;
  }

  start() {
    return this.window.launch({ user: this.user.name, lang: "en", noCanvas: false });
  }

  /** With no goodbye, and perhaps in the middle of an action. What it had sent still arrives. */
  close() {
    this.open = false;
    this.link.receive(() => this.#serverEnd.emit("close"));
  }

  #socketClass() {
    const { hub, random, faults } = this.#around;
    const connect = (socket: EventTarget, address: string) => {
      this.#id = new URLSearchParams(address.split("?")[1]).get("tab");
      const deliver = (data: string) => this.open && socket.dispatchEvent(new MessageEvent("message", { data }));
      const send = (data: string) => {
        const relayed = data.startsWith('{"type":"emit"');
        if (relayed && random() < faults.drop) return;
        setTimeout(deliver, 0, data);
        if (relayed && random() < faults.double) setTimeout(deliver, random() * 20_000, data);
      };
      hub.join(Object.assign(this.#serverEnd, { send }), this.user, this.#id);
    };
    const send = (text: string) => this.open && setTimeout(() => this.#serverEnd.emit("message", text), 0);
    return class extends EventTarget {
      static OPEN = 1;
      readyState = 1;
      send = send;

      constructor(address: string) {
        super();
        connect(this, address);
      }
    };
  }
}
