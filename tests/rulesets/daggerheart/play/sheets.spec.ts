import { button, close, dialog, drop, expectStored, stored, type } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { gear, hero, slots, tab, track } from "./cast.ts";

const GEAR = "quinte.daggerheart-gear";
const scale = (sheet) => sheet.locator(".q-dh-scale strong");
const evasion = (sheet) => sheet.locator(".q-stat", { hasText: "Evasion" }).locator("strong");

async function addForFree(gm, sheet, item) {
  await drop(gm, sheet, item);
  await button(dialog(gm), "Add for free").click();
}

async function create(table, gm, name, kind) {
  await table.openTab(gm, "actors");
  await gm.locator("#actors .header-actions [data-control=create]").click();
  await gm.locator("dialog input[name=name]").fill(name);
  await gm.locator("dialog select[name=type]").selectOption(kind);
  await gm.locator("dialog input[name=name]").press("Enter");
  return gm.locator(".q-sheet-frame");
}

test("new actors start unmarked; a character's token is linked and an adversary's is not", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  for (const [name, kind] of [
    ["Ada", "daggerheartCharacter"],
    ["Ogre", "daggerheartAdversary"],
  ]) {
    const sheet = await create(table, gm, name, kind);
    for (const max of [0, 6]) {
      await type(sheet.getByLabel("Maximum HP", { exact: true }), String(max));
      await expect(sheet.locator('[data-path="hitPoints.value"] [data-action=pip]')).toHaveCount(max);
      await expect(track(sheet, "hitPoints")).toHaveValue("0");
      await expect(sheet.locator(".q-alert")).toHaveCount(0);
    }
    await close(sheet);
  }
  const dagger = await table.importFromPack(gm, GEAR, "Dagger");
  const throughToken = await table.openSheet(gm, await table.placeToken(gm, "Ada"));
  await addForFree(gm, throughToken, dagger);
  await close(throughToken);
  await expect(gear(await table.openSheet(gm, "Ada"), "Dagger")).toBeVisible();

  const [first, second] = [await table.placeToken(gm, "Ogre"), await table.placeToken(gm, "Ogre")];
  await button(await table.openSheet(gm, first), "HP marked 2").click();
  await expectStored(gm, first, "hitPoints.value").toBe(2);
  expect(await stored(gm, second, "hitPoints.value")).toBe(0);
  await expect(track(await table.openSheet(gm, "Ogre"), "hitPoints")).toHaveValue("0");
});

test("a shield gives a slot with no armour, and each armour keeps its marks", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const items = [];
  for (const name of ["Round shield", "Full plate", "Gambeson", "Longsword"]) {
    items.push(await table.importFromPack(gm, GEAR, name));
  }
  const sheet = await table.openSheet(gm, await hero(gm, "Ada", "Alice", { level: 2 }, []));
  for (const item of items) await addForFree(gm, sheet, item);
  const equip = async (name) => {
    await button(gear(sheet, name), "Equip").click();
    await expect(button(gear(sheet, name), "Equipped")).toBeVisible();
  };
  const pips = sheet.locator("[data-path$=arks] [data-action=pip]");

  await equip("Round shield");
  await expect(pips).toHaveCount(1);
  await expect(scale(sheet)).toHaveText(["1+", "2+", "4+"]);
  await pips.click();
  await expect(slots(sheet)).toHaveValue("1");

  await equip("Full plate");
  await expect(pips).toHaveCount(5);
  await expect(scale(sheet)).toHaveText(["1+", "10+", "19+"]);
  await expect(evasion(sheet)).toHaveText("8");
  await expect(button(sheet, "−1 Agility")).toBeVisible();
  await pips.nth(2).click();
  await expect(slots(sheet)).toHaveValue("3");

  await equip("Gambeson");
  await expect(evasion(sheet)).toHaveText("11");
  await expect(slots(sheet)).toHaveValue("0");
  await equip("Full plate");
  await expect(slots(sheet)).toHaveValue("3");
  await equip("Longsword");
  await expect(pips).toHaveCount(4);

  await tab(sheet, "history");
  await button(sheet.locator("li", { hasText: "Round shield put away, Longsword equipped" }), "Undo").click();
  await expect(pips).toHaveCount(5);
});

test("a weapon's attack bonus is its own, and a paired blade adds to the primary", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const items = [
    await table.importFromPack(gm, GEAR, "Broadsword"),
    await table.importFromPack(gm, GEAR, "Small dagger"),
  ];
  const sheet = await table.openSheet(gm, await hero(gm, "Ada", "Alice", {}, []));
  for (const item of items) await addForFree(gm, sheet, item);
  for (const name of ["Broadsword", "Small dagger"]) await button(gear(sheet, name), "Equip").click();
  await expect(gear(sheet, "Broadsword").locator(".q-button")).toHaveText(["Attack +1", "1d8+2"]);
  await expect(gear(sheet, "Small dagger").locator(".q-button")).toHaveText(["Attack +0", "1d8"]);
  await expect(gear(sheet, "Unarmed").locator(".q-button")).toHaveText(["Attack +2", "1d4"]);
});
