import { button, dialog, expectItems, expectStored, menu, notices, pick } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { board, cell, choice, confirm, expectPool, finish, offer, person, quick, setPool } from "./cast.ts";
import { startConflict, zone } from "./cast.ts";

test.use({ rulesets: ["dune"] });

test("the tracker follows the sides, a shot crosses one zone, and the GM takes the board apart", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const tokens = [];
  for (const actor of [
    await person(gm, "Zed", "Alice", { assets: [{ name: "Bow", ranged: true }] }),
    await person(gm, "Brute", null),
    await person(gm, "Spy", null),
  ]) {
    tokens.push(await table.placeToken(gm, actor));
  }
  await startConflict(gm, ["Zed", "Brute", "Spy"], ["Gate", "Yard", "Roof"]);
  await table.select(gm, ...tokens);
  await table.openTab(gm, "combat");
  await gm.locator("#combat .combat-tracker-header > button").click();
  await table.openTab(gm, "chat");
  const order = () => expect.poll(() => alice.evaluate(() => game.combats.active?.turns.map(({ name }) => name)));
  await order().toEqual(["Zed", "Brute", "Spy"]);

  await button(board(gm), "Set up").click();
  const piece = (name) => board(gm).locator("li", { hasText: name });
  await piece("Spy").getByRole("combobox", { name: "Side" }).selectOption("party");
  await order().toEqual(["Spy", "Zed", "Brute"]);

  await piece("Brute").getByRole("combobox", { name: "Zone" }).selectOption("Roof");
  await choice(alice, "Attack").click();
  await expect(dialog(alice)).toContainText("A ranged attack reaches only the next zone.");
  await piece("Brute").getByRole("combobox", { name: "Zone" }).selectOption("Yard");
  await finish(table, alice);
  const defence = await quick(table, gm, offer(gm.locator("#chat"), "Defend"), [5, 19]);
  await expect(await quick(table, gm, offer(defence, "Roll for"), [5, 19])).toContainText(
    /Difficulty 2.*Failure.*Into the next zone\s*\+1/s,
  );

  await button(zone(gm, "Yard"), "Delete").click();
  await expect(notices(gm)).toContainText("Move the characters out of this zone first.");
  await button(zone(gm, "Roof"), "Delete").click();
  await expect(zone(alice, "Yard").locator("small")).toHaveText("↔ Gate");
  await button(piece("Zed"), "Delete").click();
  await expect(zone(alice, "Gate").locator(".q-dune-piece")).toHaveText(["Spy"]);
  await expect(choice(gm, "Attack")).toBeVisible();
});

test("a reroll is off while its Momentum is spent, and a character complies", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const ada = await person(gm, "Ada", "Alice", { drives: { duty: { value: 7, statement: "I serve." } } });
  const sheet = await table.openSheet(gm, ada);
  await button(await menu(sheet), "Face a statement").click();
  await dialog(gm).getByRole("textbox").fill("Hesitant");
  await confirm(gm);
  await expectItems(gm, ada, "duneTrait").toMatchObject([{ name: "Hesitant", complication: true }]);
  await expectStored(gm, ada, "determination.value").toBe(2);

  await setPool(gm, 3);
  await cell(sheet).click();
  await pick(gm, "4d20");
  const card = await finish(table, gm, [1, 5, 18, 19]);
  await expectPool(gm, 2);
  await setPool(gm, 0);
  await expect(offer(card, "Reroll")).toBeDisabled();
  await setPool(gm, 2);
  await offer(card, "Reroll").click();
  await pick(gm, "19");
  const second = await finish(table, gm, [7]);
  await expect(second).toContainText("+3 Momentum");
  await expectPool(gm, 3);
  await quick(table, gm, offer(second, "Reroll"), [8]);
  await expectStored(gm, ada, "determination.value").toBe(0);
  await expectPool(gm, 4);
});
