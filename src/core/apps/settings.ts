import { t } from "../foundry/words.ts";
import { QuinteWindow, type Panel } from "./window.ts";

/** Its form loads when it first opens. */
function lazyPanel(window: QuinteWindow): Panel {
  let form: Pick<Panel, "context" | "click" | "change"> | undefined;
  return {
    scope: "core",
    template: "core/settings",
    follows: ["settings"],
    async context() {
      const { settingsPanel } = await import("./settings-panel.ts");
      return (form ??= settingsPanel(window)).context();
    },
    click: (click) => form?.click?.(click),
    change: (input) => form?.change?.(input),
  };
}

/** Foundry builds a settings menu with no argument. */
export class QuinteSettings extends QuinteWindow {
  constructor() {
    super(lazyPanel, {
      id: "quinte-settings",
      window: { title: t("QUINTE.core.setup.title"), resizable: true },
      position: { width: 560 },
    });
  }
}
