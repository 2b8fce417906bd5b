// What the GM has chosen in the import window: the files, how to read them, and where they go.
import { plural } from "../../foundry/i18n.ts";
import type { Input } from "../../import/bundle/files.ts";
import { isBundle } from "../../import/bundle/read.ts";
import { BundleSession } from "../../import/bundle/session.ts";
import { findEncoding } from "../../import/formats/encodings.ts";
import type { Kind } from "../../import/kind.ts";
import type { Overwrite } from "../../import/plan.ts";
import { ImportSession } from "../../import/session.ts";
import { PLACES, requestsOf, type Place } from "./compendia.ts";
import { Destination, newPack, worldPacks } from "./destination.ts";
import { filePack } from "./folders.ts";
import { LEFT_OUT } from "./preview.ts";
import type { Task } from "../../ui/task.ts";
import type { ImportRequest } from "./write.ts";

/** The value of the choice that makes a new compendium. */
export const NEW_PACK = "new";
/** Begins the value of the choice that takes every kind of a ruleset. */
export const EVERY = "every-";

/** Holds the choices, and turns them into requests to write. */
export class ImportChoices {
  readonly kinds: readonly Kind[];
  readonly session: ImportSession;
  /** Takes the place of the session for a zip, several files or Foundry's documents, or once every kind is chosen. */
  bundle: BundleSession | null = null;
  inputs: Input[] = [];
  /** The compendium that one kind goes to, or "" for the world. */
  pack = "";
  place: Place = "auto";
  /** The ruleset whose every kind the user chose. */
  #ruleset: string | undefined;
  /** It is not yet known whether the files are a bundle. */
  #unsorted = false;

  constructor(kinds: readonly [Kind, ...Kind[]]) {
    this.kinds = kinds;
    this.session = new ImportSession(kinds);
  }

  get destination(): Destination {
    return new Destination(this.session.kind.document, this.pack || null);
  }

  /** Names the files that are being read. */
  get fileNames(): string {
    const read = this.bundle ? this.inputs : this.inputs.slice(0, 1);
    if (read.length > 3) return plural("QUINTE.core.import.bundle.count", read.length);
    return read.map(({ name }) => name).join(", ");
  }

  /** Makes ready for a ruleset's bundle. */
  expect(ruleset: string): void {
    this.#ruleset = ruleset;
    this.bundle = new BundleSession(this.kinds, this.inputs, ruleset);
  }

  /** Takes files, or pasted text. */
  open(given: readonly Input[] | string): void {
    this.inputs = typeof given !== "string" ? [...given] : given.trim() ? [{ name: "", data: given }] : [];
    const [first] = this.inputs;
    // Every kind stays chosen only if the user chose it.
    const stays = !!this.bundle && this.bundle.ruleset === this.#ruleset;
    this.bundle = stays ? new BundleSession(this.kinds, this.inputs, this.#ruleset) : null;
    this.#unsorted = !stays;
    this.session.open(first?.data ?? "", first?.name);
  }

  #chooseKind(value: string): void {
    const kind = this.kinds.find(({ type }) => type === value);
    if (!kind) {
      this.expect(value.slice(EVERY.length));
      return;
    }
    // Foundry's documents keep their own kinds.
    this.#unsorted = !!this.bundle?.bundle?.files.some(({ typed }) => typed);
    [this.bundle, this.#ruleset] = [null, undefined];
    this.session.choose(kind);
  }

  /** Takes the new value of one of the window's lists. False if it is none of them. */
  choose({ field, column, path = "" }: DOMStringMap, value: string): boolean {
    const { bundle, session } = this;
    if (field === "kind") this.#chooseKind(value);
    else if (field === "holds")
      bundle?.choose(path, value === LEFT_OUT ? null : this.kinds.find(({ type }) => type === value));
    else if (field === "pack" && bundle) this.place = PLACES.find((each) => each === value) ?? "auto";
    else if (field === "pack") this.pack = value;
    else if (field === "encoding") session.decodeAs(findEncoding(value) ?? null);
    else if (field === "sheet") session.selectSheet(value);
    else if (field === "column") session.map(Number(column), value);
    else return false;
    return true;
  }

  /** Reads what a choice has outdated. The task of an earlier call must be cancelled first. */
  async read(task: Task): Promise<void> {
    if (this.#unsorted) {
      const bundled = await isBundle(this.kinds, this.inputs, task);
      await task.pause();
      if (bundled) this.bundle = new BundleSession(this.kinds, this.inputs, this.#ruleset);
      this.#unsorted = false;
    }
    await (this.bundle?.read(task, (done, total) => task.advance(done, total)) ?? this.session.read(task));
    const packs = worldPacks(this.session.kind);
    if (this.pack !== NEW_PACK && !packs.some(({ id }) => id === this.pack)) this.pack = "";
  }

  /** Makes the new compendium, if that was the choice. */
  async makePack(): Promise<void> {
    if (this.pack === NEW_PACK && !this.bundle) {
      this.pack = await newPack(this.session.kind);
      await filePack(this.pack, this.session.kind.ruleset);
    }
  }

  requests(overwrite: Overwrite = () => false): ImportRequest[] {
    if (this.bundle) return this.bundle.bundle ? requestsOf(this.bundle.bundle, overwrite, this.place) : [];
    const { kind, reading } = this.session;
    return reading ? [{ kind, reading, destination: this.destination, overwrite }] : [];
  }
}
