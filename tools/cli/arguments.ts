import { parseArgs } from "node:util";
import { UsageError } from "./command.ts";

export interface Arguments {
  /** Each option given, by name. A flag's value is the empty string. */
  options: Map<string, string>;
  positionals: string[];
}

/** Reads a command line. Node's own strict mode words its refusals over several lines, for programmers. */
export function readArguments(
  args: string[],
  known: Record<string, { type: "string" | "boolean" }>,
  maxPositionals: number,
): Arguments {
  const { tokens, positionals } = parseArgs({ args, options: known, strict: false, tokens: true });
  const options = new Map<string, string>();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    const type = Object.hasOwn(known, name) ? known[name]?.type : undefined;
    if (type === undefined) throw new UsageError(`Unknown option ${rawName}.`);
    if (options.has(name)) throw new UsageError(`${rawName} is given twice.`);
    if (type === "boolean" && value !== undefined) throw new UsageError(`${rawName} takes no value.`);
    if (type === "string" && (!value || (!inlineValue && value.startsWith("--")))) {
      throw new UsageError(`${rawName} needs a value.`);
    }
    options.set(name, value ?? "");
  }
  const extra = positionals[maxPositionals];
  if (extra !== undefined) throw new UsageError(`Unexpected argument "${extra}".`);
  return { options, positionals };
}
