import { patchOf } from "../rules/changes.ts";
import { record } from "../rules/journal.ts";
import { isRefusal, refuse } from "../rules/refusal.ts";
import { decide } from "./decide.ts";
import type { Order, Outcome } from "./protocol.ts";
import type { Witness } from "./witness.ts";
import type { Ledger, World } from "./world.ts";

const MOST_REPAIRS = 20;

/** Carries orders out, one at a time for each document, so that each reads what the last one wrote. */
export class Writer {
  readonly #world: World;
  readonly #witness: Witness;
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(world: World, witness: Witness) {
    this.#witness = witness;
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
      const journal = { ...record(ledger.journal, order.key, entry), tick: this.#witness.nextTick(ledger) };
      await ledger.write(patchOf(ledger.state, entry.changes), journal);
      await this.mend(ledger);
      // Foundry resolves a cancelled or invalid update like any other: only the journal tells.
      const stored = ledger.journal.entries[order.key]?.rev ?? 0;
      return stored >= entry.rev ? { landed: true } : refuse("notStored");
    } catch (error) {
      return refuse("failed", { reason: error instanceof Error ? error.message : String(error) });
    }
  }

  /** Repairs a race between two writers. A repair can be raced in its turn. Call it from the queue. */
  async mend(ledger: Ledger): Promise<void> {
    for (let tries = 0, repair = this.#witness.repair(ledger); repair; repair = this.#witness.repair(ledger)) {
      if (++tries > MOST_REPAIRS) throw new Error(`Two tabs keep writing ${ledger.name}`);
      await ledger.write(repair.values, repair.journal);
    }
  }
}
