import type { Kind } from "../kind.ts";
import type { Pacer } from "../steps.ts";
import type { Input } from "./files.ts";
import { readBundle, type Bundle, type BundleOptions } from "./read.ts";

/** Holds an open bundle, with the choices made about it so far. */
export class BundleSession {
  bundle: Bundle | null = null;
  /** The ruleset that it is read for. */
  ruleset: string;
  /** The kinds that the user chose for files, by their paths. Null leaves a file out. */
  readonly chosen = new Map<string, Kind | null>();
  readonly #kinds: readonly Kind[];
  readonly #inputs: readonly Input[];
  /** The rulesets to try, in order. */
  readonly #rulesets: string[];

  /** With no `ruleset`, the first that finds an entry reads it. Those that expect a bundle are tried first. */
  constructor(kinds: readonly Kind[], inputs: readonly Input[], ruleset?: string) {
    const ranked = [...kinds.filter(({ importer }) => importer.link !== undefined), ...kinds];
    this.#kinds = kinds;
    this.#inputs = inputs;
    this.#rulesets = ruleset ? [ruleset] : [...new Set(ranked.map((each) => each.ruleset))];
    this.ruleset = this.#rulesets[0] ?? "";
  }

  /** The kinds of its ruleset. */
  get kinds(): Kind[] {
    return this.#kinds.filter(({ ruleset }) => ruleset === this.ruleset);
  }

  /** Reads a file as one kind, or not at all. Undefined lets its entries' shapes decide again. */
  choose(path: string, kind: Kind | null | undefined): void {
    if (kind === undefined) this.chosen.delete(path);
    else this.chosen.set(path, kind);
    this.#rulesets.splice(0, Infinity, this.ruleset);
    this.bundle = null;
  }

  /** Brings `bundle` up to date. The pacer of an earlier call must be cancelled first. */
  async read(pacer: Pacer, progress: BundleOptions["progress"]): Promise<void> {
    if (this.bundle || this.#inputs.length === 0) return;
    const options = { kindOf: (path: string) => this.chosen.get(path), progress };
    let best: [string, Bundle] | undefined;
    for (const id of this.#rulesets) {
      const [first, ...others] = this.#kinds.filter(({ ruleset }) => ruleset === id);
      const bundle = first && (await readBundle([first, ...others], this.#inputs, options, pacer));
      if (bundle && (!best || bundle.rows.size > 0)) best = [id, bundle];
      if (bundle?.rows.size) break;
    }
    await pacer.pause();
    if (best) [this.ruleset, this.bundle] = best;
  }
}
