import type { Data } from "../../shared/data.ts";
import { i18n } from "../core/i18n.ts";
import { sanitise } from "../core/sanitise.ts";
import { onlyOptions, strict } from "../core/strict.ts";
import { escapeHTML } from "../core/utils.ts";
import { h } from "./dom.ts";

type Level = "info" | "success" | "warning" | "error";
interface Options {
  localize?: boolean;
  permanent?: boolean;
  format?: Data;
}

const LIFETIME = 6000;

/** The message is HTML, as it is in Foundry: a name that was not escaped shows as markup. */
function notify(level: Level, message: string, options: Options = {}): void {
  onlyOptions("a notification", options, ["localize", "permanent", "format", "console"]);
  let html = options.localize ? i18n.localize(message) : message;
  if (options.format) {
    html = i18n.format(
      message,
      Object.fromEntries(Object.entries(options.format).map(([key, value]) => [key, escapeHTML(value)])),
    );
  }
  const text = h("p");
  text.innerHTML = sanitise(html);
  const item = h("li", { class: `notification ${level}`, click: (): void => item.remove() }, text);
  document.getElementById("notifications")?.append(item);
  if (!options.permanent) setTimeout(() => item.remove(), LIFETIME);
}

export const notifications = {
  plain: (level: Level, text: string): void => notify(level, escapeHTML(text)),
};

export const systemNotifications = strict("ui.notifications", {
  info: notify.bind(null, "info"),
  success: notify.bind(null, "success"),
  warn: notify.bind(null, "warning"),
  error: notify.bind(null, "error"),
});
