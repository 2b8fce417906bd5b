import { character, gun, shoot, shooter, trait } from "../rulesets/pool/play/cast.ts";
import {
  button,
  cards,
  close,
  dialog,
  drop,
  expectStored,
  notices,
  openSettings,
  stored,
  type,
} from "../support/play.ts";
import { expect, test } from "../support/table.ts";

test("names with markup show as typed everywhere", async ({ table }) => {
  const [name, axe] = ['<b>Ox</b> & "Co"', "Axe (old [worn]) <template>"];
  const gm = await table.join("Gamemaster");
  const traits = [trait("voie", "Tir", 4)];
  const uuid = await character(gm, name, { items: [gun(axe, 1), ...traits] });
  await shooter(gm, "Youri");
  await button(await shoot(table, gm, "Youri", name), "Apply").click();
  await expect(cards(gm).locator(".q-effect")).toContainText(`${name} · Damage`);
  const card = await shoot(table, gm, uuid, "Youri");
  await expect(card.locator("h4")).toHaveText(`${axe} → Youri`);
  await expect(table.messages(gm).last().locator(".message-header")).toContainText(name);
  const sheet = await table.openSheet(gm, uuid);
  await expect(sheet.locator(".window-title")).toHaveText(`${name} — Tir`);
  await expect(sheet.locator(".q-name")).toHaveText(name);
  await button(sheet, axe).hover();
  await button(sheet.locator("[data-item-id]"), "Attack").click();
  await expect(dialog(gm).locator(".window-title")).toHaveText(`${name} · ${axe}`);
  await close(dialog(gm));
  await button(sheet, "Edit").click();
  await expect(sheet.locator(".q-name")).toHaveValue(name);
  await button(sheet.locator("[data-item-id]:not([data-trait])"), "Delete").click();
  await expect(dialog(gm)).toContainText(`Delete “${axe}” from this sheet?`);
  await button(dialog(gm), "Delete").click();
  await expect(sheet.locator("[data-item-id]:not([data-trait])")).toHaveCount(0);
  await expect(gm.locator(".quinte b", { hasText: "Ox" })).toHaveCount(0);
  await expect(gm.locator(".quinte template")).toHaveCount(0);
});

test("unsaved text and the focus survive a redraw", { tag: "@browser" }, async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const uuid = await character(gm, "Ana", { owners: ["Alice"] });
  const [theirs, sheet] = [await table.openSheet(gm, "Ana"), await table.openSheet(alice, "Ana")];
  const [health, xp] = [sheet.getByRole("textbox", { name: "Health" }), sheet.getByRole("textbox", { name: "XP" })];
  await button(sheet, "Notes").click();
  await sheet.locator("prose-mirror button").click();
  await alice.keyboard.type("Not saved yet");
  await type(theirs.getByRole("textbox", { name: "Health" }), "-2");
  await expect(health).toHaveValue("8");
  await alice.keyboard.type(", and more");
  await xp.fill("+1");
  await type(theirs.getByRole("textbox", { name: "Health" }), "-2");
  await expect(health).toHaveValue("6");
  await alice.keyboard.type("2");
  await alice.keyboard.press("Enter");
  await expectStored(gm, uuid, "xp").toBe(12);
  await button(sheet, "Edit").click();
  await expect(sheet.locator("prose-mirror")).toContainText("Not saved yet, and more");
  await sheet.locator("prose-mirror button").click();
  await expectStored(gm, uuid, "notes").toBe("<p>Not saved yet, and more</p>");

  await button(sheet, "Traits and gear").click();
  await sheet.getByLabel("Maximum health").fill("12");
  await alice.keyboard.press("Tab");
  await expect(sheet.locator(".q-max")).toHaveText("/ 12");
  await expect(sheet.getByLabel("PHY defence")).toBeFocused();
});

test("a value raised by gear is never saved back", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const coat = { name: "Coat", type: "poolGear", system: { defence: { physical: 1 } } };
  const uuid = await character(gm, "Ana", { system: { defence: { physical: 3 } }, items: [coat] });
  const sheet = await table.openSheet(gm, "Ana");
  for (let round = 1; round <= 5; round++) {
    await button(sheet, "Edit").click();
    await expect(sheet.getByLabel("PHY defence")).toHaveValue("3");
    await type(sheet.getByLabel("PSY defence"), String(round));
    await button(sheet, "Edit").click();
    await expect(sheet.locator(".q-stat strong")).toHaveText(["4", String(round)]);
  }
  expect(await stored(gm, uuid, "defence.physical")).toBe(3);
  await sheet.getByLabel("In use").uncheck();
  await expect(sheet.locator(".q-stat strong").first()).toHaveText("3");
});

test("number fields clamp, refuse nonsense, and pips take the keyboard", { tag: "@browser" }, async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await character(gm, "Ana");
  const sheet = await table.openSheet(gm, "Ana");
  const health = sheet.getByRole("textbox", { name: "Health" });
  for (const [typed, shown] of [
    ["-3", "7"],
    ["+30", "10"],
    ["+1", "10"],
    ["−4", "6"],
    ["lots", "6"],
    ["99", "10"],
  ]) {
    await type(health, typed);
    await expect(health).toHaveValue(shown);
  }
  await expect(notices(gm)).toContainText("“lots” is not a number.");
  for (const [key, shown] of [
    ["ArrowLeft", "9"],
    ["Home", "0"],
    ["4", "4"],
    ["End", "10"],
  ]) {
    await button(sheet, "Health 1").press(key);
    await expect(health).toHaveValue(shown);
  }
});

test("an observer reads but cannot act, and a limited view shows no number", async ({ table }) => {
  const [gm, alice, bruno] = [await table.join("Gamemaster"), await table.join("Alice"), await table.join("Bruno")];
  await character(gm, "Ana", { observers: ["Alice"], limited: ["Bruno"], system: { notes: "<p>A secret</p>" } });
  const observed = await table.openSheet(alice, "Ana");
  await expect(button(observed, "Test")).toBeDisabled();
  await button(observed, "Notes").click();
  await expect(observed.getByText("A secret")).toBeVisible();
  await expect((await table.openSheet(bruno, "Ana")).locator(".q-panel")).toHaveText("Ana");
});

test("an item's sheet edits it, and another ruleset's item is refused", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await character(gm, "Ana", { system: { slug: "" } });
  const sheet = await table.openSheet(gm, "Ana");
  const foreign = await gm.evaluate(async () => {
    const type = Object.keys(CONFIG.Item.dataModels).find((each) => !each.startsWith("pool"));
    return (await Item.implementation.create({ name: "Stray", type })).uuid;
  });
  await drop(gm, sheet, foreign);
  await expect(notices(gm)).toContainText("“Stray” belongs to another ruleset");
  await expect(sheet.locator("[data-item-id]")).toHaveCount(0);

  await sheet.locator("[data-action=createItem][data-type=poolGear]").click();
  const item = gm.locator(".application.quinte", { has: gm.getByText("Bonus dice") });
  await type(item.locator(".q-name"), "Sling");
  await item.getByLabel("Weapon").check();
  await type(item.getByLabel("Damage"), "2");
  await expect(sheet.locator("[data-item-id]")).toContainText(/Sling\s+damage \+2/);
});

test.describe("a new world", () => {
  test.use({ rulesets: null });

  test("asks the GM for its rulesets, and keeps the others out of sight", async ({ table }) => {
    const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
    await expect(alice.locator("#quinte-settings")).toHaveCount(0);
    await gm.locator("#quinte-settings").getByRole("button", { name: "Forum dice pool" }).click();
    await button(gm.locator("#quinte-settings"), "Done").click();
    await expect(alice.locator('[data-pack="quinte.pool-gear"]')).toHaveCount(1);
    await expect(gm.locator('[data-pack]:not([data-pack^="quinte.pool-"])')).toHaveCount(0);
    await table.openTab(gm, "actors");
    await gm.locator("#actors [data-control=create]").click();
    await expect(gm.locator("select[name=type] option")).toHaveText([
      "Character (dice pool)",
      "Container (dice pool)",
      "Foe (dice pool)",
    ]);
    await gm.keyboard.press("Escape");

    const imported = await table.importFromPack(gm, "quinte.pool-characters", "Nadia Verlaine");
    expect(await gm.evaluate((uuid) => foundry.utils.fromUuidSync(uuid).prototypeToken.actorLink, imported)).toBe(true);
    await (await openSettings(table, gm)).getByRole("button", { name: "Forum dice pool" }).click();
    await expect(gm.locator("[data-pack]")).toHaveCount(0);
    await expect(await table.openSheet(gm, imported)).toContainText("Service rifle");
    await expect.poll(() => gm.evaluate(() => game.settings.get("quinte", "format"))).toBe(2);
  });
});

test("a world from a newer format gets a warning and is left alone", async ({ table }) => {
  table.seedSetting("quinte.format", 99);
  const gm = await table.join("Gamemaster");
  await expect(notices(gm)).toContainText("saved by a newer Quinte (format 99");
  await character(gm, "Ana");
  await type((await table.openSheet(gm, "Ana")).getByRole("textbox", { name: "Health" }), "-1");
  await expect.poll(() => table.writes().map(({ documentName }) => documentName)).toEqual(["Actor", "Actor"]);
});
