// Tells which scenarios are worth playing again as v13, from what they did as v14.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { ROOT, SYSTEM_DIR } from "../client.ts";
import type { Table } from "../table-actions.ts";
import { bundleHost, bundleSystem } from "./bundle.ts";

const NOTES = path.join(ROOT, ".cache/node-table/same-in-v13");

/** The documents whose writes, or whose data, differ between the versions. */
const DIFFERING = ["Item", "ActiveEffect", "ActorDelta", "Compendium"];

/** The name of each bundle holds a hash of its code. */
const BUILD = (await Promise.all([bundleHost(), bundleSystem(SYSTEM_DIR)])).join();

const counts = new Map<string, number>();

const holdsEffects = ({ effects = [], items = [] }) => effects.length > 0 || items.some(holdsEffects);

/** Tells whether a game touched what the versions do differently: items, effects, unlinked tokens, packs and chat. */
export function touchedVersions(table: Table) {
  const { store } = table;
  return (
    table.said ||
    table
      .writes({ cleared: true })
      .some(({ documentName, uuid }) => DIFFERING.includes(documentName) || /\.Token\.\w+\./.test(uuid)) ||
    store.all("Actor").some(holdsEffects) ||
    store.all("ChatMessage").some(({ whisper }) => whisper?.length > 0)
  );
}

/** Names the note on a file's next test. A change to the file, or to the code of the system or the host, gives another. */
export function nextNote(file: string) {
  counts.set(file, (counts.get(file) ?? 0) + 1);
  const hash = createHash("sha1")
    .update([BUILD, file, counts.get(file)].join())
    .update(fs.readFileSync(file));
  return path.join(NOTES, hash.digest("hex"));
}

/** Notes whether a test can do without a v13 run. One that has no note gets that run. */
export function keepNote(note: string, same: boolean) {
  fs.mkdirSync(NOTES, { recursive: true });
  if (same) fs.writeFileSync(note, "");
  else fs.rmSync(note, { force: true });
}

export const isNoted = (note: string) => fs.existsSync(note);
