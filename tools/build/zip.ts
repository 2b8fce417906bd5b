import fs from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { listFiles, writeFile } from "./files.ts";

/** The release archive: the built system, with system.json at its top. */
export function zipSystem(systemDir: string, zipFile: string): void {
  const files = listFiles(systemDir).map((file) => [file, fs.readFileSync(path.join(systemDir, file))] as const);
  writeFile(zipFile, zipSync(Object.fromEntries(files)));
}
