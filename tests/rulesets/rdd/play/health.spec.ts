import { button, cards, dialog, drop, expectStored, newCard, roll, stored } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import {
  expectItems,
  owned,
  apply,
  attack,
  choose,
  combat,
  fill,
  last,
  muster,
  offer,
  openPane,
  sword,
  take,
  total,
  voyageur,
} from "./cast.ts";

test.use({ rulesets: ["rdd"] });

test("a critique, from the blow through first aid to full recovery", async ({ table }) => {
  const [gm, bruno] = [await table.join("Gamemaster"), await table.join("Bruno")];
  const ahh = await voyageur(gm, "Ahh", "Alice", { carac: { taille: 12, constitution: 12 } });
  const murus = owned("rddRemedy", "Murus", { use: "soin", bonus: 8, quantity: 5 });
  const doc = await voyageur(gm, "Doc", "Bruno", { skills: { chirurgie: 6 } }, [murus]);
  await voyageur(gm, "Bhé", "", { skills: { epee1: 4 } }, [sword()]);
  await muster(table, gm, "Ahh", "Bhé");
  await combat(table, gm, "startCombat");
  await apply(await take(table, offer(await attack(table, gm, "Bhé", "Ahh", 0, [40]), "No defence"), [9, 8]), "toll");
  const statuses = () => gm.evaluate((uuid) => [...foundry.utils.fromUuidSync(uuid).statuses].sort(), ahh);
  await expect.poll(statuses).toEqual(["rdd-bleeding", "rdd-unconscious"]);

  await table.dice(gm, [9]);
  await newCard(gm, () => combat(table, gm, "nextRound"));
  await expectStored(gm, ahh, "pvLost").toBe(5);
  await combat(table, gm, "previousRound");
  await combat(table, gm, "nextRound");
  await expect(cards(gm)).toHaveCount(3);
  await combat(table, gm, "delete");
  const sheet = await openPane(table, gm, "Ahh", "health");
  await button(sheet, "Days pass").click();
  await expect(dialog(gm).locator(".q-refusal")).toContainText("Ahh is bleeding");

  const bag = await openPane(table, bruno, "Doc", "health");
  await button(bag, "Care").click();
  await choose(bruno, "Patient", "Ahh");
  await expect(total(bruno)).toContainText("10 at +0: 50%");
  const first = await roll(table, bruno, [10]);
  await apply(cards(gm).nth(3), "care");
  await take(table, offer(first, "Go on with first aid"), [10], true);
  await apply(cards(gm).nth(4), "care");
  await expect.poll(statuses).toEqual(["rdd-unconscious"]);
  await button(bag, "Care").click();
  await choose(bruno, "Patient", "Ahh");
  await choose(bruno, "Herb", "Murus");
  await roll(table, bruno, [25]);
  await expectItems(gm, doc, "rddRemedy").toMatchObject([{ quantity: 1 }]);
  await apply(cards(gm).nth(5), "care");

  // Day 6 is at −5 + 2 + 8. Days 10 and 12 have no care left, and PV come back on days 13 to 15.
  await fill(gm, "Days", 15);
  const days = await roll(table, gm, [90, 30, 30, 1, 1, 50]);
  await expect(days).toContainText(/Day 6: Critical wound eases[^]*Day 12: Light wound heals[^]*90 against 90%/);
  await expect(sheet.locator("[data-field='pv.value']")).toHaveValue("12");
  await expect(sheet.locator("[data-field='pe.value']")).toHaveValue("24");
  await expect.poll(statuses).toEqual([]);
  await button(days, "Undo").click();
  await expectStored(gm, ahh, "wounds").toMatchObject([{ level: "critique", care: 2, herb: 8 }]);
  expect(await stored(gm, ahh, "pvLost")).toBe(5);
});

test("a fall, a venom and its antidote, then an enchanted potion", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const ahh = await voyageur(gm, "Ahh", "Alice", { money: 650 });
  const sheet = await openPane(table, gm, "Ahh", "fight");
  await button(sheet, "Take damage").click();
  await apply(await roll(table, gm, [6, 6, 3, 1]), "toll");
  for (const name of ["Viper venom", "Viper antidote", "Enchanted healing potion"]) {
    await drop(gm, sheet, await table.importFromPack(gm, "quinte.rdd-herbs", name));
    if (name !== "Viper venom") await dialog(gm).locator("[data-action=confirm]").click();
  }
  await table.openTab(gm, "chat");
  const give = async (name, faces) => {
    await sheet.locator("[data-pane=gear]").click();
    await button(sheet.locator("[data-item-id]", { hasText: name }), "Give a dose").click();
    return roll(table, gm, faces);
  };
  await give("antidote", []);
  await sheet.locator("[data-pane=health]").click();
  await button(sheet, "Rest").click();
  // Constitution 10 at −3 + 10.
  await expect(await roll(table, gm, [86, 17])).toContainText(/Cured: Viper venom[^]*86 against 85%/);
  await expectStored(gm, ahh, "pvLost").toBe(1);
  await expect(await give("potion", [11])).toContainText("20 minutes of sleep");
  await expect(last(gm)).toContainText("Dream 10 → 9");
  await expectStored(gm, ahh, "wounds").toEqual([]);
  await expect(sheet.locator(".q-alert")).toHaveText(["Unconscious", /potion · Until .* minute 20/]);
  await expectItems(gm, ahh, "rddRemedy").toMatchObject([{ quantity: 0 }, { quantity: 0 }]);
});
