import {
  button,
  close,
  dialog,
  effect,
  expectItems,
  expectStored,
  menu,
  pick,
  roll,
  type,
} from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { character, gun, trait } from "./cast.ts";

test.use({ rulesets: ["pool"] });

test("effects count in an attack, end with it, and reach neither XP prices nor stored data", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const ring = { name: "Ring", type: "poolGear", effects: [effect("Ring", { "traits.tir": 2, "health.max": 3 })] };
  const aim = effect("Aim", { "bonuses.attack": 1, "bonuses.damage": 2, "bonuses.difficulty": 1 }, ["roll"]);
  const items = [gun("Rifle", 6), trait("voie", "Tir", 2), ring, { name: "Aim", type: "poolItem", effects: [aim] }];
  const ana = await character(gm, "Ana", { system: { xp: 9 }, items });
  const ward = { name: "Ward", type: "poolItem", effects: [effect("Ward", { "defence.physical": 3 }, ["hit"])] };
  const bob = await character(gm, "Bob", { items: [ward] });
  const sheet = await table.openSheet(gm, "Ana");
  const score = sheet.locator("[data-trait=Tir] .q-score");
  await expect(score).toHaveAttribute("title", "Base 2, Ring +2");
  await expect(sheet.locator(".q-max")).toHaveAttribute("title", "Base 10, Ring +3");

  await button(sheet, "Attack").click();
  await dialog(gm).getByLabel("Target", { exact: true }).selectOption({ label: "Bob" });
  const lines = /Tir\s*\+2\s*Tir · Ring\s*\+2\s*Aim\s*\+1\s*Difficulty · Aim\s*\+1[^]*Damage · Aim\s*\+2/;
  await expect(dialog(gm)).toContainText(lines);
  // Five dice on 4+ hit with 1 − (1/2)^5.
  await expect(dialog(gm)).toContainText(/5 dice · Average[^]*Hit\s*96\.9/);
  const card = await roll(table, gm, [6, 3, 3, 1, 1]);
  await expect(card).toContainText(lines);
  await button(card, "Apply").click();
  // One success + 6 + 2 − 3.
  await expectStored(gm, bob, "health.value").toBe(4);
  await expect(card).toContainText(/Ward/);
  await button(sheet, "Attack").click();
  await expect(dialog(gm).locator(".q-total")).toContainText("4 dice · Easy");
  await close(dialog(gm));

  await button(await menu(sheet), "Spend XP").click();
  await pick(gm, "Tir 2 → 3");
  await roll(table, gm, []);
  await expect(score).toHaveText("+5");
  await sheet.locator(".q-row", { hasText: "Ring" }).getByLabel("In use").uncheck();
  await expect(score).toHaveText("+3");
  await expectStored(gm, ana, "health.max").toBe(10);

  await button(sheet, "Edit").click();
  await button(sheet.locator("[data-kind=malediction]"), "Add").click();
  const curse = sheet.locator("[data-kind=malediction] [data-trait]");
  await type(curse.getByLabel("Name"), "Limp");
  await type(curse.getByLabel("Dice"), "2");
  await expect(curse.getByLabel("Dice")).toHaveValue("-2");
  await expectItems(gm, ana, "poolTrait").toMatchObject([{ name: "Tir", value: 3 }, { name: "Limp" }]);
});
