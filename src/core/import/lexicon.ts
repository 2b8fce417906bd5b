import { getAt } from "../rules/paths.ts";
import type { Details, Problem } from "./problems.ts";

/** Lists the languages that files may be written in. */
export const LANGUAGES = ["en", "fr"] as const;
type Language = (typeof LANGUAGES)[number];

/** Holds the system's words in every language at once, since a French GM may well have an English file. */
export class Lexicon {
  readonly language: Language;
  readonly #trees: Record<Language, unknown>;

  /** `trees` are the built language files. `language` words the messages, and picks among translated names. */
  constructor(trees: Record<Language, unknown>, language: string) {
    this.#trees = trees;
    this.language = LANGUAGES.find((each) => each === language) ?? "en";
  }

  /** Finds the text at `key`, or a group's own under `_`. */
  find(key: string, language = this.language): string | undefined {
    const found = getAt(this.#trees[language], key);
    const text = typeof found === "string" ? found : getAt(found, "_");
    return typeof text === "string" ? text : undefined;
  }

  /** Gives the text at `key` in every language. */
  all(key: string): string[] {
    return LANGUAGES.flatMap((language) => this.find(key, language) ?? []);
  }

  /** Translates a key, and fills in its placeholders. */
  text(key: string, details: Details = {}): string {
    return (this.find(key) ?? key).replace(/\{(\w+)\}/g, (whole, name: string) => String(details[name] ?? whole));
  }

  /** Says what is wrong, in the ruleset's words if it has some for that code. */
  reason({ code, details }: Problem, scope = "core"): string {
    const own = `QUINTE.${scope}.import.problems.${code}`;
    return this.text(this.find(own) ? own : `QUINTE.core.import.problems.${code}`, details);
  }

  /** Says where a problem is, then what it is. */
  describe(problem: Problem, scope?: string): string {
    const { row, column, file, ...rest } = problem;
    if (file)
      return this.text("QUINTE.core.import.at.file", { file, reason: this.describe({ ...rest, row, column }, scope) });
    const reason = this.reason(problem, scope);
    if (problem.entry) return this.text("QUINTE.core.import.at.file", { file: problem.entry, reason });
    if (row === undefined && column === undefined) return reason;
    const place = row === undefined ? "column" : column === undefined ? "row" : "cell";
    return this.text(`QUINTE.core.import.at.${place}`, { row: row ?? 0, column: column ?? "", reason });
  }
}
