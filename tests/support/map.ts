// The preview's start page and map, as a person uses them.
import type { Page } from "@playwright/test";
import { expect } from "./table.ts";

export const onMap = (page: Page, name: string) => page.locator(`.map-token[data-name="${name}"]`).first();

export async function chooseGame(table, page: Page, game: string, seat = {}) {
  await page.goto(table.url);
  await page.getByRole("button", { name: game }).click();
  await expect(page.getByRole("link", { name: "Gamemaster" })).toBeVisible();
  const gm = await table.join("Gamemaster", seat);
  await table.settle();
  return gm;
}

export async function aimAt(page: Page, name: string) {
  await onMap(page, name).hover();
  await page.keyboard.press("t");
  await expect(onMap(page, name)).toContainClass("targeted");
}
