import { button, close, createActor, dialog, expectItems, expectStored, type, useTool } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { cell, effect, finish, person, temporary } from "./cast.ts";

test.use({ rulesets: ["dune"] });

test("an asset's effects follow it through the House to an ally, and end with the scene", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const aim = effect(table.generation, "Aim", { "skills.battle": 1, "bonuses.battleDice": 1 });
  const sight = { name: "Sight", description: "<p>Ground on Ix.</p>", effects: [aim, temporary(table)] };
  const ada = await person(gm, "Ada", "Alice", { assets: [sight] });
  const bo = await person(gm, "Bo", "Bruno", { assets: [] });
  const house = await createActor(gm, { name: "Varnek", type: "duneHouse", owners: ["Alice"] });
  const alice = await table.join("Alice");
  const sheet = await table.openSheet(alice, "Ada");
  await expect(sheet).toContainText("Sight · Until the scene ends");
  await expect(cell(sheet)).toHaveText("14");
  await expect(cell(sheet)).toHaveAttribute("title", "Battle 6, Duty +7, Sight +1");

  await cell(sheet).click();
  await expect(dialog(alice).locator(".q-lines").first()).toContainText(
    /6 \+ 7\s*Target.* · Sight\s*\+1\s*Dice · Sight\s*\+1/s,
  );
  const card = await finish(table, alice, [14, 14, 15]);
  await expect(card).toContainText("2 successes");
  await expect(card).toContainText("Dice · Sight");
  await expectStored(gm, ada, "skills.battle").toBe(6);

  const give = (from, to) =>
    alice.evaluate(
      async ([from, to]) => {
        const [item] = foundry.utils.fromUuidSync(from).items.contents;
        await game.system.api.give({ from, to, item: item.uuid });
      },
      [from, to],
    );
  await give(ada, house);
  await expect(cell(sheet)).toHaveText("13");
  await expect(await table.openSheet(alice, "Varnek")).toContainText(/Sight.*Temporary/s);
  await give(house, bo);
  await expectItems(gm, house, "duneAsset").toEqual([]);
  await expectItems(gm, bo, "duneAsset").toMatchObject([{ name: "Sight", description: sight.description }]);
  await expect(cell(await table.openSheet(gm, "Bo"))).toHaveText("14");

  await useTool(gm, "End of scene");
  const ended = await finish(table, gm);
  await expectItems(gm, bo, "duneAsset").toEqual([]);
  await button(ended, "Undo").first().click();
  await expectItems(gm, bo, "duneAsset").toMatchObject([{ name: "Sight" }]);

  // A row in edit mode changes its own item, and not the actor.
  await close(await table.openSheet(alice, "Varnek"));
  await button(sheet, "Edit").click();
  await sheet.locator("[data-pane=assets]").click();
  await sheet.locator("[data-action=addRow][data-list=assets]").click();
  const added = sheet.locator(".q-dune-edit");
  await type(added.getByLabel("Name", { exact: true }), "Cloak");
  await type(added.getByLabel("Quality"), "2");
  await button(added, "Defensive").click();
  await button(added, "Temporary").click();
  await expectItems(gm, ada, "duneAsset").toMatchObject([{ name: "Cloak", quality: 2, defensive: true }]);
  await expect(sheet).toContainText("Cloak · Until the scene ends");
  expect(table.store.all("Actor").map(({ name }) => name)).toContain("Ada");
});
