// Reads a bundle: a zip, or several files, whose entries may be of any of a ruleset's kinds.
import { OWN } from "../fields/targets.ts";
import { namesakeKey } from "../given.ts";
import type { Kind } from "../kind.ts";
import { layoutOf } from "../layout.ts";
import { guessMapping } from "../mapping.ts";
import { excerpt, fail, ImportError, LIMITS, type Problem } from "../problems.ts";
import { readRows, type Reading } from "../read.ts";
import { openSource, type Encoding } from "../source.ts";
import { AT_ONCE, type Pacer, type Steps } from "../steps.ts";
import type { Table } from "../table.ts";
import { filesOf, isPage, type BundleFile, type Input } from "./files.ts";
import { namedKind, recognise, type Group } from "./recognise.ts";

/** Says what one file of a bundle gave. */
export interface FileReport {
  path: string;
  /** How many entries of each kind. */
  counts: Map<Kind, number>;
  /** How many rows an earlier file had already given. */
  repeated: number;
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
  /** Is told of each file before it is read. */
  progress?: (done: number, total: number) => unknown;
}

/** Tells whether a problem only says that a column of ids, or of a random table's numbers, is left out. */
function isIndex({ level, row, column = "" }: Problem): boolean {
  return level === "warning" && row === undefined && /^(_?id|uuid|key|roll)$/i.test(column);
}

class BundleReader {
  readonly bundle: Bundle = { rows: new Map(), problems: [], files: [] };
  readonly #kinds: readonly [Kind, ...Kind[]];
  readonly #options: BundleOptions;
  /** The type and name of each entry of the files that have been read. */
  readonly #seen = new Set<string>();
  /** The kinds that a zip's tables have given. Its pages of text would only repeat them. */
  readonly #tabled = new Set<Kind>();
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
      const listed = this.bundle.rows.get(own) ?? [];
      listed.push({ ...row, number: ++this.count });
      this.bundle.rows.set(own, listed);
      if (row.entry) report.counts.set(own, (report.counts.get(own) ?? 0) + 1);
    }
  }

  async #groups(file: BundleFile, chosen: Kind | undefined, pacer: Pacer): Promise<Group[]> {
    const source = await openSource(await file.read(), this.#kinds[0].words.language, this.#options, pacer);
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
      for (const { kind, table } of chosen === null ? [] : await this.#groups(file, chosen, pacer)) {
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

/** Reads files into entries of `kinds`, which are all of one ruleset. A file that cannot be read stops no other. */
export async function readBundle(
  kinds: readonly [Kind, ...Kind[]],
  inputs: readonly Input[],
  options: BundleOptions = {},
  pacer: Pacer = AT_ONCE,
): Promise<Bundle> {
  const reader = new BundleReader(kinds, options);
  const { bundle } = reader;
  for (const input of inputs) {
    try {
      const files = await filesOf(input, kinds[0].words.language, pacer);
      const tables = files.filter((file) => !isPage(file)).length;
      for (const [at, file] of files.entries()) {
        if (tables > 1 && at < tables) await options.progress?.(at, tables);
        await pacer.pause();
        await reader.read(file, pacer);
        if (reader.count > LIMITS.rows) fail("tooManyRows", { max: LIMITS.rows });
      }
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      const problem = { ...error.problem, file: input.name };
      if (reader.count > LIMITS.rows) return { rows: new Map(), problems: [problem], files: [] };
      bundle.problems.push(problem);
    }
  }
  kinds[0].importer.link?.([...bundle.rows.values()].flat());
  const { only } = options;
  if (only) {
    const files = new Set(
      bundle.files.flatMap(({ path, counts }) => (counts.size > 0 && !counts.has(only) ? path : [])),
    );
    bundle.rows = new Map([...bundle.rows].filter(([kind]) => kind === only));
    bundle.problems = bundle.problems.filter(({ file = "" }) => !files.has(file));
  }
  if (bundle.rows.size === 0 && !bundle.problems.some(({ level }) => level === "error"))
    bundle.problems.unshift({ level: "error", code: "emptyBundle" });
  return bundle;
}
