import { button, dialog, roll } from "../support/play.ts";
import { expect, test } from "../support/table.ts";

test.use({ demo: true, viewport: { width: 1480, height: 860 } });

test("the README's picture, by its own steps", async ({ table }) => {
  const gm = await table.join("Gamemaster", { theme: "dark" });
  await table.target(gm, "Sentry");
  const sheet = await table.openSheet(gm, "Nadia Verlaine");
  const attack = button(sheet.locator("[data-item-id]:not([data-trait])").first(), "Attack");
  await attack.click();
  const first = await roll(table, gm, [1, 2, 2, 5]);
  await button(first, "Apply").click();
  await expect(first).toContainText("Applied");
  await attack.click();
  await roll(table, gm, [4, 2, 6, 3]);
  await attack.click();
  await dialog(gm).getByRole("button", { name: "Hard", exact: true }).click();
  await sheet.evaluate(({ style }) => Object.assign(style, { left: "16px", top: "100px" }) && null);
  await dialog(gm).evaluate(({ style }) => Object.assign(style, { left: "716px", top: "140px" }) && null);
  await sheet
    .locator(".q-pane")
    .first()
    .evaluate((pane) => pane.scrollTo(0, 0));
  await gm.screenshot({ path: "docs/images/table.png" });
});
