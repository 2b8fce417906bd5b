import fs from "node:fs";
import path from "node:path";

/** Every file under `dir`, as sorted relative paths with forward slashes. None if `dir` is missing. */
export function listFiles(dir: string): string[] {
  return entriesOf(dir)
    .flatMap((entry) =>
      entry.isDirectory() ? listFiles(path.join(dir, entry.name)).map((file) => `${entry.name}/${file}`) : [entry.name],
    )
    .sort();
}

/** The names of the folders in `dir`: `core` first, then the rulesets in alphabetical order. */
export function listFolders(dir: string): string[] {
  const names = entriesOf(dir)
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort();
  return [...names.filter((name) => name === "core"), ...names.filter((name) => name !== "core")];
}

/** Gives the path of a file in an installed package, such as `sass/LICENSE`. */
export function packageFile(file: string): string {
  return path.join(import.meta.dirname, "../../node_modules", file);
}

/** Writes a file, and the folders that lead to it. */
export function writeFile(file: string, content: string | Uint8Array): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

export function formatJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export function writeJson(file: string, value: unknown): void {
  writeFile(file, formatJson(value));
}

export function remove(target: string): void {
  fs.rmSync(target, { recursive: true, force: true });
}

// Hidden files are an editor's or the operating system's, never ours.
function entriesOf(dir: string): fs.Dirent[] {
  if (!fs.existsSync(dir)) return [];
  return fs.readdirSync(dir, { withFileTypes: true }).filter((entry) => !entry.name.startsWith("."));
}
