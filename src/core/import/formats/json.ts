import { parse, type ParseError } from "jsonc-parser";
import { getAt, isData, isList, type Data } from "../../rules/paths.ts";
import { EXACT } from "../effects.ts";
import { fromFoundryExport } from "../effects.ts";
import { excerpt, fail, LIMITS } from "../problems.ts";
import { finish, mapInSteps, type Steps } from "../steps.ts";
import { numberText, TableBuilder, tidy, type Sheet } from "../table.ts";
import { breaksIn } from "./blank-lines.ts";

const LANGUAGE = /^(en|fr|de|es|it|pt|nl|pl|ru|ja|zh|ko|sv|english|french|fran[cç]ais|anglais)([-_][a-z]{2})?$/i;
const BLOCK = /^(paragraph|list|items?|heading)$/i;
const SCORED = /(^|\.)(exp[eé]riences?|traits|axes|voies|paths)$/i;
/** What Foundry keeps on every document for its own use. */
const BOOKKEEPING = /^(_id|_key|_stats|folder|ownership|sort)$/;
const NAME = /^(name|nom|title|titre|label)([-_ .]?(en|fr))?$/i;

/** Refuses JSON that is nested too deep. It runs before any parser, since they recurse. */
function checkNesting(text: string): void {
  let [depth, quoted] = [0, false];
  for (let at = 0; at < text.length; at++) {
    const each = text[at];
    if (each === '"') quoted = !quoted;
    else if (each === "\n") quoted = false;
    else if (quoted) at += Number(each === "\\");
    else if (each === "]" || each === "}") depth = Math.max(0, depth - 1);
    else if ((each === "[" || each === "{") && ++depth > LIMITS.nesting) fail("tooDeep", { max: LIMITS.nesting });
  }
}

function strictly(read: () => unknown): unknown {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Parses JSON, JSON with one value on each line, or JSON with comments and trailing commas. */
export function parseJson(text: string): unknown {
  checkNesting(text);
  const lines = (): unknown[] => Array.from(text.matchAll(/\S[^\n]*/g), ([line]): unknown => JSON.parse(line));
  const plain = strictly(() => JSON.parse(text)) ?? strictly(lines);
  if (plain !== undefined) return plain;
  const errors: ParseError[] = [];
  const value: unknown = strictly(() => parse(text, errors, { allowTrailingComma: true }));
  const offset = errors[0]?.offset ?? (value === undefined ? 0 : null);
  if (offset === null) return value;
  const line = breaksIn(text.slice(0, offset)) + 1;
  if (offset >= text.trimEnd().length) fail("jsonCutShort", { line });
  return fail("badJson", { line, text: excerpt(text.slice(offset, offset + 20)) });
}

/**
 * Tells whether a record is one of our own documents, as an export or Foundry writes it. Its lists are then kept whole.
 */
function isNative(record: Data): boolean {
  return isData(record.system) && typeof record.type === "string" && /^[a-z]+[A-Z]/.test(record.type);
}

/** Refuses a document that Foundry marked as another system's. */
function checkSystem(record: unknown): void {
  const system = getAt(record, "_stats.systemId") ?? getAt(record, "flags.exportSource.system") ?? "quinte";
  if (system !== "quinte") fail("otherSystem", { type: excerpt(scalar(getAt(record, "type"))) });
}

function inLanguage(value: unknown, language: string): unknown {
  const keys = isData(value) ? Object.keys(value) : [];
  if (!isData(value) || keys.length === 0 || !keys.every((key) => LANGUAGE.test(key))) return value;
  const filled = keys.filter((key) => value[key]);
  const spoken = (wanted: string): string | undefined => filled.find((key) => key.toLowerCase().startsWith(wanted));
  return value[spoken(language) ?? spoken("en") ?? filled[0] ?? ""];
}

function scalar(value: unknown): string {
  if (typeof value === "number") return numberText(value);
  return typeof value === "string" ? tidy(value) : typeof value === "boolean" ? String(value) : "";
}

/** Gives the lines of a rich text kept as blocks: `[{ paragraph: "…" }, { list: ["…"] }]`. Null for any other value. */
function proseOf(given: unknown, language: string, inside = false): string[] | null {
  const value = inLanguage(given, language);
  if (typeof value === "string") return inside ? [tidy(value)] : null;
  const isBlock = isData(value) && Object.keys(value).every((key) => BLOCK.test(key));
  const parts = isList(value) || isBlock ? Object.entries(value) : [];
  const lines = parts.map(([key, part]) => {
    const own = proseOf(part, language, inside || isBlock);
    // The empty line ends the list, so that the next paragraph is no part of its last item.
    return own && /^(list|items)$/i.test(key) ? [...own.map((line) => `- ${line}`), ""] : own;
  });
  return lines.length > 0 && lines.every((each) => each !== null) ? lines.flat() : null;
}

/** Tells whether an object holds numbers under names that a person wrote, such as `{ "Keen Senses": 2 }`. */
function isScoreList(path: string, value: Data): boolean {
  const entries = Object.entries(value);
  return SCORED.test(path) && entries.every(([name, score]) => !NAME.test(name) && /^[+-]?\d+$/.test(scalar(score)));
}

type Cells = [header: string, text: string][];

function flatten(given: unknown, path: string, into: Cells, options: { language: string; native: boolean }): void {
  const value = inLanguage(given, options.language);
  const under = (key: string | number): string => (path ? `${path}.${key}` : String(key));
  if (into.length > LIMITS.columns) fail("tooManyColumns", { max: LIMITS.columns });
  if (isData(value) && options.native && EXACT.some((id) => path === `system.${id}`)) {
    into.push([path, JSON.stringify(value)]);
  } else if (isData(value) && !options.native && isScoreList(path, value)) {
    into.push([
      path,
      Object.entries(value)
        .map(([name, score]) => `${tidy(name)} ${scalar(score)}`)
        .join("\n"),
    ]);
  } else if (isData(value)) {
    for (const [key, each] of Object.entries(value)) {
      if (options.native && !path && BOOKKEEPING.test(key)) continue;
      const opaque = options.native && !path && key !== "system" && isData(each);
      flatten(opaque ? [each] : each, under(tidy(key)), into, options);
    }
  } else if (!isList(value)) {
    into.push([path, scalar(value)]);
  } else if (options.native) {
    into.push([path, JSON.stringify(value)]);
  } else {
    const entries = value.map((each) => inLanguage(each, options.language));
    const prose = proseOf(value, options.language);
    if (prose) {
      into.push([path, prose.join("\n").trim()]);
    } else if (entries.some((each) => isData(each) || isList(each))) {
      entries.forEach((each, at) => flatten(each, under(at + 1), into, options));
    } else {
      const texts = entries.map(scalar);
      into.push([path, texts.join(texts.some((text) => /[,.:]/.test(text)) ? "\n" : ", ")]);
    }
  }
}

function hasName(record: Data): boolean {
  return Object.keys(record).some((key) => NAME.test(key.trim()));
}

function* sheetOf(name: string, records: unknown[], language: string): Steps<Sheet> {
  if (records.length > 0 && records.every(isList)) {
    const rows = yield* mapInSteps(records, (cells, at) => ({ number: at + 1, cells: cells.map(scalar) }));
    return { name, grid: rows.filter(({ cells }) => cells.some(Boolean)) };
  }
  const builder = new TableBuilder();
  for (const [at, record] of records.entries()) {
    checkSystem(record);
    const cells: Cells = [];
    const native = isData(record) && isNative(record);
    flatten(native ? fromFoundryExport(record) : record, isData(record) ? "" : "name", cells, { language, native });
    builder.add(at + 1, cells);
    yield;
  }
  return { name, table: builder.table };
}

/** Collects every way to find entries in `value`: itself, its values by name, or the lists that it wraps. */
function* search(value: unknown, name: string, language: string, found: Sheet[]): Steps<void> {
  if (isList(value)) found.push(yield* sheetOf(name, value, language));
  if (!isData(value) || found.length > 50) return;
  checkSystem(value);
  if (isNative(value)) return void found.push(yield* sheetOf(name, [value], language));
  const entries = Object.entries(value);
  const wraps = entries.some(([, each]) => isList(each) && each.length > 0);
  const records = entries.flatMap(([key, each]) => (isData(each) ? [{ key, each }] : []));
  const scalars = (record: Data): number => Object.values(record).filter((each) => scalar(each)).length;
  const keyed = records.length === entries.length && records.every(({ each }) => scalars(each) > 0);
  if (keyed && records.length > 0) {
    const rows = records.map(({ key, each }) => (hasName(each) ? each : { name: key, ...each }));
    found.push(yield* sheetOf(name, rows, language));
    if (records.length > 3) return;
  } else if (scalars(value) > 0 || hasName(value)) {
    // A wrapper has fields of its own too, such as a title, and may be too wide to be an entry.
    const own = wraps
      ? strictly(() => finish(sheetOf(name, [value], language)))
      : yield* sheetOf(name, [value], language);
    if (own) found.push(own as Sheet);
  }
  for (const [key, each] of entries) {
    if (!isList(each) || each.some((entry) => isData(entry) || isList(entry)))
      yield* search(each, name ? `${name}.${key}` : key, language, found);
  }
}

/** Finds the lists of entries in a JSON file, and gives each as a sheet. */
export function* readJson(text: string, language: string): Steps<Sheet[]> {
  const found: Sheet[] = [];
  yield* search(parseJson(text), "", language, found);
  return found;
}
