// Makes the links between imported documents follow them to where they are stored.
import { isData, isList, type Data } from "../../rules/paths.ts";
import type { Entry } from "../importer.ts";

/** Holds each new UUID, by the one that the entries use, such as `Actor.<id>`. */
export type Moves = ReadonlyMap<string, string>;

const UUID = /(?<![\w.])(Actor|Item)\.[a-zA-Z0-9]{16}(?!\w)/g;

function followed(value: unknown, moves: Moves): unknown {
  if (isList(value)) return value.map((each) => followed(each, moves));
  if (isData(value))
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, followed(each, moves)]));
  if (typeof value !== "string") return value;
  // A field may also hold an actor's bare id.
  const bare = value.length === 16 ? moves.get(`Actor.${value}`) : undefined;
  return bare?.slice(-16) ?? value.replace(UUID, (uuid) => moves.get(uuid) ?? uuid);
}

/** Gives an entry whose texts and fields, and those of its items, name the new UUIDs. */
export function withLinks(entry: Entry, moves: Moves): Entry {
  const items = entry.items?.map((item) => withLinks(item, moves));
  return { ...entry, system: followed(entry.system, moves) as Data, ...(items && { items }) };
}
