import { same } from "../rules/paths.ts";
import { contentOf, type Input } from "./bundle/files.ts";
import type { Kind } from "./kind.ts";
import { layoutOf, suitability, type Layout } from "./layout.ts";
import { guessMapping, type Mapping } from "./mapping.ts";
import { ImportError } from "./problems.ts";
import { readRows, remapped, type Reading } from "./read.ts";
import { openSource, type Encoding, type Source } from "./source.ts";
import type { Pacer, Steps } from "./steps.ts";

/** Holds an open file, with the choices made about it so far. `read` redoes only what a choice has outdated. */
export class ImportSession {
  kind: Kind;
  layout: Layout | null = null;
  mapping: Mapping = [];
  reading: Reading | null = null;
  readonly #kinds: readonly Kind[];
  #input: Input["data"] = "";
  #name = "";
  #encoding: Encoding | null = null;
  #source: Source | null = null;
  #sheet: string | undefined;
  #kindChosen = false;
  /** The headers of the columns that the user has mapped by hand. */
  #remapped: string[] | null = null;

  constructor(kinds: readonly [Kind, ...Kind[]]) {
    this.#kinds = kinds;
    this.kind = kinds[0];
  }

  /** The encoding that the file is read in. Null for a workbook, and for pasted text. */
  get encoding(): Encoding | null {
    return this.#encoding ?? this.#source?.encoding ?? null;
  }

  /** Takes a file or pasted text. Its kind is guessed, unless the user chose one. */
  open(input: Input["data"], name = ""): void {
    [this.#input, this.#name] = [input, name];
    this.decodeAs(null);
  }

  /** Reads the file in another encoding than the detected one. */
  decodeAs(encoding: Encoding | null): void {
    [this.#encoding, this.#source] = [encoding, null];
    this.selectSheet();
  }

  /** Reads the file as another kind. */
  choose(kind: Kind): void {
    [this.kind, this.#kindChosen, this.#remapped] = [kind, true, null];
    this.selectSheet();
  }

  /** Reads one sheet, by default the best. A mapping that the user changed is kept while the headers stay the same. */
  selectSheet(sheet?: string): void {
    [this.#sheet, this.layout, this.reading] = [sheet, null, null];
  }

  /** Sends a column to the target `id`. */
  map(column: number, id: string): void {
    if (!this.layout) return;
    this.mapping = remapped(this.kind, this.mapping, column, id);
    [this.#remapped, this.reading] = [this.layout.table.headers, null];
  }

  /** Brings `reading` up to date. The pacer of an earlier call must be cancelled first. */
  async read(pacer: Pacer): Promise<void> {
    const input = this.#input;
    if (this.reading || (typeof input === "string" && !input.trim())) return;
    try {
      this.#source ??= await this.#openSource(input, pacer);
      const { table } = (this.layout ??= await pacer.run(this.#layOut(this.#source)));
      this.reading = await pacer.run(readRows(this.kind, table, this.mapping), table.rows.length);
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      await pacer.pause();
      this.reading = { rows: [], problems: [error.problem] };
    }
  }

  async #openSource(input: Input["data"], pacer: Pacer): Promise<Source> {
    const given = await contentOf(input);
    const source = await openSource(given, this.kind.words.language, { encoding: this.#encoding }, pacer);
    await pacer.pause();
    if (this.#kindChosen) return source;
    const best = await pacer.run(this.#guessKind(source), this.#kinds.length);
    if (best !== this.kind) [this.kind, this.#remapped] = [best, null];
    return source;
  }

  *#guessKind(source: Source): Steps<Kind> {
    const stem = this.#name.replace(/\.\w+$/, "");
    let best = { kind: this.kind, fit: -Infinity };
    for (const kind of new Set([this.kind, ...this.#kinds])) {
      const fit = suitability(kind, source) + Number(kind.isCalled(stem));
      if (fit > best.fit) best = { kind, fit };
      yield;
    }
    return best.kind;
  }

  *#layOut(source: Source): Steps<Layout> {
    const layout = yield* layoutOf(this.kind, source, this.#sheet);
    if (!same(this.#remapped, layout.table.headers)) {
      [this.mapping, this.#remapped] = [guessMapping(this.kind, layout.table), null];
    }
    return layout;
  }
}
