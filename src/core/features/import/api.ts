// `game.system.api.import`. A wrong argument throws; what is wrong in the data comes back in `problems`.
import { notifyRefusal } from "../../foundry/notify.ts";
import { contentOf, type Input } from "../../import/bundle/files.ts";
import { isBundle, readBundle } from "../../import/bundle/read.ts";
import { ENCODINGS, findEncoding, type Encoding } from "../../import/formats/encodings.ts";
import { findKind, type Kind } from "../../import/kind.ts";
import { layoutOf } from "../../import/layout.ts";
import { tally } from "../../import/plan.ts";
import { ImportError, type Problem } from "../../import/problems.ts";
import { readRows, withColumns, type Reading, type ReadOptions } from "../../import/read.ts";
import { openSource } from "../../import/source.ts";
import type { Steps } from "../../import/steps.ts";
import { flag, object, oneOf, RulesError } from "../../rules/check.ts";
import { isData, isList } from "../../rules/paths.ts";
import { refuse } from "../../rules/refusal.ts";
import { playedRulesets } from "../../ruleset/registry.ts";
import { requestsOf } from "./compendia.ts";
import { Destination, worldPacks } from "./destination.ts";
import { openImporter } from "./dialog.ts";
import { loadKinds } from "./kinds.ts";
import { changesOf, rowsOf, type KindedRow } from "./preview.ts";
import { askingBeforeUnload, Task } from "../../ui/task.ts";
import { undoImport } from "./undo.ts";
import { previewImport, writeImport, type ImportRequest } from "./write.ts";

/** Tells a script what an import did. */
export interface ImportReport {
  created: number;
  updated: number;
  unchanged: number;
  skipped: number;
  /** The rows that differ from the GM's own work, with what `overwrite` changes there. */
  conflicts: { row: number; name: string; changes: string[] }[];
  /** The encoding that a text file was read in. */
  encoding: Encoding | null;
  /** The rows that were due and not written, and what stopped the import. */
  missed: number[];
  failure: string | null;
  problems: (Problem & { message: string })[];
  /** Gives the names of the entries that it kept. */
  undo(): Promise<string[]>;
}

function isFile(data: unknown): data is Blob | Uint8Array | ArrayBuffer {
  return data instanceof Blob || data instanceof Uint8Array || data instanceof ArrayBuffer;
}

function inputOf(data: unknown): Input {
  const name = data instanceof File ? data.name : "";
  if (data instanceof ArrayBuffer) return { name, data: new Uint8Array(data) };
  if (typeof data === "string" || data instanceof Blob || data instanceof Uint8Array) return { name, data };
  if (isList(data) || isData(data)) return { name, data: JSON.stringify(data) };
  throw new RulesError("data", "a text, a file, bytes, a list of files or a list of objects", data);
}

function inputsOf(data: unknown): [Input, ...Input[]] {
  const listed: unknown = typeof FileList !== "undefined" && data instanceof FileList ? [...data] : data;
  const [first, ...others] = isList(listed) && listed.length > 0 && listed.every(isFile) ? listed : [listed];
  return [inputOf(first), ...others.map(inputOf)];
}

async function read(
  kind: Kind,
  { data }: Input,
  options: ReadOptions,
  task: Task,
): Promise<[Reading, Encoding | null]> {
  try {
    const source = await openSource(await contentOf(data), kind.words.language, options, task);
    const { table } = await task.run(layoutOf(kind, source, options.sheet));
    const steps = readRows(kind, table, withColumns(kind, table, options.columns ?? {}));
    return [await task.run(steps, table.rows.length), source.encoding];
  } catch (error) {
    if (error instanceof ImportError) return [{ rows: [], problems: [error.problem] }, null];
    throw error;
  }
}

function* conflictsOf(rows: readonly KindedRow[]): Steps<ImportReport["conflicts"]> {
  const conflicts: ImportReport["conflicts"] = [];
  for (const { kind, number, name, existing, conflict } of rows) {
    if (conflict) conflicts.push({ row: number, name, changes: changesOf(kind, existing, conflict) });
    yield;
  }
  return conflicts;
}

/** Imports `options.data` for a script. With no data, it opens the import window. */
export async function importContent(options: Partial<Record<string, unknown>> = {}): Promise<ImportReport | null> {
  const {
    data,
    ruleset,
    kind: name,
    pack,
    sheet,
    columns = {},
    dryRun,
    overwrite,
    encoding,
  } = object("options", options);
  if (!game.user.isGM) return notifyRefusal(refuse("importGmOnly"));
  if (data === undefined) return openImporter().then(() => null);
  const played = playedRulesets();
  const id = oneOf(
    "ruleset",
    ruleset,
    played.map((each) => each.id),
  );
  const kinds = await loadKinds(played.filter((each) => each.id === id));
  const [first, ...others] = kinds;
  const kind = typeof name === "string" ? findKind(kinds, name) : undefined;
  if (!first || (name !== undefined && !kind))
    throw new RulesError("kind", `one of ${kinds.map((each) => each.id).join(", ")}`, name);
  if (pack !== undefined && !kind) throw new RulesError("pack", "absent when there is no kind", pack);
  if (kind && pack !== undefined && !worldPacks(kind).some((each) => each.id === pack && !each.locked)) {
    throw new RulesError("pack", `an unlocked world compendium of ${kind.document} documents`, pack);
  }
  if (sheet !== undefined && typeof sheet !== "string") throw new RulesError("sheet", "a text", sheet);
  if (!isData(columns) || Object.values(columns).some((each) => typeof each !== "string")) {
    throw new RulesError("columns", "a field's name for each header", typeof columns);
  }
  const dry = flag("dryRun", dryRun, false);
  const forced = flag("overwrite", overwrite, false);
  const chosen = typeof encoding === "string" ? findEncoding(encoding) : undefined;
  if (encoding !== undefined && !chosen) throw new RulesError("encoding", `one of ${ENCODINGS.join(", ")}`, encoding);

  const inputs = inputsOf(data);
  const task = new Task();
  const isOne = !!kind && !(await isBundle(kinds, inputs, task));
  if (!isOne && (sheet !== undefined || Object.keys(columns).length > 0))
    throw new RulesError(sheet ? "sheet" : "columns", "absent without a kind and one file that is a table", sheet);

  const overwrites = (): boolean => forced;
  const request = (only: Kind, reading: Reading): ImportRequest => {
    const destination = new Destination(only.document, typeof pack === "string" ? pack : null);
    return { kind: only, reading, destination, overwrite: overwrites };
  };
  const gather = async (): Promise<[ImportRequest[], Problem[], Encoding | null]> => {
    if (isOne) {
      const given = { sheet, columns: columns as Record<string, string>, encoding: chosen };
      const [reading, used] = await read(kind, inputs[0], given, task);
      return [[request(kind, reading)], reading.problems, used];
    }
    const bundle = await readBundle([first, ...others], inputs, { only: kind, encoding: chosen }, task);
    const own = kind && [request(kind, { rows: bundle.rows.get(kind) ?? [], problems: [] })];
    return [own ?? requestsOf(bundle, overwrites), bundle.problems, null];
  };
  const [requests, told, used] = await gather();
  const problems = told.map((each) => ({ ...each, message: first.words.describe(each, id) }));
  const previews = await previewImport(requests, task);
  const rows = rowsOf(previews);
  const found = { conflicts: await task.run(conflictsOf(rows), rows.length), encoding: used, problems };
  if (dry) {
    const { new: created, changed: updated, ...rest } = tally(rows);
    return { created, updated, ...rest, ...found, missed: [], failure: null, undo: () => Promise.resolve([]) };
  }
  const outcome = await askingBeforeUnload(() => writeImport(previews, task));
  const { created, updated, unchanged, skipped, failure, past } = outcome;
  const missed = outcome.missed.map(({ number }) => number);
  return { created, updated, unchanged, skipped, ...found, missed, failure, undo: () => undoImport(past) };
}
