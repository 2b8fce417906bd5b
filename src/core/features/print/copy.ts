// A sheet as text for a forum. What is copied is what any reader may know, whoever copies it.
import { COPY_FORMATS, MARKUP, type CopyFormat } from "../../cards/formats.ts";
import { t } from "../../foundry/i18n.ts";
import { notify } from "../../foundry/notify.ts";
import { renderHtml } from "../../foundry/templates.ts";
import { optionsOf } from "../../ui/controls.ts";
import { ask } from "../../ui/dialog.ts";
import { toPaper } from "./paper.ts";
import { formatSheet, sheetLines, type SheetLine } from "./text.ts";

let lastFormat: CopyFormat = "bbcode";

/** Gives the lines of the sheet's header, and those of each tab that has any. */
async function partsOf(context: object): Promise<{ header: SheetLine[]; tabs: SheetLine[][] }> {
  // Parsed apart from the page, so that nothing in it loads or runs.
  const { body } = new DOMParser().parseFromString(await renderHtml("core/paper", context), "text/html");
  for (const element of body.querySelectorAll("section.secret:not(.revealed)")) element.remove();
  toPaper(body);
  const [header = [], ...tabs] = [...body.querySelectorAll(".q-panel > :is(.q-header, .q-part)")].map(sheetLines);
  return { header, tabs: tabs.filter((lines) => lines.some(({ kind }) => kind !== "heading")) };
}

/** Asks for a format and for the tabs to keep, and copies the sheet. `context` is that of `core/paper`. */
export async function copySheet(context: { name: string; scope: string }): Promise<void> {
  const { header, tabs } = await partsOf(context);
  const formats = optionsOf("QUINTE.core.card.formats", COPY_FORMATS);
  const options = tabs.map(([title], value) => ({ value, label: title?.text ?? "" }));
  const values = await ask({
    scope: context.scope,
    title: `${context.name} · ${t("QUINTE.core.print.copy.title")}`,
    confirm: t("QUINTE.core.card.copy"),
    initial: { format: lastFormat, kept: [...tabs.keys()], details: true },
    view: () => ({
      controls: [
        { kind: "choice", name: "format", label: t("QUINTE.core.run.format"), options: formats },
        { kind: "checks", name: "kept", label: t("QUINTE.core.print.copy.tabs"), options },
        { kind: "toggle", name: "details", label: t("QUINTE.core.print.copy.details") },
      ],
      notes: [t("QUINTE.core.print.copy.leftOut")],
    }),
  });
  if (!values) return;
  lastFormat = values.format;
  const lines = [header, ...tabs.filter((_, at) => values.kept.includes(at))].flat();
  const kept = lines.filter(({ kind }) => values.details || kind !== "detail");
  await game.clipboard.copyPlainText(formatSheet(kept, MARKUP[values.format]));
  notify("info", t("QUINTE.core.print.copy.done"));
}
