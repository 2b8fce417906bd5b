import {
  button,
  cards,
  close,
  dialog,
  expectStored,
  menu,
  openSettings,
  pick,
  roll,
  stored,
} from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { amend, openAmend } from "../../../table/referee.ts";
import { apply, choose, fill, offer, openPane, take, total, voyageur } from "./cast.ts";

test.use({ rulesets: ["rdd"] });

test("the GM amends both sides of an opposition, a task, a fall and its care", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const ahh = await voyageur(gm, "Ahh", "Alice", { skills: { pickpocket: 2, bricolage: 0, chirurgie: 2 } });
  const bhe = await voyageur(gm, "Bhé", "Bruno", { skills: { vigilance: 0 } });
  const sheet = await table.openSheet(gm, ahh);

  await test.step("an opposition", async () => {
    await button(sheet, "Opposition").click();
    await choose(gm, "Skill", "Pickpocket");
    await choose(gm, "Opponent", "Bhé");
    await fill(gm, "Free difficulty", -2);
    const deed = await roll(table, gm, [55]);
    const watch = await take(table, offer(deed, "Oppose"), [45], true);
    await expect(watch).toContainText("Ahh fails, and is caught");
    const unseen = await amend(table, watch, { modifier: -2 });
    await expect(unseen).toContainText(/10 at −2: 40%[^]*Ahh fails/);
    await expect(unseen.locator(".q-outcome")).not.toContainText("caught");
    await openAmend(deed, { modifier: 1 });
    await expect(dialog(gm)).toContainText("no longer counts");
    await offer(await roll(table, gm, []), "Oppose").click();
    // The deed now succeeds, so its difficulté libre counts.
    await expect(total(gm)).toContainText("10 at −2: 40%");
    await expect(await roll(table, gm, [45])).toContainText("Ahh succeeds, unnoticed");
    await expect(unseen).toContainClass("q-superseded");
  });

  await test.step("a task", async () => {
    await button(await menu(sheet), "Extended task").click();
    const task = await roll(table, gm, []);
    await offer(task, "Work on it").click();
    await pick(gm, "Ahh");
    await dialog(gm).locator("[data-action=confirm]").click();
    await expect(total(gm)).toContainText("10 at +0: 50%");
    const first = await roll(table, gm, [30]);
    // The same worker goes on unasked, and the Shift-click selects no text.
    await task.locator("h4").click();
    await take(table, offer(first, "Work on it"), [30], true);
    expect(await gm.evaluate(() => String(getSelection()))).toBe("");
    await expect(task).toContainText("2 of 4 points");
    const better = await amend(table, first, { modifier: 2 });
    await expect(task.locator(".q-outcome")).toHaveText(/3 of 4 points\s+40 min/);
    await expect(better).toContainText("3 of 4 points");
    await amend(table, better, { modifier: -5 });
    await expect(task.locator(".q-outcome")).toHaveText(/1 of 4 points\s+40 min/);
    await close(sheet);
  });

  await test.step("a fall and its care", async () => {
    const hurt = await openPane(table, gm, bhe, "fight");
    await button(hurt, "Take damage").click();
    const fall = await roll(table, gm, [8, 8, 3, 1]);
    await close(hurt);
    await apply(fall, "toll");
    await expectStored(gm, bhe, "pvLost").toBe(2);
    const lighter = await amend(table, fall, { damage: 15 });
    await expectStored(gm, bhe, "wounds").toMatchObject([{ level: "legere" }]);
    await expectStored(gm, bhe, "pvLost").toBe(0);

    await button(await openPane(table, gm, ahh, "health"), "Care").click();
    await expect(total(gm)).toContainText("10 at +0: 50%");
    const care = await roll(table, gm, [25]);
    await apply(care, "care");
    await expectStored(gm, bhe, "wounds").toMatchObject([{ treated: true }]);
    const worse = await amend(table, care, { difficulty: -1 });
    await expect(worse.locator("[data-step=care]")).toHaveAttribute("data-state", "applied");
    await expectStored(gm, bhe, "wounds").toMatchObject([{ treated: false }]);
    await expect(offer(worse, "Go on with first aid")).toBeEnabled();

    const [wounds, count] = [await stored(gm, bhe, "wounds"), await cards(gm).count()];
    await openAmend(lighter, { damage: 16 });
    await expect(dialog(gm).locator(".q-refusal")).toContainText("Cannot undo");
    await expect(cards(gm)).toHaveCount(count);
    expect(await stored(gm, bhe, "wounds")).toEqual(wounds);
  });
});

test("with their switches off, moral, task points and rest wait for a click", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const ahh = await voyageur(gm, "Ahh", "Alice", { peLost: 4, reveLost: -2, skills: { bricolage: 0 } });
  const settings = await openSettings(table, gm, "rdd");
  for (const label of ["Morale lost on a failed appeal", "Task points", "Bleeding, rest and healing"]) {
    await settings.getByLabel(label).uncheck();
    await table.settle();
  }
  await close(settings);
  const waits = async (card, step) => {
    await table.settle();
    await expect(card.locator(`[data-step=${step}]`)).toHaveAttribute("data-state", "open");
    await apply(card, step);
  };
  const sheet = await table.openSheet(gm, ahh);
  await button(sheet, "Stealth").click();
  await dialog(gm).getByLabel("Call on morale").check();
  await waits(await roll(table, gm, [60]), "moral");
  await expectStored(gm, ahh, "moral").toBe(-1);
  await button(await menu(sheet), "Extended task").click();
  const task = await roll(table, gm, []);
  await waits(await take(table, offer(task, "Work on it"), [40], true), "work");
  await expect(task).toContainText("1 of 4 points");
  await sheet.locator("[data-pane=health]").click();
  await button(sheet, "Rest").click();
  await waits(await roll(table, gm, []), "time");
  await expectStored(gm, ahh, "peLost").toBe(0);
  await button(sheet, "Sleep").click();
  await expect(await roll(table, gm, [])).toContainText(/above the threshold ebbs[^]*Dream 12 → 11/);
});
