import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "@playwright/test";
import { complete } from "../../tools/preview/server/complete.ts";
import type { Hub, Relayed } from "../../tools/preview/server/hub.ts";
import { startPreview, type Preview, type PreviewOptions } from "../../tools/preview/server/index.ts";
import type { Data } from "../../tools/preview/shared/data.ts";

declare const previewTable: { tabId: string; scriptedFaces: number[] };

export interface JoinOptions {
  lang?: "en" | "fr";
  theme?: "light" | "dark";
  noCanvas?: boolean;
}

/** The same faces on every run for dice that a test does not script. */
function seedDice() {
  let state = 20_260_101;
  CONFIG.Dice.randomUniform = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

const sessions = new WeakMap<Page, Session>();

/** The table at which a tab sits. */
export const sessionOf = (page: Page) => sessions.get(page);

/** A server and the tabs that sit at it, for the length of one test. */
export class Session {
  #preview!: Preview;
  readonly #options: PreviewOptions;
  readonly #browser: Browser;
  readonly #contextOptions: BrowserContextOptions;
  readonly #contexts = new Map<string, Promise<BrowserContext>>();
  readonly #tabs = new Map<Page, string>();
  readonly #log: NonNullable<Hub["log"]> = { writes: [], socket: [] };
  readonly #problems: string[] = [];
  readonly #expected: RegExp[] = [];
  #cleared = 0;

  constructor(
    browser: Browser,
    contextOptions: BrowserContextOptions,
    options: Omit<PreviewOptions, "dataDir" | "port">,
  ) {
    this.#browser = browser;
    this.#contextOptions = contextOptions;
    this.#options = { ...options, dataDir: mkdtempSync(join(tmpdir(), "quinte-table-")), port: 0 };
  }

  get url() {
    return this.#preview.url;
  }

  get generation() {
    return this.#options.generation;
  }

  /** Whether some tab's link is delayed. */
  get slowed() {
    return [...this.#tabs.values()].some((tabId) => this.#preview.hub.find(tabId)?.delay > 0);
  }

  /** The world as the server stores it. */
  get store() {
    return this.#preview.store;
  }

  async start() {
    this.#preview = await startPreview(this.#options);
    this.#options.port = this.#preview.port;
    this.#preview.hub.log = this.#log;
  }

  /** Each user has a browser of their own; joining twice opens a second tab in it. */
  async join(user: string, { lang = "en", theme = "light", noCanvas = false }: JoinOptions = {}) {
    if (!this.store.all("User").some(({ name }) => name === user))
      throw new Error(`Nobody at the table is called ${user}.`);
    const context = this.#contexts.get(user) ?? this.#browser.newContext(this.#contextOptions);
    this.#contexts.set(user, context);
    const page = await (await context).newPage();
    sessions.set(page, this);
    this.#listen(page, user);
    const query = new URLSearchParams({ user, lang, theme, ...(noCanvas ? { noCanvas: "1" } : {}) });
    await this.#open(page, `${this.url}/game?${query}`);
    return page;
  }

  async reload(page: Page) {
    await this.#collectUnusedFaces(page);
    await this.#open(page, page.url());
  }

  /** Resolves once the server has seen the tab go. */
  async leave(page: Page) {
    await this.#collectUnusedFaces(page);
    const tabId = this.#tabs.get(page) ?? "";
    this.#tabs.delete(page);
    await page.close();
    while (this.#preview.hub.find(tabId)) await new Promise((resolve) => setTimeout(resolve, 5));
  }

  /** Stops the server, starts it on the same folder and port, and brings every tab back. */
  async restart() {
    const addresses = [...this.#tabs.keys()].map((page) => [page, page.url()] as const);
    for (const [page] of addresses) {
      await this.#collectUnusedFaces(page);
      await page.goto("about:blank");
    }
    await this.#preview.close();
    await this.start();
    for (const [page, address] of addresses) await this.#open(page, address);
  }

  /** Starts again on a saved world. Call it before anyone joins. */
  async load(file: string) {
    await this.#preview.close();
    copyFileSync(file, join(this.#options.dataDir, "world.json"));
    await this.start();
  }

  /** Scripts the tab's next faces, in the order in which its dice are rolled. */
  async dice(page: Page, faces: number[]) {
    await page.evaluate((list) => void previewTable.scriptedFaces.push(...list), faces);
  }

  /** Delays the tab's link both ways, keeping order, until it reloads. */
  delay(page: Page, milliseconds: number) {
    this.#link(page).delay = milliseconds;
  }

  /** Cuts the tab's link: system messages sent to it are lost, and the rest waits for `restore`. */
  drop(page: Page) {
    this.#preview.hub.setUp(this.#link(page), false);
  }

  /** Cuts the link of each of a user's tabs, even one that has not finished joining. */
  dropUser(name: string) {
    const { hub } = this.#preview;
    const { _id } = this.store.all("User").find((user) => user.name === name);
    for (const link of hub.linksOf(_id)) hub.setUp(link, false);
  }

  restore(page: Page) {
    this.#preview.hub.setUp(this.#link(page), true);
  }

  /** Waits until no message is in flight and no window or card is being drawn. A timer in the system is not seen. */
  settle() {
    return this.#preview.hub.settle();
  }

  socketLog() {
    return [...this.#log.socket];
  }

  /** Delivers a logged message again, from its original sender. */
  replay(entry: Relayed) {
    this.#preview.hub.relay(entry);
  }

  /** Lists the writes since `clearWrites`, or with `cleared` all of them. */
  writes({ cleared = false } = {}) {
    return this.#log.writes.slice(cleared ? 0 : this.#cleared);
  }

  clearWrites() {
    this.#cleared = this.#log.writes.length;
  }

  /** Stores documents as given, past every data model: an old format, or a large world. Gives their ids. */
  seed(documentName: string, entries: Data[], { parent = "", pack = null as string | null } = {}) {
    const address = { documentName, parent: parent ? parent.split(".") : [], pack };
    const change = complete(
      this.store,
      { kind: "documents", action: "create", ...address, entries, options: {} },
      null,
    );
    this.#preview.hub.commit(change, String(this.store.all("User")[0]?._id));
    return change.kind === "documents" ? change.entries.map(({ _id }) => String(_id)) : [];
  }

  /** Stores a world setting as given. */
  seedSetting(key: string, value: unknown) {
    this.#preview.hub.commit({ kind: "setting", key, value }, String(this.store.all("User")[0]?._id));
  }

  /** Allows errors that match, and fails the test if none comes. */
  expectError(pattern: RegExp) {
    this.#expected.push(pattern);
  }

  /** Closes everything, and gives what went wrong on the way. */
  async finish() {
    try {
      for (const page of this.#tabs.keys()) if (!page.isClosed()) await this.#collectUnusedFaces(page);
      const problems = [...this.#problems];
      const unexpected = problems.filter((problem) => !this.#expected.some((pattern) => pattern.test(problem)));
      const missing = this.#expected.filter((pattern) => !problems.some((problem) => pattern.test(problem)));
      return [...unexpected, ...missing.map((pattern) => `No error matched ${pattern}`)];
    } finally {
      await Promise.all([...this.#contexts.values()].map(async (context) => (await context).close()));
      await this.#preview?.close();
      const { dataDir } = this.#options;
      // `npm run fixture` makes a stored world out of those that the tests leave.
      const kept = process.env.QUINTE_KEEP_WORLDS;
      if (kept) copyFileSync(join(dataDir, "world.json"), join(kept, `${basename(dataDir)}.json`));
      rmSync(dataDir, { recursive: true, force: true });
    }
  }

  #link(page: Page) {
    const link = this.#preview.hub.find(this.#tabs.get(page) ?? "");
    if (!link) throw new Error("That page is not at the table.");
    return link;
  }

  async #open(page: Page, address: string) {
    await page.goto(address, { waitUntil: "commit" });
    const handle = await page.waitForFunction(
      () => document.body?.dataset.state && [document.body.dataset.state, previewTable.tabId],
    );
    const [state, tabId = ""] = (await handle.jsonValue()) || [];
    if (state !== "ready") throw new Error(`The table did not start:\n${this.#problems.join("\n")}`);
    this.#tabs.set(page, tabId);
    await page.evaluate(seedDice);
  }

  async #collectUnusedFaces(page: Page) {
    const left = await page.evaluate(() =>
      typeof previewTable === "undefined" ? [] : previewTable.scriptedFaces.splice(0),
    );
    if (left.length > 0) this.#problems.push(`Scripted faces were never rolled: ${left.join(", ")}`);
  }

  #listen(page: Page, user: string) {
    const report = (text: string) => this.#problems.push(`${user}: ${text}`);
    page.on("console", (message) => {
      if (message.type() === "error" || message.type() === "warning") report(message.text());
    });
    page.on("pageerror", (error) => report(error.stack || error.message));
    page.on("response", (response) => {
      if (response.status() >= 400) report(`${response.status()} for ${response.url()}`);
    });
    page.on("requestfailed", (request) => {
      // A request is aborted when its page reloads or its image is redrawn.
      const reason = request.failure()?.errorText;
      if (reason !== "net::ERR_ABORTED") report(`${reason} for ${request.url()}`);
    });
  }
}
