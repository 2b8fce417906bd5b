import { translatePacks } from "../features/compendium/pack-language.ts";
import { openImport } from "../features/import/open.ts";
import { t } from "../foundry/i18n.ts";
import { runReportingErrors } from "../foundry/notify.ts";
import { isSecondClick } from "../ui/double-click.ts";

/** Finds or makes Quinte's own row of buttons. Foundry's row is already full in a sidebar of 300 pixels. */
function toolRow(html: HTMLElement): Element {
  const row = html.querySelector(".q-sidebar-tools") ?? html.ownerDocument.createElement("div");
  row.className = "q-sidebar-tools";
  html.querySelector(".header-actions")?.after(row);
  html.querySelector(".combat-tracker-header")?.append(row);
  return row;
}

function addButton(html: HTMLElement, id: string, run: () => Promise<unknown>): void {
  if (html.querySelector(`[data-quinte=${id}]`)) return;
  const button = html.ownerDocument.createElement("button");
  button.type = "button";
  button.dataset.quinte = id;
  button.textContent = t(`QUINTE.core.${id}.open`);
  button.onclick = (event) => {
    if (!isSecondClick(event)) runReportingErrors(run);
  };
  toolRow(html).append(button);
}

/**
 * Adds the sidebar's buttons for the compendium browser, the importer, guided creation and the forecast, and translates
 * the packs.
 */
export function addSidebarTools(): void {
  Hooks.on("renderCompendiumDirectory", (_app, html) => {
    addButton(html, "browser", async () => (await import("../features/compendium/browser.ts")).openBrowser());
    if (game.user.isGM) addButton(html, "import", () => openImport());
  });
  Hooks.on("renderActorDirectory", (_app, html) => {
    addButton(html, "creation", async () => (await import("../features/creation/start.ts")).startCreation());
  });
  Hooks.on("renderCombatTracker", (app, html) => {
    const open = async (): Promise<null> =>
      (await import("../features/windows.ts")).openForecast({ combat: app.viewed?.id ?? "" });
    if (game.user.isGM) addButton(html, "forecast", open);
  });
  Hooks.once("ready", () => {
    if (game.i18n.lang !== "en") runReportingErrors(translatePacks);
  });
}
