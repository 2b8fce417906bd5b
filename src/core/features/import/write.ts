// Writes what was read from a file.
import { kindOfItem, withRecord, type Existing, type Patch } from "../../import/changes.ts";
import type { Given } from "../../import/given.ts";
import type { Entry } from "../../import/importer.ts";
import type { Kind } from "../../import/kind.ts";
import { keyOf } from "../../import/pair.ts";
import { withLinks } from "../../import/peers/links.ts";
import { planImport, planRow, planSteps, tally, type Overwrite, type PlannedRow } from "../../import/plan.ts";
import type { Reading } from "../../import/read.ts";
import { digestOf, RECORD } from "../../import/record.ts";
import { mapInSteps } from "../../import/steps.ts";
import { hash } from "../../rules/hash.ts";
import { getAt, type Data } from "../../rules/paths.ts";
import { sum } from "../../rules/track.ts";
import { batchesOf, completeSteps, writeBatch, type Job } from "./batches.ts";
import type { Destination, Writes } from "./destination.ts";
import { fileInFolders, type Filing } from "./folders.ts";
import { asCreated, newRun, stepsOf, storing, type PastImport, type UndoChange, type UndoStep } from "./history.ts";
import { withPictures } from "./pictures.ts";
import type { Task } from "../../ui/task.ts";

/** Says what an import did. */
export interface ImportOutcome {
  past: PastImport;
  created: number;
  updated: number;
  unchanged: number;
  skipped: number;
  /** The rows that should have been written, and were not. */
  missed: PlannedRow[];
  /** What stopped the import. */
  failure: string | null;
  cancelled: boolean;
}

/** Holds a file's entries, and the GM's choices about them. */
export interface ImportRequest {
  kind: Kind;
  reading: Reading;
  destination: Destination;
  overwrite: Overwrite;
  /** Makes its destination ready for new entries. By default, it makes the folders that they lay in. */
  prepare?(entries: readonly Entry[]): Promise<Filing>;
}

/** Holds what a request would do. */
export interface Preview {
  request: ImportRequest;
  rows: PlannedRow[];
  /** The id of the document that each row stands for, or would create. */
  ids: (string | undefined)[];
}

/**
 * Makes a source of ids that avoid those that are taken. An entry keeps its own if it can. Otherwise its id depends only
 * on its name and place.
 */
function idsWithin(place: string, isTaken: (id: string) => boolean): (entry: Entry) => string {
  const counts = new Map<string, number>();
  const given = new Set<string>();
  return (entry) => {
    const key = keyOf(entry);
    let id = entry._id;
    for (let count = counts.get(key) ?? 0; !id || isTaken(id) || given.has(id); count++) {
      id = hash(place, key, String(count));
      counts.set(key, count + 1);
    }
    given.add(id);
    return id;
  };
}

function placed(actor: string, items: readonly Entry[], beside: readonly Existing[] = []): (Data & { _id: string })[] {
  const idOf = idsWithin(actor, (id) => beside.some(({ _id }) => _id === id));
  const last = Math.max(0, ...beside.map(({ sort = 0 }) => sort));
  return items.map((item, at) => ({ ...item, _id: idOf(item), sort: last + 1000 * (at + 1) }));
}

function creation({ destination, run }: Job, kind: Kind, id: string, entry: Entry, given: Given): Data {
  const data = withPictures(kind.ruleset, withRecord(kind, { entry, given }));
  return asCreated({ ...data, ...(data.items && { items: placed(id, data.items) }) }, id, run, destination);
}

function undoChange(document: Existing, patch: Patch): UndoChange {
  const values = Object.entries(patch).map(([path, value]): [string, unknown, string] => [
    path,
    getAt(document, path) ?? null,
    digestOf(value),
  ]);
  return { id: document._id, values, record: getAt(document, RECORD) ?? null };
}

/** Gives an entry's own update, which also stores what undoes the whole row, and the writes to its items. */
function revision(
  { destination, run }: Job,
  kind: Kind,
  existing: Existing,
  { patch, items }: PlannedRow,
): [Data, Writes] {
  const fresh = items.create.map((entry) => withPictures(kind.ruleset, withRecord(kindOfItem(kind, entry), { entry })));
  const create = placed(existing._id, fresh, existing.items);
  const step: UndoStep = {
    ...undoChange(existing, patch),
    run,
    pack: destination.pack,
    items: [
      ...create.map(({ _id }) => ({ id: _id, made: "" })),
      ...items.update.map((each) => undoChange(each.item, each.patch)),
    ],
    removed: items.remove.map((item) => ({ ...item })),
  };
  const steps = stepsOf(destination, existing);
  // After a second attempt, the first one's step is still the one that knows the values before.
  const undo = steps.some((each) => each.run.id === run.id) ? {} : storing([...steps, step]);
  return [
    { ...structuredClone(patch), ...undo, _id: existing._id },
    {
      create,
      update: items.update.map((each) => ({
        ...structuredClone(each.patch),
        [RECORD]: each.record,
        _id: each.item._id,
      })),
      remove: items.remove.map(({ _id }) => _id),
    },
  ];
}

/** Writes rows by their ids, and adds those that are done to `done`. Foundry skips an entry that a module refuses. */
async function writeRows(
  job: Job,
  kind: Kind,
  rows: [string, PlannedRow][],
  done: Map<string, PlannedRow>,
  filing?: Filing,
): Promise<void> {
  const [create, update]: [Data[], Data[]] = [[], []];
  const owned = new Map<string, Writes>();
  for (const [id, row] of rows) {
    if (row.status === "unchanged") continue;
    if (row.existing) {
      const [own, items] = revision(job, kind, row.existing, row);
      update.push(own);
      owned.set(id, items);
    } else if (row.entry) {
      const folder = filing?.(row.entry);
      create.push({ ...creation(job, kind, id, row.entry, row.given), ...(folder && { folder }) });
    }
  }
  const pending = new Map(rows);
  try {
    await job.destination.write({ create, update });
    for (const [id, items] of owned) {
      await job.destination.writeItems(id, items);
      owned.delete(id);
    }
  } finally {
    // An entry's record is written last, so that importing again finishes one whose items are missing.
    const records = [...pending].flatMap(([id, { record }]): [string, Data][] =>
      record && !owned.has(id) ? [[id, { [RECORD]: record }]] : [],
    );
    for (const id of await completeSteps(job, [...pending.keys()], new Map(records))) {
      const row = pending.get(id);
      if (row && !owned.has(id)) done.set(id, row);
    }
  }
}

/** Plans again the rows that came as Foundry's documents, with their links turned to where each one will be. */
async function followLinks(previews: readonly Preview[], task: Task): Promise<void> {
  const moves = new Map<string, string>();
  for (const { request, rows, ids } of previews) {
    for (const [at, { entry }] of rows.entries()) {
      const [from, to] = [`${request.kind.document}.${entry?._id ?? ""}`, request.destination.uuidOf(ids[at] ?? "")];
      if (entry?._id && from !== to) moves.set(from, to);
    }
  }
  for (const preview of moves.size > 0 ? previews : []) {
    const { kind, overwrite } = preview.request;
    const steps = mapInSteps(preview.rows, (row) => {
      const entry = row.entry?.whole && withLinks(row.entry, moves);
      return entry ? planRow(kind, { ...row, entry }, row.existing, overwrite(row.number)) : row;
    });
    preview.rows = await task.run(steps, preview.rows.length);
  }
}

/** Compares what was read with what each destination holds now. */
export async function previewImport(requests: readonly ImportRequest[], task: Task): Promise<Preview[]> {
  const previews: Preview[] = [];
  for (const request of requests) {
    const { kind, reading, destination, overwrite } = request;
    const stored = await destination.all(kind.type, task);
    const rows = await task.run(planImport(kind, reading, stored, overwrite), planSteps(reading, stored.length));
    const idOf = idsWithin(destination.pack ?? "", (id) => destination.has(id));
    const naming = mapInSteps(rows, ({ entry, existing }) => existing?._id ?? (entry ? idOf(entry) : undefined));
    previews.push({ request, rows, ids: await task.run(naming, rows.length) });
  }
  await followLinks(previews, task);
  return previews;
}

function isDue({ entry, status }: PlannedRow): boolean {
  return !!entry && status !== "unchanged";
}

/**
 * Writes one destination's rows. Each batch is planned again, since the world may change at any time. `report` is told
 * how many rows have had their turn.
 */
async function writePreview(
  { request, rows, ids: all }: Preview,
  { run, task }: Omit<Job, "destination">,
  report: (count: number) => Promise<void>,
  stopped: boolean,
): Promise<ImportOutcome> {
  const { kind, destination, overwrite } = request;
  const job = { destination, task, run };
  const due = rows.flatMap((row, at): [string, PlannedRow][] => (all[at] && isDue(row) ? [[all[at], row]] : []));
  const done = new Map<string, PlannedRow>();
  let failure: string | null = null;
  try {
    const fresh = stopped ? [] : rows.flatMap(({ entry, existing }) => (entry && !existing ? entry : []));
    const filing =
      fresh.length > 0
        ? await (request.prepare?.(fresh) ?? fileInFolders(destination, fresh, ({ folders }) => folders ?? []))
        : undefined;
    let turns = 0;
    for (const batch of batchesOf(stopped ? [] : due, ([, { entry }]) => entry?.items?.length ?? 0)) {
      await report(turns);
      turns += batch.length;
      if (task.cancelled) break;
      const ids = batch.map(([id]) => id);
      const left = (now: Map<string, Existing>): [string, PlannedRow][] =>
        batch.flatMap(([id, row]) =>
          done.has(id) ? [] : [[id, planRow(kind, row, now.get(id), overwrite(row.number))]],
        );
      await writeBatch(job, ids, (now) => writeRows(job, kind, left(now), done, filing));
      // Another import may have written the rest.
      if (ids.every((id) => done.has(id))) continue;
      for (const [id, row] of left(await destination.read(ids))) if (row.status === "unchanged") done.set(id, row);
    }
  } catch (error) {
    failure = error instanceof Error ? error.message : String(error);
  }
  const [planned, landed] = [tally(rows), tally([...done.values()])];
  return {
    past: { run: job.run, places: [{ destination, ids: due.map(([id]) => id) }] },
    created: landed.new,
    updated: landed.changed,
    unchanged: planned.unchanged + landed.unchanged,
    skipped: planned.skipped,
    missed: due.flatMap(([id, row]) => (done.has(id) ? [] : row)),
    failure,
    cancelled: task.cancelled,
  };
}

/** Writes an import, which one Undo takes back. A failure or a cancellation stops it after a batch, and is reported. */
export async function writeImport(previews: readonly Preview[], task: Task): Promise<ImportOutcome> {
  const run = newRun("file");
  const sizeOf = (some: readonly Preview[]): number => some.flatMap(({ rows }) => rows.filter(isDue)).length;
  const total = sizeOf(previews);
  const parts: ImportOutcome[] = [];
  for (const [at, preview] of previews.entries()) {
    const before = sizeOf(previews.slice(0, at));
    const stopped = task.cancelled || parts.some(({ failure }) => failure !== null);
    parts.push(await writePreview(preview, { run, task }, (count) => task.report(before + count, total), stopped));
  }
  const count = (key: "created" | "updated" | "unchanged" | "skipped"): number => sum(parts.map((part) => part[key]));
  return {
    past: { run, places: parts.flatMap(({ past }) => past.places) },
    created: count("created"),
    updated: count("updated"),
    unchanged: count("unchanged"),
    skipped: count("skipped"),
    missed: parts.flatMap(({ missed }) => missed),
    failure: parts.find(({ failure }) => failure !== null)?.failure ?? null,
    cancelled: task.cancelled,
  };
}
