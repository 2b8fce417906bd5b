// What the import dialog shows of a file and of an import's outcome.
import { plural, t } from "../../foundry/i18n.ts";
import type { BundleSession } from "../../import/bundle/session.ts";
import type { Changes, Existing } from "../../import/changes.ts";
import { EXACT } from "../../import/effects.ts";
import { readableText } from "../../import/export.ts";
import type { Kind } from "../../import/kind.ts";
import { samplesOf, type Mapping } from "../../import/mapping.ts";
import { shortForms } from "../../import/names.ts";
import { tally, type PlannedRow } from "../../import/plan.ts";
import { excerpt, type Problem } from "../../import/problems.ts";
import { importedName } from "../../import/record.ts";
import type { Table } from "../../import/table.ts";
import { getAt } from "../../rules/paths.ts";
import { fieldAt } from "../../rules/schema.ts";
import { someOf } from "./undo.ts";
import type { ImportOutcome, Preview } from "./write.ts";

const ORDER: PlannedRow["status"][] = ["skipped", "changed", "new", "unchanged"];

/** Holds a planned row with its kind, since a bundle has several. */
export type KindedRow = PlannedRow & { kind: Kind };

/** Lists the rows of every destination. */
export function rowsOf(previews: readonly Preview[]): KindedRow[] {
  return previews.flatMap(({ request: { kind }, rows }) => rows.map((row) => ({ ...row, kind })));
}

/** Describes one file of a bundle, with the kinds that it can be read as. */
export interface FileView {
  path: string;
  name: string;
  found: string;
  options: { id: string; label: string; selected: boolean }[];
  unused: boolean;
}

/** The value of the choice that leaves a file out. */
export const LEFT_OUT = "none";

/** Lists a bundle's files. Those that gave entries come first, and those that only repeat others are not listed. */
export function filesView({ bundle, kinds, chosen }: BundleSession, limit: number): Page<FileView> {
  const files = (bundle?.files ?? []).filter(
    ({ path, counts, repeated }) => counts.size > 0 || !repeated || chosen.has(path),
  );
  const rank = ({ path, counts }: (typeof files)[number]): number => Number(counts.size === 0 && !chosen.has(path));
  return pageOf(
    files.sort((a, b) => rank(a) - rank(b)),
    limit,
    ({ path, counts, typed }) => ({
      path,
      name: path.slice(path.lastIndexOf("/") + 1) || "–",
      found:
        [...counts].map(([kind, count]) => `${shortForms(kind.label).at(-1) ?? ""} × ${count}`).join(", ") ||
        t("QUINTE.core.import.bundle.nothing"),
      options: [
        { id: LEFT_OUT, label: t("QUINTE.core.import.leaveOut"), selected: chosen.get(path) === null },
        ...(typed ? [] : kinds).map((kind) => ({
          id: kind.type,
          label: kind.label,
          selected: chosen.get(path) === kind,
        })),
      ],
      unused: counts.size === 0,
    }),
  );
}

/** Describes one column of the file, with the fields that it can fill. */
export interface ColumnView {
  at: number;
  header: string;
  sample: string;
  options: { id: string; label: string; selected: boolean }[];
  unmapped: boolean;
}

/** Describes one error or warning. */
export interface ProblemView {
  tone: "failure" | "mixed";
  text: string;
}

/** Describes what importing will do with one row. */
export interface PlannedRowView {
  number: number;
  name: string;
  status: PlannedRow["status"];
  label: string;
  details: string;
}

/** Describes a row that differs from something that is the GM's, and what the GM chose. */
export interface ConflictView {
  number: number;
  name: string;
  reason: string;
  details: string;
  overwrite: boolean;
}

/** Holds how many lines of each list are shown. */
export type Limits = Record<"conflicts" | "problems" | "rows" | "files", number>;

interface Page<T> {
  shown: T[];
  count: number;
  more: boolean;
}

/** Holds the lists that the preview shows. */
export interface PreviewContext {
  conflicts: Page<ConflictView>;
  problems: Page<ProblemView>;
  rows: Page<PlannedRowView>;
  counts: string;
}

/** Lists the file's columns, without those that are both empty and unmapped. */
export function columnsView(kind: Kind, table: Table, mapping: Mapping): ColumnView[] {
  const targets = [...kind.targets.byId.values()];
  return table.headers.flatMap((header, at) => {
    const samples = samplesOf(table, at, 3);
    if (samples.length === 0 && !mapping[at]) return [];
    const options = targets
      .filter(({ id, hidden }) => !hidden || id === mapping[at])
      .map(({ id, label }) => ({ id, label, selected: id === mapping[at] }));
    return { at, header, sample: excerpt(samples.join(" · ")), options, unmapped: !mapping[at] };
  });
}

function pageOf<T, V>(all: readonly T[], limit: number, view: (each: T) => V): Page<V> {
  return { shown: all.slice(0, limit).map(view), count: all.length, more: all.length > limit };
}

function problemView(kind: Kind, problem: Problem): ProblemView {
  return { tone: problem.level === "error" ? "failure" : "mixed", text: kind.words.describe(problem, kind.ruleset) };
}

/** Puts each change to a stored document into words. */
export function changesOf(kind: Kind, existing: Existing | undefined, { patch, items }: Changes): string[] {
  const followsMaximum = (path: string): boolean => path.endsWith(".value") && path.replace(/value$/, "max") in patch;
  const fields = Object.entries(patch)
    .filter(([path]) => !followsMaximum(path))
    .map(([path, to]) => {
      const id = path.startsWith("system.") ? path.slice("system.".length) : `@${path}`;
      if (EXACT.includes(id)) return kind.targets.byId.get(id)?.label ?? id;
      const shape = kind.targets.byId.get(id)?.shape ?? fieldAt(kind.whole, id)?.shape;
      const label = kind.targets.byId.get(id)?.label ?? kind.words.find(`QUINTE.${kind.ruleset}.fields.${id}`) ?? id;
      const [before = "", after = ""] = [getAt(existing, path), to].map(
        (value) => (shape && readableText(kind, id, shape, value)) || "–",
      );
      return `${before}${after}`.length > 60 ? label : `${label} ${before} → ${after}`;
    });
  const lists = { create: items.create, update: items.update.map(({ item }) => item), remove: items.remove };
  return [
    ...fields,
    ...Object.entries(lists).flatMap(([key, list]) =>
      list.map(({ name }) => t(`QUINTE.core.import.items.${key}`, { name })),
    ),
  ];
}

function rowView(kind: Kind, row: PlannedRow): PlannedRowView {
  const { number, name, status, entry, existing } = row;
  const details = status === "new" ? (entry?.items ?? []).map((item) => item.name) : changesOf(kind, existing, row);
  // One file of Foundry's documents may hold any kind.
  const type = entry?.whole ? shortForms(kind.label).at(-1) : "";
  return {
    number,
    name: excerpt(name),
    status,
    label: t(`QUINTE.core.import.status.${status}`),
    details: status === "new" ? [type, someOf(details)].filter(Boolean).join(" · ") : details.join(", "),
  };
}

function conflictView(kind: Kind, { number, name, existing, conflict }: PlannedRow, overwrite: boolean): ConflictView {
  const reason =
    importedName(existing) === undefined
      ? t("QUINTE.core.import.conflicts.byHand")
      : t("QUINTE.core.import.conflicts.edited");
  const details = conflict ? changesOf(kind, existing, conflict).join(", ") : "";
  return { number, name: excerpt(existing?.name ?? name), reason, details, overwrite };
}

/** Lists the conflicts, the problems with the errors first, and the rows with the skipped and changed ones first. */
export function previewOf(
  kind: Kind,
  { rows, problems }: { rows: readonly KindedRow[]; problems: readonly Problem[] },
  overwritten: ReadonlySet<number>,
  limits: Limits,
): PreviewContext {
  const conflicts = rows.filter(({ conflict }) => conflict);
  const byLevel = (["error", "warning"] as const).flatMap((level) => problems.filter((each) => each.level === level));
  const byStatus = ORDER.flatMap((status) => rows.filter((row) => row.status === status));
  return {
    conflicts: pageOf(conflicts, limits.conflicts, (row) => conflictView(row.kind, row, overwritten.has(row.number))),
    problems: pageOf(byLevel, limits.problems, (problem) => problemView(kind, problem)),
    rows: pageOf(byStatus, limits.rows, (row) => rowView(row.kind, row)),
    counts: tallyText(tally(rows), "planned"),
  };
}

/** Puts the number of rows of each status into words, for before an import or for after it. */
function tallyText(counts: Record<PlannedRow["status"], number>, words: "planned" | "landed"): string {
  const shown = (["new", "changed", "unchanged", "skipped"] as const).filter((status) => counts[status] > 0);
  const form = (status: string): string => (status === "new" || status === "changed" ? words : "planned");
  return shown.map((status) => plural(`QUINTE.core.import.${form(status)}.${status}`, counts[status])).join(", ");
}

/** Puts an import's outcome into words. */
export function summaryOf(outcome: ImportOutcome): string {
  const { created, updated, unchanged, skipped, missed, failure, cancelled } = outcome;
  const counts =
    tallyText({ new: created, changed: updated, unchanged, skipped }, "landed") || t("QUINTE.core.import.nothing");
  const rest = plural("QUINTE.core.import.missed", missed.length, { names: someOf(missed.map(({ name }) => name)) });
  return [
    failure === null ? "" : t("QUINTE.core.import.stopped", { reason: failure.replace(/[.!]$/, "") }),
    cancelled && missed.length > 0 ? t("QUINTE.core.import.cancelled") : "",
    t("QUINTE.core.import.done", { counts }),
    missed.length > 0 ? rest : "",
  ]
    .filter(Boolean)
    .join(" ");
}
