import { isRefusal, refuse } from "../rules/refusal.ts";
import { pause } from "./pause.ts";
import type { Cause, Journalled, World } from "./ports.ts";
import { isMessage, type Content, type Message, type Outcome, type WriteRequest } from "./protocol.ts";
import { RaceRepair } from "./race-repair.ts";
import { Tabs, type Tab } from "./tabs.ts";
import { Writer } from "./writer.ts";

interface SocketLink {
  /** Reaches every other tab. */
  send(message: Message): void;
  connected(): boolean;
  /** Called when the set of tabs changes. */
  changed(): void;
}

/** In milliseconds. */
const TIMING = { settle: 600, poll: 3000, resend: 1000, giveUp: 15_000 };
const REMEMBERED = 500;

/** Finds each document's writer, sends it this tab's write requests, and serves those that other tabs send here. */
export class WriteCoordinator {
  readonly self: Tab;
  readonly #world: World;
  readonly #link: SocketLink;
  readonly #tabs: Tabs;
  readonly #races = new RaceRepair();
  readonly #writer: Writer;
  readonly #served = new Map<string, Promise<Outcome | null>>();
  readonly #waiting = new Map<string, (outcome: Outcome, sender: string) => void>();
  #settled: Promise<unknown> = Promise.resolve();
  #polling = false;
  #count = 0;
  #sent = 0;

  constructor(self: Tab, world: World, link: SocketLink) {
    this.self = self;
    this.#world = world;
    this.#link = link;
    this.#tabs = new Tabs(self, (id) => world.person(id));
    this.#writer = new Writer(world, this.#races);
  }

  /** Greets the other tabs, on joining or reconnecting, and writes nothing until they have had time to answer. */
  join(): void {
    this.#settled = pause(TIMING.settle);
    this.#send({ kind: "hello" });
  }

  /** Tells the other tabs that this one is closing. */
  leave(): void {
    this.#send({ kind: "bye" });
  }

  /** Forgets a user's tabs, then greets everyone: the user may still have another tab, which will answer. */
  userLeft(user: string): void {
    this.#forget((tab) => tab.user === user);
    this.#send({ kind: "hello" });
  }

  /** Picks the one tab that writes a document. Null when no connected user may. */
  writerOf(journalled: Journalled): Tab | null {
    return this.#tabs.first((user) => journalled.writableBy(user));
  }

  /** Tells whether this tab is the first of those whose user is `allowed`, once it knows who else is there. */
  async leads(allowed: (user: string) => boolean): Promise<boolean> {
    await this.#settled;
    return this.#tabs.first(allowed) === this.self;
  }

  /** Runs `job` in the document's queue, on its writer alone. */
  async asWriter<T>(journalled: Journalled, job: () => Promise<T>): Promise<T | null> {
    await this.#settled;
    return this.#writer.enqueue(journalled.uuid, async () => (this.writerOf(journalled) === this.self ? job() : null));
  }

  /**
   * Notes a change of a document, and repairs what a race between two writers overwrote. Every tab calls it after each
   * change.
   */
  async observe(journalled: Journalled, cause: Cause): Promise<void> {
    this.#races.observe(journalled, cause);
    if (!journalled.writableBy(this.self.user) || !this.#races.repair(journalled)) return;
    // The writer goes first. If it joined too late to see the race, one who did see it steps in.
    if (this.writerOf(journalled) !== this.self) await pause(TIMING.poll);
    if (this.#world.journalled(journalled.uuid))
      await this.#writer.enqueue(journalled.uuid, () => this.#writer.repair(journalled));
  }

  /** Makes a document's pending writes if this tab is its writer, as after a hand-over. */
  async finish(journalled: Journalled): Promise<void> {
    await this.asWriter(journalled, () => this.#writer.repair(journalled));
  }

  /** Sends a request until its entry appears, it is refused, or time runs out. */
  async submit(request: WriteRequest): Promise<Outcome> {
    const id = `${this.self.id}.${++this.#count}`;
    const asked = new Set<string>();
    const replied = new Promise<Outcome>((resolve) => {
      this.#waiting.set(id, (outcome, sender) => {
        if (asked.has(sender)) resolve(outcome);
      });
    });
    try {
      for (let waited = 0; waited < TIMING.giveUp; waited += TIMING.resend) {
        const outcome = await this.#attempt(id, request, asked, replied);
        const written = this.#isWritten(request);
        if (outcome && !(written && isRefusal(outcome) && outcome.refused === "stale")) return outcome;
        if (written) return { written: true };
      }
      return refuse("timeout");
    } finally {
      this.#waiting.delete(id);
    }
  }

  async #attempt(
    id: string,
    request: WriteRequest,
    asked: Set<string>,
    replied: Promise<Outcome>,
  ): Promise<Outcome | null> {
    const journalled = this.#world.journalled(request.target);
    if (!journalled) return refuse("noTarget");
    if (!this.#link.connected()) return asked.size > 0 ? pause(TIMING.resend) : refuse("offline");
    if ((this.writerOf(journalled) ?? this.self) === this.self) await this.#settled;
    const writer = this.writerOf(journalled);
    if (!writer) return refuse("noWriter", { name: journalled.name });
    asked.add(writer.user);
    if (writer === this.self) return Promise.race([this.#serve(id, request, this.self.user), pause(TIMING.resend)]);

    const mark = this.#tabs.now;
    this.#send({ kind: "request", id, writer: writer.id, request });
    const outcome = await Promise.race([replied, pause(TIMING.resend)]);
    if (!outcome && !this.#tabs.heardSince(writer, mark)) void this.#pollTabs();
    return outcome;
  }

  #isWritten(request: WriteRequest): boolean {
    // A repair may yet withdraw the entry.
    if (this.#races.isSpoilt(request.target)) return false;
    const entry = this.#world.journalled(request.target)?.journal.entries[request.key];
    if (!entry || request.op === "edit") return entry !== undefined;
    return entry.rev > request.revision && (request.op === "undo" || entry.card === request.card);
  }

  /** Handles a socket message from another tab. */
  receive(message: unknown, sender: string): void {
    if (!isMessage(message)) return;
    if (message.kind === "bye") {
      this.#forget((tab) => tab.user === sender && tab.id === message.tab);
      return;
    }
    if (this.#tabs.hear({ id: message.tab, user: sender }, message.count)) this.#link.changed();
    if (message.kind === "hello") this.#send({ kind: "here" });
    if (message.kind === "reply") this.#waiting.get(message.id)?.(message.outcome, sender);
    if (message.kind === "request" && message.writer === this.self.id) void this.#answer(message, sender);
  }

  async #answer({ id, request }: { id: string; request: WriteRequest }, sender: string): Promise<void> {
    // A request may overtake the card or the token that it names.
    if (!this.#knows(request)) await pause(TIMING.resend);
    const outcome = await this.#serve(id, request, sender);
    if (outcome) this.#send({ kind: "reply", id, outcome });
    // The two tabs disagree on who the writer is, so one of them still counts a tab that is gone.
    else await this.#pollTabs();
  }

  #knows(request: WriteRequest): boolean {
    if (request.op === "apply") return this.#world.step(request.card, request.step, request.target) !== null;
    return this.#world.journalled(request.target) !== null;
  }

  /**
   * Executes a request, or gives null when this tab is not the writer. A request that comes again gets its first
   * answer, even a refusal.
   */
  async #serve(id: string, request: WriteRequest, user: string): Promise<Outcome | null> {
    const journalled = this.#world.journalled(request.target);
    if (!journalled) return refuse("noTarget");
    const key = `${user}.${id}`;
    const serving = this.#served.get(key) ?? this.asWriter(journalled, () => this.#writer.execute(request, user));
    this.#served.set(key, serving);
    const [oldest] = this.#served.keys();
    if (oldest && this.#served.size > REMEMBERED) this.#served.delete(oldest);
    const outcome = await serving;
    if (!outcome) this.#served.delete(key);
    return outcome;
  }

  /**
   * Asks every tab to answer, and forgets those that do not. Heartbeats would not work, since browsers slow the timers
   * of a tab in the background.
   */
  async #pollTabs(): Promise<void> {
    if (this.#polling) return;
    this.#polling = true;
    const mark = this.#tabs.now;
    this.#send({ kind: "hello" });
    await pause(TIMING.poll);
    this.#polling = false;
    if (this.#link.connected()) this.#forget((tab) => !this.#tabs.heardSince(tab, mark));
  }

  #send(content: Content): void {
    this.#link.send({ ...content, tab: this.self.id, count: ++this.#sent });
  }

  #forget(gone: (tab: Tab) => boolean): void {
    if (this.#tabs.forget(gone)) this.#link.changed();
  }
}
