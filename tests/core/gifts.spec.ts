import { button, cards, createActor, lastCard, notices } from "../support/play.ts";
import { holdings } from "../support/holdings.ts";
import { expect, test } from "../support/table.ts";

test.use({ rulesets: ["pool"] });

const item = (name: string, quantity = 1) => ({ name, type: "poolItem", system: { quantity } });

const give = (page, options) => page.evaluate(async (options) => (await game.system.api.give(options))?.id, options);
const undo = (page, id) => page.evaluate((id) => game.system.api.undo(id), id);

async function seat(table) {
  const gm = await table.join("Gamemaster");
  const hero = (name, owner, items = [], money = 0) =>
    createActor(gm, { name, type: "poolCharacter", owners: [owner], items, system: { money } });
  const ada = await hero("Ada", "Alice", [item("Torch", 5), item("Map")], 10);
  return { gm, ada, bo: await hero("Bo", "Bruno", [item("Torch", 1)]), alice: await table.join("Alice") };
}

test("a gift is undone whole or not at all, even once its card or an actor is deleted", async ({ table }) => {
  const { gm, alice, ada, bo } = await seat(table);
  const first = await give(alice, { from: ada, to: bo, item: "Torch", quantity: 2, money: 4 });
  await holdings(table, ada, bo).toEqual(["Map ×1, Torch ×3, 6", "Torch ×3, 4"]);
  expect(JSON.stringify(table.store.world("ChatMessage", first).system).length).toBeLessThan(2048);

  expect(await give(alice, { from: bo, to: ada, money: 1 })).toBeUndefined();
  await expect(notices(alice)).toContainText("You may not change Bo.");
  expect(await give(alice, { from: ada, to: bo, item: "Torch", quantity: 4 })).toBeUndefined();
  await expect(notices(alice)).toContainText("Ada has only Torch ×3.");
  await expect(give(alice, { from: ada, to: bo, money: -1 })).rejects.toThrow(/money/);

  const back = await give(gm, { from: bo, to: ada, money: 3 });
  expect(await undo(alice, first)).toBe(0);
  await holdings(table, ada, bo).toEqual(["Map ×1, Torch ×3, 9", "Torch ×3, 1"]);
  expect(await undo(gm, back)).toBe(1);

  await gm.evaluate((id) => game.messages.get(id).delete().then(Boolean), first);
  const sheet = await table.openSheet(gm, bo);
  await sheet.locator("[data-pane=history]").click();
  await button(sheet, /^Undo/).click();
  await holdings(table, ada, bo).toEqual(["Map ×1, Torch ×5, 10", "Torch ×1, 0"]);

  await createActor(gm, { name: "Thug", type: "poolFoe", items: [item("Club")], system: { money: 2 } });
  const [fallen, twin] = [await table.placeToken(gm, "Thug"), await table.placeToken(gm, "Thug")];
  const armed = () =>
    expect.poll(() => gm.evaluate((uuids) => uuids.map((uuid) => fromUuidSync(uuid).actor.items.size), [fallen, twin]));
  const looted = await give(gm, { from: fallen, to: bo, item: "Club", money: 2 });
  await holdings(table, bo).toEqual(["Club ×1, Torch ×1, 2"]);
  await armed().toEqual([0, 1]);
  expect(await undo(gm, looted)).toBe(1);
  await holdings(table, bo).toEqual(["Torch ×1, 0"]);
  await armed().toEqual([1, 1]);

  const last = await give(alice, { from: ada, to: bo, item: "Map" });
  await gm.evaluate((uuid) => fromUuidSync(uuid).delete().then(Boolean), bo);
  await table.settle();
  expect(await undo(alice, last)).toBe(0);
  await holdings(table, ada).toEqual(["Torch ×5, 10"]);
});

test("a gift waits for a GM, and one that is cut short arrives or goes back", async ({ table }) => {
  const { gm, alice, ada, bo } = await seat(table);
  await table.leave(gm);
  await give(alice, { from: ada, to: bo, item: "Map" });
  await expect(await lastCard(table, alice)).toContainText(/Nothing has changed hands.*waits for a GM/s);
  await holdings(table, ada, bo).toEqual(["Map ×1, Torch ×5, 10", "Torch ×1, 0"]);
  const back = await table.join("Gamemaster");
  await back.locator(".q-tracker [data-action=applyWaiting]").click();
  await holdings(table, ada, bo).toEqual(["Torch ×5, 10", "Map ×1, Torch ×1, 0"]);

  /** Gives from a tab that closes once the gift has left Ada. `meanwhile` runs before it closes. */
  async function cutShort(page, { to = bo, money }, meanwhile = async () => {}) {
    await table.delay(page, 250);
    const before = table.store.world("Actor", ada.slice(6)).system.money;
    await page.evaluate((options) => void game.system.api.give(options), { from: ada, to, money });
    await expect
      .poll(() => table.store.world("Actor", ada.slice(6)).system.money, { intervals: [10] })
      .toBe(before - money);
    await table.drop(page);
    await meanwhile();
    await table.leave(page);
  }
  await cutShort(alice, { money: 3 }, () => back.evaluate(() => game.messages.contents.at(-1).delete().then(Boolean)));
  await holdings(table, ada, bo).toEqual(["Torch ×5, 7", "Map ×1, Torch ×1, 3"]);
  await cutShort(await table.join("Alice"), { money: 2 }, () =>
    back.evaluate((uuid) => fromUuidSync(uuid).delete().then(Boolean), bo),
  );
  await holdings(table, ada).toEqual(["Torch ×5, 7"]);
  await expect(cards(back).last()).toContainText("Its changes were undone.");

  const cy = await createActor(back, { name: "Cy", type: "poolCharacter" });
  await cutShort(await table.join("Alice"), { to: cy, money: 4 }, () =>
    back.evaluate((uuid) => fromUuidSync(uuid).delete().then(Boolean), ada),
  );
  await holdings(table, cy).toEqual(["4"]);
});

test("two players who grab the last potion get one between them", async ({ table }) => {
  const { gm, alice, ada, bo } = await seat(table);
  const bruno = await table.join("Bruno");
  const chest = await createActor(gm, {
    name: "Chest",
    type: "poolContainer",
    observers: ["Alice", "Bruno"],
    items: [item("Potion")],
  });
  await table.settle();
  await table.delay(alice, 40);
  await table.delay(bruno, 120);
  const [won, lost] = await Promise.all([
    give(alice, { from: chest, to: ada, item: "Potion" }),
    give(bruno, { from: chest, to: bo, item: "Potion" }),
  ]);
  await holdings(table, chest, ada, bo).toEqual(["0", "Map ×1, Potion ×1, Torch ×5, 10", "Torch ×1, 0"]);
  await expect(bruno.locator(`#chat [data-message-id="${lost}"]`)).toContainText(
    /Nothing has changed hands.*none of this left/s,
  );
  expect(await undo(bruno, won)).toBe(0);
});
