import fs from "node:fs";
import path from "node:path";

/** One subcommand of `quinte`. */
export interface Command {
  /** What follows the name on the command line. */
  usage: string;
  /** The lines that `--help` shows under the usage. */
  help: string[];
  /** Throws an error of one line when it cannot do its job. */
  run(args: string[], packageDir: string): Promise<void> | void;
}

/** A mistake on the command line. */
export class UsageError extends Error {}

/** The folder `dist/<name>` of the package, checked to be there. */
export function builtFolder(packageDir: string, name: string): string {
  const folder = path.join(packageDir, "dist", name);
  if (!fs.existsSync(folder)) throw new Error(`${folder} is missing: run "npm run build".`);
  return folder;
}

/** A string at the top of a JSON file; nothing if the file is missing, damaged or has no such string. */
export function readJsonText(file: string, key: string): string | undefined {
  try {
    const value = (JSON.parse(fs.readFileSync(file, "utf8")) as Record<string, unknown>)[key];
    return typeof value === "string" ? value : undefined;
  } catch {
    return undefined;
  }
}
