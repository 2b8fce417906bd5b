import { getAt } from "../rules/paths.ts";
import type { Details, Problem } from "./problems.ts";

export const LANGUAGES = ["en", "fr"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The system's words in every language at once: a French GM may well hold an English file. */
export class Lexicon {
  readonly language: Language;
  readonly #trees: Record<Language, unknown>;

  /** `trees` are the built language files. `language` words the messages, and picks among translated names. */
  constructor(trees: Record<Language, unknown>, language: string) {
    this.#trees = trees;
    this.language = LANGUAGES.find((each) => each === language) ?? "en";
  }

  /** The text at `key`, or a group's own under `_`. */
  find(key: string, language = this.language): string | undefined {
    const found = getAt(this.#trees[language], key);
    const text = typeof found === "string" ? found : getAt(found, "_");
    return typeof text === "string" ? text : undefined;
  }

  all(key: string): string[] {
    return LANGUAGES.flatMap((language) => this.find(key, language) ?? []);
  }

  text(key: string, details: Details = {}): string {
    return (this.find(key) ?? key).replace(/\{(\w+)\}/g, (whole, name: string) => String(details[name] ?? whole));
  }

  /** What is wrong, in the ruleset's words if it has some for that code. */
  reason({ code, details }: Problem, scope = "core"): string {
    const own = `QUINTE.${scope}.import.problems.${code}`;
    return this.text(this.find(own) ? own : `QUINTE.core.import.problems.${code}`, details);
  }

  /** Where, then what. */
  describe(problem: Problem, scope?: string): string {
    const { row, column } = problem;
    const reason = this.reason(problem, scope);
    if (row === undefined && column === undefined) return reason;
    const place = row === undefined ? "column" : column === undefined ? "row" : "cell";
    return this.text(`QUINTE.core.import.at.${place}`, { row: row ?? 0, column: column ?? "", reason });
  }
}
