// The import window: it previews the GM's choices, then writes or undoes.
import { t } from "../../foundry/i18n.ts";
import { notifyRefusal, runReportingErrors } from "../../foundry/notify.ts";
import type { Input } from "../../import/bundle/files.ts";
import type { Kind } from "../../import/kind.ts";
import { refuse } from "../../rules/refusal.ts";
import { playedRulesets } from "../../ruleset/registry.ts";
import type { Click } from "../../ui/events.ts";
import { askingBeforeUnload, showProgress, Task, unlessCancelled } from "../../ui/task.ts";
import { openWindow, type Panel, type QuinteWindow } from "../../ui/window.ts";
import { choicesView, type ChoicesContext } from "./choices-view.ts";
import { ImportChoices } from "./choices.ts";
import { download } from "./download.ts";
import { chosenFiles, droppedFiles } from "./files.ts";
import { lastImport } from "./history.ts";
import { loadKinds } from "./kinds.ts";
import { previewOf, rowsOf, summaryOf, type KindedRow, type Limits, type PreviewContext } from "./preview.ts";
import { undoLastImport } from "./undo.ts";
import { previewImport, writeImport, type ImportRequest } from "./write.ts";

const PAGE = 50;
const LISTS = ["conflicts", "problems", "rows", "files"] as const;

interface ImportContext extends PreviewContext, ChoicesContext {
  pasted: string;
  status: string;
  failed: boolean;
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
  readonly choices: ImportChoices;
  #frame: HTMLElement | null = null;
  #rows: KindedRow[] = [];
  /** The numbers of the rows for which the GM chose the file's values. */
  #overwritten = new Set<number>();
  #previewing: Task | null = null;
  #undoable: Promise<unknown> | null = null;
  #pasted = "";
  #limits = firstPages();

  constructor(kinds: readonly [Kind, ...Kind[]]) {
    this.choices = new ImportChoices(kinds);
  }

  #requests(): ImportRequest[] {
    const chosen = new Set(this.#overwritten);
    return this.choices.requests((row) => chosen.has(row));
  }

  async context(): Promise<ImportContext> {
    const undoable = !!(await (this.#undoable ??= lastImport("file")));
    const { bundle, session } = this.choices;
    const problems = (bundle ? bundle.bundle : session.reading)?.problems ?? [];
    const choices = choicesView(this.choices, this.#limits.files);
    const task = work.task ?? this.#previewing;
    return {
      ...previewOf(bundle?.kinds[0] ?? session.kind, { rows: this.#rows, problems }, this.#overwritten, this.#limits),
      ...choices,
      pasted: this.#pasted,
      status: work.status,
      failed: work.failed,
      writing: !!work.task,
      ready: !task && !choices.locked && this.#rows.some(({ status }) => status === "new" || status === "changed"),
      undoable: undoable && !task,
      progress: task?.fill === null ? null : task,
    };
  }

  async #plan(task: Task): Promise<KindedRow[]> {
    await this.choices.read(task);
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

  async #open(given: readonly Input[] | string): Promise<void> {
    if (typeof given !== "string") this.#pasted = "";
    this.choices.open(given);
    await this.#changed();
    // A folder may hold no file that is read.
    if (typeof given === "string" || given.length > 0) return;
    Object.assign(work, { status: t("QUINTE.core.import.problems.emptyBundle"), failed: true });
    await redraw();
  }

  async #choose(rows: readonly number[], overwrite: boolean): Promise<void> {
    for (const row of rows) this.#overwritten[overwrite ? "add" : "delete"](row);
    Object.assign(work, { status: "", failed: false });
    await this.#preview();
  }

  async change({ dataset, value, files }: HTMLInputElement): Promise<void> {
    if (files?.length) await this.#open(chosenFiles(files));
    else if (dataset.field === "conflict") await this.#choose([Number(dataset.row)], value === "file");
    else if (this.choices.choose(dataset, value)) await this.#changed();
  }

  async #import(task: Task): Promise<void> {
    if (this.#requests().length === 0) return;
    await task.report(0, 1);
    await this.choices.makePack();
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
    const { session, destination } = this.choices;
    const status = await download(session.kind, format, empty ? null : destination);
    Object.assign(work, { status, failed: false });
  }

  #browse(field = "file"): void {
    const input = this.#frame?.querySelector<HTMLInputElement>(`[data-field=${field}]`);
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
    if (action === "browse") this.#browse(data.input);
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
      const { dataTransfer } = event;
      if (!dataTransfer?.files.length) return;
      event.preventDefault();
      if (!work.task) runReportingErrors(async () => this.#open(await droppedFiles(dataTransfer)));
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
    if (ruleset) shown.panel.choices.expect(ruleset);
    return shown.panel;
  });
}
