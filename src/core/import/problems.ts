const MEGABYTE = 1024 * 1024;

/** Sets the largest file that can be imported. `archive` is for a zip, and for the files that are read in it. */
export const LIMITS = { bytes: 10 * MEGABYTE, archive: 100 * MEGABYTE, rows: 10_000, columns: 500, nesting: 32 };

/** Gives a limit as a message states it. */
export function megabytes(bytes: number): number {
  return bytes / MEGABYTE;
}

/** Holds the values for a message's placeholders. */
export type Details = Record<string, string | number>;

/**
 * Describes something wrong in a file. An error leaves its row out, or the whole file if it has no row. A warning
 * leaves the row in.
 */
export interface Problem {
  level: "error" | "warning";
  /** A key under `QUINTE.core.import.problems`, or under the ruleset's own. */
  code: string;
  details?: Details;
  /** As a spreadsheet numbers it; in JSON, the entry's rank; in a stat block, its first line. */
  row?: number;
  column?: string;
  /** The name of its Foundry document, in place of a row. */
  entry?: string;
  /** Its file, where there are several. */
  file?: string;
}

/** Tells whether a problem stops the whole file from being imported. */
export function isFatal({ level, row, entry }: Problem): boolean {
  return level === "error" && row === undefined && entry === undefined;
}

/** Reports a file or a cell that cannot be read. */
export class ImportError extends Error {
  readonly code: string;
  readonly details: Details;

  constructor(code: string, details: Details = {}) {
    super(code);
    this.code = code;
    this.details = details;
  }

  get problem(): Problem {
    return { level: "error", code: this.code, details: this.details };
  }
}

/** Throws an `ImportError`. */
export function fail(code: string, details?: Details): never {
  throw new ImportError(code, details);
}

/** Shortens a text so that a message can quote it. */
export function excerpt(text: string): string {
  const line = text.slice(0, 200).replace(/\p{Cc}+/gu, " ");
  return line.length > 60 ? `${line.slice(0, 60)}…` : line;
}

/** Refuses a file that is too big. */
export function checkSize(bytes: number): void {
  if (bytes > LIMITS.bytes) fail("tooBig", { max: megabytes(LIMITS.bytes) });
}
