import { patchOf } from "../rules/changes.ts";
import { record } from "../rules/journal.ts";
import { isRefusal, refuse } from "../rules/refusal.ts";
import { decide } from "./decide.ts";
import type { Journalled, World } from "./ports.ts";
import type { Outcome, WriteRequest } from "./protocol.ts";
import type { RaceRepair } from "./race-repair.ts";

const MOST_REPAIRS = 20;

/** Executes write requests, one at a time for each document, so that each reads what the last one wrote. */
export class Writer {
  readonly #world: World;
  readonly #races: RaceRepair;
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(world: World, races: RaceRepair) {
    this.#races = races;
    this.#world = world;
  }

  /** Runs `job` once the document's earlier jobs have ended. */
  enqueue<T>(uuid: string, job: () => Promise<T>): Promise<T> {
    const done = (this.#queues.get(uuid) ?? Promise.resolve()).then(job);
    const release = (): void => {
      if (this.#queues.get(uuid) === tail) this.#queues.delete(uuid);
    };
    const tail: Promise<void> = done.then(release, release);
    this.#queues.set(uuid, tail);
    return done;
  }

  /** Checks a request from `user`, and writes its entry. Call it from the queue. */
  async execute(request: WriteRequest, user: string): Promise<Outcome> {
    try {
      const journalled = this.#world.journalled(request.target);
      if (!journalled) return refuse("noTarget");
      await this.repair(journalled);
      const entry = decide(this.#world, journalled, request, user);
      if (entry === null) return { written: false };
      if (isRefusal(entry)) return entry;
      const journal = {
        ...record(journalled.journal, request.key, entry),
        tick: this.#races.nextWriteNumber(journalled),
      };
      await journalled.write(patchOf(journalled.state, entry.changes), journal);
      await this.repair(journalled);
      // Foundry resolves a cancelled or invalid update like any other: only the journal tells.
      const stored = journalled.journal.entries[request.key]?.rev ?? 0;
      return stored >= entry.rev ? { written: true } : refuse("notStored");
    } catch (error) {
      return refuse("failed", { reason: error instanceof Error ? error.message : String(error) });
    }
  }

  /**
   * Repairs a race between two writers, and makes the writes that are pending. Either can be raced in its turn. Call it
   * from the queue.
   */
  async repair(journalled: Journalled): Promise<void> {
    for (let tries = 0; tries <= MOST_REPAIRS; tries++) {
      const repair = this.#races.repair(journalled);
      if (repair) await journalled.write(repair.values, repair.journal);
      else {
        const done = !journalled.pending?.length || (await this.#finish(journalled));
        if (done && !this.#races.repair(journalled)) return;
      }
    }
    throw new Error(`Two tabs keep writing ${journalled.name}`);
  }

  /** Makes the pending writes, and tells whether it is useless to try again now. */
  async #finish(journalled: Journalled): Promise<boolean> {
    const progress = (): string => JSON.stringify(journalled.pending);
    const before = progress();
    // Foundry rejects a creation or a deletion that another tab has just made. The second try sees that it is done.
    await journalled.finish?.().catch(() => journalled.finish?.());
    return !journalled.pending?.length || progress() === before;
  }
}
