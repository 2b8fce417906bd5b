import type { Locator } from "@playwright/test";
import { button, dialog, menu, roll } from "../support/play.ts";
import { expect, test } from "../support/table.ts";

test.use({ demo: true, rulesets: ["pool"], viewport: { width: 1280, height: 860 } });

const shoot = (what: Locator, name: string) => what.screenshot({ path: `docs/images/player-${name}.png` });

test("the player guide's pictures", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const alice = await table.join("Alice");
  const sheet = await table.openSheet(alice, "Nadia Verlaine");
  await expect(sheet.locator("[data-item-id]").first()).toBeVisible();
  await shoot(sheet, "sheet");

  await sheet.locator("[data-trait=shooting] [data-action=roll]").click();
  await expect(dialog(alice).locator(".q-odds").first()).toBeVisible();
  await shoot(dialog(alice), "dialog");
  await alice.keyboard.press("Escape");

  await table.target(gm, "Nadia Verlaine");
  await button(
    (await table.openSheet(gm, "Sentry")).locator("[data-item-id]:not([data-trait])").first(),
    "Attack",
  ).click();
  await roll(table, gm, [5, 2, 1]);
  const card = table.messages(alice).last();
  await button(card, "Apply").click();
  await expect(button(card, "Undo")).toBeEnabled();
  await shoot(card, "card");

  await button(await menu(sheet), "Printable sheet").click();
  const print = alice.locator(".application:has(.q-print)");
  await expect(print.frameLocator("iframe").locator(".q-paper")).toBeVisible();
  await shoot(print, "print");
});
