import fs from "node:fs";
import { aimAt, expectFear, hero, quick, damageOf, row, track } from "../rulesets/daggerheart/play/cast.ts";
import { useButton } from "../support/abilities.ts";
import { button, close, dialog, expectStored, roll, tracker, type } from "../support/play.ts";
import { expect, test } from "../support/table.ts";

async function openImporter(table, page) {
  await table.openTab(page, "compendium");
  await page.locator("#compendium [data-quinte=import]").click();
  await table.openTab(page, "chat");
  return page.locator("#quinte-import");
}

const choose = (window, name, buffer) =>
  window.locator("[data-field=file]").setInputFiles({ name, mimeType: "text/csv", buffer });
const status = (window) => window.locator("footer [role=status]");
const run = (window) => window.locator("[data-action=run]").click();

async function undo(window) {
  await window.locator("[data-action=undo]").click();
  await dialog(window.page()).locator("[data-action=confirm]").click();
}

test("a French file is mended, imported again, exported and undone", async ({ table }) => {
  const gm = await table.join("Gamemaster", { lang: "fr" });
  const window = await openImporter(table, gm);
  const file = (...rows) =>
    Buffer.from(["Mes armes;;;;", "", "Nom;Compétence;Mordant;Enc;Rés.", ...rows].join("\r\n"), "latin1");
  const weapons = () =>
    table.store
      .all("Item")
      .map(({ name, system }) => [name, system.modes[0].damage, system.enc, system.resistance])
      .sort();
  await choose(
    window,
    "armes.csv",
    file("Épée <b>;Épée à 1 main;+3;1,5;12", "Fléau;Fléau;+4;2;8", "Gourdin;Masse;+1;lourd;6"),
  );
  await expect(window.getByLabel("Type d’entrée")).toHaveValue("rddWeapon");
  await expect(window.locator(".q-import-problems li")).toHaveText([
    /Ligne 6, colonne «.Enc.».*«.lourd.» n’est pas un nombre/,
    /Colonne «.Mordant.».*n’est pas importée/,
  ]);
  await window.getByLabel("Mordant", { exact: true }).selectOption("modes.damage");
  await expect(window.locator("tbody tr")).toHaveText([/6GourdinÉcartée/, /4Épée <b>Nouvelle/, /5FléauNouvelle/]);
  expect(weapons()).toEqual([]);
  await run(window);
  await expect(status(window)).toContainText("2 créées, 1 écartée");
  const first = [
    ["Fléau", 4, 2, 8],
    ["Épée <b>", 3, 1.5, 12],
  ];
  expect(weapons()).toEqual(first);

  await choose(
    window,
    "armes.csv",
    file("Épée <b>;Épée à 1 main;+3;1,5;12", "fléau;Fléau;+5;2;10", "Gourdin;Masse;+1;1;6"),
  );
  await expect(status(window)).toHaveText("1 nouvelle, 1 modifiée, 1 inchangée");
  await expect(window.locator("[data-status=changed]")).toContainText("Résistance 8 → 10");
  await run(window);
  await expect(status(window)).toContainText("1 créée, 1 mise à jour, 1 inchangée");
  expect(weapons()).toEqual([["Gourdin", 1, 1, 6], ["fléau", 5, 2, 10], first[1]]);

  for (const format of ["CSV", "JSON"]) {
    const [download] = await Promise.all([
      gm.waitForEvent("download"),
      button(window, `Exporter en ${format}`).click(),
    ]);
    await expect(status(window)).toHaveText("3 entrées exportées.");
    await choose(window, download.suggestedFilename(), fs.readFileSync(await download.path()));
    await expect(status(window)).toHaveText("3 inchangées");
  }

  await undo(window);
  await expect(status(window)).toHaveText("L’import est annulé.");
  expect(weapons()).toEqual(first);
  await gm.evaluate(() => game.items.find(({ name }) => name === "Fléau").update({ "system.enc": 3 }));
  await close(window);
  await undo(await openImporter(table, gm));
  await expect(status(window)).toContainText(/1 entrée est conservée.*Fléau/);
  expect(weapons()).toEqual([["Fléau", 4, 3, 8]]);
});

test("a failure halfway says what landed, and a second run finishes", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await table.openTab(gm, "compendium");
  await gm.locator("#compendium [data-quinte=browser]").click();
  await button(gm.locator("#quinte-browser"), "From a file…").click();
  const window = gm.locator("#quinte-import");
  await window.getByLabel("Kind of entry").selectOption("duneAsset");
  await window.getByLabel("Kept in").selectOption({ label: "A new compendium" });
  const cells = Array.from({ length: 120 }, (_, at) => `Asset ${at + 1}\t${at % 4}`);
  await window.getByRole("textbox").fill(["Name\tQuality", ...cells].join("\n"));
  await expect(status(window)).toHaveText("120 new");
  // A module refuses one entry, and the second batch waits, then fails.
  await gm.evaluate(() => {
    const create = Item.implementation.createDocuments;
    const hook = Hooks.on("preCreateItem", ({ name }) => name !== "Asset 7");
    Item.implementation.createDocuments = async function (data, options) {
      if (data[0].name === "Asset 1") return create.call(this, data, options);
      await new Promise((resolve) => (globalThis.release = resolve));
      Item.implementation.createDocuments = create;
      Hooks.off("preCreateItem", hook);
      throw new Error("The disk is full.");
    };
  });
  await run(window);
  await expect(window.getByRole("progressbar")).toHaveAttribute("aria-valuenow", "21");
  await expect(window.locator("[data-action=run]")).toBeDisabled();
  await gm.waitForFunction(() => globalThis.release && !globalThis.release());
  await expect(status(window)).toContainText(
    "The import stopped: The disk is full. Entries: 24 created. 96 were not written (Asset 7, Asset 26,",
  );
  const packed = () => table.store.packs.get("world.dune-asset").documents.size;
  expect(packed()).toBe(24);
  const folders = () =>
    game.packs.filter(({ collection }) => collection.includes(".dune-")).map(({ folder }) => folder.id);
  expect(new Set(await gm.evaluate(folders)).size).toBe(1);
  await run(window);
  await expect(status(window)).toHaveText("Entries: 96 created, 24 unchanged.");
  expect([packed(), table.store.all("Item").length]).toEqual([120, 0]);
  await undo(window);
  await expect.poll(packed).toBe(24);
});

const BLOCK = `# Reed Hag
***Tier 1 Skulk***
> **Difficulty:** 12 | **Thresholds:** 6/11 | **HP:** 4 | **Stress:** 3
> **ATK:** +2 | **Wet Rope:** Melee | 1d8+2 phy

## FEATURES
***Drag Under - Action:*** Mark a Stress to make an attack on one wader. On a success, deal 2d6+4 magic damage and the target is Restrained.

***Flood - Action:*** Spend a Fear. All waders must succeed on a Strength Reaction Roll or take 1d10 physical damage.`;

test("a pasted adversary fights at once, and keeps its wounds through an update", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  await expect(alice.locator("[data-quinte=browser]")).toBeAttached();
  await expect(alice.locator("[data-quinte=import]")).toHaveCount(0);
  const ada = await hero(gm, "Ada", "Alice");
  const token = await table.placeToken(gm, ada);
  const window = await openImporter(table, gm);
  await window.getByRole("textbox").fill(BLOCK);
  await expect(window.locator("tbody tr")).toHaveText(/Reed HagNewDrag Under, Flood/);
  await run(window);
  await expect(status(window)).toHaveText("Entries: 1 created.");
  await close(window);

  const sheet = await table.openSheet(gm, "Reed Hag");
  await button(sheet, /\+2$/).first().click();
  await aimAt(gm, "Ada");
  // 8 + 2 meets Evasion 10, and 3 + 2 is under the Major threshold of 7.
  await expect(row(await damageOf(await roll(table, gm, [8, 3])))).toContainText("0 → 1");
  await table.target(gm, token);
  const attack = await quick(table, gm, useButton(sheet, "Drag Under"), [15, 6, 4]);
  await expect(track(sheet, "stress")).toHaveValue("1");
  // 6 + 4 + 4 meets the Severe threshold of 14.
  await button(row(await damageOf(attack)), /0 → 3/)
    .first()
    .click();
  await expectStored(alice, ada, "hitPoints.value").toBe(3);
  await expectStored(alice, ada, "conditions.restrained").toBe(true);
  await type(tracker(gm).getByRole("textbox", { name: "Fear" }), "1");
  await expectFear(gm, 1);
  await expect(await quick(table, gm, useButton(sheet, "Flood"), [5])).toContainText("Reaction roll");
  await expectFear(alice, 0);

  const hag = () => table.store.all("Actor").find(({ name }) => name === "Reed Hag");
  await expect.poll(() => hag()?.img).toBe("systems/quinte/assets/daggerheart/pictures/witch-face.svg");
  const state = () => [
    hag().system.hitPoints.max,
    hag().system.stress.value,
    hag()
      .items.map(({ name, system }) => `${name} ${system.abilities[0].outcomes[0].amount}`)
      .sort(),
  ];
  const data = BLOCK.replace("**HP:** 4", "**HP:** 6").replace("2d6+4", "2d6+5").replace("Flood", "Spate");
  const options = { ruleset: "daggerheart", kind: "adversary", data };
  expect(await alice.evaluate((options) => game.system.api.import(options), options)).toBeNull();
  const report = await gm.evaluateHandle((options) => game.system.api.import(options), options);
  expect(await report.evaluate(({ created, updated, problems }) => [created, updated, problems])).toEqual([0, 1, []]);
  expect(state()).toEqual([6, 1, ["Drag Under 2d6+5", "Spate 1d10"]]);
  expect(await report.evaluate((each) => each.undo())).toEqual([]);
  expect(state()).toEqual([4, 1, ["Drag Under 2d6+4", "Flood 1d10"]]);
});
