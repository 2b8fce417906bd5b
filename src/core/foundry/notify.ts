import type { Refusal } from "../rules/refusal.ts";
import { reasonFor, t } from "./i18n.ts";

/** Shows a notification. The text is escaped, since Foundry reads it as HTML. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(text), { console: false });
}

/** Tells the user why something was refused. It gives null, so that a caller can return it. */
export function notifyRefusal(refusal: Refusal, scope?: string): null {
  notify("warn", reasonFor(refusal, scope));
  return null;
}

/** Matches what browsers say of a script that they could not load. They do not try it again until a reload. */
const NOT_LOADED = /dynamically imported module|module script failed/i;

/** Runs what a click or a hook started, and tells the user if it fails. */
export function runReportingErrors(work: () => unknown): void {
  void (async () => {
    try {
      await work();
    } catch (error) {
      console.error(error);
      const reason = error instanceof Error ? error.message : String(error);
      notify("error", t(`QUINTE.core.refused.${NOT_LOADED.test(reason) ? "notLoaded" : "failed"}`, { reason }));
    }
  })();
}
