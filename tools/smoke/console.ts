import type { Page } from "@playwright/test";

/** A file of the system in a stack or an address, or one of its translation keys. */
const OURS = /systems\/quinte\/|QUINTE\./;

/** What the pages complain of. Foundry logs a deprecation as a warning that holds its caller's stack. */
export class Complaints {
  readonly ours = new Set<string>();
  /** Foundry's own and the modules', such as the lack of a graphics card. */
  readonly others = new Set<string>();

  watch(page: Page): void {
    page.on("console", (message) => {
      if (["error", "warning"].includes(message.type())) this.#note(message.text(), message.location().url);
    });
    page.on("pageerror", (error) => this.#note(error.message, error.stack ?? ""));
    page.on("response", (response) => {
      if (response.status() >= 400) this.#note(`${response.status()} for ${new URL(response.url()).pathname}`, "");
    });
  }

  #note(text: string, origin: string): void {
    (OURS.test(text + origin) ? this.ours : this.others).add(text.split("\n")[0]?.slice(0, 200) ?? "");
  }
}
