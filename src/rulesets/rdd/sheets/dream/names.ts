// The window in which a GM names many cells of the TMR at once.
import { undoEntry } from "../../../../core/cards/apply.ts";
import { historyOf } from "../../../../core/cards/history.ts";
import { plural, t } from "../../../../core/foundry/i18n.ts";
import { notifyRefusal, runReportingErrors } from "../../../../core/foundry/notify.ts";
import { refuse } from "../../../../core/rules/refusal.ts";
import { openWindow } from "../../../../core/ui/window.ts";
import { edit } from "../../../../core/writes/submit.ts";
import { cellNames } from "../../models/cell-names.ts";
import { readCellList } from "../../rules/dream/names.ts";

const MOST_BYTES = 200_000;
const MOST_UNREAD = 5;

interface NamesContext {
  text: string;
  count: string;
  ready: boolean;
  unread: string;
  history: ReturnType<typeof historyOf>;
}

/** A spreadsheet's CSV is often not UTF-8. */
async function textOf(file: File): Promise<string> {
  const bytes = await file.arrayBuffer();
  const text = new TextDecoder().decode(bytes);
  return text.includes("\ufffd") ? new TextDecoder("windows-1252").decode(bytes) : text;
}

/** Opens the window. The names that it reads are one edit, which its history undoes. */
export async function openCellNames(): Promise<void> {
  if (!game.user.isGM) return void notifyRefusal(refuse("gmOnly"));
  let text = "";
  await openWindow("rdd-cells", { window: { title: cellNames.name } }, (window) => ({
    scope: "rdd",
    template: "rdd/cell-names",
    follows: ["pools"],
    context(): NamesContext {
      const { names, unread } = readCellList(text);
      const { length } = Object.keys(names);
      const lines = unread.slice(0, MOST_UNREAD).join(" / ");
      return {
        text,
        count: plural("QUINTE.rdd.cells.name", length),
        ready: length > 0,
        unread: lines && t("QUINTE.rdd.cells.unread", { count: unread.length, lines }),
        history: historyOf(cellNames),
      };
    },
    opened(frame) {
      frame.addEventListener("input", ({ target }) => {
        const input = target as HTMLInputElement;
        if (input.dataset.field !== "pasted") return;
        text = input.value.slice(0, MOST_BYTES);
        runReportingErrors(() => window.render());
      });
    },
    async change({ files }) {
      const file = files?.[0];
      if (file && file.size > MOST_BYTES) notifyRefusal(refuse("longCellList"), "rdd");
      else if (file) text = await textOf(file);
      await window.render();
    },
    click({ action, data }) {
      if (action === "undo") return undoEntry(cellNames.uuid, data.entry ?? "", Number(data.revision));
      return edit(cellNames.uuid, "names", { to: { ...cellNames.state.names, ...readCellList(text).names } });
    },
  }));
}
