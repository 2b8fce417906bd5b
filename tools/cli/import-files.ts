// Reads what the import command is given: files, folders of files, and Foundry's LevelDB databases.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { folderInputs, isWanted, type Input } from "../../src/core/import/bundle/files.ts";
import type { Database } from "../../src/core/import/bundle/read.ts";
import { LIMITS } from "../../src/core/import/problems.ts";
import { isZip } from "../../src/core/import/source.ts";
import type { Data } from "../../src/core/rules/paths.ts";

const CAUSES: Record<string, string> = { ENOENT: "there is no such file", EACCES: "permission is denied" };

function unreadable(file: string, error: unknown): Error {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new Error(`Could not read ${file}: ${CAUSES[code] ?? message}.`, { cause: error });
}

/** One byte past the limit is enough for the reader to refuse it. */
async function readFile(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : fs.createReadStream(file)) {
      chunks.push(chunk as Buffer);
      if ((size += (chunk as Buffer).length) > (isZip(chunks[0] as Buffer) ? LIMITS.archive : LIMITS.bytes)) break;
    }
  } catch (error) {
    throw unreadable(file, error);
  }
  return Buffer.concat(chunks);
}

/** LevelDB locks and rewrites what it opens, so it only ever gets a copy. */
async function readDatabase(folder: string): Promise<Data[]> {
  const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "quinte-import-"));
  const sources: Data[] = [];
  try {
    const copy = path.join(scratch, "pack");
    fs.mkdirSync(copy);
    // The copies are written afresh, so that a read-only original gives files that LevelDB can open.
    for (const file of fs.readdirSync(folder, { withFileTypes: true })) {
      if (file.isFile() && file.name !== "LOCK")
        fs.writeFileSync(path.join(copy, file.name), fs.readFileSync(path.join(folder, file.name)));
    }
    await extractPack(copy, path.join(scratch, "out"), { transformEntry: (entry) => sources.push(entry) < 0 });
  } catch (error) {
    throw unreadable(folder, error);
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
  return sources;
}

/** Lists the files below a folder that may hold entries. It follows no link, and enters no database. */
function walk(root: string, below: string): string[] {
  const folder = path.join(root, below);
  if (fs.existsSync(path.join(folder, "CURRENT"))) return [`${below}/CURRENT`];
  try {
    return fs.readdirSync(folder, { withFileTypes: true }).flatMap((each) => {
      const name = `${below}/${each.name}`;
      if (each.isDirectory()) return isWanted(`${name}/CURRENT`) ? walk(root, name) : [];
      return each.isFile() && isWanted(name) ? name : [];
    });
  } catch (error) {
    throw unreadable(folder, error);
  }
}

/** Reads every file and folder that is named. `-` stands for standard input. */
export async function readNamed(
  names: readonly string[],
  language: string,
): Promise<{ inputs: Input[]; databases: Database[] }> {
  const inputs: Input[] = [];
  const databases: Database[] = [];
  for (const name of names) {
    if (name === "-" || !fs.statSync(name, { throwIfNoEntry: false })?.isDirectory()) {
      inputs.push({ name, data: await readFile(name) });
      continue;
    }
    // The name of its own folder tells a world's actors from a pack of that name.
    const whole = path.resolve(name);
    const [root, last] = [path.dirname(whole), path.basename(whole)];
    const prefix = path.basename(root) === "packs" ? "packs/" : "";
    const listed = walk(root, last).sort();
    if (listed.length > LIMITS.rows) throw new Error(`Could not read ${name}: it holds over ${LIMITS.rows} files.`);
    const files: Input[] = [];
    for (const file of listed) {
      const place = path.join(root, file);
      if (!file.endsWith("/CURRENT")) files.push({ name: prefix + file, data: await readFile(place) });
      else
        databases.push({ path: prefix + path.posix.dirname(file), sources: await readDatabase(path.dirname(place)) });
    }
    // Foundry leaves the old file beside the database that it made of it.
    const current = files.filter((file) => !databases.some((each) => `${each.path}.db` === file.name));
    inputs.push(...folderInputs(current, language));
  }
  return { inputs, databases };
}
