import fs from "node:fs";
import path from "node:path";
import { unzipSync, zipSync } from "fflate";
import { listFiles, remove, writeFile } from "./files.ts";

/** The release archive: the built system, with system.json at its top. */
export function zipSystem(systemDir: string, zipFile: string): void {
  const files = listFiles(systemDir).map((file) => [file, fs.readFileSync(path.join(systemDir, file))] as const);
  writeFile(zipFile, zipSync(Object.fromEntries(files)));
}

/** Leaves in `systemDir` what the archive holds, and nothing else. */
export function unzipSystem(zipFile: string, systemDir: string): void {
  const files = Object.entries(unzipSync(fs.readFileSync(zipFile)));
  remove(systemDir);
  for (const [file, bytes] of files) writeFile(path.join(systemDir, file), bytes);
}
