import * as fs from "node:fs";
import { join } from "node:path";
import { asData, asText, messageOf } from "../shared/data.ts";
import type { Change, Pack, Snapshot } from "../shared/protocol.ts";
import { isSnapshot, Store } from "../shared/store.ts";

const codeOf = (error: unknown): string => (error instanceof Error && "code" in error ? asText(error.code) : "");

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

function lock(folder: string): string {
  const file = join(folder, "preview.lock");
  let holder = 0;
  try {
    fs.mkdirSync(folder, { recursive: true });
    if (fs.existsSync(file)) holder = Number(fs.readFileSync(file, "utf8"));
    if (!isRunning(holder)) {
      fs.rmSync(file, { force: true });
      fs.writeFileSync(file, String(process.pid), { flag: "wx" });
      return file;
    }
  } catch (cause) {
    throw new Error(`The data folder ${folder} cannot be written (${codeOf(cause)}).`, { cause });
  }
  throw new Error(`The data folder ${folder} is in use by another preview (process ${String(holder)}).`);
}

function damaged(file: string, cause: unknown): Error {
  const reason = messageOf(cause).replace(/\s+/g, " ");
  return new Error(`The saved world ${file} is damaged (${reason}): repair it, or use another data folder.`, { cause });
}

/**
 * A world in a folder: a snapshot, plus a log of later changes, so that a write costs the same in a world of any size.
 * Lines are numbered, so a crash between saving the snapshot and removing the log applies nothing twice.
 */
export class SavedWorld {
  readonly store: Store;
  readonly #snapshotFile: string;
  readonly #logFile: string;
  readonly #lockFile: string;
  readonly #log: number;
  #serial = 0;
  #closed = false;

  constructor(folder: string, initial: Snapshot, systemPacks: Pack[]) {
    this.#snapshotFile = join(folder, "world.json");
    this.#logFile = join(folder, "changes.jsonl");
    this.#lockFile = lock(folder);
    try {
      const isNew = !fs.existsSync(this.#snapshotFile) && !fs.existsSync(this.#logFile);
      const snapshot = isNew ? initial : this.#readSnapshot();
      this.store = new Store({ ...snapshot, packs: [...systemPacks, ...snapshot.packs] });
      if (fs.existsSync(this.#logFile)) this.#replay();
      this.#compact();
      this.#log = fs.openSync(this.#logFile, "a");
    } catch (error) {
      fs.rmSync(this.#lockFile);
      throw error;
    }
  }

  /** Logs first: a change that the disk refuses is not applied. */
  commit(change: Change): void {
    if (this.#closed) throw new Error("The preview has stopped");
    const pack = change.kind === "documents" ? this.store.packs.get(change.pack ?? "") : undefined;
    if (pack?.metadata.packageType !== "system") {
      fs.appendFileSync(this.#log, `${JSON.stringify({ serial: this.#serial + 1, change })}\n`);
      this.#serial += 1;
    }
    this.store.apply(change);
  }

  close(): void {
    this.#closed = true;
    try {
      fs.closeSync(this.#log);
      this.#compact();
    } finally {
      fs.rmSync(this.#lockFile, { force: true });
    }
  }

  #readSnapshot(): Snapshot {
    try {
      const { serial, world } = asData(JSON.parse(fs.readFileSync(this.#snapshotFile, "utf8")));
      if (typeof serial !== "number" || !isSnapshot(world)) throw new Error("it does not hold a world");
      this.#serial = serial;
      return world;
    } catch (cause) {
      throw damaged(this.#snapshotFile, cause);
    }
  }

  #replay(): void {
    try {
      // What follows the last line break was cut short by a crash, before any tab was told of it.
      for (const line of fs.readFileSync(this.#logFile, "utf8").split("\n").slice(0, -1)) {
        const { serial, change } = JSON.parse(line) as { serial: number; change: Change };
        if (serial <= this.#serial) continue;
        if (serial !== this.#serial + 1) throw new Error("a change is missing");
        this.store.apply(change);
        this.#serial = serial;
      }
    } catch (cause) {
      throw damaged(this.#logFile, cause);
    }
  }

  #compact(): void {
    const world = this.store.snapshot();
    world.packs = world.packs.filter(({ metadata }) => metadata.packageType === "world");
    const draft = `${this.#snapshotFile}.new`;
    try {
      fs.writeFileSync(draft, JSON.stringify({ serial: this.#serial, world }), { flush: true });
      fs.renameSync(draft, this.#snapshotFile);
      fs.rmSync(this.#logFile, { force: true });
    } catch (cause) {
      throw new Error(`The world ${this.#snapshotFile} cannot be written (${codeOf(cause)}).`, { cause });
    }
  }
}
