// Each document that an import writes carries what undoes it, in its flags. So an import can be undone after a reload,
// or from another browser, and there is no list of imports to keep in step with the documents.
import * as v from "valibot";
import { deletion } from "../../foundry/version.ts";
import type { Existing } from "../../import/changes.ts";
import { digestOf, RECORD } from "../../import/record.ts";
import { mapInSteps } from "../../import/steps.ts";
import { scopeOf } from "../../models/scope.ts";
import { effectRecord } from "../../rules/effect-data.ts";
import { getAt, isData, isList, withValues, type Data } from "../../rules/paths.ts";
import { Task } from "../../ui/task.ts";
import { isMarker } from "../statuses/statuses.ts";
import { Destination, worldPacks } from "./destination.ts";

const FLAG = "flags.quinte.undo";
/** How many imports a document remembers. */
const REMEMBERED = 5;

const RUN = v.object({ id: v.string(), time: v.number(), user: v.string(), from: v.picklist(["file", "compendium"]) });

const CHANGE = v.object({
  id: v.string(),
  /** For a document that was created, the digest of all that it held. It is empty until that is known. */
  made: v.optional(v.string()),
  /** Each path that was written, with the value before and the digest of the value after. */
  values: v.optional(v.array(v.tuple([v.string(), v.unknown(), v.string()]))),
  /** The document's import record before. */
  record: v.optional(v.unknown()),
});

const STEP = v.object({
  ...CHANGE.entries,
  run: RUN,
  pack: v.nullable(v.string()),
  items: v.optional(v.array(CHANGE)),
  removed: v.optional(v.array(v.looseObject({ _id: v.string() }))),
});
const STEPS = v.array(STEP);

/** Identifies one import. */
export type Run = v.InferOutput<typeof RUN>;
/** Says what an import did to one document's own values. */
export type UndoChange = v.InferOutput<typeof CHANGE>;
/** Says what an import did to one entry, and to its items. */
export type UndoStep = v.InferOutput<typeof STEP>;

/** Lists the entries that one import wrote. */
export interface PastImport {
  run: Run;
  places: { destination: Destination; ids: string[] }[];
}

/** Starts an import by this user. */
export function newRun(from: Run["from"]): Run {
  return { id: foundry.utils.randomID(), time: Date.now(), user: game.user.id, from };
}

/** Lists the steps that a document carries, oldest first. A copy of a document ignores those of its original. */
export function stepsOf({ pack }: Destination, document: { _id: string | null } | undefined): UndoStep[] {
  const stored = getAt(document, FLAG);
  return v.is(STEPS, stored) ? stored.filter((step) => step.id === document?._id && step.pack === pack) : [];
}

/** Gives the update that stores a document's steps. */
export function storing(steps: readonly UndoStep[]): Data {
  return steps.length > 0 ? { [FLAG]: steps.slice(-REMEMBERED) } : deletion("flags.quinte", "undo");
}

/** Gives the data of a new document with its first step. */
export function asCreated(data: Data, id: string, run: Run, { pack }: Destination): Data {
  return withValues(data, { _id: id, [FLAG]: [{ id, run, pack, made: "" }] });
}

function contentOf(document: Existing): Data {
  const items = document.items?.toSorted((a, b) => (a._id < b._id ? -1 : 1)).map(contentOf);
  const ignored = ["_stats", "sort", FLAG, RECORD].map((path): [string, unknown] => [path, undefined]);
  // The icon of a status follows the actor's data, and arrives just after the actor does.
  const effects = document.effects
    ?.filter(isData)
    .filter((effect) => !isMarker(effectRecord(effect, "Actor"), scopeOf(document.type)))
    .map((effect) => ({ ...effect, _stats: undefined }));
  return withValues({ ...document, items, effects }, Object.fromEntries(ignored));
}

function withoutBlanks(value: unknown): unknown {
  if (isList(value)) return value.map(withoutBlanks);
  if (!isData(value)) return value;
  const isBlank = (each: unknown): boolean => each === null || each === "" || (isList(each) && each.length === 0);
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, each]) => (isBlank(each) ? [] : [[key, withoutBlanks(each)]])),
  );
}

/**
 * Hashes all that a user can change on a document, bar its place in a list. Blank fields are left out, so that one
 * added by a later release does not count as an edit.
 */
export function contentDigest(document: Existing): string {
  return digestOf(withoutBlanks(contentOf(document)));
}

/** Gives the update that completes a run's step with the digests of what Foundry has stored. Null with no such step. */
export function completing(destination: Destination, document: Existing, run: Run): Data | null {
  const complete = <C extends UndoChange>(change: C, stored: Existing | undefined): C =>
    change.made === "" && stored ? { ...change, made: contentDigest(stored) } : change;
  const steps = stepsOf(destination, document);
  if (!steps.some((step) => step.run.id === run.id)) return null;
  const completed = steps.map((step) => {
    if (step.run.id !== run.id) return step;
    const items = step.items?.map((item) =>
      complete(
        item,
        document.items?.find(({ _id }) => _id === item.id),
      ),
    );
    return { ...complete(step, document), ...(items && { items }) };
  });
  return { _id: document._id, ...storing(completed) };
}

/** Finds this user's latest import that can still be undone: from a file, or from the compendium browser. */
export async function lastImport(from: Run["from"]): Promise<PastImport | null> {
  const destinations = (["Actor", "Item"] as const).flatMap((document) => {
    const packs = from === "file" ? worldPacks({ document }).filter(({ locked }) => !locked) : [];
    return [null, ...packs.map(({ id }) => id)].map((pack) => new Destination(document, pack));
  });
  const found = await Promise.all(
    destinations.map(async (destination) => {
      const reading = mapInSteps(await destination.flagged(FLAG), (each) => stepsOf(destination, each));
      const steps = (await new Task().run(reading)).flat();
      return { destination, steps: steps.filter(({ run }) => run.from === from && run.user === game.user.id) };
    }),
  );
  const runs = found.flatMap(({ steps }) => steps.map(({ run }) => run));
  const run = runs.reduce((latest, each) => (latest && latest.time > each.time ? latest : each), runs.at(0));
  if (!run) return null;
  const places = found.map(({ destination, steps }) => ({
    destination,
    ids: steps.flatMap((step) => (step.run.id === run.id ? step.id : [])),
  }));
  return { run, places };
}

/** Counts the entries that an import wrote. */
export function sizeOf({ places }: PastImport): number {
  return places.reduce((sum, { ids }) => sum + ids.length, 0);
}
