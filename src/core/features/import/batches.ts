// Writes many entries, a batch at a time. A new entry's id is worked out from its name, so two tabs that import it at
// once cannot both create it: the server refuses the second, which waits for the first and then writes what is left.
import type { Existing } from "../../import/changes.ts";
import type { Data } from "../../rules/paths.ts";
import type { Destination } from "./destination.ts";
import { completing, stepsOf, type Run } from "./history.ts";
import type { Task } from "../../ui/task.ts";

/** Sets how many documents are written at once. */
const BATCH = 25;
/** Sets how many items those may hold in all, since a character may have a hundred. */
const BATCH_ITEMS = 200;
/** After this many milliseconds with no write, the other tab is taken to have finished. */
const QUIET = 1500;
const ATTEMPTS = 3;

/** Describes an import under way. */
export interface Job {
  destination: Destination;
  run: Run;
  task: Task;
}

/** Cuts a list into batches. `itemsOf` counts the items that an entry brings, which make its batch shorter. */
export function batchesOf<T>(list: readonly T[], itemsOf: (each: T) => number = () => 0): T[][] {
  const batches: T[][] = [];
  let items = 0;
  for (const each of list) {
    const last = batches.at(-1);
    const fits = last && last.length < BATCH && items + itemsOf(each) <= BATCH_ITEMS;
    if (fits) last.push(each);
    else batches.push([each]);
    items = (fits ? items : 0) + itemsOf(each);
  }
  return batches;
}

/** Counts the entries that other imports write, until it is stopped. */
function watchOthers({ destination, run }: Job): { count: number; stop(): void } {
  const hook = destination.document === "Actor" ? "updateActor" : "updateItem";
  const id = Hooks.on(hook, ({ _source }: { _source: { _id: string | null } }) => {
    if ((stepsOf(destination, _source).at(-1)?.run.id ?? run.id) !== run.id) others.count++;
  });
  const others = { count: 0, stop: (): void => Hooks.off(hook, id) };
  return others;
}

/**
 * Calls `write` on a batch of ids, with the documents that are there now. If it fails while another import is writing,
 * it is tried again once that one has finished.
 */
export async function writeBatch(
  job: Job,
  ids: readonly string[],
  write: (stored: Map<string, Existing>) => Promise<void>,
): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    const others = watchOthers(job);
    try {
      await write(await job.destination.read(ids));
      return;
    } catch (error) {
      for (let seen = -1; seen < others.count && !job.task.cancelled;) {
        seen = others.count;
        await new Promise((resolve) => setTimeout(resolve, QUIET));
      }
      if (others.count === 0 || attempt === ATTEMPTS) throw error;
      if (job.task.cancelled) return;
    } finally {
      others.stop();
    }
  }
}

/** Completes the undo steps of the documents just written, with more values for some. Gives the ids that it found. */
export async function completeSteps(
  { destination, run }: Job,
  ids: readonly string[],
  more: ReadonlyMap<string, Data> = new Map(),
): Promise<string[]> {
  const stored = [...(await destination.read(ids)).values()];
  const update = stored.flatMap((each) => {
    const steps = completing(destination, each, run);
    return steps ? { ...more.get(each._id), ...steps, _id: each._id } : [];
  });
  await destination.write({ update });
  return update.map(({ _id }) => _id);
}
