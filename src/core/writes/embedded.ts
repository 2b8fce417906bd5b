// Writes embedded documents so that they match a state. Each write is harmless to repeat.
import { kindOf, type EmbeddedKind, type EmbeddedRecord, type Holder } from "../foundry/embedded.ts";
import { embeddedAt } from "../rules/embedded.ts";
import { differences, getAt, isData, type Data } from "../rules/paths.ts";

/** Holds the calls that every holder has. Foundry's types give each holder its own, which cannot be called as one. */
interface Embedding {
  getEmbeddedCollection(name: string): { get(id: string): { _source: object } | undefined };
  createEmbeddedDocuments(name: string, data: Data[], options: object): Promise<unknown[]>;
  updateEmbeddedDocuments(name: string, data: Data[], options: object): Promise<unknown[]>;
  deleteEmbeddedDocuments(name: string, ids: string[], options: object): Promise<unknown[]>;
}

function embedding(holder: object): Embedding {
  return holder as Embedding;
}

function holderOf(root: Holder, list: string): Holder | undefined {
  const item = embeddedAt(list);
  if (!item) return root;
  return root instanceof Actor ? root.items.get(item.id) : undefined;
}

/** Gives a record as Foundry would store it. It throws if Foundry would not. */
function cleaned(holder: Holder, kind: EmbeddedKind, record: object): EmbeddedRecord {
  if (kind.complete) return record as EmbeddedRecord;
  const Class: object = CONFIG[kind.documentName].documentClass;
  const Built = Class as new (data: Data, context: object) => { _source: object };
  return kind.record(new Built(kind.data(record), { parent: holder })._source, holder);
}

/** Lists the ids of the documents that `paths` lead into, by list. An item comes before its effects. */
function idsByList(paths: readonly string[]): [list: string, ids: string[]][] {
  const found = paths.flatMap((path) => embeddedAt(path) ?? []);
  const lists = [...new Set(found.map(({ list }) => list))].sort((a, b) => a.length - b.length);
  return lists.map((list) => [list, [...new Set(found.filter((each) => each.list === list).map(({ id }) => id))]]);
}

/** Throws if Foundry would refuse one of the documents of `state` that `paths` lead into. */
export function checkEmbedded(root: Holder, state: Data, paths: readonly string[]): void {
  for (const [list, ids] of idsByList(paths)) {
    for (const id of ids) {
      const record = getAt(state, `${list}#${id}`);
      if (isData(record)) cleaned(holderOf(root, list) ?? root, kindOf(list), record);
    }
  }
}

async function writeList(
  find: () => Holder | undefined,
  list: string,
  wanted: Map<string, unknown>,
  options: object,
): Promise<boolean> {
  const kind = kindOf(list);
  const { documentName } = kind;
  const holder = find();
  if (!holder) return true;
  const current = (): Embedding => embedding(find() ?? holder);
  const stored = (id: string): object | undefined => current().getEmbeddedCollection(documentName).get(id)?._source;
  const kept = [...wanted].flatMap(([id, record]) => (isData(record) ? [{ id, record }] : []));
  // An item's effects and a token's actor are documents of their own, and are written apart.
  const fields = (record: object): Data => ({ ...kind.data(record), effects: null, delta: null });

  const updates = kept.flatMap(({ id, record }) => {
    const source = stored(id);
    const changes = source
      ? differences(fields(kind.record(source, holder)), fields(cleaned(holder, kind, record)))
      : {};
    return Object.keys(changes).length > 0 ? [{ ...changes, _id: id }] : [];
  });
  const updated =
    updates.length > 0 ? await current().updateEmbeddedDocuments(documentName, updates, { ...options }) : [];

  const missing = kept.filter(({ id }) => !stored(id)).map(({ record }) => record);
  const created = kind.complete ? await kind.complete(holder, missing) : missing.map((record) => kind.data(record));
  if (created.length > 0) await current().createEmbeddedDocuments(documentName, created, { ...options, keepId: true });

  const deleted = [...wanted].filter(([id, record]) => !isData(record) && stored(id)).map(([id]) => id);
  if (deleted.length > 0) await current().deleteEmbeddedDocuments(documentName, deleted, { ...options });

  return updated.length === updates.length && [...wanted].every(([id, record]) => isData(record) === !!stored(id));
}

/**
 * Creates, changes and deletes the documents that `paths` lead into, to match `state`. False if Foundry left some of it
 * unwritten, as it does when a module cancels a write.
 */
export async function writeEmbedded(
  root: () => Holder,
  state: Data,
  paths: readonly string[],
  options: object = {},
): Promise<boolean> {
  // Foundry changes stored data in place, so what is wanted is copied before the first write.
  const lists = idsByList(paths).map(([list, ids]) => ({
    list,
    wanted: new Map(ids.map((id) => [id, structuredClone(getAt(state, `${list}#${id}`))])),
  }));
  let complete = true;
  for (const { list, wanted } of lists) {
    complete = (await writeList(() => holderOf(root(), list), list, wanted, options)) && complete;
  }
  return complete;
}
