import { effectData } from "../../foundry/version.ts";
import type { Existing } from "../../import/changes.ts";
import { EFFECTS, effectsFrom, storedEffects, withEffectDocuments, withListedEffects } from "../../import/effects.ts";
import type { DocumentName } from "../../import/importer.ts";
import type { Kind } from "../../import/kind.ts";
import { AT_ONCE, mapInSteps } from "../../import/steps.ts";
import type { EffectRecord } from "../../rules/effect.ts";
import type { Data } from "../../rules/paths.ts";

/** What actors and items share, without the types that tell them apart. */
interface StoredDocument {
  id: string;
  type: string;
  _source: Existing;
  items?: { get(id: string): StoredDocument | undefined };
  toObject(): Existing;
}

interface WriteOptions {
  pack?: string;
  parent?: StoredDocument;
  keepId?: boolean;
  render?: boolean;
  quinteBatch?: boolean;
}

interface DocumentClass {
  createDocuments(data: Data[], options: WriteOptions): Promise<StoredDocument[]>;
  updateDocuments(data: Data[], options: WriteOptions): Promise<StoredDocument[]>;
  deleteDocuments(ids: string[], options: WriteOptions): Promise<StoredDocument[]>;
}

/** Lists the documents to create, update and delete. */
export interface Writes {
  create?: Data[];
  update?: Data[];
  remove?: string[];
}

function classOf(document: DocumentName | "ActiveEffect"): DocumentClass {
  const implementation: unknown = { Actor, Item, ActiveEffect }[document].implementation;
  return implementation as DocumentClass;
}

/** Gives a document's data as the importer compares it. */
function asListed(document: DocumentName, data: Existing): Existing {
  return document === "Item" ? withListedEffects(data) : { ...data, items: data.items?.map(withListedEffects) };
}

/** Makes an item's effects those of `list`. */
async function writeEffects(parent: StoredDocument, list: unknown, pack: string | undefined): Promise<void> {
  const held = storedEffects(parent._source);
  const wanted = effectsFrom(list, held);
  const isHeld = (effect: EffectRecord): boolean => held.some(({ id }) => id === effect.id);
  const changes = {
    create: wanted.filter((each) => !isHeld(each)).map(effectData),
    update: wanted.filter(isHeld).map(effectData),
    remove: held.flatMap(({ id }) => (wanted.some((each) => each.id === id) ? [] : id)),
  };
  await write("ActiveEffect", changes, { parent, ...(pack && { pack }) });
}

/** Writes actors or items, with the effects that they list. `find` gives a document that is being updated. */
async function writeListed(
  document: DocumentName,
  { create = [], update = [], remove }: Writes,
  where: WriteOptions,
  find: (id: string) => Promise<StoredDocument | undefined> | StoredDocument | undefined,
): Promise<void> {
  const own: Data[] = [];
  for (const { [`system.${EFFECTS}`]: list, ...rest } of update) {
    const parent = list === undefined ? undefined : await find(String(rest._id));
    if (parent) await writeEffects(parent, list, where.pack);
    own.push(rest);
  }
  const made = create.map((each) => withEffectDocuments(each, effectData));
  await write(document, { create: made, update: own, remove }, where);
}

/**
 * Creates, updates and deletes documents. Foundry skips one that is invalid or that a module refuses, and does not say
 * which.
 */
async function write(document: DocumentName | "ActiveEffect", changes: Writes, where: WriteOptions): Promise<void> {
  const { create = [], update = [], remove = [] } = changes;
  const writes = classOf(document);
  // The sidebar is drawn whole, so drawing it after each batch would take quadratic time. `followBatches` draws it once.
  const quietly = where.pack || where.parent ? where : { render: false, quinteBatch: true };
  if (create.length > 0) await writes.createDocuments(create, { ...quietly, keepId: true });
  if (update.length > 0) await writes.updateDocuments(update, { ...where });
  if (remove.length > 0) await writes.deleteDocuments(remove, { ...quietly });
}

/** Lists the world's own compendia that can hold a kind. */
export function worldPacks({ document }: Pick<Kind, "document">): { id: string; title: string; locked: boolean }[] {
  return game.packs
    .filter(({ documentName, metadata }) => documentName === document && metadata.packageType === "world")
    .map(({ collection, title, locked }) => ({ id: collection, title, locked }));
}

/** Gives the name of a kind's own world compendium. */
export function packName({ type }: Pick<Kind, "type">): string {
  return type.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** Makes a world compendium named after a kind, and gives its id. */
export async function newPack({ document, label, type }: Kind): Promise<string> {
  const numbered = (name: string, count: number, join: string): string => (count > 1 ? `${name}${join}${count}` : name);
  const slug = packName({ type });
  let count = 1;
  while (game.packs.has(`world.${numbered(slug, count, "-")}`)) count++;
  const metadata = { type: document, name: numbered(slug, count, "-"), label: numbered(label, count, " ") };
  await foundry.documents.collections.CompendiumCollection.createCompendium(metadata);
  return `world.${metadata.name}`;
}

/** Reads and writes actors or items, in the world or in a compendium. */
export class Destination {
  readonly document: DocumentName;
  readonly pack: string | null;

  constructor(document: DocumentName, pack: string | null = null) {
    this.document = document;
    this.pack = pack;
  }

  async #documents(query: { type: string } | { _id__in: readonly string[] }): Promise<StoredDocument[]> {
    const world = this.document === "Actor" ? game.actors : game.items;
    const inWorld = (): unknown[] =>
      "type" in query
        ? world.contents.filter(({ type }) => type === query.type)
        : query._id__in.flatMap((id): unknown => world.get(id) ?? []);
    const asked: object = query;
    const found: unknown[] = this.pack ? ((await game.packs.get(this.pack)?.getDocuments(asked)) ?? []) : inWorld();
    return found as StoredDocument[];
  }

  /** Gives the stored data of every entry of a type. It is not copied, so it must not be changed. */
  async all(type: string, pacer = AT_ONCE): Promise<Existing[]> {
    return pacer.run(mapInSteps(await this.#documents({ type }), ({ _source }) => asListed(this.document, _source)));
  }

  /** Gives copies of the stored data of those among `ids` that are there, by id. */
  async read(ids: readonly string[]): Promise<Map<string, Existing>> {
    return new Map(
      (await this.#documents({ _id__in: ids })).map((each) => [each.id, asListed(this.document, each.toObject())]),
    );
  }

  /** Gives each entry's id and the flag at `path`, without loading a compendium's documents. */
  async flagged(path: string): Promise<{ _id: string | null }[]> {
    const world = this.document === "Actor" ? game.actors : game.items;
    if (!this.pack) return world.contents.map(({ _source }) => _source);
    const options: object = { fields: [path] };
    return (await game.packs.get(this.pack)?.getIndex(options))?.contents ?? [];
  }

  /** Tells whether a document of any type has this id here. */
  has(id: string): boolean {
    const world = this.document === "Actor" ? game.actors : game.items;
    return this.pack ? !!game.packs.get(this.pack)?.index.has(id) : world.has(id);
  }

  /** Gives the UUID of the document with this id. */
  uuidOf(id: string): string {
    return `${this.pack ? `Compendium.${this.pack}.` : ""}${this.document}.${id}`;
  }

  /** Creates, updates and deletes entries. */
  write(changes: Writes): Promise<void> {
    const find = async (id: string): Promise<StoredDocument | undefined> =>
      (await this.#documents({ _id__in: [id] }))[0];
    return writeListed(this.document, changes, this.pack ? { pack: this.pack } : {}, find);
  }

  /** Creates, updates and deletes the items of one actor. */
  async writeItems(id: string, changes: Writes): Promise<void> {
    if (Object.values(changes).every((list: unknown[]) => list.length === 0)) return;
    const [parent] = await this.#documents({ _id__in: [id] });
    if (parent)
      await writeListed("Item", changes, { parent, ...(this.pack && { pack: this.pack }) }, (item) =>
        parent.items?.get(item),
      );
  }

  /** Gives the ids of the actors that have a token on a scene. Deleting one would leave its tokens with no sheet. */
  placed(): Set<string | null> {
    const scenes = this.pack || this.document === "Item" ? [] : game.scenes.contents;
    return new Set(scenes.flatMap(({ tokens }) => tokens.map(({ actorId }) => actorId)));
  }
}
