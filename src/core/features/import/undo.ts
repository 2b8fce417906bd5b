// Undoes an import. Whatever has been changed since stays as it is.
import { plural, t } from "../../foundry/i18n.ts";
import { deletion } from "../../foundry/version.ts";
import type { Existing } from "../../import/changes.ts";
import { excerpt } from "../../import/problems.ts";
import { digestOf, RECORD } from "../../import/record.ts";
import { getAt, same, type Data } from "../../rules/paths.ts";
import { confirm } from "../../ui/dialog.ts";
import { batchesOf } from "./batches.ts";
import type { Destination, Writes } from "./destination.ts";
import {
  contentDigest,
  lastImport,
  sizeOf,
  stepsOf,
  storing,
  type PastImport,
  type Run,
  type UndoChange,
  type UndoStep,
} from "./history.ts";
import { askingBeforeUnload, Task } from "../../ui/task.ts";

const MOST_NAMES = 8;

type Pending = Required<Writes>;

function none(): Pending {
  return { create: [], update: [], remove: [] };
}

/** Adds to `into` what takes one document back, with `more` in its update. False if some of it must stay. */
function revert({ made, values = [], record }: UndoChange, now: Existing, into: Pending, more: Data = {}): boolean {
  if (made && made === contentDigest(now)) {
    into.remove.push(now._id);
    return true;
  }
  const changed = values.filter(([path, before]) => !same(getAt(now, path), before));
  const free = changed.filter(([path, , after]) => digestOf(getAt(now, path)) === after);
  const patch = Object.fromEntries(free.map(([path, before]) => [path, before]));
  const earlier = made === undefined && (record ? { [RECORD]: record } : deletion("flags.quinte", "imported"));
  into.update.push({ ...patch, ...earlier, ...more, _id: now._id });
  return made === undefined && free.length === changed.length;
}

function revertItems({ items = [], removed = [] }: UndoStep, now: Existing, into: Pending): boolean {
  const find = (id: string): Existing | undefined => now.items?.find(({ _id }) => _id === id);
  into.create.push(...removed.filter(({ _id }) => !find(_id)));
  const results = items.map((change) => {
    const item = find(change.id);
    return !item || revert(change, item, into);
  });
  return !results.includes(false);
}

async function undoBatch(destination: Destination, run: Run, ids: readonly string[]): Promise<string[]> {
  const kept: string[] = [];
  const writes = none();
  const stored = await destination.read(ids);
  const placed = destination.placed();
  for (const now of stored.values()) {
    const steps = stepsOf(destination, now);
    const step = steps.find((each) => each.run.id === run.id);
    if (!step) continue;
    const items = none();
    // An actor with a token counts as edited.
    const change = step.made !== undefined && placed.has(now._id) ? { ...step, made: "" } : step;
    const rest = storing(steps.filter((each) => each !== step));
    if ([revert(change, now, writes, rest), revertItems(step, now, items)].includes(false)) kept.push(now.name);
    await destination.writeItems(now._id, items);
  }
  await destination.write(writes);
  return kept;
}

/**
 * Undoes an import, and gives the names of the entries that it had to keep. If it is cut short, it can be run again.
 */
export async function undoImport(past: PastImport, task = new Task()): Promise<string[]> {
  const kept: string[] = [];
  let done = 0;
  await askingBeforeUnload(async () => {
    for (const { destination, ids } of past.places) {
      for (const batch of batchesOf(ids)) {
        await task.report(done, sizeOf(past));
        if (task.cancelled) return;
        kept.push(...(await undoBatch(destination, past.run, batch)));
        done += batch.length;
      }
    }
  });
  return kept;
}

/** Joins the first few names. */
export function someOf(names: readonly string[]): string {
  return names.slice(0, MOST_NAMES).map(excerpt).join(", ") + (names.length > MOST_NAMES ? "…" : "");
}

/** Asks, then undoes this user's latest import, and puts the outcome into words. Null if nothing was done. */
export async function undoLastImport(from: Run["from"], task: Task): Promise<string | null> {
  const past = await lastImport(from);
  if (!past) return null;
  const date = new Date(past.run.time).toLocaleString(game.i18n.lang, { dateStyle: "long", timeStyle: "short" });
  const question = plural("QUINTE.core.import.undoAsk", sizeOf(past), { date });
  if (!(await confirm("core", t("QUINTE.core.import.undo"), question))) return null;
  const kept = await undoImport(past, task);
  const outcome = task.cancelled ? t("QUINTE.core.import.undoCancelled") : t("QUINTE.core.import.undone");
  return kept.length > 0
    ? `${outcome} ${plural("QUINTE.core.import.kept", kept.length, { names: someOf(kept) })}`
    : outcome;
}
