import type { Locator } from "@playwright/test";
import { button, tracker, useTool } from "../support/play.ts";
import { expect, test } from "../support/table.ts";

test.use({ demo: true, viewport: { width: 1280, height: 720 } });

async function edges(element: Locator) {
  const { x, y, width, height } = await element.boundingBox();
  return { left: x, top: y, right: x + width, bottom: y + height };
}

test("the tracker is one row that moves, and windows open clear of it and of the chat", async ({ table }) => {
  const gm = await table.join("Gamemaster", { lang: "fr" });
  const [row, chat] = [await edges(tracker(gm)), await edges(gm.locator("#sidebar"))];
  expect(row.bottom - row.top).toBeLessThan(45);
  expect(row.right).toBeLessThanOrEqual(chat.left);

  const menu = tracker(gm).locator(".q-menu[data-ruleset=rdd]");
  await menu.locator("summary").click();
  await expect(menu).toContainText("Rêve de Dragon");
  await gm.keyboard.press("Escape");
  await expect(button(menu, "Calendrier")).toBeHidden();
  await menu.locator("summary").click();
  await tracker(gm).locator(".q-menu[data-ruleset=dune] summary").click();
  await expect(button(menu, "Calendrier")).toBeHidden();

  const windows = [await table.openSheet(gm, "Aubeline Ferrant")];
  await table.select(gm, "Aubeline Ferrant");
  await useTool(gm, "Terres Médianes");
  windows.push(gm.locator(".application:has(.q-tmr-chart)"));
  for (const window of windows.reverse()) {
    await expect.poll(async () => (await edges(window)).top).toBeGreaterThanOrEqual(row.bottom);
    const { right, bottom } = await edges(window);
    expect(right).toBeLessThanOrEqual(chat.left);
    expect(bottom).toBeLessThanOrEqual(720);
    await window.locator("[data-action=close]").click();
  }

  const grip = button(tracker(gm), "Déplacer la barre");
  await grip.hover();
  await gm.mouse.down();
  await gm.mouse.move(0, 500, { steps: 2 });
  await gm.mouse.up();
  await grip.press("ArrowRight");
  await table.reload(gm);
  const moved = await edges(tracker(gm));
  expect(moved.left).toBeCloseTo(16, 0);
  expect(moved.top).toBeGreaterThan(450);
  await grip.press("Home");
  expect(await edges(tracker(gm))).toEqual(row);
});
