// Quinte's own interface, as a person finds it.
import type { Locator, Page } from "@playwright/test";
import { sessionOf } from "./session.ts";
import { expect, type Table } from "./table.ts";

export interface ActorData {
  name: string;
  type: string;
  system?: object;
  items?: object[];
  effects?: object[];
  /** Player names. */
  owners?: string[];
  observers?: string[];
  limited?: string[];
}

/** Creates an actor as the GM, and gives its UUID once every tab has it. It has a slug, so its sheet opens in play mode. */
export async function createActor(gm: Page, data: ActorData): Promise<string> {
  const uuid = await gm.evaluate(async ({ owners = [], observers = [], limited = [], ...actor }) => {
    const levels = [limited, observers, owners].flatMap((names, index) =>
      names.map((name) => [game.users.find((user) => user.name === name).id, index + 1]),
    );
    const ownership = { default: 0, ...Object.fromEntries(levels) };
    return (await Actor.implementation.create({ ...actor, system: { slug: "test", ...actor.system }, ownership })).uuid;
  }, data);
  await sessionOf(gm)?.settle();
  return uuid;
}

/** A value of the `system` data that this tab holds for an actor, or for a token's actor. */
export function stored(page: Page, uuid: string, path: string) {
  return page.evaluate(
    ([uuid, path]) => {
      const found = foundry.utils.fromUuidSync(uuid);
      const actor = found.documentName === "Token" ? found.actor : found;
      return foundry.utils.getProperty(actor.toObject().system, path);
    },
    [uuid, path],
  );
}

export function expectStored(page: Page, uuid: string, path: string) {
  return expect.poll(() => stored(page, uuid, path), { intervals: [20, 50, 100], message: path });
}

/** Waits on an actor's stored items of one type, each as its name and its `system`. */
export function expectItems(page: Page, uuid: string, type: string) {
  const read = ([uuid, type]) =>
    foundry.utils
      .fromUuidSync(uuid)
      .toObject()
      .items.filter((item) => item.type === type)
      .map(({ name, system }) => ({ name, ...system }));
  return expect.poll(() => page.evaluate(read, [uuid, type]), { intervals: [20, 50, 100], message: type });
}

export const cards = (page: Page) => page.locator("#chat .q-card");
export const dialog = (page: Page) => page.locator(".application.quinte:has(.q-dialog)").last();
export const tracker = (page: Page) => page.locator(".q-tracker");
export const notices = (page: Page) => page.locator("#notifications");

export function button(within: Locator, name: string | RegExp) {
  return within.getByRole("button", { name, exact: true });
}

/** Picks one of a game's tools from its menu on the tracker. */
export async function useTool(page: Page, name: string) {
  const tools = tracker(page).locator(".q-menu", { has: page.getByText(name, { exact: true }) });
  // A key reaches the menu even where a window covers it.
  await tools.locator("summary").press("Enter");
  await button(tools, name).click();
}

/** Opens a sheet's menu, and gives its list: `await button(await menu(sheet), "Rest").click()`. */
export async function menu(sheet: Locator) {
  const details = sheet.locator(".q-menu");
  if (!(await details.evaluate((each) => each.hasAttribute("open")))) await details.locator("summary").click();
  return details.locator(".q-menu-list");
}

/** Clicks the option of a dialog whose label starts with `label`. */
export async function pick(page: Page, ...labels: string[]) {
  for (const label of labels) {
    await dialog(page)
      .locator(".q-chip", { has: page.getByText(label, { exact: true }) })
      .click();
  }
}

/** Does `act`, and gives the card that it makes. */
export async function newCard(page: Page, act: () => Promise<unknown>) {
  const before = await cards(page).count();
  await act();
  await expect(cards(page).nth(before)).toBeAttached();
  return cards(page).nth(before);
}

/** Confirms the open dialog with scripted faces, and gives the new card. */
export async function roll(table: Table, page: Page, faces: number[]) {
  await table.dice(page, faces);
  return newCard(page, () => dialog(page).locator("[data-action=confirm]").click());
}

export async function type(input: Locator, text: string) {
  await input.fill(text);
  await input.press("Enter");
}

export async function close(window: Locator) {
  await window.locator("[data-action=close]").click();
  await expect(window).toHaveCount(0);
}

/** Opens Quinte's settings window, with one ruleset's section unfolded. */
export async function openSettings(table: Table, gm: Page, section = "core") {
  await table.openTab(gm, "settings");
  await gm
    .locator("#settings")
    .getByRole("button", { name: /Choose rulesets|Choisir les jeux/ })
    .click();
  const window = gm.locator("#quinte-settings");
  await window.locator(`[data-group=${section}] > summary`).click();
  await table.openTab(gm, "chat");
  return window;
}

/** Drags a document onto a sheet, as the sidebar and the compendia do. */
export function drop(page: Page, sheet: Locator, uuid: string) {
  return dropOn(page, sheet.locator(".q-panel"), uuid);
}

/** Drags an item onto any element, such as a token or a row. */
export async function dropOn(page: Page, target: Locator, uuid: string) {
  const dataTransfer = await page.evaluateHandle((uuid) => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
    return transfer;
  }, uuid);
  await target.dispatchEvent("drop", { dataTransfer });
}

/** The same card in another tab. */
export async function seenBy(page: Page, card: Locator) {
  const id = await card.evaluate((element) => element.closest("[data-message-id]").dataset.messageId);
  return page.locator(`#chat [data-message-id="${id}"] .q-card`);
}

/** Waits until this tab shows every card, and gives the last. */
export async function lastCard(table: Table, page: Page) {
  await table.settle();
  const count = table.store.all("ChatMessage").filter(({ type }) => type !== "base").length;
  await expect(cards(page)).toHaveCount(count);
  return cards(page).nth(count - 1);
}

/** Shift-clicks an offer on the last card, with scripted faces. */
export async function takeOffer(table: Table, page: Page, offer: string, faces: number[]) {
  const control = (await lastCard(table, page)).locator(`[data-offer^="${offer}"]:enabled`).first();
  await table.dice(page, faces);
  return newCard(page, () => control.click({ modifiers: ["Shift"] }));
}

export const attackButton = (sheet: Locator) =>
  sheet.locator("[data-item-id] [data-action]:has(.q-icon-attack)").first();

/** An Active Effect that adds to each key under `system`. */
export const effect = (name: string, changes: Record<string, number>, until: string[] = []) => ({
  name,
  changes: Object.entries(changes).map(([key, value]) => ({ key: `system.${key}`, mode: 2, value: String(value) })),
  flags: { quinte: { until } },
});
