// Turns a table into documents. Nothing here knows Foundry or Node: the dialog and the command share it.
import { isList } from "../rules/paths.ts";
import { RowDraft } from "./draft.ts";
import { paragraphs } from "./fields/html.ts";
import { checkedItems, readPicture } from "./fields/stored.ts";
import { OWN } from "./fields/targets.ts";
import { readValue } from "./fields/values.ts";
import { parseJson } from "./formats/json.ts";
import { namesakeKey, type Given } from "./given.ts";
import { headingFinder } from "./headings.ts";
import type { Draft, Entry, Target } from "./importer.ts";
import type { Kind } from "./kind.ts";
import { candidatesFor, guessMapping, repeats, type Mapping } from "./mapping.ts";
import { nameKey } from "./names.ts";
import { excerpt, fail, ImportError, isFatal, type Problem } from "./problems.ts";
import { noEntry, review } from "./review.ts";
import type { Encoding } from "./source.ts";
import { finish, type Steps } from "./steps.ts";
import { columnLetters, type Row, type Table } from "./table.ts";

/** Holds the entries and the problems that were read from a file. */
export interface Reading {
  /** A row with an error has no entry. */
  rows: { number: number; name: string; entry: Entry | null; given: Given }[];
  /** The entries of other kinds that its rows hold. Only a bundle keeps them. */
  others?: Reading["rows"];
  problems: Problem[];
}

interface Column {
  at: number;
  header: string;
  target: Target;
  /** Where its value goes, with its position if it lies in a list. */
  path: string;
}

/** Lists the mapped columns. Groups come before their parts, so that a part in a column of its own wins. */
function columnsOf(kind: Kind, { headers }: Table, mapping: Mapping): Column[] {
  const counts = new Map<string, number>();
  const slots = new Map<string, number[]>();
  const columns = headers.flatMap((header, at) => {
    const target = kind.targets.byId.get(mapping[at] ?? "");
    if (!target) return [];
    counts.set(target.id, (counts.get(target.id) ?? 0) + 1);
    const list = target.list ?? (target.shape.kind === "list" && target.shape.of.kind === "object" ? target.id : "");
    const numbered = /\d+/.exec(header)?.[0];
    const number = Number(numbered ?? counts.get(target.id));
    const placed = list !== "" && (list !== target.id || numbered !== undefined);
    if (placed)
      slots.set(
        list,
        [...new Set([...(slots.get(list) ?? []), number])].sort((a, b) => a - b),
      );
    return [{ at, header, target, list: placed ? list : "", number }];
  });
  const depth = ({ target }: Pick<Column, "target">): number => target.id.split(".").length;
  return columns
    .map(({ list, number, ...column }) => {
      const { id } = column.target;
      return {
        ...column,
        path: list ? `${list}.${slots.get(list)?.indexOf(number) ?? 0}${id.slice(list.length)}` : id,
      };
    })
    .sort((a, b) => depth(a) - depth(b));
}

function readCell({ header, target, path }: Column, text: string, draft: Draft): void {
  const { kind } = draft;
  if (target.id === OWN.name) draft.name = text.replace(/\s+/g, " ");
  else if (target.id === OWN.img) draft.img = readPicture(text);
  else if (target.id === OWN.more)
    draft.describe(paragraphs(`${header}${kind.words.language === "fr" ? " :" : ":"} ${text}`));
  else if (target.id === OWN.items) draft.items.push(...checkedItems(kind, parseJson(text)));
  else if (target.id === OWN.type) {
    if (!kind.isCalled(text)) fail("otherType", { text: excerpt(text), kind: kind.label });
  } else {
    const value = readValue(target, text, draft);
    if (value === undefined) return;
    if (target.shape.kind === "html" && typeof value === "string") draft.describe(value);
    else if (!isList(value) || target.list) draft.set(path, value);
    else if (path === target.id) draft.append(path, ...value);
    // "Feature 2" holds one whole entry.
    else if (value.length === 1 && draft.get(path) === undefined) draft.set(path, value[0]);
    else draft.append(target.id, ...value);
  }
}

function catchProblem(draft: Draft, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    draft.problems.push({ ...error.problem, ...(draft.column !== undefined && { column: draft.column }) });
  }
}

function readRow(draft: RowDraft, { cells, merged }: Row, columns: readonly Column[], width: number): Entry | null {
  const { rules, targets } = draft.kind;
  const failed = (): boolean => draft.problems.some(({ level }) => level === "error");
  const beyond = cells.findIndex((cell, at) => at >= width && cell !== "");
  if (beyond >= 0) {
    const details = { text: excerpt(cells[beyond] ?? "") };
    draft.problems.push({ level: "error", code: "beyondHeader", details, column: columnLetters(beyond) });
  }
  for (const column of columns) {
    const text = cells[column.at];
    draft.column = column.header;
    if (column.target.id === OWN.name && merged?.includes(column.at))
      draft.problems.push({ level: "error", code: "mergedName", column: column.header });
    if (text) catchProblem(draft, () => draft.fill(column.target.id, () => readCell(column, text, draft)));
    else if (column.target.id === OWN.name)
      draft.problems.push({ level: "error", code: "noName", column: column.header });
  }
  draft.column = undefined;
  if (!failed()) catchProblem(draft, () => rules.finish?.(draft));
  if (failed()) return null;
  for (const id of rules.needs ?? []) {
    const asked = [...draft.mapped].find(([each]) => related(each, id));
    if (asked && draft.get(id) === undefined)
      draft.warn("noValue", { field: targets.byId.get(id)?.label ?? id }, asked[1]);
  }
  return draft.entry();
}

function related(a: string, b: string): boolean {
  return a === b || a.startsWith(`${b}.`) || b.startsWith(`${a}.`);
}

/** Reports the needed fields that the file lacks. A file with none of them must hold another kind. */
function lacking({ rules: { needs = [] }, targets, label }: Kind, given: readonly string[]): Problem[] {
  const missing = needs.filter((id) => !given.some((each) => related(each, id)));
  const details = { fields: missing.map((id) => targets.byId.get(id)?.label ?? id).join(", "), kind: label };
  if (missing.length === 0) return [];
  return [
    missing.length < needs.length
      ? { level: "warning", code: "noColumn", details }
      : { level: "error", code: "otherKind", details },
  ];
}

/** Reads every row of a table into an entry. */
export function readTable(kind: Kind, table: Table, mapping: Mapping): Reading {
  return finish(readRows(kind, table, mapping));
}

/** Does the work of `readTable`, and yields before each row so that a page can stay responsive. */
export function* readRows(kind: Kind, table: Table, mapping: Mapping): Steps<Reading> {
  const problems = [...table.problems, ...review(kind, table, mapping)];
  const columns = columnsOf(kind, table, mapping);
  const mapped = new Map(columns.map(({ target, header }) => [target.id, header]));
  const rows: Reading["rows"] = [];
  if (table.rows.length === 0 || problems.some(isFatal)) return { rows, problems };
  const given = new Set(mapped.keys());
  const seen = new Map<string, number>();
  const others: Reading["rows"] = [];
  yield;
  const headingOf = headingFinder(kind, table, mapping);
  for (const row of table.rows) {
    yield;
    if (!row.cells.some(Boolean)) continue;
    const heading = headingOf(row);
    if (heading) {
      problems.push(heading);
      continue;
    }
    const draft = new RowDraft(kind, mapped);
    const entry = readRow(draft, row, columns, table.headers.length);
    const key = namesakeKey(draft.name);
    const first = seen.get(key);
    if (entry && first !== undefined) draft.warn("sameName", { row: first });
    else if (entry) seen.set(key, row.number);
    for (const problem of draft.problems) problems.push({ ...problem, row: row.number });
    for (const path of draft.joined) given.add(path);
    rows.push({ number: row.number, name: draft.name, entry, given: draft.given });
    for (const other of entry ? draft.others : []) {
      const more = { number: row.number, name: other.name, entry: other.entry(), given: other.given };
      (other.kind === kind ? rows : others).push(more);
    }
  }
  if (rows.length === 0) return { rows, problems: [noEntry(table), ...problems] };
  const lacks = lacking(kind, [...given]);
  if (lacks.some(isFatal)) return { rows: [], problems: lacks };
  return { rows, ...(others.length > 0 && { others }), problems: [...lacks, ...problems] };
}

/** Holds the choices that a script or a command makes about a file. */
export interface ReadOptions {
  /** A worksheet's name, or the path of a list in JSON. */
  sheet?: string;
  /** Over the guesses: a field's path or name by header. An empty one leaves the column out. */
  columns?: Record<string, string>;
  /** The encoding of a text file, in place of the one that is detected. */
  encoding?: Encoding;
}

/** Guesses the mapping, then sends each header of `columns` to the field that it names. */
export function withColumns(kind: Kind, table: Table, columns: Record<string, string>): Mapping {
  let mapping = guessMapping(kind, table);
  for (const [header, name] of Object.entries(columns)) {
    const at = table.headers.findIndex((each) => nameKey(each) === nameKey(header));
    if (at < 0) fail("noSuchColumn", { name: excerpt(header) });
    const { byId } = kind.targets;
    const target = byId.get(name) ?? byId.get(`@${name}`) ?? candidatesFor(kind, name)[0]?.target;
    if (name && !target) fail("noSuchField", { name: excerpt(name), kind: kind.label });
    mapping = remapped(kind, mapping, at, target?.id ?? "");
  }
  return mapping;
}

/** Sends a column to a target, which any column that held it gives up. */
export function remapped(kind: Kind, mapping: Mapping, column: number, id: string): Mapping {
  const target = kind.targets.byId.get(id);
  return mapping.map((each, at) => (at === column ? id : each === id && target && !repeats(target) ? "" : each));
}
