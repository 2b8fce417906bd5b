import fs from "node:fs";
import { FOLDERS, GOAT, id, MAEVE, pack } from "../rulesets/rdd/peer-files.ts";
import { dialog, expectStored, newCard } from "../support/play.ts";
import { expect, test } from "../support/table.ts";

test.use({ rulesets: ["rdd"] });

test("a peer's pack is imported, carried to another world, played and undone", async ({ table, newTable }) => {
  const gm = await table.join("Gamemaster");
  await gm.evaluate(() => game.system.api.import());
  const window = gm.locator("#quinte-import");
  const status = window.locator("footer [role=status]");
  const buffer = Buffer.from(pack(MAEVE, GOAT, ...FOLDERS));
  await window.locator("[data-field=file]").setInputFiles({ name: "jeudi.db", mimeType: "text/plain", buffer });
  await expect(status).toHaveText("2 new");
  await expect(window.locator(".q-import-problems li")).toHaveText([/Maève: Kept in the notes.*Destiny/]);
  await window.locator("[data-action=run]").click();
  await expect(status).toContainText("2 created");

  // The voyageur is in the world, in her folder. The goat is in a compendium, and her link has followed it.
  const maeve = `Actor.${id("maeve")}`;
  await expectStored(gm, maeve, "notes").toContain(`@UUID[Compendium.world.rdd-creature.Actor.${id("goat")}]`);
  const folders = () => table.store.all("Folder").filter(({ type }) => type === "Actor");
  expect(folders()).toMatchObject([{ name: "Table du jeudi", _id: table.store.all("Actor")[0].folder }]);
  const again = (data) =>
    game.system.api.import({ ruleset: "rdd", data, dryRun: true }).then((report) => ({ ...report, undo: null }));
  expect(await gm.evaluate(again, buffer.toString())).toMatchObject({ unchanged: 2, conflicts: [] });

  await window
    .locator("[data-field=file]")
    .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from("Name") });
  await window.locator("[data-field=kind]").selectOption("rddCharacter");
  const [download] = await Promise.all([
    gm.waitForEvent("download"),
    window.locator("[data-action=export][data-format=json]").click(),
  ]);
  const other = await newTable();
  const otherGm = await other.join("Gamemaster");
  const exported = fs.readFileSync(await download.path(), "utf8");
  const read = (data) =>
    game.system.api.import({ ruleset: "rdd", kind: "character", data }).then(({ problems }) => problems);
  expect(await otherGm.evaluate(read, exported)).toEqual([]);
  const whole = ({ store }) => {
    const [{ name, img, system, items, prototypeToken }] = store.all("Actor");
    const owned = items.map(({ _id, name, system, effects }) => ({ _id, name, system, effects }));
    return { name, img, system: { ...system, journal: null }, owned, prototypeToken };
  };
  expect(whole(other)).toEqual(whole(table));

  // Her Mêlée is (13 + 11) / 2, her skill is +4, and she has lost a point of Vie.
  await other.dice(otherGm, [50]);
  const rollSword = (actor) => game.system.api.roll({ actor, what: "epee1", quick: true }).then(() => null);
  await expect(await newCard(otherGm, () => otherGm.evaluate(rollSword, maeve))).toContainText("12 at +3: 78%");

  await window.locator("[data-action=undo]").click();
  await dialog(gm).locator("[data-action=confirm]").click();
  await expect(status).toHaveText("The import was undone.");
  expect(table.store.all("Actor")).toEqual([]);
});
