import { plural, t } from "../../foundry/i18n.ts";
import { notifyRefusal, runReportingErrors } from "../../foundry/notify.ts";
import { isArchive, type Input } from "../../import/bundle/files.ts";
import { BundleSession } from "../../import/bundle/session.ts";
import { exportCsv, exportJson } from "../../import/export.ts";
import { ENCODINGS, findEncoding } from "../../import/formats/encodings.ts";
import type { Kind } from "../../import/kind.ts";
import { ImportSession } from "../../import/session.ts";
import { refuse } from "../../rules/refusal.ts";
import { playedRulesets } from "../../ruleset/registry.ts";
import type { Click } from "../../ui/events.ts";
import { openWindow, type Panel, type QuinteWindow } from "../../ui/window.ts";
import { requestsOf } from "./compendia.ts";
import { Destination, newPack, worldPacks } from "./destination.ts";
import { lastImport } from "./history.ts";
import { loadKinds } from "./kinds.ts";
import {
  columnsView,
  filesView,
  LEFT_OUT,
  previewOf,
  rowsOf,
  summaryOf,
  type ColumnView,
  type KindedRow,
  type Limits,
  type PreviewContext,
} from "./preview.ts";
import { askingBeforeUnload, showProgress, Task, unlessCancelled } from "../../ui/task.ts";
import { undoLastImport } from "./undo.ts";
import { previewImport, writeImport, type ImportRequest } from "./write.ts";

const PAGE = 50;
const NEW_PACK = "new";
const LISTS = ["conflicts", "problems", "rows", "files"] as const;
/** Begins the value of the choice that takes every kind of a ruleset. */
const EVERY = "every-";

interface ImportContext extends PreviewContext {
  rulesets: { label: string; kinds: { type: string; label: string; selected: boolean }[] }[];
  places: { id: string; title: string; locked?: boolean; selected: boolean }[];
  sheets: { name: string; selected: boolean }[] | false | null;
  encodings: { name: string; selected: boolean }[] | null;
  file: string;
  pasted: string;
  columns: ColumnView[] | null;
  /** Null unless entries of every kind are being read. */
  files: ReturnType<typeof filesView> | null;
  /** What the ruleset says of where to find its content. */
  guide: string;
  status: string;
  failed: boolean;
  locked: boolean;
  writing: boolean;
  ready: boolean;
  undoable: boolean;
  progress: Task | null;
}

/** Holds the import or undo that is under way, and how the last one ended. They outlast the window. */
const work: { task: Task | null; status: string; failed: boolean } = { task: null, status: "", failed: false };
let shown: { window: QuinteWindow; panel: ImportPanel } | null = null;

async function redraw(): Promise<void> {
  await shown?.window.render();
}

function newTask(): Task {
  return new Task((fill) => showProgress(shown?.window, fill));
}

function firstPages(): Limits {
  return { conflicts: PAGE, problems: PAGE, rows: PAGE, files: PAGE };
}

class ImportPanel implements Panel {
  readonly scope = "core";
  readonly template = "core/import/dialog";
  readonly #kinds: readonly Kind[];
  readonly #session: ImportSession;
  #frame: HTMLElement | null = null;
  /** Takes the place of the session for a zip, for several files, or once every kind is chosen. */
  #bundle: BundleSession | null = null;
  #inputs: Input[] = [];
  /** The ruleset whose every kind the user chose. */
  #ruleset: string | undefined;
  #rows: KindedRow[] = [];
  /** The numbers of the rows for which the GM chose the file's values. */
  #overwritten = new Set<number>();
  #previewing: Task | null = null;
  #undoable: Promise<unknown> | null = null;
  #pack = "";
  #file = "";
  #pasted = "";
  #limits = firstPages();

  constructor(kinds: readonly [Kind, ...Kind[]]) {
    this.#kinds = kinds;
    this.#session = new ImportSession(kinds);
  }

  get #destination(): Destination {
    return new Destination(this.#session.kind.document, this.#pack || null);
  }

  #requests(): ImportRequest[] {
    const chosen = new Set(this.#overwritten);
    const overwrite = (row: number): boolean => chosen.has(row);
    if (this.#bundle) return this.#bundle.bundle ? requestsOf(this.#bundle.bundle, overwrite) : [];
    const { kind, reading } = this.#session;
    return reading ? [{ kind, reading, destination: this.#destination, overwrite }] : [];
  }

  /** Makes ready for a ruleset's bundle. */
  expect(ruleset: string): void {
    this.#ruleset = ruleset;
    this.#bundle = new BundleSession(this.#kinds, this.#inputs, ruleset);
  }

  async context(): Promise<ImportContext> {
    const undoable = !!(await (this.#undoable ??= lastImport("file")));
    const bundle = this.#bundle;
    const { mapping } = this.#session;
    const kind = bundle?.kinds[0] ?? this.#session.kind;
    const { layout = null, encoding = null } = bundle ? {} : this.#session;
    const problems = (bundle ? bundle.bundle : this.#session.reading)?.problems ?? [];
    const guide = `QUINTE.${kind.ruleset}.import.guide`;
    const packs = worldPacks(kind);
    const places = [
      { id: "", title: t("QUINTE.core.import.world") },
      ...packs,
      { id: NEW_PACK, title: t("QUINTE.core.import.newPack") },
    ];
    const locked = bundle
      ? this.#requests().some(({ destination: { pack } }) => pack && game.packs.get(pack)?.locked)
      : packs.some(({ id, locked }) => locked && id === this.#pack);
    const task = work.task ?? this.#previewing;
    return {
      ...previewOf(kind, { rows: this.#rows, problems }, this.#overwritten, this.#limits),
      rulesets: [...new Set(this.#kinds.map(({ ruleset }) => ruleset))].map((id) => ({
        label: t(`QUINTE.${id}.name`),
        kinds: [
          ...this.#kinds
            .filter(({ ruleset }) => ruleset === id)
            .map((each) => ({ type: each.type, label: each.label, selected: !bundle && each === kind })),
          {
            type: EVERY + id,
            label: t("QUINTE.core.import.bundle.every", { name: t(`QUINTE.${id}.name`) }),
            selected: bundle?.ruleset === id,
          },
        ],
      })),
      places: places.map((place) => ({ ...place, selected: place.id === this.#pack })),
      sheets:
        layout && layout.sheets.length > 1 && layout.sheets.map((name) => ({ name, selected: name === layout.sheet })),
      encodings: encoding && ENCODINGS.map((name) => ({ name, selected: name === encoding })),
      file: this.#file,
      pasted: this.#pasted,
      columns: layout && columnsView(kind, layout.table, mapping),
      files: bundle && filesView(bundle, this.#limits.files),
      guide: bundle && this.#inputs.length === 0 && game.i18n.has(guide) ? t(guide) : "",
      status: work.status,
      failed: work.failed,
      locked,
      writing: !!work.task,
      ready: !task && !locked && this.#rows.some(({ status }) => status === "new" || status === "changed"),
      undoable: undoable && !task,
      progress: task?.fill === null ? null : task,
    };
  }

  async #plan(task: Task): Promise<KindedRow[]> {
    await (this.#bundle?.read(task, (done, total) => task.report(done, total)) ?? this.#session.read(task));
    const packs = worldPacks(this.#session.kind);
    if (this.#pack !== NEW_PACK && !packs.some(({ id }) => id === this.#pack)) this.#pack = "";
    return rowsOf(await previewImport(this.#requests(), task));
  }

  /** Reads what is outdated and plans the rows again, in place of any preview that is still under way. */
  async #preview(): Promise<void> {
    if (this.#previewing) this.#previewing.cancelled = true;
    const task = (this.#previewing = newTask());
    let rows: KindedRow[] | null = null;
    try {
      rows = await unlessCancelled(this.#plan(task));
    } finally {
      if (this.#previewing === task) [this.#previewing, this.#rows] = [null, rows ?? []];
    }
    await redraw();
  }

  /** Previews after a new choice. A choice to overwrite holds only for the values that the GM saw. */
  async #changed(): Promise<void> {
    this.#overwritten.clear();
    [this.#rows, this.#limits] = [[], firstPages()];
    if (!work.task) Object.assign(work, { status: "", failed: false });
    await this.#preview();
  }

  /** Catches up with an import or an undo that has ended. */
  async written(): Promise<void> {
    this.#undoable = null;
    await Promise.all([this.#preview(), redraw()]);
  }

  async #open(given: readonly File[] | string): Promise<void> {
    const isText = typeof given === "string";
    const inputs = isText ? [{ name: "", data: given }] : given.map((data) => ({ name: data.name, data }));
    const [first] = inputs;
    const names =
      inputs.length > 3
        ? plural("QUINTE.core.import.bundle.count", inputs.length)
        : inputs.map(({ name }) => name).join(", ");
    const isBundle = inputs.length > 1 || (!!first && (await isArchive(first.data)));
    // Every kind stays chosen only if the user chose it.
    const stays = !!this.#bundle && this.#bundle.ruleset === this.#ruleset;
    if (!isText) this.#pasted = "";
    [this.#file, this.#inputs] = [names, isText && !given.trim() ? [] : inputs];
    this.#bundle = isBundle || stays ? new BundleSession(this.#kinds, this.#inputs, this.#ruleset) : null;
    this.#session.open(first?.data ?? "", first?.name);
    await this.#changed();
  }

  #chooseKind(value: string): void {
    const kind = this.#kinds.find(({ type }) => type === value);
    if (!kind) {
      this.expect(value.slice(EVERY.length));
      return;
    }
    [this.#bundle, this.#ruleset, this.#file] = [null, undefined, this.#inputs[0]?.name ?? ""];
    this.#session.choose(kind);
  }

  async #choose(rows: readonly number[], overwrite: boolean): Promise<void> {
    for (const row of rows) this.#overwritten[overwrite ? "add" : "delete"](row);
    Object.assign(work, { status: "", failed: false });
    await this.#preview();
  }

  async change({ dataset: { field, column, row, path = "" }, value, files }: HTMLInputElement): Promise<void> {
    const kind = this.#kinds.find(({ type }) => type === value);
    if (field === "file" && files?.length) return this.#open([...files]);
    if (field === "conflict") return this.#choose([Number(row)], value === "file");
    if (field === "kind") this.#chooseKind(value);
    else if (field === "holds") this.#bundle?.choose(path, value === LEFT_OUT ? null : kind);
    else if (field === "pack") this.#pack = value;
    else if (field === "encoding") this.#session.decodeAs(findEncoding(value) ?? null);
    else if (field === "sheet") this.#session.selectSheet(value);
    else if (field === "column") this.#session.map(Number(column), value);
    else return;
    await this.#changed();
  }

  async #import(task: Task): Promise<void> {
    if (this.#requests().length === 0) return;
    await task.report(0, 1);
    if (this.#pack === NEW_PACK && !this.#bundle) this.#pack = await newPack(this.#session.kind);
    const requests = this.#requests();
    this.#overwritten.clear();
    const previews = await unlessCancelled(previewImport(requests, task));
    const outcome = previews && (await askingBeforeUnload(() => writeImport(previews, task)));
    const status = outcome ? summaryOf(outcome) : t("QUINTE.core.import.cancelled");
    Object.assign(work, { status, failed: !!outcome?.missed.length && !outcome.cancelled });
  }

  async #undo(task: Task): Promise<void> {
    const status = await undoLastImport("file", task);
    if (status) Object.assign(work, { status, failed: false });
  }

  async #write(action: "run" | "undo"): Promise<void> {
    const task = (work.task = newTask());
    try {
      await (action === "undo" ? this.#undo(task) : this.#import(task));
    } finally {
      work.task = null;
      await shown?.panel.written();
    }
  }

  async #export(format: string, empty: boolean): Promise<void> {
    const { kind } = this.#session;
    const entries = empty ? [] : await this.#destination.all(kind.type);
    const order = new Intl.Collator(game.i18n.lang);
    entries.sort((a, b) => order.compare(a.name, b.name));
    const [write, type] = format === "csv" ? [exportCsv, "text/csv"] : [exportJson, "application/json"];
    foundry.utils.saveDataToFile(write(kind, entries), type, `${kind.ruleset}-${kind.id}.${format}`);
    const status =
      entries.length > 0
        ? plural("QUINTE.core.import.exported", entries.length)
        : t("QUINTE.core.import.templateSaved");
    Object.assign(work, { status, failed: false });
  }

  #browse(): void {
    const input = this.#frame?.querySelector<HTMLInputElement>("[data-field=file]");
    if (!input) return;
    // Otherwise choosing the same file again, once it has been corrected, would not count as a change.
    input.value = "";
    input.click();
  }

  #cancel(): void {
    const task = work.task ?? this.#previewing;
    if (task) task.cancelled = true;
    if (task && !work.task && !work.status) work.status = t("QUINTE.core.import.previewCancelled");
  }

  async click({ action, data }: Click): Promise<void> {
    if (action === "cancel") this.#cancel();
    if (action === "cancel" || work.task) return;
    if (action === "run" || action === "undo") return this.#write(action);
    if (action === "chooseAll") {
      return this.#choose(
        this.#rows.flatMap(({ number, conflict }) => (conflict ? number : [])),
        data.choice === "file",
      );
    }
    if (action === "browse") this.#browse();
    else if (action === "more") this.#limits[LISTS.find((list) => list === data.list) ?? "rows"] += 4 * PAGE;
    else await this.#export(data.format ?? "csv", action === "template");
    await redraw();
  }

  opened(frame: HTMLElement): void {
    this.#frame = frame;
    const read = foundry.utils.debounce(() => runReportingErrors(() => this.#open(this.#pasted)), 200);
    frame.addEventListener("input", ({ target }) => {
      const input = target as HTMLTextAreaElement;
      if (input.dataset.field !== "pasted") return;
      this.#pasted = input.value;
      read();
    });
    frame.addEventListener("dragover", (event) => event.preventDefault());
    frame.addEventListener("drop", (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      if (!work.task) runReportingErrors(() => this.#open(files));
    });
  }

  closed(): void {
    if (this.#previewing) this.#previewing.cancelled = true;
    shown = null;
  }
}

/** Opens the import window. Given a ruleset's id, it opens ready for a bundle of that ruleset's. */
export async function openImporter(ruleset?: string): Promise<void> {
  const [first, ...others] = await loadKinds(playedRulesets());
  if (!first) return void notifyRefusal(refuse("noRuleset"));
  const window = { title: t("QUINTE.core.import.title"), resizable: true };
  await openWindow("import", { window, position: { width: 720, height: 720 } }, (self) => {
    shown = { window: self, panel: new ImportPanel([first, ...others]) };
    if (ruleset) shown.panel.expect(ruleset);
    return shown.panel;
  });
}
