// One gesture runs one action, and a dialog does not outlive its actor.
import { character, shooter } from "../rulesets/pool/play/cast.ts";
import { button, cards, createActor, dialog, drop, expectStored, notices, tracker } from "../support/play.ts";
import { expect, test } from "../support/table.ts";
import { CASES, HERO, heroSheet, seat } from "./cases.ts";

test("a double click on a pip, a roll button or a hotbar slot acts once", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const uuid = await shooter(gm, "Youri");
  const sheet = await table.openSheet(gm, uuid);
  await sheet.locator("[data-pip='4']").dblclick();
  await table.settle();
  await expectStored(gm, uuid, "health.value").toBe(4);

  await button(sheet, "Test").dblclick();
  await table.settle();
  await expect(gm.locator(".q-dialog")).toHaveCount(1);
  await button(dialog(gm), "Roll").dblclick();
  await table.settle();
  await expect(cards(gm)).toHaveCount(1);

  await table.say(gm, "/pool tir ! macro");
  const slot = gm.locator("[data-slot='1']");
  await expect(slot).toHaveAttribute("title", "Tir · Youri");
  await slot.dblclick();
  await table.settle();
  await expect(cards(gm)).toHaveCount(2);
});

test("each quick click on a + counts", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const fear = tracker(gm).locator("[data-pool='Pool.daggerheart.fear']");
  await fear.locator("[data-by='1']").dblclick();
  await expect(fear.locator("input")).toHaveValue("2");
});

test("a roll is refused once its actor is deleted, in every ruleset", async ({ table }) => {
  const tabs = { gm: await table.join("Gamemaster"), alice: await table.join("Alice") };
  for (const each of CASES) {
    const seats = await seat(table, each, tabs);
    const { gm, alice, hero } = seats;
    await each.roll.control(await heroSheet(seats)).click();
    await expect(dialog(alice)).toBeVisible();
    await gm.evaluate((uuid) => foundry.utils.fromUuidSync(uuid).delete().then(Boolean), hero);
    await table.settle();
    table.clearWrites();
    await dialog(alice).locator("[data-action=confirm]").dispatchEvent("click");
    await table.settle();
    await expect(alice.locator("body")).toContainText(`${HERO} no longer exists.`);
    expect(table.writes(), each.id).toEqual([]);
    await table.reload(alice);
  }
});

test("a refused drop says why", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const seen = await createActor(gm, { name: "Youri", type: "poolCharacter", observers: ["Alice"] });
  const rope = await gm.evaluate(
    async () => (await Item.implementation.create({ name: "Rope", type: "poolGear" })).uuid,
  );
  await table.settle();
  await drop(alice, await table.openSheet(alice, seen), rope);
  await expect(notices(alice)).toContainText("Nothing was added: you cannot edit Youri.");
  await drop(gm, await table.openSheet(gm, seen), await character(gm, "Ogre"));
  await expect(notices(gm)).toContainText("“Ogre” is neither an item nor a folder of items");
  expect(table.store.world("Actor", seen.split(".")[1]).items).toEqual([]);
});
