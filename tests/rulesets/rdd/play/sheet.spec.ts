import { button, close, expectStored, menu } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { openPane, owned, voyageur } from "./cast.ts";

test.use({ rulesets: ["rdd"] });

test("la page de gauche montre protection, fatigue et blessures ; une créature tient en un profil", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster", { lang: "fr" });
  const wounds = [
    { id: "legere1", level: "legere", treated: true },
    { id: "grave1", level: "grave" },
  ];
  const armour = owned("rddArmour", "Cuir", { protection: 3, equipped: true });
  const ahh = await voyageur(gm, "Ahh", "Alice", { protection: 1, birthHour: "dragon", wounds }, [armour]);
  const sheet = await openPane(table, gm, ahh, "health");
  await expect(sheet.locator(".window-title")).toHaveText(/^Ahh — Vrai-rêvant · heure natale\s: Dragon$/);
  const protection = sheet.locator(".q-header .q-stat", { hasText: "Protection" });
  await expect(protection.locator("strong")).toHaveText("4");
  await expect(protection).toHaveAttribute("title", "Protection naturelle 1, Cuir +3");
  await expect(sheet.locator("[data-level=legere]")).toContainText("stabilisée, jour 0 sur 2");
  await expect(sheet.locator(".q-rdd-tally .q-rdd-open")).toHaveAttribute("title", "premiers soins 0 sur 4");

  // Endurance 20 makes segments of 3, 3, 4 at no malus, 3, 3, 4 at −1, then 3 at −2.
  const boxes = sheet.locator(".q-rdd-fatigue button");
  await expect(boxes).toHaveCount(40);
  await expect(boxes.nth(9)).toHaveAttribute("aria-label", /10 \(0\)$/);
  await expect(boxes.nth(10)).toHaveAttribute("aria-label", /11 \(−1\)$/);
  await boxes.nth(20).click();
  await expectStored(gm, ahh, "marchFatigue").toBe(21);
  await expect(sheet.locator(".q-rdd-reached")).toHaveText("−2");
  await close(sheet);

  const lynx = await table.openSheet(gm, await table.importFromPack(gm, "quinte.rdd-creatures", "Lynx des éboulis"));
  await expect(lynx.locator(".q-scores .q-score")).toHaveText(["7", "11", "11", "14", "11", "10"]);
  await expect(button(lynx, /13 \/ \+4$/)).toBeVisible();
  await expect(lynx.locator("[data-skill=esquive]")).toContainText("13 / +3");
  await expect(lynx.locator(".q-rdd-lore")).toContainText("relacer sa botte");
  await expect(button(await menu(lynx), "Table de résolution")).toBeVisible();
});
