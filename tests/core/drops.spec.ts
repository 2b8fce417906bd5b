import { createActor, dialog, drop, effect, expectItems, expectStored, notices } from "../support/play.ts";
import { expect, test } from "../support/table.ts";

test.use({ rulesets: ["pool"] });

test("a folder dropped on a sheet adds what fits, as one edit; unplayed packs leave no folder", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  await expect(gm.locator("#compendium .folder > header")).toHaveText([/dice pool/]);

  const rope = { name: "Rope", type: "poolItem", system: { quantity: 2 } };
  const ana = await createActor(gm, { name: "Ana", type: "poolCharacter", owners: ["Alice"], items: [rope] });
  const [kit, empty] = await gm.evaluate(async (rope) => {
    const kit = await Folder.create({ name: "Kit", type: "Item" });
    const inner = await Folder.create({ name: "Pocket", type: "Item", folder: kit.id });
    const seen = { ownership: { default: 2 } };
    await Item.implementation.createDocuments([
      { ...rope, ...seen, folder: kit.id },
      { ...rope, ...seen, folder: inner.id },
      { name: "Flint", type: "poolItem", ...seen, folder: inner.id },
      { name: "Crysknife", type: "duneAsset", ...seen, folder: kit.id },
      { name: "Secret map", type: "poolItem", folder: kit.id },
    ]);
    return [kit.uuid, (await Folder.create({ name: "Nothing", type: "Item" })).uuid];
  }, rope);
  await table.settle();
  const sheet = await table.openSheet(alice, ana);
  await drop(alice, sheet, empty);
  await expect(notices(alice)).toContainText("“Nothing” holds nothing that this sheet can take.");
  await drop(alice, sheet, kit);
  await expect(dialog(alice)).toContainText(/Add 3 items to Ana\?[^]*Rope, Rope, Flint[^]*Left out.*: Crysknife/);
  await dialog(alice).locator("[data-action=confirm]").click();
  await expectItems(gm, ana, "poolItem").toMatchObject([{ name: "Rope", quantity: 6 }, { name: "Flint" }]);

  await sheet.locator("[data-pane=history]").click();
  await sheet.locator("[data-action=undo]").click();
  await expectItems(gm, ana, "poolItem").toMatchObject([{ name: "Rope", quantity: 2 }]);
});

test("a dropped effect is listed and counts, and a blow does not store it", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const ana = await createActor(gm, { name: "Ana", type: "poolCharacter" });
  const bo = await createActor(gm, {
    name: "Bo",
    type: "poolCharacter",
    effects: [effect("Vigour", { "health.max": 5 })],
  });
  const sheet = await table.openSheet(gm, ana);
  await sheet.locator("[data-pane=effects]").click();
  await drop(gm, sheet, await gm.evaluate((uuid) => fromUuidSync(uuid).effects.contents[0].uuid, bo));
  await expect(sheet).toContainText("Vigour");
  const token = await table.placeToken(gm, ana);
  await expect(table.token(gm, token)).toContainText("/ 15");
  await table.editBar(gm, token, "-3");
  await expectStored(gm, ana, "health").toEqual({ value: 7, max: 10 });
});
