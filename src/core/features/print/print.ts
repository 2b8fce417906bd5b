// The page lives in a frame of its own: it needs no pop-up, and nothing of Foundry's styles or scripts reaches it.
import { t } from "../../foundry/i18n.ts";
import { renderHtml } from "../../foundry/templates.ts";
import { QuinteWindow, type Panel } from "../../ui/window.ts";
import { toPaper } from "./paper.ts";

const STYLES = "systems/quinte/quinte.css";
/** Left out of the system's style sheet, where it would reach whatever else Foundry prints. */
const PAGE = "@page{margin:12mm}html{font-size:13px}body{margin:0}";

export { copySheet } from "./copy.ts";

interface Printable {
  name: string;
  scope: string;
  /** For `core/paper`. */
  context: object;
}

async function styles(): Promise<string> {
  const response = await fetch(STYLES);
  if (!response.ok) throw new Error(`${STYLES}: ${response.status}`);
  return response.text();
}

/** Builds a whole HTML document that needs nothing else, bar its pictures. */
async function pageOf({ name, scope, context }: Printable): Promise<string> {
  const [css, html] = await Promise.all([styles(), renderHtml("core/paper", { ...context, scope })]);
  const page = new DOMParser().parseFromString(`<!doctype html><meta charset="utf-8"><body>${html}`, "text/html");
  toPaper(page.body);
  page.title = name;
  page.documentElement.lang = game.i18n.lang;
  page.head.appendChild(page.createElement("style")).textContent = css + PAGE;
  return `<!doctype html>${page.documentElement.outerHTML}`;
}

interface PrintContext {
  name: string;
  page: string;
}

function printPanel(window: QuinteWindow, { name, scope }: Printable, page: string): Panel<PrintContext> {
  return {
    scope,
    template: "core/print",
    context: () => ({ name, page }),
    opened(frame) {
      frame.querySelector<HTMLElement>("[data-action=print]")?.focus();
    },
    click({ action }) {
      if (action === "print") window.element.querySelector("iframe")?.contentWindow?.print();
      else foundry.utils.saveDataToFile(page, "text/html", `${name.replace(/[\\/:*?"<>|]+/g, " ").trim()}.html`);
    },
  };
}

/** Shows the page as it will print, since Foundry's desktop application has no print preview. */
export async function openPrint(sheet: Printable): Promise<void> {
  const page = await pageOf(sheet);
  const options = {
    window: { title: t("QUINTE.core.print.title", { name: sheet.name }), resizable: true },
    position: { width: 780, height: 800 },
  };
  await new QuinteWindow((window) => printPanel(window, sheet, page), options).render({ force: true });
}
