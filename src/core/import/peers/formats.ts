// Finds Foundry's documents in a file: its JSON export, a list of them, a NeDB pack, or a YAML source.
import { parseAllDocuments, type Document } from "yaml";
import { isData, isList, type Data } from "../../rules/paths.ts";
import { parseJson } from "../formats/json.ts";
import { excerpt, fail, ImportError, LIMITS, type Problem } from "../problems.ts";
import { textIn, type Encoding } from "../source.ts";
import type { Pacer, Steps } from "../steps.ts";
import { isId } from "./document.ts";

/** Holds the records of one file, which may be Foundry's documents. */
export interface Records {
  sources: Data[];
  /** The lines of a pack that could not be read. */
  problems: Problem[];
}

const YAML_FILE = /\.ya?ml$/i;
/** Matches the keys that only a Foundry document has, in JSON and in YAML. */
const JSON_KEYS = /"(system|data|_id|_key)"\s*:/;
const YAML_KEYS = /^(- )? *(system|data):\s*$/m;

/** Tells whether a record is an actor or an item. Before v10, Foundry said `data` for `system`. */
export function isActorOrItem(source: Data): boolean {
  const { type, system, data, _key } = source;
  if (typeof type !== "string" || isList(source.cards)) return false;
  if (typeof _key === "string" && !/^!(actors|items)!/.test(_key)) return false;
  return isData(system) || (isData(data) && ["_id", "flags", "effects", "token"].some((key) => key in source));
}

/** Tells whether a record is a folder. */
export function isFolder(source: Data): boolean {
  const { _id, type, name, sorting, _key } = source;
  const marked =
    typeof sorting === "string" || String(_key).startsWith("!folders!") || /^(Actor|Item)$/.test(String(type));
  return isId(_id) && typeof name === "string" && marked && !isActorOrItem(source);
}

/** Lists the records of a value. An Adventure, or a module's export, wraps its documents in lists. */
function recordsIn(value: unknown): Data[] {
  if (isList(value)) return value.filter(isData).flatMap(recordsIn);
  if (!isData(value)) return [];
  if (isActorOrItem(value)) return [value];
  const wrapped = Object.values(value).flatMap((each) => (isList(each) ? each.filter(isData) : []));
  const held = wrapped.filter((each) => isActorOrItem(each) || isFolder(each));
  // A journal's pages have a type and a system too.
  return held.length > 0 && !isList(value.pages) ? held : [value];
}

/** Reads a NeDB file. It is a log: a later line replaces or deletes the document of the same id. */
function* readLines(lines: readonly string[]): Steps<Records> {
  const held = new Map<unknown, Data>();
  const problems: Problem[] = [];
  for (const [at, line] of lines.entries()) {
    if (!line.trim()) continue;
    try {
      const record = parseJson(line);
      if (!isData(record) || "$$indexCreated" in record || "$$indexRemoved" in record) continue;
      if (record.$$deleted === true) held.delete(record._id);
      else held.set(record._id ?? at, record);
    } catch (error) {
      if (!(error instanceof ImportError) || error.code === "tooDeep") throw error;
      problems.push({ level: "error", code: "badLine", details: { text: excerpt(line) }, row: at + 1 });
    }
    if (held.size + problems.length > LIMITS.rows) fail("tooManyRows", { max: LIMITS.rows });
    yield;
  }
  return { sources: recordsIn([...held.values()]), problems };
}

function readYaml(text: string): unknown {
  const documents = parseAllDocuments(text, { logLevel: "silent" });
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) fail("badYaml", { line: error.linePos?.[0].line ?? 1 });
  let json: string;
  try {
    json = JSON.stringify(Array.from(documents, (each: Document): unknown => each.toJS()));
  } catch {
    // An alias may name what holds it, or be repeated without end.
    fail("tooDeep", { max: LIMITS.nesting });
  }
  return parseJson(json);
}

/** Tells whether at least two lines each hold a whole record. */
function isLog(lines: readonly string[]): boolean {
  const filled = lines.filter((line) => line.trim());
  const whole = filled.filter((line) => line.startsWith('{"') && line.trimEnd().endsWith("}"));
  return filled.length > 1 && whole.length * 2 >= filled.length && !/^\s*\[/.test(filled[0] ?? "");
}

/** Reads the records of a file that may hold Foundry's documents. Null for any other file. Throws an `ImportError`. */
export async function readRecords(
  path: string,
  content: Uint8Array | string,
  encoding: Encoding | null | undefined,
  pacer: Pacer,
): Promise<Records | null> {
  // The keys are ASCII, so they show whatever the encoding, once the zeros of UTF-16 are gone.
  const rough = typeof content === "string" ? content : new TextDecoder().decode(content).replaceAll("\0", "");
  const isJson = /^[\s\ufeff\ufffd]*(```\w*\s*|\/[/*][^]*?)?[[{]/.test(rough.slice(0, 2000));
  const isYaml = YAML_FILE.test(path) || (!isJson && YAML_KEYS.test(rough) && /^(- )? *type: /m.test(rough));
  if (!isYaml && !/\.db$/i.test(path) && !(isJson && JSON_KEYS.test(rough))) return null;
  if (!rough.trim()) return { sources: [], problems: [] };
  const { text } = await textIn(content, encoding, pacer);
  if (isYaml) return { sources: recordsIn(readYaml(text)), problems: [] };
  const lines = text.split("\n");
  return isLog(lines)
    ? pacer.run(readLines(lines), lines.length)
    : { sources: recordsIn(parseJson(text)), problems: [] };
}
