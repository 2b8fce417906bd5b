import path from "node:path";
import { BuildError, expectData, readYaml, type Data } from "./data.ts";
import { listFiles, listFolders } from "./files.ts";

/** One folder packs/<ruleset>/<pack>/, as its _pack.yml describes it. */
export interface Pack {
  ruleset: string;
  folder: string;
  name: string;
  type: "Actor" | "Item";
  /** A string, or `{ en, fr }`. */
  label: unknown;
  ownership?: Data;
  /** The path of its _pack.yml. */
  file: string;
}

/** A document as it was written, with its place for error messages. */
export interface Entry {
  slug: string;
  source: Data;
  where: string;
}

const HEADER = "_pack.yml";
const SLUG = /^[a-zA-Z0-9]+([-_][a-zA-Z0-9]+)*$/;

export function readPacks(root: string): Pack[] {
  return listFolders(path.join(root, "packs")).flatMap((ruleset) =>
    listFolders(path.join(root, "packs", ruleset)).map((folder) => readPack(root, ruleset, folder)),
  );
}

/** A pack's entries, by slug. */
export function readEntries(root: string, pack: Pack): Map<string, Entry> {
  const dir = path.posix.dirname(pack.file);
  const entries = new Map<string, Entry>();
  for (const name of listFiles(path.join(root, dir))) {
    if (name === HEADER) continue;
    const file = `${dir}/${name}`;
    if (!name.endsWith(".yml")) throw new BuildError(file, "a pack's folder holds only .yml files.");
    for (const value of [readYaml(root, file)].flat()) addEntry(entries, expectData(value, file), file);
  }
  return entries;
}

/** Adds `source` under its slug, which must be well formed and new. */
export function addEntry(entries: Map<string, Entry>, source: Data, place: string): void {
  const { slug } = source;
  if (typeof slug !== "string" || !SLUG.test(slug)) {
    throw new BuildError(place, `entry ${entries.size + 1} needs a "slug" of letters, digits and hyphens.`);
  }
  const other = entries.get(slug);
  if (other) throw new BuildError(place, `duplicate slug "${slug}", first used at ${other.where}.`);
  entries.set(slug, { slug, source, where: `${place} > ${slug}` });
}

function readPack(root: string, ruleset: string, folder: string): Pack {
  const file = `packs/${ruleset}/${folder}/${HEADER}`;
  const name = `${ruleset}-${folder}`;
  if (!SLUG.test(name)) throw new BuildError(file, "name the pack's folders with letters, digits and hyphens.");
  const { label, type, ownership } = expectData(readYaml(root, file), file, ["label", "type", "ownership"]);
  if (type !== "Actor" && type !== "Item") throw new BuildError(file, '"type" must be Actor or Item.');
  const pack: Pack = { ruleset, folder, name, type, label, file };
  return ownership === undefined ? pack : { ...pack, ownership: expectData(ownership, `${file} > ownership`) };
}
