// One tab's window: jsdom, plus the parts of a browser that the host and the system use and jsdom lacks.
import { JSDOM, VirtualConsole } from "jsdom";
import { WebSocket } from "ws";
import { newHandlebars, type Program } from "./program.ts";
import { Timers } from "./timers.ts";

/** What the tabs of one user's browser share. */
export interface Profile {
  storage: Map<string, string>;
  clipboard: string;
}

export interface Outside {
  profile: Profile;
  /** Takes a console error or warning, an uncaught error, or a failed request. */
  report(problem: unknown): void;
  download(name: string, blob: Blob): void;
  reload(): void;
}

/** Fetches on a connection of its own. One that was kept open would fail once the server restarts. */
export function request(url: string | URL, options?: RequestInit) {
  return fetch(url, { ...options, headers: { ...options?.headers, connection: "close" } });
}

const NEVER = () => new Promise(() => undefined);

/** Opens a window at `url`. Once stopped, it gets no timer, message or response, as if its tab had been closed. */
export function openWindow(url: string, html: string, program: Program, outside: Outside) {
  const stopping = new AbortController();
  const { signal } = stopping;
  const report = (...parts: unknown[]) => signal.aborted || parts.length === 0 || outside.report(parts);
  const virtualConsole = new VirtualConsole().on("error", report).on("warn", report).on("log", console.log);
  virtualConsole.on("jsdomError", (error) => {
    // jsdom cannot navigate, and a seated tab only ever does so to reload.
    if (error.message.includes("navigation")) outside.reload();
    else report(error.cause ?? error);
  });
  const { window } = new JSDOM(html, { url, virtualConsole });
  // `with` reads this at every use of a global, and it is slow to miss on jsdom's prototypes.
  window[Symbol.unscopables] = undefined;
  Object.assign(window, { innerWidth: 1440, innerHeight: 900, Handlebars: newHandlebars() });
  Object.assign(window, { globalThis: window, importModule: () => program.system(window) });
  const timers = new Timers(window, signal, report);
  // The host compiles a macro's text, which must see this tab's globals.
  window.compileMacro = (text: string) =>
    new Function("window", `with (window) return async () => {${text}\n}`)(window);
  addNetwork(window, signal, report);
  addLayout(window, program.hidden);
  addDialogs(window);
  addTransfers(window, outside);
  return { window, timers, stop: () => stopping.abort() };
}

function addNetwork(window, signal: AbortSignal, report) {
  window.fetch = async (address: string, options) => {
    const url = new URL(address, window.location.href);
    try {
      const response = await request(url, options);
      const body = await response.arrayBuffer();
      if (!response.ok) report(`${response.status} for ${url}`);
      return signal.aborted ? NEVER() : new Response(body, response);
    } catch (error) {
      if (signal.aborted) return NEVER();
      throw error;
    }
  };
  window.WebSocket = class extends WebSocket {
    constructor(address: string) {
      super(address);
      this.on("error", report);
      signal.addEventListener("abort", () => this.close());
    }

    override addEventListener(type, listener) {
      super.addEventListener(type, (event) => {
        try {
          if (!signal.aborted) listener(event);
        } catch (error) {
          report(error);
        }
      });
    }
  };
}

/** Nothing has a size or a place. An element is visible unless a style, or a closed `details`, hides it. */
function addLayout(window, hidden: string[]) {
  const { document, Element, HTMLElement } = window;
  // Matching is slow, so a selector is tried only on elements that have the last class or attribute that it asks for.
  const rules = hidden.map((selector) => {
    const subject = selector
      .replace(/:[\w-]+(\((?:[^()]|\([^()]*\))*\))?/g, "")
      .split(/[\s>+~]/)
      .at(-1);
    const [tag, name, id, attribute] = [/^\w+/, /(?<=\.)[\w-]+/, /(?<=#)[\w-]+/, /(?<=\[)[\w-]+/].map(
      (pattern) => pattern.exec(subject.replace(/=[^\]]*/g, ""))?.[0],
    );
    return (each) =>
      (!tag || each.localName === tag) &&
      (!name || each.classList.contains(name)) &&
      (!id || each.id === id) &&
      (!attribute || each.hasAttribute(attribute)) &&
      (!selector.endsWith(":not(:has(*))") || each.childElementCount === 0) &&
      each.matches(selector);
  });
  const hides = (each) =>
    rules.some((rule) => rule(each)) ||
    /display:\s*none/.test(each.getAttribute("style") ?? "") ||
    (each.localName === "input" && each.type === "hidden") ||
    (each.parentElement?.localName === "details" && !each.parentElement.open && each.localName !== "summary");
  Element.prototype.checkVisibility = function () {
    return this.isConnected && !hides(this) && (this.parentElement?.checkVisibility() ?? true);
  };
  Element.prototype.scrollIntoView = Element.prototype.scrollTo = () => undefined;
  Object.defineProperties(HTMLElement.prototype, {
    contentEditable: {
      get() {
        return this.getAttribute("contenteditable") ?? "inherit";
      },
      set(value) {
        this.setAttribute("contenteditable", value);
      },
    },
    isContentEditable: {
      get() {
        return this.closest("[contenteditable]")?.contentEditable === "true";
      },
    },
  });
  window.ResizeObserver = class {
    observe() {}
    unobserve() {}
    disconnect() {}
  };
  window.CSS = { escape: (text: string) => text.replace(/^\d/, "\\3$& ").replace(/[^\w\\ \u0080-\uffff-]/g, "\\$&") };
  // The host waits for the system's style sheets, which are never fetched here.
  new window.MutationObserver(() => {
    document.head.lastElementChild.dispatchEvent(new window.Event("load"));
  }).observe(document.head, { childList: true });
}

function addDialogs(window) {
  Object.assign(window.HTMLDialogElement.prototype, {
    showModal() {
      this.open = true;
    },
    close(value = "") {
      Object.assign(this, { open: false, returnValue: value });
      this.dispatchEvent(new window.Event("close"));
    },
  });
  window.addEventListener("submit", (event) => {
    if (event.defaultPrevented || event.target.getAttribute("method") !== "dialog") return;
    event.preventDefault();
    event.target.closest("dialog").close(event.submitter?.value);
  });
}

/** Drag and drop, the clipboard, downloads and local storage. */
function addTransfers(window, { profile, download }: Outside) {
  window.DataTransfer = class {
    #data = new Map<string, string>();
    files = [];
    get types() {
      return [...this.#data.keys()];
    }
    setData = (type: string, text: string) => void this.#data.set(type, text);
    getData = (type: string) => this.#data.get(type) ?? "";
  };
  window.DragEvent = class extends window.MouseEvent {
    constructor(type: string, init) {
      super(type, init);
      this.dataTransfer = init?.dataTransfer ?? null;
    }
  };
  window.navigator.clipboard = {
    writeText: async (text: string) => void (profile.clipboard = text),
    readText: async () => profile.clipboard,
  };
  const blobs = new Map<string, Blob>();
  Object.assign(window, { Blob, File });
  window.URL.createObjectURL = (blob: Blob) => [...blobs.set(`blob:${blobs.size}`, blob).keys()].at(-1);
  const { click } = window.HTMLElement.prototype;
  window.HTMLAnchorElement.prototype.click = function () {
    if (this.download) download(this.download, blobs.get(this.href));
    else click.call(this);
  };
  const { storage } = profile;
  Object.defineProperty(window, "localStorage", {
    value: {
      getItem: (key: string) => storage.get(key) ?? null,
      setItem: (key: string, value: string) => void storage.set(key, String(value)),
      removeItem: (key: string) => void storage.delete(key),
    },
  });
}
