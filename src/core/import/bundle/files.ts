// Lists the files of a bundle: those that were given, and those inside its zips.
import { checkSize, fail, LIMITS, megabytes } from "../problems.ts";
import { isZip } from "../source.ts";
import type { Pacer } from "../steps.ts";

/** Holds a file as it was given, or pasted text. */
export interface Input {
  name: string;
  data: Blob | Uint8Array | string;
  /** It comes from a folder, where many files hold no entry. */
  packed?: boolean;
}

/** Holds one file of a bundle. */
export interface BundleFile {
  path: string;
  /** It comes from a zip or a folder, where many files hold no entry. */
  packed: boolean;
  read(): Promise<Uint8Array | string>;
}

/** The endings of the files that are read in a zip. Of two that list one entry, the earlier ending gives it. */
const ENDINGS = ["json", "jsonl", "db", "yml", "yaml", "xlsx", "csv", "tsv", "md", "txt"];
const TOOLING =
  /(^|\/)(node_modules|\.(git\w*|obsidian|vscode)|__MACOSX)\/|(^|\/)(package(-lock)?|[^/]*\.schema)\.json$/;
/** Matches Foundry's manifests, and what a world stores that is nobody's content. */
const FOUNDRY_OWN =
  /(^|\/)((world|system|module|template)\.json$|data\/(messages|settings|users|fog|combats|effects)(\.db$|\/))/;
const LANGUAGE = /(?<=^|[/._-])(en|fr|de|es|it|pt|nl|pl|ru|ja|zh|ko|sv)([-_][a-z]{2})?(?=$|[/.])/i;

function rankOf(path: string): number {
  return ENDINGS.indexOf(path.slice(path.lastIndexOf(".") + 1).toLowerCase());
}

/** Tells whether a file is the one that every LevelDB database has. */
export function isDatabase(path: string): boolean {
  return /(^|\/)CURRENT$/.test(path);
}

/** Tells whether a file of a zip or of a folder is read. */
export function isWanted(path: string): boolean {
  return (rankOf(path) >= 0 || isDatabase(path)) && !TOOLING.test(path) && !FOUNDRY_OWN.test(path);
}

/** Tells whether a file is a page of text, rather than a table. */
export function isPage({ path }: BundleFile): boolean {
  return rankOf(path) >= ENDINGS.indexOf("md");
}

/** Of those whose paths differ only by a language, keeps the one in `language`, else in English, else the first. */
export function inOneLanguage<T>(all: readonly T[], pathOf: (each: T) => string, language: string): T[] {
  const best = new Map<string, { each: T; rank: number }>();
  const keyOf = (each: T): string => pathOf(each).replace(LANGUAGE, "*");
  for (const each of all) {
    const spoken = LANGUAGE.exec(pathOf(each))?.[1]?.toLowerCase();
    const rank = spoken === language ? 2 : Number(spoken === "en");
    if (spoken && rank > (best.get(keyOf(each))?.rank ?? -1)) best.set(keyOf(each), { each, rank });
  }
  return all.filter((each) => (best.get(keyOf(each))?.each ?? each) === each);
}

/** Keeps the files of a folder that are read, in the order in which a zip's would be. */
export function folderInputs(files: readonly Input[], language: string): Input[] {
  const wanted = files.filter(({ name }) => isWanted(name));
  return inOneLanguage(wanted, ({ name }) => name, language)
    .sort((a, b) => rankOf(a.name) - rankOf(b.name))
    .map((file) => ({ ...file, packed: true }));
}

/** Gives the bytes or the text of one file, unless it is too big. */
export async function contentOf(data: Input["data"]): Promise<Uint8Array | string> {
  checkSize(data instanceof Blob ? data.size : data.length);
  return data instanceof Blob ? new Uint8Array(await data.arrayBuffer()) : data;
}

/** Gives the bytes of an archive, and null for any other file. */
async function archiveOf(data: Input["data"]): Promise<Uint8Array | null> {
  if (typeof data === "string") return null;
  const start = data instanceof Blob ? new Uint8Array(await data.slice(0, 4).arrayBuffer()) : data;
  if (!isZip(start)) return null;
  if ((data instanceof Blob ? data.size : data.length) > LIMITS.archive)
    fail("bigArchive", { max: megabytes(LIMITS.archive) });
  const bytes = data instanceof Blob ? new Uint8Array(await data.arrayBuffer()) : data;
  return (await import("../formats/zipped.ts")).isWorkbook(bytes) ? null : bytes;
}

/** Tells whether a file is a zip of other files. */
export function isArchive(data: Input["data"]): Promise<boolean> {
  // Only an archive that is too big is refused here, and reading it says so.
  return archiveOf(data).then(Boolean, () => true);
}

function joined(parts: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  return bytes;
}

/** Lists the files that one input holds. Throws an `ImportError` for a zip that is damaged or too big. */
export async function filesOf(
  { name, data, packed = false }: Input,
  language: string,
  pacer: Pacer,
): Promise<BundleFile[]> {
  const archive = await archiveOf(data);
  if (!archive) return [{ path: name, packed, read: () => contentOf(data) }];
  const { unpack } = await import("../formats/zipped.ts");
  const unpacked = await pacer.run(unpack(archive, isWanted));
  return inOneLanguage(unpacked, ({ path }) => path, language)
    .sort((a, b) => rankOf(a.path) - rankOf(b.path))
    .map(({ path, parts }) => ({ path, packed: true, read: () => Promise.resolve(joined(parts)) }));
}
