import type { Page } from "@playwright/test";
import { Session, type JoinOptions } from "./session.ts";
import { expect } from "./table.ts";
import { recordViews } from "./views.ts";

type Tab = "chat" | "combat" | "actors" | "items" | "journal" | "compendium" | "settings";
const MODES = ["public", "gm", "blind", "self"] as const;

const named = (name: string) => ({ name, exact: true });

/** The session, plus what a person does with the table's own interface. */
export class Table extends Session {
  /** Whether anyone has typed in the chat box. */
  said = false;

  /** With QUINTE_AUDIT set, the tabs whose windows and cards are audited once the test ends. */
  readonly audited: Page[] = [];

  override async join(user: string, options?: JoinOptions) {
    const page = await super.join(user, options);
    if (process.env.QUINTE_AUDIT) {
      await recordViews(page);
      this.audited.push(page);
    }
    return page;
  }

  async openTab(page: Page, tab: Tab) {
    await page.locator(`#sidebar-tabs [data-tab=${tab}]`).click();
  }

  /** A token's card, by name or by the UUID of the token or of its actor. */
  token(page: Page, nameOrUuid: string) {
    const uuid = /^Scene\.\w+\.Token\.\w+/.exec(nameOrUuid)?.[0];
    return page.locator(uuid ? `#tokens [data-uuid="${uuid}"]` : `#tokens [data-name=${JSON.stringify(nameOrUuid)}]`);
  }

  /** Selects exactly these tokens. Clicks are dispatched, since a window may cover the list. */
  async select(page: Page, ...tokens: string[]) {
    await page.locator("#board").dispatchEvent("click");
    for (const token of tokens) {
      await this.token(page, token).locator(".host-face").dispatchEvent("click", { shiftKey: true });
      await expect(this.token(page, token)).toContainClass("controlled");
    }
  }

  /** Targets exactly these tokens. */
  async target(page: Page, ...tokens: string[]) {
    const targeted = page.locator("#tokens .targeted [data-control=target]");
    if ((await targeted.count()) > 0) await targeted.first().dispatchEvent("click");
    for (const token of tokens) {
      await this.token(page, token).locator("[data-control=target]").dispatchEvent("click", { shiftKey: true });
    }
  }

  /** Types a total, or a change such as "-1", into a token's bar. */
  async editBar(page: Page, token: string, text: string, bar: "bar1" | "bar2" = "bar1") {
    const input = this.token(page, token).locator(`input[name=${bar}]`);
    await input.fill(text);
    await page.keyboard.press("Enter");
  }

  async setRollMode(page: Page, mode: (typeof MODES)[number]) {
    await this.openTab(page, "chat");
    await page.locator("#roll-mode").selectOption({ index: MODES.indexOf(mode) });
  }

  async say(page: Page, text: string) {
    this.said = true;
    await this.openTab(page, "chat");
    await page.locator("#chat-message").fill(text);
    await page.keyboard.press("Enter");
  }

  /** The messages of the log, without their copies in the pop-ups. */
  messages(page: Page) {
    return page.locator("#chat .chat-message");
  }

  /** Opens a world actor's sheet by name or UUID, or a token's by UUID, and gives its window. */
  async openSheet(page: Page, actor: string) {
    let id = /^Actor\.(\w{16})$/.exec(actor)?.[1];
    if (actor.startsWith("Scene.")) {
      const uuid = await this.token(page, actor).getAttribute("data-uuid");
      await this.token(page, actor).locator("[data-control=openSheet]").dispatchEvent("click");
      return page.locator(`[id="${await page.evaluate<string>(`fromUuidSync("${uuid}").actor.sheet.id`)}"]`);
    }
    const rows = page.locator("#actors .directory-item.entry");
    const byName = rows.filter({ has: page.getByText(actor, { exact: true }) });
    id ??= (await byName.getAttribute("data-entry-id")) ?? "";
    await page.locator(`#actors [data-entry-id="${id}"] .entry-name`).dispatchEvent("click");
    return page.locator(`[id="${await page.evaluate<string>(`game.actors.get("${id}").sheet.id`)}"]`);
  }

  /** Gives a world actor a token, and returns the token's UUID. */
  async placeToken(page: Page, actor: string) {
    const tokens = page.locator("#tokens .host-token");
    const before = await tokens.count();
    const id = /^Actor\.(\w{16})$/.exec(actor)?.[1];
    const rows = page.locator(id ? `#actors [data-entry-id="${id}"]` : "#actors .directory-item.entry");
    const row = id ? rows : rows.filter({ has: page.getByText(actor, { exact: true }) });
    await row.locator("[data-control=placeToken]").dispatchEvent("click");
    return (await tokens.nth(before).getAttribute("data-uuid")) ?? "";
  }

  /** Opens a pack by its collection name, and gives its window. */
  async openPack(page: Page, pack: string) {
    await this.openTab(page, "compendium");
    await page.locator(`#compendium [data-pack="${pack}"] .entry-name`).click();
    return page.locator(`#compendium-${pack.replace(".", "_")}`);
  }

  /** Imports an entry by name, goes back to the chat, and returns the new document's UUID. */
  async importFromPack(page: Page, pack: string, name: string) {
    const window = await this.openPack(page, pack);
    const type = this.store.packs.get(pack)?.metadata.type ?? "";
    const before = this.store.all(type).length;
    await window
      .locator("li", { has: page.getByRole("button", named(name)) })
      .locator("[data-control=import]")
      .click();
    await expect.poll(() => this.store.all(type).length, { intervals: [10] }).toBeGreaterThan(before);
    await window.locator("[data-action=close]").click();
    await this.openTab(page, "chat");
    return `${type}.${this.store.all(type).at(-1)?._id}`;
  }
}
