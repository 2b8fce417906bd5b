import { patchOf } from "../rules/changes.ts";
import { record, repair, type Entries } from "../rules/journal.ts";
import { isRefusal, refuse } from "../rules/refusal.ts";
import { decide } from "./decide.ts";
import type { Order, Outcome } from "./protocol.ts";
import type { Ledger, World } from "./world.ts";

/** Carries orders out, one at a time for each document, so that each reads what the last one wrote. */
export class Writer {
  readonly #world: World;
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(world: World) {
    this.#world = world;
  }

  enqueue<T>(uuid: string, job: () => Promise<T>): Promise<T> {
    const done = (this.#queues.get(uuid) ?? Promise.resolve()).then(job);
    const release = (): void => {
      if (this.#queues.get(uuid) === tail) this.#queues.delete(uuid);
    };
    const tail: Promise<void> = done.then(release, release);
    this.#queues.set(uuid, tail);
    return done;
  }

  async carryOut(order: Order, user: string): Promise<Outcome> {
    try {
      const ledger = this.#world.ledger(order.target);
      if (!ledger) return refuse("noTarget");
      await this.mend(ledger);
      const entry = decide(this.#world, ledger, order, user);
      if (entry === null) return { landed: false };
      if (isRefusal(entry)) return entry;
      await ledger.write(patchOf(ledger.state, entry.changes), record(ledger.journal, order.key, entry));
      // Foundry resolves a cancelled or invalid update like any other: only the journal tells.
      const stored = ledger.journal.entries[order.key]?.rev ?? 0;
      return stored >= entry.rev ? { landed: true } : refuse("notStored");
    } catch (error) {
      return refuse("failed", { reason: error instanceof Error ? error.message : String(error) });
    }
  }

  /** Repairs a race between two writers. `lost` holds entries that the race erased. Call it from the queue. */
  async mend(ledger: Ledger, lost: Entries = {}): Promise<void> {
    const { state, journal } = ledger;
    const missing = Object.entries(lost).filter(([key, entry]) => (journal.entries[key]?.rev ?? 0) < entry.rev);
    const mended = repair(state, { ...journal.entries, ...Object.fromEntries(missing) }, ledger.bounds);
    if (!mended) return;
    await ledger.write(patchOf(state, mended.changes), { put: mended.put, drop: [], horizon: journal.horizon });
  }
}
