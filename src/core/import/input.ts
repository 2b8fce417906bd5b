// Reads one file as one kind, in one go.
import { isBundle, readBundle } from "./bundle/read.ts";
import type { Kind } from "./kind.ts";
import { layoutOf } from "./layout.ts";
import { ImportError } from "./problems.ts";
import { readTable, withColumns, type Reading, type ReadOptions } from "./read.ts";
import { openSource } from "./source.ts";
import { finish } from "./steps.ts";

/** Reads a file's bytes or pasted text. A file that cannot be read gives no rows, and the reason. */
export async function readInput(kind: Kind, input: Uint8Array | string, options: ReadOptions = {}): Promise<Reading> {
  const [first = kind, ...others] = kind.siblings;
  const inputs = [{ name: "", data: input }];
  if (await isBundle(kind.siblings, inputs)) {
    const { rows, problems } = await readBundle([first, ...others], inputs, { only: kind, encoding: options.encoding });
    return { rows: rows.get(kind) ?? [], problems };
  }
  try {
    const { table } = finish(layoutOf(kind, await openSource(input, kind.words.language, options), options.sheet));
    return readTable(kind, table, withColumns(kind, table, options.columns ?? {}));
  } catch (error) {
    if (error instanceof ImportError) return { rows: [], problems: [error.problem] };
    throw error;
  }
}
