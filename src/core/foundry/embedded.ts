// Turns embedded documents to and from their records.
import { effectRecord } from "../rules/effect-data.ts";
import type { EffectRecord } from "../rules/effect.ts";
import type { ItemRecord, TokenRecord } from "../rules/embedded.ts";
import { getAt, type Data } from "../rules/paths.ts";
import { tokenData, tokenRecord, tokensToCreate } from "./placing.ts";
import { effectData } from "./version.ts";

/** Reads an item's data. The record shares its `system` and `flags`, so copy it before you keep it. */
export function itemRecord(stored: object): ItemRecord {
  const { _id, name, type, img, system, flags, effects, sort } = stored as Partial<Omit<ItemRecord, "effects">> & {
    _id?: string;
    effects?: object[];
  };
  const source = getAt(stored, "_stats.compendiumSource");
  return {
    id: _id ?? "",
    name: name ?? "",
    type: type ?? "",
    img: img ?? "",
    system: system ?? {},
    flags: flags ?? {},
    effects: (effects ?? []).map((effect) => effectRecord(effect, "Item")),
    sort: sort ?? 0,
    source: typeof source === "string" ? source : "",
  };
}

/** Gives the data that creates an item from its record. */
export function itemData({ id, img, effects, source, ...plain }: ItemRecord): Data {
  return {
    ...structuredClone(plain),
    _id: id,
    ...(img && { img }),
    effects: effects.map((effect) => effectData(effect)),
    ...(source && { _stats: { compendiumSource: source } }),
  };
}

/** Stands for a document that embeds others. */
export type Holder = Actor.Implementation | Item.Implementation | Scene.Implementation;

/** Stands for the record of an item, an effect or a token. */
export interface EmbeddedRecord {
  id: string;
}

/** Says how one kind of embedded document is read and written. */
export interface EmbeddedKind {
  documentName: "Item" | "ActiveEffect" | "Token";
  record(stored: object, holder: Holder): EmbeddedRecord;
  data(record: object): Data;
  /** Gives the data that creates documents, where their records are not complete. Such records cannot be checked. */
  complete?(holder: Holder, records: object[]): Promise<Data[]>;
}

const KINDS: Record<string, EmbeddedKind> = {
  items: { documentName: "Item", record: itemRecord, data: (record) => itemData(record as ItemRecord) },
  effects: {
    documentName: "ActiveEffect",
    record: (stored, holder) => effectRecord(stored, holder instanceof Item ? "Item" : "Actor"),
    data: (record) => effectData(record as EffectRecord),
  },
  tokens: {
    documentName: "Token",
    record: tokenRecord,
    data: (record) => tokenData(record as TokenRecord),
    complete: (scene, records) => tokensToCreate(scene as Scene.Implementation, records as TokenRecord[]),
  },
};

/** Gives the kind of the documents in a list, such as `items` or `items#ID.effects`. */
export function kindOf(list: string): EmbeddedKind {
  const kind = KINDS[list.split(".").at(-1) ?? ""];
  if (!kind) throw new Error(`No documents at ${list}`);
  return kind;
}
