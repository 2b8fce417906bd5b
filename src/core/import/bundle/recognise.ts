// Finds the kind of each entry of a file, from the fields that it fills. Names decide between kinds of one shape.
import { OWN } from "../fields/targets.ts";
import type { Filled } from "../importer.ts";
import type { Kind } from "../kind.ts";
import { layoutOf, suitability } from "../layout.ts";
import { guessMapping, type Mapping } from "../mapping.ts";
import { keysOf, synonymsIn } from "../names.ts";
import type { Source } from "../source.ts";
import { mapInSteps, type Steps } from "../steps.ts";
import type { Row, Table } from "../table.ts";
import { inOneLanguage } from "./files.ts";

/** Holds the rows of one table that are of one kind, or of none that is known. */
export interface Group {
  kind: Kind | null;
  table: Table;
}

/** The keys that only wrap a list, and say nothing of its entries unless nothing else does. */
const WRAPPER = /^(items|entries|data|list|results)$/i;
/** What makes a kind sure, the surest first. Among equals, the kind with more of its fields filled wins. */
const SURE = { typed: 4000, shapedAndNamed: 3000, shaped: 2000, named: 1000 };

function isNamed(kind: Kind, name: string): boolean {
  const keys = keysOf(name);
  const own = synonymsIn(kind.rules.names).flatMap(keysOf);
  return kind.isCalled(name) || own.some((key) => keys.includes(key));
}

/** Lists what a table is called: by its sheet or key, its file, then its folder. */
function namesOf(path: string, sheet: string): string[] {
  const [file = "", folder = ""] = path.split("/").reverse();
  const stem = file.replace(/\..*$/, "");
  const keys = sheet.split(".").reverse();
  const words = stem.split(/[\W_]+/).reverse();
  return [...keys.filter((key) => !WRAPPER.test(key)), stem, folder, ...words, ...keys];
}

/** Finds the kind that a table is named after. Null if it is named after something that the ruleset has no kind for. */
export function namedKind(kinds: readonly Kind[], path: string, sheet = ""): Kind | null | undefined {
  const foreign = synonymsIn(kinds[0]?.importer.foreign).flatMap(keysOf);
  for (const name of namesOf(path, sheet)) {
    const kind = kinds.find((each) => isNamed(each, name));
    if (kind) return kind;
    if (keysOf(name).some((key) => foreign.includes(key))) return null;
  }
  return undefined;
}

function scoreOf(kind: Kind, mapping: Mapping, { cells }: Row, named: Kind | null | undefined): number {
  const ids = mapping.filter((id, at) => id && cells[at]);
  if (!ids.includes(OWN.name)) return 0;
  if (kind.isCalled(cells[mapping.indexOf(OWN.type)] ?? "")) return SURE.typed;
  const count = (id: string): number => ids.filter((each) => each === id || each.startsWith(`${id}.`)).length;
  const has = (id: string): boolean => count(id) > 0 || ids.some((each) => id.startsWith(`${each}.`));
  const filled: Filled = { has, count, unknown: cells.filter(Boolean).length - ids.length, named: named !== undefined };
  const { needs = [] } = kind.rules;
  // A character has much the same fields as an NPC, so it takes a name to tell them apart.
  const isCommon = (kind.role ?? "npc") === "npc";
  const shaped =
    kind.rules.recognises?.(filled) ?? (needs.length > 0 && needs.every(has) && (isCommon || named === kind));
  if (shaped) return ids.length + (named === kind ? SURE.shapedAndNamed : SURE.shaped);
  const fits = ids.length > 1 && ids.length >= filled.unknown;
  if (named === kind && fits && (needs.length === 0 || needs.some(has))) return SURE.named + ids.length;
  // A kind that says nothing of its shape must account for nearly all of the row.
  const plain = isCommon && !kind.rules.recognises && needs.length === 0 && named === undefined;
  return plain && ids.length > 2 && filled.unknown <= 1 ? ids.length : 0;
}

/** Leaves out the columns that none of `rows` fills, since they belong to another kind's rows. */
function narrowed(table: Table, rows: Row[]): Table {
  if (rows.length === table.rows.length) return table;
  const kept = table.headers.map((_, at) => rows.some(({ cells }) => cells[at]));
  const keep = (_: string, at: number): boolean => kept[at] ?? true;
  return {
    headers: table.headers.filter(keep),
    rows: rows.map(({ number, cells }) => ({ number, cells: cells.filter(keep) })),
    problems: table.problems.filter(({ row }) => rows.some(({ number }) => number === row)),
  };
}

function* groupsOf(kinds: readonly Kind[], table: Table, named: Kind | null | undefined): Steps<Group[]> {
  const mappings = yield* mapInSteps(kinds, (kind) => guessMapping(kind, table));
  const rows = table.rows.filter(({ cells }) => cells.some(Boolean));
  const found = yield* mapInSteps(rows, (row) => {
    const scores = kinds.map((kind, at) => scoreOf(kind, mappings[at] ?? [], row, named));
    const best = Math.max(...scores);
    return best > 0 && scores.indexOf(best) === scores.lastIndexOf(best) ? (kinds[scores.indexOf(best)] ?? null) : null;
  });
  // In a table of one kind, a row that lacks something is read too, so that it gets its own message.
  const [only, ...others] = new Set(found.filter(Boolean));
  const isMost = found.filter(Boolean).length * 2 >= rows.length;
  if (only && others.length === 0 && isMost) return [{ kind: only, table }];
  return [...new Set(found)].map((kind) => ({
    kind,
    table: narrowed(
      table,
      rows.filter((_, at) => found[at] === kind),
    ),
  }));
}

/** Sorts the entries of an opened file by kind. */
export function* recognise(kinds: readonly [Kind, ...Kind[]], source: Source, path: string): Steps<Group[]> {
  const sheets = "sheets" in source ? source.sheets.filter(({ hidden }) => !hidden) : null;
  const parts = sheets
    ? inOneLanguage(sheets, ({ name }) => name, kinds[0].words.language).map((sheet) => ({
        name: sheet.name,
        isTable: "table" in sheet,
        own: { sheets: [sheet], encoding: null },
      }))
    : [{ name: "", isTable: false, own: source }];
  const groups: Group[] = [];
  const read: string[] = [];
  for (const { name, isTable, own } of parts) {
    // The lists inside an entry, such as its features, are no entries of their own.
    if (isTable && read.some((outer) => outer === "" || name.startsWith(`${outer}.`))) continue;
    const fits = isTable ? [0] : yield* mapInSteps(kinds, (kind) => suitability(kind, own));
    const { table } = yield* layoutOf(kinds[fits.indexOf(Math.max(...fits))] ?? kinds[0], own);
    const found = yield* groupsOf(kinds, table, namedKind(kinds, path, name));
    if (found.some(({ kind }) => kind)) read.push(name);
    const wraps = parts.length > 1 && table.rows.length === 1;
    groups.push(...found.filter(({ kind }) => kind ?? !wraps));
  }
  return groups;
}
