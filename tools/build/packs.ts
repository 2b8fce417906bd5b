import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { remove, writeJson } from "./files.ts";
import type { Manifest } from "./manifest.ts";
import { packDocument } from "./pack-documents.ts";
import { readEntries, readPacks } from "./pack-sources.ts";

export async function buildPacks(root: string, manifest: Manifest, systemDir: string): Promise<void> {
  const entries = new Map(readPacks(root).map((pack) => [pack, readEntries(root, pack)]));
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "quinte-packs-"));
  try {
    for (const [pack, packEntries] of entries) {
      // The official compiler reads a folder of one document a file.
      const source = path.join(scratch, pack.name);
      fs.mkdirSync(source);
      [...packEntries.values()].forEach((entry, index) => {
        writeJson(path.join(source, `${index}.json`), packDocument({ root, manifest, entries }, pack, entry));
      });
      const database = path.join(systemDir, "packs", pack.name);
      await compilePack(source, database);
      // LevelDB makes its lock and its diagnostics anew at each opening.
      for (const name of ["LOCK", "LOG", "LOG.old"]) remove(path.join(database, name));
    }
  } finally {
    remove(scratch);
  }
}
