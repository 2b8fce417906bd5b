import { button, createActor, dialog, drop, notices, pick } from "../support/play.ts";
import { expect, test } from "../support/table.ts";

test.use({ rulesets: ["dune", "npq", "pool"] });

const newItem = (gm, name, type, system = {}) =>
  gm.evaluate(async (data) => (await Item.implementation.create(data)).uuid, { name, type, system });
const itemsOf = (gm, uuid) =>
  gm.evaluate((uuid) => foundry.utils.fromUuidSync(uuid).items.map((item) => [item.name, item.system.equipped]), uuid);

test("a second trait, talent, aspect or spell of one name is refused", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  for (const [type, ...types] of [
    ["duneCharacter", "duneTrait", "duneTalent"],
    ["npqCharacter", "npqAspect", "npqSpell", "npqCoup"],
    ["poolCharacter", "poolTrait"],
  ]) {
    const actor = await createActor(gm, { name: type, type, items: types.map((each) => ({ name: each, type: each })) });
    const sheet = await table.openSheet(gm, type);
    for (const name of types) {
      await drop(gm, sheet, await newItem(gm, name, name));
      await expect(notices(gm)).toContainText(`“${name}” is already on the sheet.`);
    }
    expect(await itemsOf(gm, actor)).toHaveLength(types.length);
  }
});

test("a second armour replaces the first, adds to it or is left, as the user says", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  for (const [type, gear, system] of [
    ["npqCharacter", "npqGear", { protection: 1 }],
    ["poolCharacter", "poolGear", { defence: { physical: 1 } }],
  ]) {
    const actor = await createActor(gm, { name: type, type, items: [{ name: "Leather", type: gear, system }] });
    const sheet = await table.openSheet(gm, type);
    if (type === "npqCharacter") await button(sheet, "Gear and magic").click();
    for (const [name, choice] of [["Plate"], ["Mail", "In place of Leather"], ["Shield", "As well"]]) {
      await drop(gm, sheet, await newItem(gm, name, gear, system));
      await sheet.locator(".q-row", { hasText: name }).getByLabel("In use").click();
      if (choice) await pick(gm, choice);
      await (choice ? dialog(gm).locator("[data-action=confirm]") : button(dialog(gm), "Cancel")).click();
      await expect(dialog(gm)).toHaveCount(0);
      await table.settle();
    }
    await expect
      .poll(() => itemsOf(gm, actor))
      .toEqual([
        ["Leather", false],
        ["Plate", false],
        ["Mail", true],
        ["Shield", true],
      ]);
  }
});
