import { useButton } from "../../../support/abilities.ts";
import { button, dialog, expectStored, roll, stored } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { ability, effect, gear, hero, last, MAIL, odds, quick, slots, SWORD, tab, track } from "./cast.ts";

test.use({ rulesets: ["daggerheart"] });

const quantity = (sheet, name) => gear(sheet, name).locator("[data-field=quantity]");

test("an item travels as it is, and effects count until they end", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const potion = ability("Potion", { quantity: 3, healing: { count: 0, bonus: 1, self: true } }, "Consumable");
  const ring = { ...ability("Ring", {}, "Item"), effects: [effect("Ring", { "traits.strength": 1, armorScore: 20 })] };
  const ada = await hero(gm, "Ada", "Alice", { hitPoints: { value: 2 } }, [SWORD, MAIL, potion, ring]);
  const ben = await hero(gm, "Ben", "Bruno", {}, []);
  const [adas, bens] = [await table.openSheet(gm, ada), await table.openSheet(gm, ben)];
  const give = (name) =>
    gm.evaluate(
      async ([from, to, name]) => {
        const item = fromUuidSync(from).items.find((each) => each.name === name);
        await game.system.api.give({ from, to, item: item.uuid, quantity: item.system.quantity });
      },
      [ada, ben, name],
    );

  await gm.evaluate(
    async ([uuid, effects]) => void (await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", effects)),
    [
      ada,
      [
        effect("Blessed", { "bonuses.action": 2 }, { flags: { quinte: { until: ["roll"] } } }),
        effect("Ward", { "bonuses.reduction": 3 }, { flags: { quinte: { until: ["hit"] } } }),
      ],
    ],
  );
  // The Armour Score stops at 12.
  await expect(adas.locator("[data-path$=marks] [data-action=pip]")).toHaveCount(12);
  await adas.locator("[data-what=strength]").click();
  await expect(dialog(gm)).toContainText(/Strength\s*\+2\s*Ring\s*\+1\s*Blessed\s*\+2/);
  await dialog(gm).getByLabel("Difficulty, if known", { exact: true }).fill("18");
  // Of 144 throws, 78 make 13 or more, and 6 more are pairs.
  await expect(odds(gm, "Success").first()).toHaveText("58.3%");
  await expect(await roll(table, gm, [9, 4])).toContainText(/Success with Hope\s+18.*Ring.*Blessed/s);
  await expect(await quick(table, gm, adas.locator("[data-what=strength]"), [9, 4])).toContainText("16");
  expect(await stored(gm, ada, "traits.strength")).toBe(2);

  // 9 − 3 is under the Major threshold of 7.
  await button(adas, "Take damage").click();
  await dialog(gm).getByLabel("Damage", { exact: true }).fill("9");
  await button(await roll(table, gm, []), /^Take the hit/).click();
  await expectStored(gm, ada, "hitPoints.value").toBe(3);
  await expect(adas).not.toContainText("Damage reduction");
  await button(last(gm), "Undo").click();
  await expect(adas).toContainText("Damage reduction 3");

  await button(adas, "Armour 2").click();
  await tab(adas, "inventory");
  await quick(table, gm, useButton(adas, "Potion"), []);
  await expect(track(adas, "hitPoints")).toHaveValue("1");
  await expect(quantity(adas, "Potion")).toHaveValue("2");
  for (const name of ["Potion", "Mail", "Ring"]) await give(name);
  await expect(slots(adas)).toHaveValue("0");
  await expect(bens.locator("[data-what=strength]")).toContainText("+3");
  await button(gear(bens, "Mail"), "Equip").click();
  await expect(slots(bens)).toHaveValue("2");
  await tab(bens, "inventory");
  await expect(quantity(bens, "Potion")).toHaveValue("2");
});

test("an import makes an item's effect, changes it and takes the change back", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const seen = await gm.evaluate(async () => {
    const run = (modifiers) =>
      game.system.api.import({
        ruleset: "daggerheart",
        kind: "armor",
        data: `Name,Score,Thresholds,Modifiers\nQuilt,3,5/11,${modifiers}`,
      });
    const read = () => game.items.contents.map(({ system }) => system.tags().slice(2));
    await run("Evasion +1");
    const first = read();
    const again = await run("Evasion +2; Agility -1");
    const second = read();
    await again.undo();
    return [first, second, read()];
  });
  expect(seen).toEqual([[["Evasion +1"]], [["Evasion +2", "Agility −1"]], [["Evasion +1"]]]);
});
