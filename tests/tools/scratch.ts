import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { afterAll } from "vitest";
import { listFiles, remove, writeFile } from "../../tools/build/files.ts";

export const ROOT = path.resolve(import.meta.dirname, "../..");

/** Files by path. An object or a list is written as JSON, which is also YAML; null leaves the file out. */
export type Files = Record<string, string | object | null>;

const folders: string[] = [];
afterAll(() => folders.forEach(remove));

/** A new folder outside the checkout, removed after the file's tests. */
export function scratch(files: Files = {}): string {
  const dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "quinte-test-")));
  folders.push(dir);
  for (const [file, content] of Object.entries(files)) {
    if (content === null) continue;
    writeFile(path.join(dir, file), typeof content === "string" ? content : JSON.stringify(content));
  }
  return dir;
}

export const read = (...parts: string[]) => fs.readFileSync(path.join(...parts), "utf8");
export const readJson = (...parts: string[]) => JSON.parse(read(...parts));

/** A folder's files and their text. */
export const contents = (dir: string) => Object.fromEntries(listFiles(dir).map((file) => [file, read(dir, file)]));

/** A compiled pack's documents by slug, read back by the official CLI. */
export async function unpack(database: string) {
  const out = scratch();
  await extractPack(database, out);
  const documents = listFiles(out).map((file) => readJson(out, file));
  return Object.fromEntries(documents.map((document) => [document.system.slug, document]));
}
