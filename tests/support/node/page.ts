// The part of Playwright's Browser, BrowserContext and Page that a session and its scenarios use.
import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { format } from "node:util";
import { copy, Handle } from "./handle.ts";
import { press } from "./input.ts";
import { Locator } from "./locator.ts";
import { inSources, type Program } from "./program.ts";
import type { Timers } from "./timers.ts";
import { NotYet, retry } from "./waiting.ts";
import { openWindow, request, type Profile } from "./window.ts";

export type Code = (...args) => unknown;

/** How long a step waits once the table is quiet. Only a timer can still change anything by then. */
export const PATIENCE = 5000;

/** The images that have been asked for, so that a worker checks each only once. */
const checkedImages = new Set<string>();

export class Browser {
  readonly pages = new Set<Page>();
  /** Waits until the table is quiet. It gives false, at once, when a test has slowed a link to stage a race. */
  quiet = async () => true;

  constructor(readonly program: Program) {}

  /** As `quiet`, and also lets the tabs' short timers end. A quiet table only waits, so its clocks jump to the next timer. */
  async rest() {
    if (!(await this.quiet())) return false;
    const clocks = [...this.pages].flatMap(({ timers }) => timers ?? []);
    let end = performance.now() + Math.max(...clocks.flatMap((clock) => clock.left({ short: true })));
    while (performance.now() < end) {
      const gap = Math.min(end - performance.now(), ...clocks.flatMap((clock) => clock.left()));
      if (gap > 0) {
        for (const clock of clocks) clock.skip(gap);
        end -= gap;
      }
      await sleep(2);
      if (!(await this.quiet())) return false;
    }
    return true;
  }

  async newContext() {
    const profile = { storage: new Map(), clipboard: "" };
    const pages: Page[] = [];
    const context = {
      newPage: async () => pages[pages.push(new Page(this, context, profile)) - 1],
      close: async () => void (await Promise.all(pages.map((page) => page.close()))),
    };
    return context;
  }
}

export class Page extends EventEmitter {
  window;
  timers?: Timers;
  readonly keyboard = { press: (keys: string) => this.wait("keyboard.press", () => press(this.window.document, keys)) };
  readonly #browser: Browser;
  readonly #context: object;
  readonly #profile: Profile;
  readonly #root = new Locator(this);
  readonly #folders: string[] = [];
  #stop = () => undefined;

  constructor(browser: Browser, context: object, profile: Profile) {
    super();
    [this.#browser, this.#context, this.#profile] = [browser, context, profile];
    browser.pages.add(this);
    for (const method of ["locator", "getByRole", "getByText", "getByLabel", "getByAltText"]) {
      this[method] = (...args) => this.#root[method](...args);
    }
  }

  context() {
    return this.#context;
  }

  async bringToFront() {}

  url() {
    return this.window.location.href;
  }

  async goto(url: string) {
    this.#stop();
    if (url === "about:blank") return;
    const html = await (await request(url)).text();
    const { program } = this.#browser;
    const { window, timers, stop } = openWindow(url, html, program, {
      profile: this.#profile,
      report: (parts) => this.report(...parts),
      download: (name, blob) => void this.#download(name, blob),
      reload: () => void this.goto(this.url()),
    });
    [this.window, this.timers, this.#stop] = [window, timers, stop];
    await program.host(window);
  }

  report(...parts: unknown[]) {
    this.emit("console", { type: () => "error", text: () => inSources(format(...parts)) });
  }

  async #download(name: string, blob: Blob) {
    const folder = mkdtempSync(join(tmpdir(), "quinte-download-"));
    this.#folders.push(folder);
    writeFileSync(join(folder, name), Buffer.from(await blob.arrayBuffer()));
    this.emit("download", { suggestedFilename: () => name, path: async () => join(folder, name) });
  }

  async waitForEvent(name: string) {
    return (await once(this, name, { signal: AbortSignal.timeout(PATIENCE) }))[0];
  }

  isClosed() {
    return !this.#browser.pages.has(this);
  }

  async close() {
    this.#stop();
    this.#browser.pages.delete(this);
    for (const folder of this.#folders.splice(0)) rmSync(folder, { recursive: true });
  }

  /** Every step goes through here: it lets the table fall quiet, then tries until `attempt` stops throwing `NotYet`. */
  async wait<T>(what: string, attempt: () => T, timeout?: number) {
    const quiet = await this.#browser.rest();
    await this.#checkImages();
    return retry(what, timeout ?? (quiet ? PATIENCE : 3 * PATIENCE), attempt);
  }

  /** jsdom loads no image, so a missing one would go unnoticed. */
  async #checkImages() {
    for (const { src } of Array.from(this.window.document.images)) {
      const path = src.replace(this.window.location.origin, "");
      if (path === src || checkedImages.has(path)) continue;
      if ((await this.window.fetch(path)).ok) checkedImages.add(path);
    }
  }

  async #run(code: string | Code, args: unknown[]) {
    const source = typeof code === "string" ? code : `(${code})(...args)`;
    return new Function("window", "args", `with (window) return ${source}`)(
      this.window,
      args.map((each) => copy(each)),
    );
  }

  /** Runs a function with the tab's globals. As in a browser, it sees none of the test's variables. */
  async call(code: string | Code, ...args: unknown[]) {
    try {
      return copy(await this.#run(code, args));
    } catch (error) {
      throw new Error(inSources(error.stack ?? String(error)), { cause: error });
    }
  }

  async evaluate(code: string | Code, argument?: unknown) {
    await this.#browser.quiet();
    return this.call(code, argument);
  }

  async evaluateHandle(code: Code, argument?: unknown) {
    return new Handle(this, await this.#run(code, [argument]));
  }

  waitForFunction(code: Code, argument?: unknown) {
    return retry(`waitForFunction(${code})`, 6 * PATIENCE, async () => {
      const value = await this.call(code, argument);
      if (!value) throw new NotYet(`It gives ${value}.`);
      return { jsonValue: async () => value };
    });
  }
}
