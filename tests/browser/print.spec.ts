import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, createActor, menu } from "../support/play.ts";
import { expect, test, type Table } from "../support/table.ts";
import { CASES } from "../table/cases.ts";

const NASTY = `Ada </title><img src=x onerror="alert(1)"> & <b>Co</b>`;
const SECRET = `<section class="secret" id="secret-1"><p>She is the traitor.</p></section>`;

/** Figures that the screen shows on a button. Dune's is Battle 6 + Duty 7. */
const FIGURES = {
  rdd: { ".q-row:has-text('Sword') .q-button": /\+4/ },
  daggerheart: { ".q-dh-traits": /\+2 Strength/, ".q-row:has-text('Sword')": /d8 ?\+ ?3/ },
  dune: { "[data-skill=battle] td": /^13$/ },
};

async function openPrint(table: Table, page: Page, actor: string) {
  const sheet = await table.openSheet(page, actor);
  await button(await menu(sheet), "Printable sheet").click();
  const window = page.locator(".application:has(.q-print)");
  const paper = window.frameLocator("iframe").locator(".q-paper");
  await expect(paper).toBeVisible();
  return { sheet, window, paper };
}

async function closeAll(page: Page) {
  for (const control of (await page.locator(".application [data-action=close]").all()).reverse())
    await control.dispatchEvent("click");
  await expect(page.locator(".application:has(.q-print)")).toHaveCount(0);
}

test("each ruleset's sheet prints whole, as text, in black on white, with boxes and no controls", async ({ table }) => {
  test.slow();
  const gm = await table.join("Gamemaster", { theme: "dark" });
  const file = await gm.context().newPage();
  for (const each of CASES) {
    await test.step(each.id, async () => {
      const hero = await each.hero(gm, NASTY, "Alice");
      await gm.evaluate((uuid) => fromUuidSync(uuid).update({ "system.notes": "<p>Owes a debt.</p>" }), hero);
      const { sheet, window, paper } = await openPrint(table, gm, hero);
      // The hero has no effects, and an empty list of them is not printed.
      const tabs = await sheet
        .locator("[data-action=showTab]:not([data-pane=history], [data-pane=biography], [data-pane=effects])")
        .allTextContents();
      await expect(paper.locator(".q-part > h2")).toHaveText(tabs);
      await expect(paper.locator(".q-name")).toHaveText(NASTY);
      await expect(paper).toContainText(each.weapon.name);
      await expect(paper).toContainText("Owes a debt.");
      for (const [where, figure] of Object.entries<RegExp>(FIGURES[each.id] ?? {})) {
        await expect(paper.locator(where).first()).toHaveText(figure);
      }
      await expect(paper.locator("button, input, select, textarea, [onerror]")).toHaveCount(0);
      expect(await paper.locator(".q-header .q-pips .q-box").count()).toBeGreaterThan(2);
      const inks = await paper.evaluate((root) => {
        const styles = [...root.querySelectorAll("*")].map((each) => getComputedStyle(each));
        return [...new Set(styles.flatMap(({ color, backgroundColor }) => [color, backgroundColor]))].sort();
      });
      expect(inks).toEqual(["rgb(0, 0, 0)", "rgba(0, 0, 0, 0)"]);

      await window.locator("iframe").evaluate((frame: HTMLIFrameElement) => {
        frame.contentWindow.print = () => (frame.dataset.printed = "yes");
      });
      await expect(button(window, "Print")).toBeFocused();
      await gm.keyboard.press("Enter");
      await expect(window.locator("iframe")).toHaveAttribute("data-printed");

      // The saved file stands alone, far from the table's styles.
      const [download] = await Promise.all([gm.waitForEvent("download"), button(window, "Save as a web page").click()]);
      expect(download.suggestedFilename()).toMatch(/^Ada [^<>/"]*\.html$/);
      await file.setContent(readFileSync(await download.path(), "utf8"));
      await expect(file).toHaveTitle(NASTY);
      await expect(file.locator(".q-box").first()).toHaveCSS("border-top-width", "1px");
      // Letter is shorter than A4.
      const pages = (await file.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g).length;
      expect(pages, "pages").toBeLessThanOrEqual(each.id === "rdd" ? 3 : 2);
      await closeAll(gm);
    });
  }
});

test("a page leaves out what is hidden from its reader", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const data = {
    name: "Spy",
    type: "poolCharacter",
    system: { notes: `<p>A courier.</p>${SECRET}` },
    items: [{ name: "Locket", type: "poolGear", system: { description: `<p>Silver.</p><p>Old.</p>${SECRET}` } }],
  };
  const watched = await createActor(gm, { ...data, observers: ["Alice"] });
  const glimpsed = await createActor(gm, { ...data, limited: ["Alice"] });
  await table.settle();

  const { paper } = await openPrint(table, gm, watched);
  await expect(paper).toContainText("Silver. Old. She is the traitor.");
  await expect(paper.locator(".q-rich")).toContainText("She is the traitor.");

  const seen = await openPrint(table, alice, watched);
  await expect(seen.paper).toContainText("A courier.");
  await expect(seen.paper).toContainText("Silver. Old.");
  expect(await seen.window.locator("iframe").getAttribute("srcdoc")).not.toContain("traitor");
  expect(await seen.sheet.innerHTML()).not.toContain("traitor");
  await closeAll(alice);

  const limited = await table.openSheet(alice, glimpsed);
  await expect(limited.locator(".q-name")).toHaveText("Spy");
  await expect(limited.locator("[data-action=printable]")).toHaveCount(0);
});
