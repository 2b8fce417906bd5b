import type { Locator, Page } from "@playwright/test";
import { button, dialog, menu, pick } from "./play.ts";
import { expect } from "./table.ts";

/** Confirms a dialog that copies, and gives what it put on the clipboard. */
export async function copied(page: Page, format: string) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await pick(page, format);
  await dialog(page).locator("[data-action=confirm]").click();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe("");
  return read();
}

export async function copySheet(page: Page, sheet: Locator, format: string) {
  await button(await menu(sheet), "Copy as text").click();
  return copied(page, format);
}
