import { isRefusal, refuse } from "../rules/refusal.ts";
import { isMessage, type Content, type Message, type Order, type Outcome } from "./protocol.ts";
import { Roster, type Tab } from "./roster.ts";
import { Witness } from "./witness.ts";
import type { Ledger, World } from "./world.ts";
import { Writer } from "./writer.ts";

export interface Link {
  /** Reaches every other tab. */
  send(message: Message): void;
  connected(): boolean;
  /** Called when the set of tabs changes. */
  changed(): void;
}

/** In milliseconds. */
const TIMING = { settle: 600, rollCall: 3000, resend: 1000, giveUp: 15_000 };
const REMEMBERED = 500;

function pause(milliseconds: number): Promise<null> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds, null));
}

/** One tab's end of the exchange: it finds each document's writer, sends it orders, and serves its own. */
export class Desk {
  readonly self: Tab;
  readonly #world: World;
  readonly #link: Link;
  readonly #roster: Roster;
  readonly #witness = new Witness();
  readonly #writer: Writer;
  readonly #served = new Map<string, Promise<Outcome | null>>();
  readonly #waiting = new Map<string, (outcome: Outcome, sender: string) => void>();
  #settled: Promise<unknown> = Promise.resolve();
  #calling = false;
  #count = 0;
  #sent = 0;

  constructor(self: Tab, world: World, link: Link) {
    this.self = self;
    this.#world = world;
    this.#link = link;
    this.#roster = new Roster(self, (id) => world.person(id));
    this.#writer = new Writer(world, this.#witness);
  }

  /** Greets the other tabs, on joining or reconnecting, and writes nothing until they have had time to answer. */
  join(): void {
    this.#settled = pause(TIMING.settle);
    this.#send({ kind: "hello" });
  }

  leave(): void {
    this.#send({ kind: "bye" });
  }

  /** The user may still have another tab, which answers the greeting. */
  userLeft(user: string): void {
    this.#forget((tab) => tab.user === user);
    this.#send({ kind: "hello" });
  }

  writerOf(ledger: Ledger): Tab | null {
    return this.#roster.first((user) => ledger.writableBy(user));
  }

  /** Whether this tab is the first of those whose user is `allowed`, once it knows who else is there. */
  async leads(allowed: (user: string) => boolean): Promise<boolean> {
    await this.#settled;
    return this.#roster.first(allowed) === this.self;
  }

  /** Runs `job` in the document's queue, on its writer alone. */
  async asWriter<T>(ledger: Ledger, job: () => Promise<T>): Promise<T | null> {
    await this.#settled;
    return this.#writer.enqueue(ledger.uuid, async () => (this.writerOf(ledger) === this.self ? job() : null));
  }

  /** Call it after each change of a document, on every tab. It repairs what a race between two writers hid. */
  async see(ledger: Ledger, journalled: boolean): Promise<void> {
    this.#witness.see(ledger, journalled);
    if (!ledger.writableBy(this.self.user) || !this.#witness.repair(ledger)) return;
    // The writer goes first. If it joined too late to see the race, one who did see it steps in.
    if (this.writerOf(ledger) !== this.self) await pause(TIMING.rollCall);
    if (this.#world.ledger(ledger.uuid)) await this.#writer.enqueue(ledger.uuid, () => this.#writer.mend(ledger));
  }

  /** Sends an order until its entry appears, it is refused, or time runs out. */
  async submit(order: Order): Promise<Outcome> {
    const id = `${this.self.id}.${++this.#count}`;
    const asked = new Set<string>();
    const replied = new Promise<Outcome>((resolve) => {
      this.#waiting.set(id, (outcome, sender) => {
        if (asked.has(sender)) resolve(outcome);
      });
    });
    try {
      for (let waited = 0; waited < TIMING.giveUp; waited += TIMING.resend) {
        const outcome = await this.#attempt(id, order, asked, replied);
        const landed = this.#hasLanded(order);
        if (outcome && !(landed && isRefusal(outcome) && outcome.refused === "stale")) return outcome;
        if (landed) return { landed: true };
      }
      return refuse("timeout");
    } finally {
      this.#waiting.delete(id);
    }
  }

  async #attempt(id: string, order: Order, asked: Set<string>, replied: Promise<Outcome>): Promise<Outcome | null> {
    const ledger = this.#world.ledger(order.target);
    if (!ledger) return refuse("noTarget");
    if (!this.#link.connected()) return asked.size > 0 ? pause(TIMING.resend) : refuse("offline");
    if ((this.writerOf(ledger) ?? this.self) === this.self) await this.#settled;
    const writer = this.writerOf(ledger);
    if (!writer) return refuse("noWriter", { name: ledger.name });
    asked.add(writer.user);
    if (writer === this.self) return Promise.race([this.#serve(id, order, this.self.user), pause(TIMING.resend)]);

    const mark = this.#roster.now;
    this.#send({ kind: "request", id, writer: writer.id, order });
    const outcome = await Promise.race([replied, pause(TIMING.resend)]);
    if (!outcome && !this.#roster.heardSince(writer, mark)) void this.#callRoll();
    return outcome;
  }

  #hasLanded(order: Order): boolean {
    const entry = this.#world.ledger(order.target)?.journal.entries[order.key];
    if (!entry || order.op === "edit") return entry !== undefined;
    return entry.rev > order.revision && (order.op === "undo" || entry.card === order.card);
  }

  receive(message: unknown, sender: string): void {
    if (!isMessage(message)) return;
    if (message.kind === "bye") {
      this.#forget((tab) => tab.user === sender && tab.id === message.tab);
      return;
    }
    if (this.#roster.hear({ id: message.tab, user: sender }, message.count)) this.#link.changed();
    if (message.kind === "hello") this.#send({ kind: "here" });
    if (message.kind === "reply") this.#waiting.get(message.id)?.(message.outcome, sender);
    if (message.kind === "request" && message.writer === this.self.id) void this.#answer(message, sender);
  }

  async #answer({ id, order }: { id: string; order: Order }, sender: string): Promise<void> {
    // A request may overtake the card or the token that it names.
    if (!this.#knows(order)) await pause(TIMING.resend);
    const outcome = await this.#serve(id, order, sender);
    if (outcome) this.#send({ kind: "reply", id, outcome });
    // The sender holds this tab for the writer and this tab does not: one of them knows a tab that is gone.
    else await this.#callRoll();
  }

  #knows(order: Order): boolean {
    if (order.op === "apply") return this.#world.step(order.card, order.step, order.target) !== null;
    return this.#world.ledger(order.target) !== null;
  }

  /** Null when this tab is not the writer. A request that comes again gets its first answer, even a refusal. */
  async #serve(id: string, order: Order, user: string): Promise<Outcome | null> {
    const ledger = this.#world.ledger(order.target);
    if (!ledger) return refuse("noTarget");
    const key = `${user}.${id}`;
    const serving = this.#served.get(key) ?? this.asWriter(ledger, () => this.#writer.carryOut(order, user));
    this.#served.set(key, serving);
    const [oldest] = this.#served.keys();
    if (oldest && this.#served.size > REMEMBERED) this.#served.delete(oldest);
    const outcome = await serving;
    if (!outcome) this.#served.delete(key);
    return outcome;
  }

  /** Tabs are asked rather than left to beat, because browsers slow the timers of a tab in the background. */
  async #callRoll(): Promise<void> {
    if (this.#calling) return;
    this.#calling = true;
    const mark = this.#roster.now;
    this.#send({ kind: "hello" });
    await pause(TIMING.rollCall);
    this.#calling = false;
    if (this.#link.connected()) this.#forget((tab) => !this.#roster.heardSince(tab, mark));
  }

  #send(content: Content): void {
    this.#link.send({ ...content, tab: this.self.id, count: ++this.#sent });
  }

  #forget(gone: (tab: Tab) => boolean): void {
    if (this.#roster.forget(gone)) this.#link.changed();
  }
}
