import fs from "node:fs";
import path from "node:path";
import { listFiles, remove, writeFile, writeJson } from "./files.ts";
import { buildLanguages } from "./lang.ts";
import { deriveManifest } from "./manifest.ts";
import { buildPacks } from "./packs.ts";
import { buildScripts } from "./scripts.ts";
import { buildStyles } from "./styles.ts";

/** Builds the project at `root` into an installable system. A failed build leaves `outDir` as it was. */
export async function buildSystem(root: string, outDir: string): Promise<void> {
  const draft = `${outDir}.${process.pid}.tmp`;
  try {
    const manifest = deriveManifest(root);
    writeJson(path.join(draft, "system.json"), manifest);
    buildLanguages(root, draft);
    buildStyles(root, draft);
    for (const folder of ["templates", "assets"]) {
      for (const file of listFiles(path.join(root, folder))) {
        writeFile(path.join(draft, folder, file), fs.readFileSync(path.join(root, folder, file)));
      }
    }
    await buildPacks(root, manifest, draft);
    await buildScripts(root, draft);
    remove(outDir);
    fs.renameSync(draft, outDir);
  } finally {
    remove(draft);
  }
}
