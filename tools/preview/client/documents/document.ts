import { asData, asRecords, asText, deepClone, isId, isList, randomID, type Data } from "../../shared/data.ts";
import { EMBEDDED, LEVELS } from "../../shared/protocol.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { sheetOf } from "../apps/sheet-config.ts";
import { configOf } from "../core/config.ts";
import { host, world } from "../core/host.ts";
import { guarded, strictInstances, unsupported } from "../core/strict.ts";
import { DELETE, expandObject, fromWire, getProperty } from "../core/utils.ts";
import type { DataField, SchemaField } from "../data/fields.ts";
import { CLEAN, schemaOf, type ModelEvents } from "../data/model.ts";
import { cleanSource, commit, modelOf, planUpdate, typesOf } from "../data/source.ts";
import { createDialog } from "../ui/create-dialog.ts";
import { DocumentCollection } from "./collection.ts";
import type { User } from "./user.ts";
import { createDocuments, deleteDocuments, updateDocuments, type WriteOptions } from "./writes.ts";

export interface DocumentContext {
  parent?: Document | null;
  pack?: string | null;
  /** The data comes from the server, and may hold keys that the schema no longer has. */
  stored?: boolean;
}

function checkScope(scope: string): void {
  if (![host.manifest.id, "core", "world"].includes(scope)) throw new Error(`Flag scope "${scope}" is not valid`);
}

/** As in Foundry, the constructor prepares the data, before a subclass's own fields exist. */
export class Document {
  static documentName = "";

  declare _id: string | null;
  declare name: string;
  declare type: string;
  declare img: string;
  declare sort: number;
  declare system: ModelEvents;
  declare flags: Data;
  declare ownership: Record<string, number | undefined>;
  _source: Data = {};
  readonly parent: Document | null;
  readonly pack: string | null;
  readonly apps: Record<string, ApplicationV2> = {};
  readonly #children = new Map<string, DocumentCollection>();

  constructor(data: Data = {}, { parent = null, pack = null, stored = false }: DocumentContext = {}) {
    this.parent = parent;
    this.pack = parent?.pack ?? pack;
    this.load(stored ? data : expandObject(data), !stored);
  }

  static defineSchema(): Record<string, DataField> {
    return {};
  }

  /** Converts data in an older version's shape: stored data, new data and updates alike. */
  static migrateData(source: Data): Data {
    return source;
  }

  static get schema(): SchemaField {
    return schemaOf(this);
  }

  static get implementation(): typeof Document {
    return configOf(this.documentName).documentClass;
  }

  static get TYPES(): string[] {
    return [...new Set(["base", ...typesOf(this.documentName)])];
  }

  static async create(data: Data | Data[], options: WriteOptions = {}): Promise<Document | undefined> {
    if (isList(data)) unsupported("create() with an array");
    return (await this.implementation.createDocuments([data], options))[0];
  }

  static createDocuments(data: (Data | Document)[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return createDocuments(this.implementation, data, options);
  }

  static updateDocuments(updates: Data[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return updateDocuments(this.implementation, updates, options);
  }

  static deleteDocuments(ids: string[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return deleteDocuments(this.implementation, ids, options);
  }

  static createDialog(
    data: Data = {},
    options: WriteOptions = {},
    dialog: { types?: string[] } = {},
  ): Promise<Document | null> {
    return createDialog(this.implementation, data, options, dialog.types);
  }

  get kind(): typeof Document {
    return this.constructor as typeof Document;
  }

  get documentName(): string {
    return this.kind.documentName;
  }

  get schema(): SchemaField {
    return this.kind.schema;
  }

  get id(): string | null {
    return this._id;
  }

  /** The UUID in pieces, without the pack. */
  get path(): string[] {
    return [...(this.parent?.path ?? []), this.documentName, String(this.id)];
  }

  get uuid(): string {
    return [...(this.pack ? ["Compendium", this.pack] : []), ...this.path].join(".");
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get sheet(): ApplicationV2 | null {
    return sheetOf(this);
  }

  get isOwner(): boolean {
    return this.testUserPermission(world().user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(world().user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(world().user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return world().users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  getUserLevel(user: User): number {
    if (this.pack) return world().packs.get(this.pack)?.getUserLevel(user) ?? LEVELS.NONE;
    if (this.parent && this.documentName !== "Actor") return this.parent.getUserLevel(user);
    return ("ownership" in this._source ? (this.ownership[user.id ?? ""] ?? this.ownership.default) : 0) ?? LEVELS.NONE;
  }

  testUserPermission(user: User, permission: keyof typeof LEVELS | number, { exact = false } = {}): boolean {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "number" ? permission : LEVELS[permission];
    return exact ? level === wanted : level >= wanted;
  }

  getEmbeddedCollection(name: string): DocumentCollection {
    const found = [...this.#children].find(([field, { documentName }]) => name === field || name === documentName);
    return found?.[1] ?? unsupported(`${name} within ${this.documentName}`);
  }

  /** Lets a subclass rewrite the data that a document is built from. */
  protected _initializeSource(...[data]: [data: Data, options: { pack: string | null }]): Data {
    return data;
  }

  /** Replaces the source, children included, and prepares the result. */
  load(given: Data, written = false): void {
    const data = this._initializeSource(given, { pack: this.pack });
    const source = cleanSource(this.kind, data, written);
    if ("system" in source) source.system = commit(this._source.system, source.system);
    this._source = source;
    for (const [name, field] of Object.entries(EMBEDDED[this.documentName] ?? {})) {
      const children = this.#children.get(field) ?? new DocumentCollection(name);
      this.#children.set(field, children);
      Reflect.set(this, field, children);
      const entries = asRecords(data[field]).map((each) => (isId(each._id) ? each : { ...each, _id: randomID() }));
      const ids = new Set(entries.map(({ _id }) => _id));
      for (const id of children.keys()) if (!ids.has(id)) children.delete(id);
      for (const entry of entries) children.admit(entry, { parent: this });
    }
    this.reset();
  }

  /** Throws away prepared data and works it out again. An actor's items wait for their actor. */
  reset(): void {
    for (const [field, children] of this.#children) this._source[field] = children.map((child) => child._source);
    this._initialize();
    if (this.parent?.documentName !== "Actor" && this.parent?.documentName !== "Item") {
      guarded(this.prepareData.bind(this));
    }
  }

  protected _initialize(): void {
    const model = modelOf(this.documentName, this._source.type);
    for (const key of Object.keys(this.schema.fields)) {
      const value = this._source[key];
      // A getter of the same name stands in for the stored value, as `author` does for an id.
      if (key === "system" && model)
        this.system = new model(asData(value), { parent: this, [CLEAN]: true }) as ModelEvents;
      else Reflect.set(this, key, deepClone(value));
    }
  }

  get #model(): ModelEvents {
    return "system" in this._source ? this.system : {};
  }

  prepareData(): void {
    this.#model.prepareBaseData?.();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.#model.prepareDerivedData?.();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {
    // For subclasses.
  }

  prepareEmbeddedDocuments(): void {
    if (this.documentName !== "Actor" && this.documentName !== "Item") return;
    for (const children of this.#children.values()) {
      for (const child of children) {
        child._initialize();
        guarded(child.prepareData.bind(child));
      }
    }
  }

  prepareDerivedData(): void {
    // For subclasses.
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : unsupported("toObject(false) on a document");
  }

  toJSON(): Data {
    return this.toObject();
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  updateSource(changes: Data = {}, options: Data = {}): Data {
    const own = expandObject(changes);
    const children: Data = {};
    for (const [field, collection] of this.#children) {
      children[field] = [...collection.map((child) => child._source), ...asRecords(own[field])];
      Reflect.deleteProperty(own, field);
    }
    const plan = planUpdate(this.kind, this._source, own, options);
    this.load({ ...plan.after, ...children });
    return fromWire(plan.changes);
  }

  async update(changes: Data = {}, options: WriteOptions = {}): Promise<Document | undefined> {
    return (await this.kind.updateDocuments([{ ...changes, _id: this.id }], this.#here(options)))[0];
  }

  /** Replaces this document's data with that of an exported one. It keeps its id, its folder and its owners. */
  async importFromJSON(json: string): Promise<this> {
    const { name, img, system, flags, items, effects } = new this.kind(asData(JSON.parse(json)), {
      stored: true,
    }).toObject();
    await this.update(
      { name, img, system, flags, effects, ...(isList(items) && { items }) },
      { diff: false, recursive: false },
    );
    return this;
  }

  async delete(options: WriteOptions = {}): Promise<Document | undefined> {
    return (await this.kind.deleteDocuments([asText(this.id)], this.#here(options)))[0];
  }

  createEmbeddedDocuments(name: string, data: (Data | Document)[], options: WriteOptions = {}): Promise<Document[]> {
    return configOf(name).documentClass.createDocuments(data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(name: string, updates: Data[], options: WriteOptions = {}): Promise<Document[]> {
    return configOf(name).documentClass.updateDocuments(updates, { ...options, parent: this });
  }

  deleteEmbeddedDocuments(name: string, ids: string[], options: WriteOptions = {}): Promise<Document[]> {
    return configOf(name).documentClass.deleteDocuments(ids, { ...options, parent: this });
  }

  getFlag(scope: string, key: string): unknown {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }

  setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    checkScope(scope);
    const path = `flags.${scope}.${key}`;
    return this.update(host.generation === 14 ? { [path]: DELETE } : { [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  render(force = false, options: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...options, force });
  }

  async _preCreate(data: Data, options: Data, user: Document): Promise<unknown> {
    return this.#model._preCreate?.(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: Document): Promise<unknown> {
    return this.#model._preUpdate?.(changes, options, user);
  }

  async _preDelete(options: Data, user: Document): Promise<unknown> {
    return this.#model._preDelete?.(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    this.#model._onCreate?.(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    this.#model._onUpdate?.(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    this.#model._onDelete?.(options, userId);
  }

  #here(options: WriteOptions): WriteOptions {
    return { ...options, parent: this.parent, pack: this.pack };
  }
}

strictInstances("Document", Document.prototype);
