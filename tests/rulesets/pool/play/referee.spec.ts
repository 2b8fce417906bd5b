import { button, close, dialog, expectStored, lastCard, menu, pick, roll, seenBy } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { heroSheet, seat } from "../../../table/cases.ts";
import { amend, harm, setting } from "../../../table/referee.ts";
import { poolCase } from "./case.ts";

test("an amended confrontation keeps both sides' dice, care heals afresh, and a rest can wait", async ({ table }) => {
  const seats = await seat(table, poolCase);
  const { gm, alice, hero, foe } = seats;
  const sheet = await heroSheet(seats);
  await table.target(alice, foe);
  await button(sheet, "Confrontation").click();
  await pick(alice, "Corps");
  const opening = await roll(table, alice, [6, 1]);
  // A sign after a face would read as a threshold.
  await expect(opening.locator(".q-die")).toHaveText(["6✓", "1"]);
  await (await lastCard(table, gm)).locator("[data-offer]").click();
  await dialog(gm).locator("[data-field=modifier]").fill("1");
  const lost = await roll(table, gm, [6]);
  await expect(lost.locator(".q-outcome")).toContainText("Ada wins");
  const won = await amend(table, lost, { modifier: 2 }, [5]);
  await expect(won.locator(".q-outcome")).toContainText("Ogre wins");
  // Two successes each, and Ada now has more dice.
  const raised = await amend(table, await seenBy(gm, opening), { modifier: 1 }, [4]);
  await expect(await seenBy(alice, raised)).toContainText("Ada wins");
  await expect(raised.locator("[data-offer]")).toHaveCount(0);
  await expect(won).not.toContainClass("q-superseded");
  await expect((await seenBy(alice, won)).locator(".q-outcome")).toContainText("Ada wins");

  await table.target(alice);
  await table.select(gm, await table.placeToken(gm, hero));
  await harm(table, gm, 6);
  await lastCard(table, alice);
  await button(await menu(sheet), "Care").click();
  await pick(alice, "Medicine", "Corps");
  const care = await roll(table, alice, [6, 3]);
  await button(care, "Apply").click();
  await expectStored(gm, hero, "health.value").toBe(6);
  await expect(await amend(table, await seenBy(gm, care), { difficulty: "Hard" })).toContainText("Easy → Hard");
  await expectStored(gm, hero, "health.value").toBe(5);

  await setting(gm, "pool.auto", { heal: false });
  await lastCard(table, alice);
  await button(await menu(sheet), "Rest").click();
  const rest = await roll(table, alice, []);
  await close(sheet);
  await expectStored(gm, hero, "health.value").toBe(5);
  await button(rest, "Apply").click();
  await expectStored(gm, hero, "health.value").toBe(6);
});
