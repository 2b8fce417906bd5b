import { aimAt, chooseGame, onMap } from "../support/map.ts";
import { button, cards, dialog, expectStored } from "../support/play.ts";
import { expect, test } from "../support/table.ts";

test.use({ demo: true });

test("the README's first fight plays as written, with the mouse", async ({ table, page }) => {
  const gm = await chooseGame(table, page, "Forum dice pool");
  await aimAt(gm, "Sentry");
  const uuid = await gm.evaluate(() => [...game.user.targets][0].document.uuid);
  await onMap(gm, "Nadia Verlaine").dblclick();
  await button(gm.locator(".application.quinte [data-item-id]:not([data-trait])").first(), "Attack").click();
  await table.dice(gm, [1, 2, 2, 5]);
  await button(dialog(gm), "Roll").click();

  // One success and the rifle's 6, less 1 for the Sentry's coat.
  await expect(cards(gm)).toContainText("Health 10 → 4");
  await button(cards(gm), "Apply").click();
  await expectStored(gm, uuid, "health.value").toBe(4);
  await button(cards(gm), "Undo").click();
  await expectStored(gm, uuid, "health.value").toBe(10);
});
