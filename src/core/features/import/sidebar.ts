import { runReportingErrors } from "../../foundry/notify.ts";
import { getAt } from "../../rules/paths.ts";

/** Longer than one batch takes, in milliseconds. */
const SIDEBAR_DELAY = 700;

/** Draws this tab's sidebar once an import or an undo, in any tab, has stopped creating and deleting documents. */
export function followBatches(): void {
  for (const [document, tab] of [
    ["Actor", "actors"],
    ["Item", "items"],
  ] as const) {
    const draw = foundry.utils.debounce(() => runReportingErrors(() => ui[tab].render()), SIDEBAR_DELAY);
    for (const hook of [`create${document}`, `delete${document}`] as const) {
      Hooks.on(hook, (_document: unknown, options: object) => {
        if (getAt(options, "quinteBatch")) draw();
      });
    }
  }
}
