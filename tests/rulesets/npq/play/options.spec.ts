import {
  button,
  cards,
  close,
  createActor,
  dialog,
  expectItems,
  expectStored,
  menu,
  pick,
  roll,
  useTool,
} from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { confirm, expectHand, expectRefused, fill, give, hero, offer, row, setting, wager, wound } from "./cast.ts";

test.use({ rulesets: ["npq"] });

test("a proposed attribut, an extra's dice and box, an old wound, and the cards lost at rest", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const attributs = { rodeur: 4, athlete: 2, guerrier: 3 };
  const ana = await hero(gm, "Ana", "Alice", { attributs }, [wound("Limp", 1)]);
  await createActor(gm, { name: "Ogre", type: "npqFigurant", system: { rollsInitiative: true } });
  const ogre = await table.placeToken(gm, "Ogre");
  await table.select(gm, ogre);
  await table.openTab(gm, "combat");
  await gm.locator("#combat .combat-tracker-header > button").click();
  await table.dice(gm, [6, 5, 2]);
  await gm.locator("#combat [data-control=rollAll]").click();
  await expect.poll(() => gm.evaluate(() => game.combats.active.turns[0].initiative)).toBe(13);
  await table.openTab(gm, "chat");
  await expect(cards(gm)).toHaveCount(1);
  await table.select(gm);

  await useTool(gm, "Scene");
  await pick(gm, "Warrior");
  await offer(await confirm(gm), "Roll initiative").click();
  await dialog(gm).getByText("More options").click();
  await pick(gm, "Ranger");
  await expect(dialog(gm).locator(".q-total")).toContainText(/Ranger\s*2d10/);
  await expect(await roll(table, gm, [9, 4])).toContainText("the player’s proposal");

  // One wound takes back the +1, which leaves the scene's attribut, or Athlète.
  const sheet = await table.openSheet(gm, "Ana");
  const soak = sheet.locator(".q-stat", { hasText: "Soak" }).locator("strong");
  await expect(soak).toHaveText("4");
  await setting(gm, "soakBase", "END");
  await expect(soak).toHaveText("2");
  await close(sheet);

  // One qualité against a difficulté of 6 is 5 damage, so 3 fatigue, which passes the encaissement once.
  const foe = await table.openSheet(gm, ogre);
  await button(foe.locator("[data-rating=extra]"), "Attack").click();
  await pick(gm, "Ana");
  await offer(await confirm(gm), "Adjust…").click();
  await wager(gm, 0);
  const defence = await roll(table, gm, [2, 3, 3, 3]);
  await button(row(defence, "boxes"), "Apply").click();
  await expectStored(gm, ogre, "boxes.value").toBe(1);
  await close(foe);
  await button(row(defence, "damage"), "Apply").click();
  await offer(defence, "Inflict a wound").click();
  await pick(gm, "Limp");
  await expect(await confirm(gm)).toContainText("A wound worsens");
  await expectItems(gm, ana, "npqAspect").toMatchObject([{ name: "Limp", score: 2 }]);

  await give(table, gm, "Ana", 1, 1, 1);
  await button(await menu(await table.openSheet(gm, "Ana")), "Rest").click();
  await fill(gm, "Full hours", 5);
  await pick(gm, "7 ♠");
  await expectRefused(gm, "Cards to pick: 2.");
  await pick(gm, "9 ♠");
  await roll(table, gm, [2]);
  await expectHand(gm, ana).toEqual(["s8"]);
  await expectStored(gm, ana, "fatigue").toBe(1);
});
