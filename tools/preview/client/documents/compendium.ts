import { asData, asText, deepClone, isList, type Data } from "../../shared/data.ts";
import { LEVELS, PACK_CONFIGURATION, ROLES, type PackMetadata } from "../../shared/protocol.ts";
import { configOf } from "../core/config.ts";
import { request } from "../core/connection.ts";
import { host, world } from "../core/host.ts";
import { i18n } from "../core/i18n.ts";
import { onlyOptions, strictInstances, unsupported } from "../core/strict.ts";
import { getProperty, setProperty } from "../core/utils.ts";
import { openPack } from "../ui/pack-window.ts";
import { Collection, DocumentCollection } from "./collection.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";

export class CompendiumCollection {
  readonly metadata: PackMetadata;
  readonly index = new Collection<Data>();
  readonly documents: DocumentCollection;
  readonly folders = new DocumentCollection("Folder");
  readonly #indexed = new Set(["_id", "name", "img", "type", "sort", "folder"]);

  constructor(metadata: PackMetadata) {
    this.metadata = deepClone(metadata);
    // Only v14 translates the label of a pack.
    if (host.generation === 14) this.metadata.label = i18n.localize(metadata.label);
    this.documents = new DocumentCollection(metadata.type);
    for (const data of host.store.packs.get(metadata.id)?.folders.values() ?? [])
      this.folders.admit(data, { pack: metadata.id });
    this.reindex();
  }

  static async createCompendium(given: {
    label: string;
    type: string;
    name?: string;
  }): Promise<CompendiumCollection | undefined> {
    const { label, type } = given;
    const name = given.name ?? label.toLowerCase().replace(/[^a-z0-9]+/g, "-");
    if (!["Actor", "Item", "Scene"].includes(type)) unsupported(`A pack of ${type}`);
    const id = `world.${name}`;
    const ownership = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
    await request({
      kind: "pack",
      metadata: { id, name, label, type, packageType: "world", packageName: "preview", flags: {}, ownership },
    });
    return world().packs.get(id);
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return this.metadata.label;
  }

  get documentName(): string {
    return this.metadata.type;
  }

  get documentClass(): typeof Document {
    return configOf(this.documentName).documentClass;
  }

  get invalidDocumentIds(): Set<string> {
    return this.documents.invalidDocumentIds;
  }

  get #config(): Data {
    return asData(asData(host.store.settings.get(PACK_CONFIGURATION))[this.collection]);
  }

  get folder(): Document | null {
    return world().folders.get(asText(this.#config.folder)) ?? null;
  }

  get locked(): boolean {
    const { locked } = this.#config;
    return typeof locked === "boolean" ? locked : this.metadata.packageType === "system";
  }

  get visible(): boolean {
    return this.getUserLevel(world().user) >= LEVELS.OBSERVER;
  }

  getUserLevel(user: User): number {
    const granted = Object.entries(asData(this.#config.ownership ?? this.metadata.ownership)).filter(
      ([role]) => user.role >= Number(getProperty(ROLES, role)),
    );
    return Math.max(LEVELS.NONE, ...granted.map(([, level]) => Number(getProperty(LEVELS, asText(level)))));
  }

  async configure(options: Data): Promise<void> {
    onlyOptions("a pack's configuration", options, ["locked", "ownership", "folder"]);
    const value = {
      ...asData(host.store.settings.get(PACK_CONFIGURATION)),
      [this.collection]: { ...this.#config, ...options },
    };
    await request({ kind: "setting", key: PACK_CONFIGURATION, value });
  }

  async setFolder(id: string): Promise<void> {
    if (world().folders.get(id)?._source.type !== "Compendium") throw new Error(`${id} is no folder of compendia`);
    await this.configure({ folder: id });
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    await request(null);
    for (const field of fields) this.#indexed.add(field);
    this.reindex();
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    if (!this.documents.has(id)) await request(null);
    return this.cached(id) ?? null;
  }

  async getDocuments(query: Data = {}): Promise<Document[]> {
    onlyOptions("getDocuments", query, ["type", "_id__in"]);
    await request(null);
    const wanted = [...this.#stored.values()].filter(({ type }) => query.type === undefined || type === query.type);
    const ids = isList(query._id__in) ? new Set(query._id__in) : null;
    return wanted.filter(({ _id }) => ids?.has(_id) ?? true).flatMap(({ _id }) => this.cached(asText(_id)) ?? []);
  }

  initializeTree(): void {
    // Foundry sorts its list here. The table sorts as it draws.
  }

  render(): void {
    openPack(this);
  }

  cached(id: string): Document | undefined {
    const data = this.#stored.get(id);
    return this.documents.get(id) ?? (data && this.documents.admit(data, { pack: this.collection }));
  }

  /** The index shows stored data as it is: no default is filled in. */
  reindex(): void {
    for (const id of this.index.keys()) if (!this.#stored.has(id)) this.index.delete(id);
    for (const [id, data] of this.#stored) {
      const entry: Data = { uuid: `Compendium.${this.collection}.${this.documentName}.${id}` };
      for (const field of this.#indexed) {
        const value = getProperty(data, field);
        if (value !== undefined) setProperty(entry, field, deepClone(value));
      }
      this.index.set(id, entry);
    }
  }

  get #stored(): Map<string, Data> {
    return host.store.packs.get(this.collection)?.documents ?? new Map<string, Data>();
  }
}

strictInstances("CompendiumCollection", CompendiumCollection.prototype);
