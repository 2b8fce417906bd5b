import { attempt, t } from "../foundry/words.ts";

function addButton(html: HTMLElement, id: string, run: () => Promise<unknown>): void {
  if (html.querySelector(`[data-quinte=${id}]`)) return;
  const button = html.ownerDocument.createElement("button");
  button.type = "button";
  button.dataset.quinte = id;
  button.textContent = t(`QUINTE.core.${id}.open`);
  button.onclick = () => attempt(run);
  html.querySelector(".header-actions")?.append(button);
}

export async function openImport(): Promise<void> {
  await (await import("../import/world/dialog.ts")).openImporter();
}

/** The ways into the compendium browser, the importer and guided creation, and the packs' language. */
export function offerContent(): void {
  Hooks.on("renderCompendiumDirectory", (_app, html) => {
    addButton(html, "browser", async () => (await import("./browser.ts")).openBrowser());
    if (game.user.isGM) addButton(html, "import", openImport);
  });
  Hooks.on("renderActorDirectory", (_app, html) => {
    addButton(html, "creation", async () => (await import("../creation/start.ts")).startCreation());
  });
  Hooks.once("ready", () => {
    if (game.i18n.lang !== "en") attempt(async () => (await import("./pack-language.ts")).translatePacks());
  });
}
