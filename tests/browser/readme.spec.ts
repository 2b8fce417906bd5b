import { button, cards, dialog, expectStored } from "../support/play.ts";
import { expect, test } from "../support/table.ts";

test.use({ demo: true });

test("the README's first fight plays as written, with the mouse", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const sentry = table.token(gm, "Sentry");
  const uuid = await sentry.getAttribute("data-uuid");
  await sentry.locator("[data-control=target]").click();
  await table.token(gm, "Nadia Verlaine").locator(".host-face").dblclick();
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
