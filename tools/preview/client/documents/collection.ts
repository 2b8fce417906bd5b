import { asData, asText, deepClone, type Data } from "../../shared/data.ts";
import { configOf } from "../core/config.ts";
import { host } from "../core/host.ts";
import { onlyOptions, strictInstances } from "../core/strict.ts";
import { mergeObject } from "../core/utils.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { Document } from "./document.ts";

/** A map that iterates over its values. */
export class Collection<T> {
  readonly #entries = new Map<string, T>();

  [Symbol.iterator](): IterableIterator<T> {
    return this.values();
  }

  get size(): number {
    return this.#entries.size;
  }

  get contents(): T[] {
    return [...this.values()];
  }

  get(id: string | null | undefined, { strict = false } = {}): T | undefined {
    const found = this.#entries.get(id ?? "");
    if (strict && found === undefined) throw new Error(`The key ${String(id)} does not exist in the collection.`);
    return found;
  }

  getName(name: string): T | undefined {
    return this.find((entry) => Reflect.get(entry as object, "name") === name);
  }

  has(id: string): boolean {
    return this.#entries.has(id);
  }

  set(id: string, entry: T): void {
    this.#entries.set(id, entry);
  }

  delete(id: string): boolean {
    return this.#entries.delete(id);
  }

  keys(): IterableIterator<string> {
    return this.#entries.keys();
  }

  values(): IterableIterator<T> {
    return this.#entries.values();
  }

  entries(): IterableIterator<[string, T]> {
    return this.#entries.entries();
  }

  find(test: (entry: T) => unknown): T | undefined {
    for (const entry of this) if (test(entry)) return entry;
    return undefined;
  }

  filter(test: (entry: T) => unknown): T[] {
    return this.contents.filter(test);
  }

  map<U>(transform: (entry: T, index: number) => U): U[] {
    return this.contents.map(transform);
  }

  some(test: (entry: T) => unknown): boolean {
    return this.find(test) !== undefined;
  }

  reduce<U>(step: (sum: U, entry: T) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }

  forEach(visit: (entry: T) => void): void {
    for (const entry of this) visit(entry);
  }
}

strictInstances("Collection", Collection.prototype);

export class DocumentCollection<T extends Document = Document> extends Collection<T> {
  readonly invalidDocumentIds = new Set<string>();
  readonly documentName: string;

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  /** Builds or refreshes a document from stored data. One that fails validation vanishes, as in Foundry. */
  admit(data: Data, context: { parent?: Document | null; pack?: string | null } = {}): T | undefined {
    const id = asText(data._id);
    try {
      const known = this.get(id);
      known?.load(data);
      const document =
        known ?? (new (configOf(this.documentName).documentClass)(data, { ...context, stored: true }) as T);
      this.set(id, document);
      this.invalidDocumentIds.delete(id);
      return document;
    } catch (error) {
      this.delete(id);
      this.invalidDocumentIds.add(id);
      console.error(`Failed to initialize ${this.documentName} [${id}]:`, error);
      return undefined;
    }
  }
}

export class WorldCollection<T extends Document = Document> extends DocumentCollection<T> {
  constructor(documentName: string) {
    super(documentName);
    for (const data of host.store.all(documentName)) this.admit(data);
  }

  fromCompendium(document: Document | Data, options: Data = {}): Data {
    onlyOptions("fromCompendium", options, ["keepId", "clearFolder", "clearSort", "clearOwnership"]);
    const isDocument = (value: object): value is Document => "_source" in value;
    const data = isDocument(document) ? document.toObject() : deepClone(document);
    if (isDocument(document) && document.pack)
      data._stats = { ...asData(data._stats), compendiumSource: document.uuid };
    if (!options.keepId) delete data._id;
    if (options.clearSort !== false) delete data.sort;
    if (options.clearOwnership !== false) delete data.ownership;
    if (options.clearFolder) delete data.folder;
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: Data = {},
  ): Promise<Document | undefined> {
    const original = await pack.getDocument(id);
    if (!original) throw new Error(`The pack ${pack.collection} has no entry ${id}.`);
    const data = mergeObject(this.fromCompendium(original, options), changes);
    return configOf(this.documentName).documentClass.create(data, options);
  }
}
