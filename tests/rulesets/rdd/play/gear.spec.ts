import { button, dialog, drop, expectStored, roll, type } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { combat, muster, openPane, owned, sword, voyageur, weapon } from "./cast.ts";

test.use({ rulesets: ["rdd"] });

const armour = (name: string, protection: number) => ({ name, type: "rddArmour", system: { protection } });
const twoHanded = (name: string, skill: string) =>
  weapon(name, skill, null, 2, { modes: [{ skill, hands: 2, damage: 2 }] });
const row = (sheet, name: string) => sheet.locator(".q-row", { hasText: name });
const chosen = (sheet, action: string) => sheet.locator(`.q-row:has([data-action=${action}][aria-pressed=true])`);

test("one armour is worn, whatever was stored, dropped or clicked", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const ahh = await voyageur(gm, "Ahh", "Alice", { money: 6040 }, [armour("Leather", 3), armour("Plate", 6)]);
  const sheet = await openPane(table, gm, "Ahh", "fight");
  await expect(chosen(sheet, "wear")).toHaveText([/Plate/]);
  await button(sheet, "Take damage").click();
  await expect(await roll(table, gm, [5, 5, 1])).toContainText(/Protection\s*6/);
  await drop(gm, sheet, await table.importFromPack(gm, "quinte.rdd-gear", "Iron mail"));
  await dialog(gm).locator("[data-action=confirm]").click();
  await expect(row(sheet, "Iron mail")).toContainText("50 sols");
  await expect(chosen(sheet, "wear")).toHaveText([/Plate/]);
  await button(row(sheet, "Leather"), "Not worn").click();
  await expect(chosen(sheet, "wear")).toHaveText([/Leather/]);
  await button(row(sheet, "Leather"), "Worn").click();
  await expect(chosen(sheet, "wear")).toHaveCount(0);
  await sheet.locator("[data-pane=gear]").click();
  await type(sheet.getByLabel("Sols"), "+3");
  await expectStored(gm, ahh, "money").toBe(1340);
});

test("two hands hold no more than they can, in a fight or out of one", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const items = [
    sword(),
    weapon("Targe", "bouclier", "boucliers", 0),
    twoHanded("Longbow", "arc"),
    weapon("Dirk", "dague", "dagues", 1),
  ];
  await voyageur(gm, "Ahh", "Alice", {}, items);
  const sheet = await openPane(table, gm, "Ahh", "fight");
  await expect(chosen(sheet, "wield")).toHaveText([/Sword/, /Targe/]);
  await button(row(sheet, "Dirk"), "Stowed").click();
  await expect(chosen(sheet, "wield")).toHaveText([/Targe/, /Dirk/]);
  await button(row(sheet, "Longbow"), "Stowed").click();
  await expect(chosen(sheet, "wield")).toHaveText([/Longbow/]);

  await muster(table, gm, "Ahh");
  await combat(table, gm, "startCombat");
  await button(row(sheet, "Targe"), "Stowed").click();
  await button(dialog(gm), "Longbow").click();
  await expect(dialog(gm).locator(".q-refusal")).toHaveText("There are not enough free hands.");
  await button(dialog(gm), "Longbow").click();
  await roll(table, gm, []);
  await expect(chosen(sheet, "wield")).toHaveText([/Targe/]);
});

test("a dialog refuses once its weapon or its dose has gone", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const potion = owned("rddRemedy", "Philtre", { use: "soin", bonus: 3, potion: true, reve: 2 });
  const ahh = await voyageur(gm, "Ahh", "Alice", { pvLost: 2 }, [sword(), potion]);
  const sheet = await openPane(table, gm, "Ahh", "fight");
  await row(sheet, "Sword").locator("[data-action=roll]").click();
  await expect(dialog(gm)).toContainText("Target");
  await gm.evaluate(async (uuid) => void (await foundry.utils.fromUuidSync(uuid).items.contents[0].delete()), ahh);
  await expect(dialog(gm).locator(".q-refusal")).toContainText("Sword");
  await button(dialog(gm), "Cancel").click();

  await sheet.locator("[data-pane=gear]").click();
  await button(sheet, "Give a dose").click();
  await expect(button(dialog(gm), "Give a dose")).toBeEnabled();
  await gm.evaluate(async (uuid) => void (await foundry.utils.fromUuidSync(uuid).items.contents[0].delete()), ahh);
  await expect(dialog(gm).locator(".q-refusal")).toHaveText("That is no longer on the sheet.");
  await expectStored(gm, ahh, "pvLost").toBe(2);
});
