import { stripVTControlCharacters } from "node:util";

export type Verdict = "ok" | "FAILED" | "holds" | "DIFFERS" | "not checked";

export function firstLine(error: unknown): string {
  const text = stripVTControlCharacters(error instanceof Error ? error.message : String(error));
  return (text.split("\n")[0] ?? "").replace(/^\w+\.evaluate: (Error: )?/, "");
}

/** Prints each result as it comes, since a run takes minutes. */
export class Report {
  readonly #print: (line: string) => void;
  readonly #verdicts: Verdict[] = [];

  constructor(print: (line: string) => void) {
    this.#print = print;
  }

  get failures(): number {
    return this.#count("FAILED") + this.#count("DIFFERS");
  }

  #count(verdict: Verdict): number {
    return this.#verdicts.filter((each) => each === verdict).length;
  }

  heading(text: string): void {
    this.#print(`\n${text}`);
  }

  add(verdict: Verdict, what: string, detail = ""): void {
    this.#verdicts.push(verdict);
    this.#print(`  ${verdict.padEnd(12)}${what}${detail && `: ${detail}`}`);
  }

  /** Runs a check, which gives a word on what it saw, or throws. True if it passed. */
  async check(what: string, run: () => Promise<string>): Promise<boolean> {
    try {
      this.add("ok", what, await run());
      return true;
    } catch (error) {
      this.add("FAILED", what, firstLine(error));
      return false;
    }
  }

  conclude(): void {
    const passed = this.#count("ok") + this.#count("holds");
    this.heading(`${passed} passed, ${this.failures} failed, ${this.#count("not checked")} not checked`);
  }
}
