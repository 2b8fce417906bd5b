import { createActor, dialog, drop, expectItems, notices } from "../support/play.ts";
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
