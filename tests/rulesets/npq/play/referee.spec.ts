import { button, close, expectStored, lastCard, roll } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { harm, setting } from "../../../table/referee.ts";
import { aspect, hero, offer, row, wager } from "./cast.ts";

test("a reroll shows on its request, and magic points and a knockout can wait", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const system = { attributs: { guerrier: 2, magicien: 2, athlete: 2 }, effort: 3 };
  const ana = await hero(gm, "Ana", "Alice", system, [{ name: "Spark", type: "npqSpell" }, aspect("Bold", 2)]);
  await table.say(gm, "/npq ask warrior 1 !");
  await button(gm.locator("#chat"), "Roll for Ana").click();
  const request = await lastCard(table, gm);
  await wager(gm, 0);
  const missed = await roll(table, gm, [1, 3]);
  await expect(request.locator(".q-answers")).toContainText("No, and");
  for (const die of await missed.locator("[data-action=pickDie]").all()) await die.click();
  await offer(missed, "Reroll").click();
  await roll(table, gm, [4, 6]);
  await expect(request.locator(".q-answers")).toContainText("Yes, and");

  await setting(gm, "npq.auto", { magic: false, ko: false });
  const sheet = await table.openSheet(gm, ana);
  await button(sheet, "Gear and magic").click();
  await button(sheet, "Gather power").click();
  await wager(gm, 0);
  const gathered = await roll(table, gm, [5, 3]);
  await close(sheet);
  await expectStored(gm, ana, "magic").toBe(0);
  await button(row(gathered, "magic"), "Apply").click();
  // Only the faces from 1 to 3 give power.
  await expectStored(gm, ana, "magic").toBe(3);

  await table.select(gm, await table.placeToken(gm, ana));
  await offer(await harm(table, gm, 8), "Endurance roll").click();
  await wager(gm, 0);
  const felled = await roll(table, gm, [1, 3]);
  await expectStored(gm, ana, "ko").toBe(false);
  await button(row(felled, "ko"), "Apply").click();
  await expectStored(gm, ana, "ko").toBe(true);
});
