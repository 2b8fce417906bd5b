// An import and its undo never cost the GM any work.
import { button, dialog } from "../support/play.ts";
import { expect, test } from "../support/table.ts";

const status = (window) => window.locator("footer [role=status]");
const healths = (table) =>
  Object.fromEntries(table.store.all("Actor").map(({ name, system }) => [name, system.health.max]));
const foes = (count: number) =>
  ["Name,Health,Weapons", ...Array.from({ length: count }, (_, at) => `Foe ${at},5,Club +2`)].join("\n");

async function openImporter(page) {
  await page.evaluate(() => game.system.api.import());
  const window = page.locator("#quinte-import");
  await window.getByLabel("Kind of entry").selectOption("poolFoe");
  return window;
}

async function undo(window) {
  await button(window, "Undo the import").click();
  await dialog(window.page()).locator("[data-action=confirm]").click();
}

function importFoes(page, data, options = {}) {
  return page.evaluate(
    async (options) => {
      const { undo, problems, ...report } = await game.system.api.import(options);
      return report;
    },
    { ruleset: "pool", kind: "foe", data, ...options },
  );
}

test("the GM settles each conflict, and undoes the imports after a reload", async ({ table }) => {
  table.seed("Actor", [{ name: "Bear", type: "poolFoe", system: { health: { value: 3, max: 30 } } }]);
  const gm = await table.join("Gamemaster");
  await importFoes(gm, "Name,Health,Weapons\nWolf,8,Bite +2\nRat,2,\nOwl,3,\nElk,9,");
  await gm.evaluate(() => game.actors.getName("Wolf").update({ "system.health.max": 12 }).then(Boolean));
  const second = "Name,Health,Weapons\nBear,20,Paw +3\nWolf,9,Fang +3\nRat,4,";
  expect(await importFoes(gm, second, { dryRun: true })).toMatchObject({
    updated: 2,
    unchanged: 1,
    conflicts: [
      { row: 2, name: "Bear", changes: [expect.stringMatching(/30 → 20$/), "adds Paw"] },
      { row: 3, name: "Wolf", changes: [expect.stringMatching(/12 → 9$/)] },
    ],
  });
  expect(await importFoes(gm, second, { dryRun: true, overwrite: true })).toMatchObject({ updated: 3 });

  const window = await openImporter(gm);
  await window.getByRole("textbox").fill(second);
  await expect(window.locator("details").first().locator("li")).toHaveText([/Bear Made by hand/, /Wolf Edited since/]);
  await window.getByLabel("Bear", { exact: true }).selectOption({ label: "Overwrite" });
  await expect(status(window)).toHaveText("3 changed");
  await window.locator("[data-action=run]").click();
  await expect(status(window)).toHaveText("Entries: 3 updated.");
  expect(healths(table)).toEqual({ Bear: 20, Wolf: 12, Rat: 4, Owl: 3, Elk: 9 });
  const items = () => table.store.all("Actor").flatMap(({ items = [] }) => items.map(({ name }) => name));
  expect(items()).toEqual(["Paw", "Fang"]);

  await table.reload(gm);
  await undo(await openImporter(gm));
  await expect(status(window)).toHaveText("The import was undone.");
  expect([healths(table), items()]).toEqual([{ Bear: 30, Wolf: 12, Rat: 2, Owl: 3, Elk: 9 }, ["Bite"]]);
  expect(await importFoes(gm, "Name,Health\nBear,20")).toMatchObject({ updated: 0, conflicts: [{ name: "Bear" }] });

  await table.placeToken(gm, await gm.evaluate(() => game.actors.getName("Owl").uuid));
  await gm.evaluate(async () => {
    await game.actors.getName("Elk").update({ "prototypeToken.name": "Stag" });
    await Actor.implementation.create({ ...game.actors.getName("Rat").toObject(), name: "Rat (Copy)" });
  });
  await undo(window);
  await expect(status(window)).toContainText(/3 entries were kept/);
  expect(Object.keys(healths(table))).toEqual(["Bear", "Wolf", "Owl", "Elk", "Rat (Copy)"]);
  await expect(button(window, "Undo the import")).toHaveCount(0);
});

test("two tabs that import at once make each entry once", async ({ table }) => {
  const tabs = [await table.join("Gamemaster"), await table.join("Gamemaster")];
  for (const tab of tabs) await table.delay(tab, 30);
  const both = async (data: string) => Promise.all(tabs.map((tab) => importFoes(tab, data)));
  const [a, b] = await both(foes(60));
  expect([a.created + b.created, a.failure, b.failure, a.missed, b.missed]).toEqual([60, null, null, [], []]);
  expect(table.store.all("Actor")).toHaveLength(60);
  for (const tab of tabs) await expect(tab.locator("#actors .directory-item.entry")).toHaveCount(60);
  expect(await both(foes(2).replaceAll("Club", "Axe"))).toMatchObject(tabs.map(() => ({ failure: null, missed: [] })));
  const changed = table.store.all("Actor").slice(0, 2);
  expect(changed.map(({ items }) => items.map(({ name }) => name))).toEqual([["Axe"], ["Axe"]]);
});

test("an import asks before its tab closes, and can be cancelled", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const window = await openImporter(gm);
  await window.getByRole("textbox").fill(foes(60));
  await expect(status(window)).toHaveText("60 new");
  const asks = () => gm.evaluate(() => !window.dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await gm.evaluate(() => {
    const create = Actor.implementation.createDocuments;
    Actor.implementation.createDocuments = async function (...args) {
      await new Promise((resolve) => (globalThis.release = resolve));
      return create.apply(this, args);
    };
  });
  await window.locator("[data-action=run]").click();
  await gm.waitForFunction(() => !!globalThis.release);
  expect(await asks()).toBe(true);
  await button(window, "Cancel").click();
  await gm.evaluate(() => globalThis.release());
  await expect(status(window)).toContainText("The import was cancelled. Entries: 25 created. 35 were not written");
  expect([table.store.all("Actor").length, await asks()]).toEqual([25, false]);
});

test("the GM sees a file's encoding, and picks another", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const window = await openImporter(gm);
  // In Mac Roman, 0x8e is é.
  const bytes = [...Buffer.from("Name,Health\nF"), 0x8e, ...Buffer.from("e,5\n")];
  const choose = (buffer) =>
    window.locator("[data-field=file]").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await choose(Buffer.from(bytes));
  await window.getByLabel("Encoding").selectOption("Windows-1252");
  await expect(window.locator("tbody th")).toHaveText("FŽe");
  await window.getByLabel("Encoding").selectOption("Mac Roman");
  await expect(window.locator("tbody th")).toHaveText("Fée");
  await choose(Buffer.from("\ufeffName,Health\nÉlan,5\n"));
  await expect(window.locator("tbody th")).toHaveText("Élan");
  await expect(window.getByLabel("Encoding")).toHaveValue("UTF-8");

  const run = (encoding) =>
    gm.evaluate(
      async ([bytes, encoding]) =>
        (await game.system.api.import({ ruleset: "pool", kind: "foe", data: new Uint8Array(bytes), encoding }))
          .encoding,
      [bytes, encoding],
    );
  expect([await run("mac-roman"), healths(table)]).toEqual(["Mac Roman", { Fée: 5 }]);
  await expect(run("EBCDIC")).rejects.toThrow("encoding must be one of UTF-8");
});

test("undoing Import all keeps an actor with a token, even after a reload", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const window = gm.locator("#quinte-browser");
  const open = async () => {
    await table.openTab(gm, "compendium");
    await gm.locator("#compendium [data-quinte=browser]").click();
  };
  await open();
  await window.locator("[data-field=type]").selectOption("poolFoe");
  await button(window, "Import all").click();
  await dialog(gm).locator("[data-action=confirm]").click();
  await expect(status(window)).toContainText("entries imported");
  const [placed, edited, ...others] = table.store.all("Actor");
  expect(others).not.toEqual([]);
  await table.placeToken(gm, `Actor.${placed._id}`);
  await gm.evaluate((id) => game.actors.get(id).update({ "system.notes": "<p>Mine</p>" }).then(Boolean), edited._id);
  await table.reload(gm);
  await open();
  await undo(window);
  await expect(status(window)).toContainText(
    `2 entries were kept, since they have been edited or have a token: ${placed.name}, ${edited.name}`,
  );
  expect(table.store.all("Actor").map(({ name }) => name)).toEqual([placed.name, edited.name]);
});
