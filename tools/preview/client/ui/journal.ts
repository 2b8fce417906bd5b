import type { Data } from "../../shared/data.ts";
import { instances } from "../apps/application.ts";
import type { ProseMirrorElement } from "../apps/prose-mirror.ts";
import { DocumentSheetV2 } from "../apps/sheets.ts";
import { enrichHTML } from "../core/enrich.ts";
import type { Document } from "../documents/document.ts";
import { JournalEntry, type JournalEntryPage } from "../documents/journal.ts";
import { ask, field } from "./dialog.ts";
import { h } from "./dom.ts";
import { label } from "./labels.ts";

async function pageEditor(page: JournalEntryPage): Promise<HTMLElement> {
  const { content } = page.text;
  const editor = document.createElement("prose-mirror") as ProseMirrorElement;
  for (const [name, value] of Object.entries({ name: page.name, value: content, toggled: "" }))
    editor.setAttribute(name, value);
  editor.innerHTML = await enrichHTML(content, { secrets: page.isOwner });
  editor.addEventListener("change", () => void page.update({ "text.content": editor.value }));
  return editor;
}

class JournalSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet"],
    window: { icon: "fa-solid fa-book-open", resizable: true },
    position: { width: 520, height: 320, left: 16, top: 120 },
  };

  override get title(): string {
    return this.document.name;
  }

  override _renderHTML(): Promise<HTMLElement[]> {
    return Promise.all((this.document as JournalEntry).pages.map(pageEditor));
  }

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(...(result as HTMLElement[]));
  }
}

export function openJournal(entry: Document): void {
  const open = [...instances.values()].find((app) => app instanceof JournalSheet && app.document === entry);
  void (open ?? new JournalSheet({ document: entry })).render({ force: true });
}

export async function createJournal(): Promise<void> {
  const input = h("input", { type: "text", name: "name", autofocus: true });
  if (!(await ask(label("create"), label("create"), field(label("name"), input)))) return;
  const name = input.value.trim() || label("journal");
  const entry = await JournalEntry.create({ name, pages: [{ name }] });
  if (entry) openJournal(entry);
}
