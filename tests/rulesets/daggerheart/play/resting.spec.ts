import { button, cards, dialog, expectStored, menu, pick, roll } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { confirm, expectFear, gather, hero, last, move, quick } from "./cast.ts";

const HURT = { hitPoints: { value: 5, max: 6 }, stress: { value: 5, max: 6 } };
const pressed = (page) => dialog(page).locator(".q-chip[aria-pressed=true]");

async function rested(table, kind) {
  const gm = await table.join("Gamemaster");
  const ada = await hero(gm, "Ada", "Alice", HURT);
  const sheet = await table.openSheet(gm, ada);
  await button(await menu(sheet), "Rest").click();
  await pick(gm, kind);
  await roll(table, gm, [1]);
  await button(await menu(sheet), "Rest").click();
  return { gm, ada, sheet };
}

test("changing one move of a long rest keeps the other, until play goes on", async ({ table }) => {
  const { gm, ada, sheet } = await rested(table, "Long rest");
  const first = await confirm(table, gm);
  await expectStored(gm, ada, "stress.value").toBe(0);
  await button(first, "Change the moves").click();
  await expect(pressed(gm)).toHaveText([/Tend wounds/, /Clear Stress/]);
  await move(gm, 1, "Prepare");
  const second = await confirm(table, gm);
  await expectStored(gm, ada, "hope.value").toBe(3);
  await expectStored(gm, ada, "hitPoints.value").toBe(0);
  await expectStored(gm, ada, "stress.value").toBe(5);

  await quick(table, gm, button(sheet, "Mark Stress"), []);
  await expect(button(second, /^Change the moves/)).toBeDisabled();
});

test("a short rest's move keeps its die, even when it is dropped and taken again", async ({ table }) => {
  const { gm, ada } = await rested(table, "Short rest");
  await roll(table, gm, [1, 2]);
  await button(last(gm), "Change the moves").click();
  await move(gm, 0, "Prepare");
  await confirm(table, gm);
  await expectStored(gm, ada, "hope.value").toBe(3);
  await button(last(gm), "Change the moves").click();
  await move(gm, 0, "Tend wounds");
  await confirm(table, gm);
  // The first dice, plus the tier: 5 − 2 and 5 − 3.
  await expectStored(gm, ada, "hitPoints.value").toBe(3);
  await expectStored(gm, ada, "stress.value").toBe(2);
});

test("two players start one rest, and a second rest asks first", async ({ table }) => {
  const { gm, alice, bruno, adas, bens } = await gather(table);
  await button(await menu(adas), "Rest").click();
  await button(await menu(bens), "Rest").click();
  await expect(dialog(bruno)).toContainText("Short rest");
  await roll(table, alice, [2]);
  await expect(dialog(bruno)).toContainText("Someone has just started this rest");
  await expect(button(dialog(bruno), "Roll")).toBeDisabled();

  await button(await menu(adas), "Rest").click();
  await confirm(table, alice);
  await button(await menu(adas), "Rest").click();
  await expect(dialog(alice)).toContainText("A short rest has just been taken by Ada, Ben");
  await button(dialog(alice), "Cancel").click();
  await expect(cards(gm)).toHaveCount(2);
  await expectFear(gm, 2);
});

test("moves that were never chosen cannot heal what came after the rest", async ({ table }) => {
  const { gm, sheet } = await rested(table, "Long rest");
  await button(dialog(gm), "Cancel").click();
  const choose = button(cards(gm).first(), /^Choose two moves/);
  await expect(choose).toBeEnabled();
  await quick(table, gm, button(sheet, "Mark Stress"), []);
  await expect(choose).toBeDisabled();
  await expect(choose).toContainText("Play has gone on since this rest.");
});

test("moves that were changed do not come back when the card that changed them is deleted", async ({ table }) => {
  const { gm, ada } = await rested(table, "Long rest");
  const first = await confirm(table, gm);
  await button(first, "Change the moves").click();
  await move(gm, 1, "Prepare");
  await confirm(table, gm);
  await expectStored(gm, ada, "hope.value").toBe(3);
  const landed = await gm.evaluate(async () => {
    await game.messages.contents.at(-1).delete();
    return game.system.api.apply(game.messages.contents.at(-1));
  });
  expect(landed).toBe(0);
  await expectStored(gm, ada, "stress.value").toBe(5);
});
