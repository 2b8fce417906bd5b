import fs from "node:fs";
import path from "node:path";
import { buildPreviewClient } from "../preview/build.ts";
import { listFiles, remove } from "./files.ts";

export async function buildPreview(outDir: string): Promise<void> {
  const started = new Date();
  remove(outDir);
  try {
    await buildPreviewClient(outDir);
  } catch (error) {
    // Half a build must not pass for a fresh one.
    remove(outDir);
    throw error;
  }
  fs.utimesSync(outDir, started, started);
}

export function isPreviewStale(root: string, outDir: string): boolean {
  const built = fs.statSync(outDir, { throwIfNoEntry: false })?.mtimeMs;
  const sources = listFiles(path.join(root, "tools/preview")).map((file) => `tools/preview/${file}`);
  const isNewer = (file: string): boolean => fs.statSync(path.join(root, file)).mtimeMs >= (built ?? 0);
  return [...sources, "package.json"].some(isNewer);
}
