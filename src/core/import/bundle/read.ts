// Reads a bundle: a zip, several files, or Foundry's documents, whose entries may be of any of a ruleset's kinds.
import type { Data } from "../../rules/paths.ts";
import { OWN } from "../fields/targets.ts";
import { namesakeKey } from "../given.ts";
import type { Kind } from "../kind.ts";
import { layoutOf } from "../layout.ts";
import { guessMapping } from "../mapping.ts";
import { convertDocuments } from "../peers/convert.ts";
import { readRecords, type Records } from "../peers/formats.ts";
import { areDocuments, Gathering } from "../peers/gather.ts";
import { checkSize, excerpt, fail, ImportError, LIMITS, type Problem } from "../problems.ts";
import { readRows, type Reading } from "../read.ts";
import { openSource, type Encoding } from "../source.ts";
import { AT_ONCE, type Pacer, type Steps } from "../steps.ts";
import type { Table } from "../table.ts";
import { contentOf, filesOf, isArchive, isDatabase, isPage, type BundleFile, type Input } from "./files.ts";
import { namedKind, recognise, type Group } from "./recognise.ts";

/** Says what one file of a bundle gave. */
export interface FileReport {
  path: string;
  /** How many entries of each kind. */
  counts: Map<Kind, number>;
  /** How many rows an earlier file had already given. */
  repeated: number;
  /** It holds Foundry's documents, whose types decide their kinds. */
  typed?: boolean;
}

/** Holds the documents of a LevelDB database, which only the command can open. */
export interface Database {
  path: string;
  sources: Data[];
}

/** Holds what was read from a bundle. Its rows are numbered through all its files. */
export interface Bundle {
  rows: Map<Kind, Reading["rows"]>;
  problems: Problem[];
  files: FileReport[];
}

/** Holds the choices about a bundle. */
export interface BundleOptions {
  /** The kind of a file's entries, in place of those that are recognised. Null leaves the file out. */
  kindOf?: (path: string) => Kind | null | undefined;
  /** The one kind that is wanted. A file that is no zip is read as that kind, and a zip gives no other. */
  only?: Kind;
  encoding?: Encoding | null;
  databases?: readonly Database[];
  /** Is told of each file before it is read. */
  progress?: (done: number, total: number) => unknown;
}

/** Tells whether a problem only says that a column of ids, or of a random table's numbers, is left out. */
function isIndex({ level, row, column = "" }: Problem): boolean {
  return level === "warning" && row === undefined && /^(_?id|uuid|key|roll)$/i.test(column);
}

/** Gives the Foundry documents of a file, or null if it is to be read as a table. */
async function documentsIn(
  kinds: readonly Kind[],
  path: string,
  content: Uint8Array | string,
  { encoding }: BundleOptions,
  pacer: Pacer,
): Promise<Records | null> {
  const records = await readRecords(path, content, encoding, pacer);
  return records && areDocuments(kinds, path, records) ? records : null;
}

/** Tells whether files must be read as a bundle: there are several, or one that is a zip or holds Foundry's documents. */
export async function isBundle(kinds: readonly Kind[], inputs: readonly Input[], pacer = AT_ONCE): Promise<boolean> {
  const [only, ...others] = inputs;
  if (!only) return false;
  if (others.length > 0 || only.packed || isDatabase(only.name) || (await isArchive(only.data))) return true;
  try {
    return !!(await documentsIn(kinds, only.name, await contentOf(only.data), {}, pacer));
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    // Reading the file gives the reason. As a table, it would give the wrong one for YAML.
    return error.code === "badYaml" || /\.ya?ml$/i.test(only.name);
  }
}

class BundleReader {
  readonly bundle: Bundle = { rows: new Map(), problems: [], files: [] };
  readonly #kinds: readonly [Kind, ...Kind[]];
  readonly #options: BundleOptions;
  /** The type and name of each entry of the files that have been read. */
  readonly #seen = new Set<string>();
  /** The kinds that a zip's tables have given. Its pages of text would only repeat them. */
  readonly #tabled = new Set<Kind>();
  readonly #documents = new Gathering();
  count = 0;

  constructor(kinds: readonly [Kind, ...Kind[]], options: BundleOptions) {
    this.#kinds = kinds;
    this.#options = options;
  }

  *#add(kind: Kind, table: Table, report: FileReport): Steps<void> {
    const mapping = guessMapping(kind, table);
    const keyOf = (own: Kind, name = ""): string => `${own.type} ${namesakeKey(name)}`;
    const keys = new Map(
      table.rows.map(({ number, cells }) => [number, keyOf(kind, cells[mapping.indexOf(OWN.name)])]),
    );
    const fresh = table.rows.filter(({ number }) => !this.#seen.has(keys.get(number) ?? ""));
    report.repeated += table.rows.length - fresh.length;
    if (fresh.length === 0 && table.rows.length > 0) return;
    const { rows, others = [], problems } = yield* readRows(kind, { ...table, rows: fresh }, mapping);
    for (const problem of problems) {
      if (!isIndex(problem)) this.bundle.problems.push({ ...problem, file: report.path });
    }
    for (const { number, entry } of rows) if (entry) this.#seen.add(keys.get(number) ?? "");
    for (const row of [...rows, ...others]) {
      const own = this.#kinds.find(({ type }) => type === row.entry?.type) ?? kind;
      if (own !== kind && this.#seen.has(keyOf(own, row.name))) continue;
      if (own !== kind) this.#seen.add(keyOf(own, row.name));
      this.#list(own, row, report);
    }
  }

  #list(kind: Kind, row: Omit<Reading["rows"][number], "number">, report?: FileReport): void {
    const listed = this.bundle.rows.get(kind) ?? [];
    listed.push({ ...row, number: ++this.count });
    this.bundle.rows.set(kind, listed);
    if (row.entry) report?.counts.set(kind, (report.counts.get(kind) ?? 0) + 1);
  }

  /** Sets a file's documents aside, to be converted with all the others. */
  gather({ sources, problems }: Records, report: FileReport, packed: boolean): void {
    const { path: file } = report;
    const { repeated, others } = this.#documents.add(file, sources);
    Object.assign(report, { repeated, typed: true });
    this.bundle.problems.push(...problems.map((problem) => ({ ...problem, file })));
    const level = packed || others < sources.length ? "warning" : "error";
    if (others > 0) this.bundle.problems.push({ level, code: "otherDocuments", details: { count: others }, file });
  }

  /** It has more entries than an import may hold. */
  get isFull(): boolean {
    return this.count + this.#documents.size > LIMITS.rows;
  }

  /** Converts the documents that were set aside. */
  async convert(pacer: Pacer): Promise<void> {
    const { only } = this.#options;
    const steps = convertDocuments(this.#kinds, this.#documents.documents(), only);
    const { rows, problems } = await pacer.run(steps, 3 * this.#documents.size);
    const reports = new Map(this.bundle.files.map((report) => [report.path, report]));
    for (const problem of problems) this.bundle.problems.push(problem);
    // If nothing could be read, another ruleset may do better.
    if (rows.every(({ entry }) => !entry)) return;
    for (const { kind, file, ...row } of rows) this.#list(kind ?? only ?? this.#kinds[0], row, reports.get(file));
  }

  async #groups(file: BundleFile, report: FileReport, chosen: Kind | undefined, pacer: Pacer): Promise<Group[]> {
    if (isDatabase(file.path)) fail("levelDb");
    const content = await file.read();
    checkSize(content.length);
    const records =
      isPage(file) && file.packed ? null : await documentsIn(this.#kinds, file.path, content, this.#options, pacer);
    if (records) {
      this.gather(records, report, file.packed);
      return [];
    }
    const source = await openSource(content, this.#kinds[0].words.language, this.#options, pacer);
    if (!chosen) return pacer.run(recognise(this.#kinds, source, file.path));
    return [{ kind: chosen, table: (await pacer.run(layoutOf(chosen, source))).table }];
  }

  async read(file: BundleFile, pacer: Pacer): Promise<void> {
    const { path, packed } = file;
    const isAside = packed && isPage(file);
    if (isAside && !this.#kinds.some((kind) => kind.rules.blocks && !this.#tabled.has(kind))) return;
    const { only, kindOf } = this.#options;
    const chosen = only && !packed ? only : kindOf?.(path);
    const report: FileReport = { path, counts: new Map(), repeated: 0 };
    // A zip holds much that is no entry, so only a file that was meant to hold some is at fault.
    const named = namedKind(this.#kinds, path);
    const level = (!packed && named !== null) || chosen || named ? "error" : "warning";
    try {
      for (const { kind, table } of chosen === null ? [] : await this.#groups(file, report, chosen, pacer)) {
        if (kind && (!isAside || kind.rules.blocks)) await pacer.run(this.#add(kind, table, report));
        else if (!isAside && (!packed || level === "error" || (named === undefined && table.rows.length > 1))) {
          const details = { count: table.rows.length, found: excerpt(table.headers.join(", ")) };
          this.bundle.problems.push({ level, code: "unknownKind", details, file: path });
        }
        if (kind && packed && !isAside) this.#tabled.add(kind);
      }
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      if (!isAside) this.bundle.problems.push({ ...error.problem, level, file: path });
    }
    if (report.repeated > 0 && !packed)
      this.bundle.problems.push({
        level: "warning",
        code: "repeated",
        details: { count: report.repeated },
        file: path,
      });
    if (!isAside || report.counts.size > 0) this.bundle.files.push(report);
  }
}

function tooMany(file?: string): Bundle {
  const problem: Problem = { level: "error", code: "tooManyRows", details: { max: LIMITS.rows }, file };
  return { rows: new Map(), problems: [problem], files: [] };
}

/** Reads files into entries of `kinds`, which are all of one ruleset. A file that cannot be read stops no other. */
export async function readBundle(
  kinds: readonly [Kind, ...Kind[]],
  inputs: readonly Input[],
  options: BundleOptions = {},
  pacer: Pacer = AT_ONCE,
): Promise<Bundle> {
  const reader = new BundleReader(kinds, options);
  const { bundle } = reader;
  for (const { path, sources } of options.databases ?? []) {
    const report: FileReport = { path, counts: new Map(), repeated: 0 };
    reader.gather({ sources, problems: [] }, report, true);
    bundle.files.push(report);
  }
  for (const [rank, input] of inputs.entries()) {
    try {
      if (inputs.length > 1) await options.progress?.(rank, inputs.length);
      const files = await filesOf(input, kinds[0].words.language, pacer);
      const tables = files.filter((file) => !isPage(file)).length;
      for (const [at, file] of files.entries()) {
        if (tables > 1 && at < tables) await options.progress?.(at, tables);
        await pacer.pause();
        await reader.read(file, pacer);
        if (reader.isFull) break;
      }
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      bundle.problems.push({ ...error.problem, file: input.name });
    }
    if (reader.isFull) return tooMany(input.name);
  }
  if (reader.isFull) return tooMany();
  kinds[0].importer.link?.([...bundle.rows.values()].flat());
  const { only } = options;
  if (only) {
    const files = new Set(
      bundle.files.flatMap(({ path, counts }) => (counts.size > 0 && !counts.has(only) ? path : [])),
    );
    bundle.rows = new Map([...bundle.rows].filter(([kind]) => kind === only));
    bundle.problems = bundle.problems.filter(({ file = "" }) => !files.has(file));
  }
  await reader.convert(pacer);
  if (bundle.rows.size === 0 && !bundle.problems.some(({ level }) => level === "error"))
    bundle.problems.unshift({ level: "error", code: "emptyBundle" });
  return bundle;
}
