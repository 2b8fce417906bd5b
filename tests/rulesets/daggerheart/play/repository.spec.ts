import { openItem } from "../../../support/abilities.ts";
import { button, dialog } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { FLAT, zipOf } from "../repository.ts";
import { ability, hero } from "./cast.ts";

test.use({ rulesets: null });

test("a new GM drops a repository's zip, imports it again, undoes it, and pastes a power", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const settings = gm.locator("#quinte-settings");
  await settings.locator("[data-action=play][data-ruleset=daggerheart]").click();
  await expect(settings).toContainText("download the zip");
  await settings.locator("[data-action=import]").click();
  const window = gm.locator("#quinte-import");
  const status = window.locator("footer [role=status]");
  const zip = zipOf(FLAT);
  await window
    .locator("[data-field=file]")
    .setInputFiles({ name: "repo.zip", mimeType: "application/zip", buffer: Buffer.from(zip) });
  await expect(status).toHaveText("12 new");
  await window.getByLabel("repo/json/items.json").selectOption("none");
  await expect(status).toHaveText("11 new");
  const packs = () => [...table.store.packs.values()].filter(({ metadata }) => metadata.packageType === "world");
  expect(packs()).toEqual([]);
  await window.locator("[data-action=run]").click();
  await expect(status).toContainText("11 created");

  const filed = () =>
    packs().flatMap(({ documents, folders }) =>
      [...documents.values()].map(({ name, folder }) => `${folders.get(folder)?.name ?? ""}/${name}`),
    );
  expect(filed()).toEqual(
    expect.arrayContaining(["Arcana/Spark", "Lamplighter · Mastery/Wick", "Tier 2/Gloom", "/Mothkin"]),
  );
  const again = await gm.evaluate(
    async (bytes) => {
      const report = await game.system.api.import({
        ruleset: "daggerheart",
        data: new Uint8Array(bytes),
        dryRun: true,
      });
      const foes = game.packs.get("world.daggerheart-adversary");
      const player = game.users.find(({ name }) => name === "Alice");
      return [report.created, report.updated, report.unchanged, foes.folder.name, foes.getUserLevel(player)];
    },
    [...zip],
  );
  expect(again).toEqual([1, 0, 11, expect.stringContaining("Daggerheart"), 0]);
  await window.locator("[data-action=undo]").click();
  await dialog(gm).locator("[data-action=confirm]").click();
  await expect.poll(filed).toEqual([]);

  const ada = await hero(gm, "Ada", "Alice", {}, [ability("Second Breath", {})]);
  const sheet = await openItem(gm, ada, "Second Breath");
  await button(sheet, "Paste a power").click();
  await dialog(gm).locator("textarea").fill("Spend a Hope to clear a Stress. Roll a d4 for each <b>moth</b>.");
  await expect(dialog(gm).locator(".q-power-text [data-is=read]")).toHaveText("Spend a Hope to clear a Stress.");
  await expect(dialog(gm).locator(".q-power-text [data-is=unread]")).toHaveText("Roll a d4 for each <b>moth</b>.");
  await dialog(gm).locator("[data-action=confirm]").click();
  await expect(sheet.locator("[data-ability]")).toContainText("1 Hope");
});
