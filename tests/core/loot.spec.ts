import {
  button,
  close,
  createActor,
  dialog,
  drop,
  dropOn,
  lastCard,
  newCard,
  notices,
  pick,
  seenBy,
  tracker,
  type,
} from "../support/play.ts";
import { holdings } from "../support/holdings.ts";
import { expect, test } from "../support/table.ts";

test.use({ rulesets: ["daggerheart"] });

const RING = {
  name: "Ring",
  type: "daggerheartItem",
  effects: [{ name: "Nimble", changes: [{ key: "system.traits.agility", mode: 2, value: "2" }] }],
};

const hero = (gm, name, owner, more = {}) =>
  createActor(gm, { name, type: "daggerheartCharacter", owners: [owner], ...more });
const row = (sheet, name) => sheet.locator("[data-item-id]", { hasText: name });
const itemOf = (page, uuid, name) =>
  page.evaluate(([uuid, name]) => fromUuidSync(uuid).items.find((item) => item.name === name).uuid, [uuid, name]);

async function confirm(page) {
  await dialog(page).locator("[data-action=confirm]").click();
  await expect(dialog(page)).toHaveCount(0);
}

async function undo(card) {
  await button(card, "Undo").click();
  await expect(card).toContainText("Its changes were undone.");
}

test("a party loots a chest, splits the coin, trades, and undoes each step", { tag: "@journey" }, async ({ table }) => {
  const [gm, alice, bruno] = [await table.join("Gamemaster"), await table.join("Alice"), await table.join("Bruno")];
  const [ada, bo] = [await hero(gm, "Ada", "Alice"), await hero(gm, "Bo", "Bruno", { limited: ["Alice"] })];
  const items = [RING, { name: "Draught", type: "daggerheartConsumable", system: { quantity: 4 } }];
  const chest = await createActor(gm, { name: "Chest", type: "daggerheartContainer", system: { money: 25 }, items });
  await table.placeToken(gm, "Bo");
  await button(await table.openSheet(gm, chest), "Open to players").click();
  await table.settle();
  const agility = () =>
    expect.poll(() =>
      bruno.evaluate((uuids) => uuids.map((uuid) => fromUuidSync(uuid).system.traits.agility), [ada, bo]),
    );

  const loot = await table.openSheet(alice, chest);
  await expect(row(loot, "Ring")).toHaveAttribute("draggable", "true");
  const ring = await newCard(alice, () => button(loot, "Take: Ring").click());
  await button(loot, "Take: Draught").click();
  const draught = await newCard(alice, () => confirm(alice));
  await close(loot);
  await button(await table.openSheet(bruno, chest), "Split among the party").click();
  const coin = await newCard(bruno, () => confirm(bruno));
  await expect(coin).toContainText("1 bag, 2 handfuls each");
  await holdings(table, chest, ada, bo).toEqual(["1", "Draught ×4, Ring ×1, 12", "12"]);
  await agility().toEqual([2, 0]);
  await expect(button(await seenBy(bruno, ring), "Undo")).toHaveCount(0);

  const sheet = await table.openSheet(alice, ada);
  await sheet.locator("[data-pane=inventory]").click();
  await type(sheet.getByLabel("Quantity: Draught"), "-2");
  await button(sheet, "Give: Draught").click();
  await pick(alice, "Bo");
  const halfUsed = await newCard(alice, () => confirm(alice));
  const worn = await itemOf(alice, ada, "Ring");
  const present = await newCard(alice, () => dropOn(alice, table.token(alice, "Bo"), worn));
  await holdings(table, ada, bo).toEqual(["12", "Draught ×2, Ring ×1, 12"]);
  await agility().toEqual([0, 2]);

  await button(ring, "Undo").click();
  await expect(notices(alice)).toContainText("Ada → Bo");
  await undo(present);
  await undo(halfUsed);
  await agility().toEqual([2, 0]);
  await sheet.locator("[data-pane=history]").click();
  await button(sheet.locator(".q-history li", { hasText: "4 → 2" }), "Undo").click();
  await holdings(table, ada, bo).toEqual(["Draught ×4, Ring ×1, 12", "12"]);
  await undo(coin);
  await undo(draught);
  await undo(ring);
  await holdings(table, chest, ada, bo).toEqual(["Draught ×4, Ring ×1, 25", "0", "0"]);
  await agility().toEqual([0, 0]);
});

test("items are bought, stacked, shown and awarded, and keep their wear and their GM's secrets", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const mail = { name: "Mail", type: "daggerheartArmor", system: { equipped: true, marks: 2 } };
  const ada = await hero(gm, "Ada", "Alice", { system: { money: 10, gmNotes: "<p>A traitor</p>" }, items: [mail] });
  const bo = await hero(gm, "Bo", "Bruno", { limited: ["Alice"] });
  const description = '<p>Burns an hour.</p><section class="secret"><p>Draws moths.</p></section>';
  const system = { price: 3, description, gmNotes: "<p>Cursed</p>" };
  const data = { name: "Torch", type: "daggerheartItem", system, ownership: { default: 2 } };
  const torch = await gm.evaluate(async (data) => (await Item.implementation.create(data)).uuid, data);
  const sheet = await table.openSheet(alice, ada);
  await sheet.locator("[data-pane=inventory]").click();

  await drop(alice, sheet, torch);
  await type(dialog(alice).locator("[data-field=quantity]"), "4");
  await expect(dialog(alice)).toContainText("Ada has only 1 bag.");
  await type(dialog(alice).locator("[data-field=quantity]"), "3");
  await holdings(table, ada).toEqual(["Mail ×1, Torch ×3, 1"]);
  await drop(alice, sheet, torch);
  await button(dialog(alice), "Add for free").click();
  await holdings(table, ada).toEqual(["Mail ×1, Torch ×4, 1"]);

  await type(sheet.getByLabel("Bags"), "2");
  await type(sheet.getByLabel("Handfuls"), "-3");
  await type(sheet.getByLabel("Chests"), "-1");
  await expect(notices(alice)).toContainText("Ada has only 1 bag, 8 handfuls.");
  await button(sheet, "Give money").click();
  await type(dialog(alice).locator("[data-field=handful]"), "9");
  await drop(alice, await table.openSheet(alice, bo), await itemOf(alice, ada, "Mail"));
  await holdings(table, ada, bo).toEqual(["Torch ×4, 9", "Mail ×1, 9"]);
  expect(table.store.world("Actor", bo.slice(6)).items[0].system).toMatchObject({ marks: 2, equipped: false });

  await button(sheet, "Edit").click();
  await button(sheet, "Split the stack: Torch").click();
  await confirm(alice);
  await holdings(table, ada).toEqual(["Torch ×1, Torch ×3, 9"]);
  await button(sheet, "Merge with its like: Torch").last().click();
  await holdings(table, ada).toEqual(["Torch ×4, 9"]);

  await expect(sheet).not.toContainText("traitor");
  const gms = await table.openSheet(gm, ada);
  await expect(gms).toContainText("A traitor");
  await gms.locator("[data-pane=inventory]").click();
  await button(gms, "Show in chat: Torch").click();
  await expect(alice.locator("#chat .q-shown")).toContainText(/Torch.*3 handfuls.*Burns an hour/s);
  expect(JSON.stringify(table.store.all("ChatMessage"))).not.toMatch(/moths|Cursed/);

  await button(tracker(gm), "Party").click();
  await button(gm.locator("#quinte-party"), "Treasure").click();
  await dialog(gm).getByLabel("Item", { exact: true }).selectOption({ label: "Torch" });
  await type(dialog(gm).locator("[data-field=bag]"), "1");
  await holdings(table, ada, bo).toEqual(["Torch ×5, 19", "Mail ×1, Torch ×1, 19"]);
  await button(await lastCard(table, gm), "Undo")
    .last()
    .click();
  await holdings(table, ada, bo).toEqual(["Torch ×5, 19", "Mail ×1, 9"]);

  const { shed, ...told } = await gm.evaluate((mail) => {
    let data;
    game.itempiles = { API: { addSystemIntegration: (given) => (data = given) } };
    Hooks.callAll("item-piles-ready");
    return { ...JSON.parse(JSON.stringify(data)), shed: [{}, mail].map((each) => data.ITEM_TRANSFORMER(each)) };
  }, mail);
  expect(shed).toEqual([{}, { ...mail, system: { equipped: false, marks: 2 } }]);
  expect(told).toMatchObject({
    ACTOR_CLASS_TYPE: "daggerheartContainer",
    ITEM_SIMILARITIES: expect.arrayContaining(["name", "system.marks"]),
    CURRENCIES: [{ name: "Handfuls", data: { path: "system.money" }, primary: true, exchangeRate: 1 }],
  });
  expect(told.ITEM_FILTERS[0].filters).toContain("daggerheartClass");
  expect(told.ITEM_FILTERS[0].filters).not.toContain("daggerheartArmor");
});
