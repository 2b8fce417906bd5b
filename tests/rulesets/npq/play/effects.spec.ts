import { button, dialog, effect, expectItems, expectStored, pick, roll } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { aspect, hero, wager, wound } from "./cast.ts";

test.use({ rulesets: ["npq"] });

test("effects are lines of a poignée and of initiative, and a wound's stop once it is treated", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const raises = { "attributs.guerrier": 1, "aspects.bold": 1, "ranks.3.boxes": 2, encaissement: 2 };
  const ring = { name: "Ring", type: "npqGear", effects: [effect("Ring", { ...raises, "bonuses.initiative": 4 })] };
  const pains = { seuil: 2, "bonuses.test": -1, "bonuses.difficulty": 1, "attributs.artiste": -4 };
  const fever = { ...wound("Fever", 1), effects: [effect("Fever", pains)] };
  const attributs = { guerrier: 3, athlete: 2 };
  const ana = await hero(gm, "Ana", "Alice", { attributs }, [aspect("Bold", 1), ring, fever]);
  const sheet = await table.openSheet(gm, "Ana");
  const stat = (label: string) => sheet.locator(".q-stat", { hasText: label });
  await expect(stat("Threshold")).toHaveAttribute("title", "Base 6, Fever +2");
  // Athlète 2 + 1 − one wound + 2.
  await expect(stat("Soak").locator("strong")).toHaveText("4");
  await expect(sheet.locator(".q-npq-fatigue .q-max")).toHaveAttribute("title", "Base 12, Ring +2");

  await button(sheet, "Artist").click();
  await expect(dialog(gm).locator(".q-lines")).toContainText(/Artist\s*\+1D\s*Artist · Fever\s*−1D/);
  await dialog(gm).locator("[data-action=close]").click();
  await button(sheet, "Warrior").click();
  await pick(gm, "Bold");
  const lines =
    /Warrior\s*\+3D\s*Warrior · Ring\s*\+1D\s*Bold\s*\+1D\s*Bold · Ring\s*\+1D\s*Fever\s*−1D\s*Threshold · Fever\s*\+2\s*Difficulty · Fever\s*\+1/;
  await expect(dialog(gm).locator(".q-lines")).toContainText(lines);
  await wager(gm, 0);
  const card = await roll(table, gm, [3, 3, 3, 3, 2]);
  await expect(card).toContainText(lines);
  await expect(card).toContainText("Score 14, threshold 8");
  // One even die against a difficulté of 2.
  await expect(card.locator(".q-outcome")).toContainText("Yes, but");

  await button(sheet, "Initiative").click();
  await expect(dialog(gm).locator(".q-lines")).toContainText(/Ring\s*\+4/);
  const initiative = await roll(table, gm, [2, 3]);
  await expect(initiative.locator(".q-outcome")).toContainText("9");

  await button(sheet, "Edit").click();
  await sheet.locator("[data-wound]").getByLabel("Treated").check();
  await expect(stat("Threshold").locator("strong")).toHaveText("6");
  await expectStored(gm, ana, "attributs.guerrier").toBe(3);
  await expectItems(gm, ana, "npqAspect").toMatchObject([{ score: 1 }, { treated: true }]);
});
