import { ADA, expect, OGRE, test } from "./fixture.ts";

test("the join screen seats a user in their language and theme", async ({ table, page }) => {
  await page.goto(`${table.url}/game?user=Nobody`);
  await expect(page.getByRole("alert")).toHaveText("Nobody at this table has that name.");
  await page.getByLabel("Language").selectOption("fr");
  await page.getByLabel("Thème").selectOption("light");
  await expect(page.locator("body")).toContainClass("theme-light");
  await page.getByRole("link", { name: "Chloé" }).click();
  await expect(page.locator(".host-user.self")).toHaveText("Chloé");
  // The first to sit down lays the demo table, and gains nothing by it.
  await expect(page.locator(".host-token")).toHaveCount(3);
  expect(await page.evaluate(() => [game.i18n.localize("SAMPLE.health"), game.actors.some((a) => a.isOwner)])).toEqual([
    "Santé",
    false,
  ]);
  await expect(page.evaluate(() => Actor.create({ name: "Late", type: "hero" }))).rejects.toThrow("lacks permission");
});

test("a sheet saves, follows other tabs, and is read-only for an observer", async ({ table }) => {
  const [gm, alice, bruno] = [await table.join("Gamemaster"), await table.join("Alice"), await table.join("Bruno")];
  const sheet = await table.openSheet(alice, "Ada");
  await expect(sheet.locator(".window-title")).toHaveText("Hero: Ada");
  await expect(sheet.getByRole("button", { name: "-1" })).toHaveCSS("height", "21px");
  await sheet.getByRole("button", { name: "-1" }).click();
  await expect(table.token(gm, "Ada").locator("[name=bar1]")).toHaveValue("9");
  await table.editBar(gm, "Ada", "-3");
  await expect(sheet.getByLabel("Health")).toHaveValue("6");

  await sheet.getByRole("button", { name: "Edit" }).click();
  await alice.keyboard.type("Brave");
  await sheet.getByRole("button", { name: "Save" }).click();
  await expect.poll(() => table.store.world("Actor", ADA).system.notes).toBe("<p>Brave</p>");

  await table.openTab(gm, "actors");
  await gm.locator(`[data-entry-id=${ADA}]`).getByRole("button", { name: "Ownership" }).click();
  await gm.getByRole("dialog").getByLabel("Bruno").selectOption("Observer");
  await gm.getByRole("button", { name: "Save" }).click();
  const observed = await table.openSheet(bruno, "Ada");
  await expect(observed.getByLabel("Health")).toBeDisabled();
  await bruno.keyboard.press("Escape");
  await expect(observed).toHaveCount(0);
});

test("a window moves and resizes", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const sheet = await table.openSheet(gm, "Ada");
  const before = await sheet.boundingBox();
  for (const handle of [".window-title", ".window-resize-handle"]) {
    const { x, y } = await sheet.locator(handle).boundingBox();
    await gm.mouse.move(x + 8, y + 8);
    await gm.mouse.down();
    await gm.mouse.move(x + 48, y + 38);
    await gm.mouse.up();
  }
  expect(await sheet.boundingBox()).toEqual({ x: before.x + 40, y: before.y + 30, width: 440, height: 490 });
});

test("the GM creates, imports, drags and deletes", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const name = '<b>Ox</b> & "Co"';
  await table.openTab(gm, "actors");
  await gm.locator("#actors").getByRole("button", { name: "Create" }).click();
  await gm.getByLabel("Name").fill(name);
  await gm.keyboard.press("Enter");
  const sheet = gm.locator(".sheet");
  await expect(sheet.locator(".window-title")).toHaveText(`Hero: ${name}`);

  const uuid = await table.importFromPack(gm, "sample.gear", "Rope");
  expect(await gm.evaluate((id) => fromUuidSync(id)._stats.compendiumSource, uuid)).toBe(
    "Compendium.sample.gear.Item.rope000000000000",
  );
  const pack = await table.openPack(gm, "sample.gear");
  await pack.locator("li").dragTo(sheet);
  await expect(sheet.locator(".draggable")).toHaveText(["Rope"]);

  await table.target(gm, await table.placeToken(gm, name));
  expect(await gm.evaluate(() => [...game.user.targets].map((token) => token.name))).toEqual([name]);
  await table.openTab(gm, "actors");
  await gm.locator("#actors li", { hasText: name }).getByRole("button", { name: "Delete" }).click();
  await gm.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(sheet).toHaveCount(0);
  expect(await gm.evaluate(() => [...game.user.targets][0].actor)).toBeNull();
});

test("an unlinked token has its own items and statuses", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const uuid = await table.placeToken(gm, "Ogre");
  const sheet = await table.openSheet(gm, uuid);
  await gm.evaluate(async (id) => {
    const { actor } = fromUuidSync(id);
    await actor.items.contents[0].update({ name: "Stump" });
    await actor.createEmbeddedDocuments("Item", [{ name: "Rock", type: "tool" }]);
    await actor.toggleStatusEffect("tired");
  }, uuid);
  await expect(sheet.locator(".draggable")).toHaveText(["Stump", "Rock"]);
  await expect(table.token(gm, uuid).getByAltText("Tired")).toBeVisible();
  await gm.evaluate((id) => void fromUuidSync(id).actor.items.getName("Stump").delete(), uuid);
  await gm.evaluate((id) => void game.actors.get(id).update({ "system.health.value": 4 }), OGRE);
  await expect(sheet.getByLabel("Health")).toHaveValue("4");
  await table.restart();
  const items = await gm.evaluate(() =>
    canvas.scene.tokens.filter((t) => t.name === "Ogre").map((t) => t.actor.items.map((i) => i.name)),
  );
  expect(items).toEqual([["Club"], ["Rock"]]);
});

test("a combat runs from the tracker", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  await table.select(gm, "Ada", "Ogre");
  await table.openTab(gm, "combat");
  await gm.getByRole("button", { name: "Add the selected tokens" }).click();
  await expect(gm.locator("li.combatant")).toHaveCount(2);
  await table.dice(gm, [5]);
  await gm.locator("li.combatant", { hasText: "Ogre" }).getByRole("button", { name: "Roll initiative" }).click();
  await table.openTab(alice, "combat");
  await table.dice(alice, [17]);
  await alice.getByRole("button", { name: "Roll initiative" }).click();
  await expect(gm.locator(".token-name .name")).toHaveText(["Ada", "Ogre"]);
  await gm.getByRole("button", { name: "Start" }).click();
  await alice.getByRole("button", { name: "Next turn" }).click();
  await expect(gm.locator("li.combatant.active")).toContainText("Ogre");
  await gm.getByRole("button", { name: "Next turn" }).click();
  await expect(alice.locator(".combat-tracker-header")).toContainText("Round 2");
  await gm.getByRole("button", { name: "Previous turn" }).click();
  await expect(alice.locator(".combat-tracker-header")).toContainText("Round 1");
  await gm.getByRole("button", { name: "End the combat" }).click();
  await expect(alice.locator("li.combatant")).toHaveCount(0);
});

test("the chat keeps text as text, rolls, and refuses what it cannot read", async ({ table }) => {
  const alice = await table.join("Alice");
  await table.say(alice, "<b>hi</b>");
  await table.dice(alice, [6, 2, 3]);
  await table.say(alice, "/r 2d6 - 1d4 + 2");
  await expect(table.messages(alice).locator(".message-content")).toHaveText(["<b>hi</b>", "2d6 - 1d4 + 2 (6, 2, 3)7"]);
  await table.say(alice, "/r lots");
  await expect(alice.locator(".notification.error")).toContainText("Use dice and numbers");
  await expect(alice.locator("#chat-message")).toHaveValue("/r lots");
});

test("a long log shows its end, and more on scroll", async ({ table }) => {
  table.seed(
    "ChatMessage",
    Array.from({ length: 250 }, (_, index) => ({ content: `Line ${index}` })),
  );
  const gm = await table.join("Gamemaster");
  await expect(table.messages(gm)).toHaveCount(100);
  await expect(table.messages(gm).last()).toBeInViewport();
  await table.messages(gm).first().scrollIntoViewIfNeeded();
  await expect(table.messages(gm)).toHaveCount(200);
  await expect(table.messages(gm).first()).toContainText("Line 50");
});

test("a world setting reaches every tab, and only the GM sees its field", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  await table.openTab(gm, "settings");
  await gm.getByLabel("Pool").fill("4");
  await gm.keyboard.press("Tab");
  await table.settle();
  expect(await alice.evaluate(() => game.settings.get("sample", "pool"))).toBe(4);
  await expect(alice.getByLabel("Pool")).toHaveCount(0);
});

test("a world pack takes writes until it is locked, and outlives a restart", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await gm.evaluate(async () => {
    const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({
      label: "Mine",
      type: "Actor",
    });
    const actor = await Actor.create({ name: "Kept", type: "hero" }, { pack: pack.collection });
    await actor.update({ "system.might": 7 });
    await pack.configure({ locked: true });
  });
  await table.restart();
  const index = await gm.evaluate(
    async () => (await game.packs.get("world.mine").getIndex({ fields: ["system.might"] })).contents,
  );
  expect(index).toMatchObject([{ name: "Kept", system: { might: 7 } }]);
  const write = gm.evaluate(async (uuid) => (await fromUuid(uuid)).update({ name: "Lost" }), index[0].uuid);
  await expect(write).rejects.toThrow("locked compendium");
});
