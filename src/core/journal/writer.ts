import { patchOf } from "../rules/changes.ts";
import { record, type Entry } from "../rules/journal.ts";
import { isRefusal, refuse } from "../rules/refusal.ts";
import { decide } from "./decide.ts";
import { pause } from "./pause.ts";
import type { Journalled, World } from "./ports.ts";
import type { Outcome, WriteRequest } from "./protocol.ts";
import type { RaceRepair } from "./race-repair.ts";

const MOST_REPAIRS = 20;
const MOST_TRIES = 3;
/** Sets how a request waits for another document's repair, in milliseconds. */
const WAIT = { step: 200, longest: 10_000 };

/** Makes a document's pending writes, and gives the error that stopped them. */
async function finish(journalled: Journalled): Promise<Error | null> {
  try {
    // Foundry rejects a creation or a deletion that another tab has just made. The second try sees that it is done.
    await journalled.finish?.().catch(() => journalled.finish?.());
    return null;
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}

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
  async execute(request: WriteRequest, user: string, tries = MOST_TRIES): Promise<Outcome> {
    try {
      const journalled = this.#world.journalled(request.target);
      if (!journalled) return refuse("noTarget");
      await this.repair(journalled);
      await this.#relatedRepaired(journalled, request);
      const entry = decide(this.#world, journalled, request, user);
      if (entry === null) return { written: false };
      if (isRefusal(entry)) return entry;
      const journal = {
        ...record(journalled.journal, request.key, entry, (key, old) => this.#isUnfinished(journalled, key, old)),
        tick: this.#races.nextWriteNumber(journalled),
      };
      await journalled.write(patchOf(journalled.state, entry.changes), journal);
      const failure = await this.repair(journalled);
      if (failure && journalled.pending?.some(({ key }) => key === request.key)) throw failure;
      // Foundry resolves a cancelled or invalid update like any other: only the journal tells.
      const stored = journalled.journal.entries[request.key]?.rev ?? 0;
      if (stored >= entry.rev) return { written: true };
      // A repair withdrew the entry, so the request is judged again on what is really there.
      const wasRaced = journalled.journal.tick > journal.tick;
      return wasRaced && tries > 1 ? await this.execute(request, user, tries - 1) : refuse("notStored");
    } catch (error) {
      return refuse("failed", { reason: error instanceof Error ? error.message : String(error) });
    }
  }

  /**
   * Repairs a race between two writers, and makes the writes that are pending. Either can be raced in its turn. Call it
   * from the queue. It gives the error that left a write pending, which must not bar later requests, such as its undo.
   */
  async repair(journalled: Journalled): Promise<Error | null> {
    for (let tries = 0; tries <= MOST_REPAIRS; tries++) {
      const repair = this.#races.repair(journalled);
      if (repair) await journalled.write(repair.values, repair.journal);
      else {
        const before = JSON.stringify(journalled.pending);
        const failure = journalled.pending?.length ? await finish(journalled) : null;
        const done = !journalled.pending?.length || JSON.stringify(journalled.pending) === before;
        if (done && !this.#races.repair(journalled)) return failure;
      }
    }
    throw new Error(`Two tabs keep writing ${journalled.name}`);
  }

  /** Waits while another document of the same action awaits a repair, which may withdraw the entry that it shows. */
  async #relatedRepaired(journalled: Journalled, request: WriteRequest): Promise<void> {
    const named = request.op === "apply" ? request : journalled.journal.entries[request.key];
    const related = named?.card ? (this.#world.step(named.card, named.step, request.target)?.related ?? []) : [];
    const isSpoilt = (uuid: string): boolean => this.#races.isSpoilt(uuid) && !!this.#world.journalled(uuid);
    for (let waited = 0; related.some(isSpoilt); waited += WAIT.step) {
      if (waited >= WAIT.longest) throw new Error(`Two tabs keep writing what goes with ${journalled.name}`);
      await pause(WAIT.step);
      await this.repair(journalled);
    }
  }

  /** Tells whether an entry is only partly applied, so that its journal must keep it for Finish or Undo. */
  #isUnfinished({ uuid, pending = [] }: Journalled, key: string, { card, step, parts }: Entry): boolean {
    if (pending.some((each) => each.key === key)) return true;
    return parts.length > 0 && !!this.#world.step(card, step, uuid)?.missingParts;
  }
}
