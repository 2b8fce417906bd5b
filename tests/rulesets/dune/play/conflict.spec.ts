import { button, dialog, expectItems, expectStored, pick, seenBy, useTool } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import {
  BLADE,
  board,
  choice,
  confirm,
  expectPool,
  finish,
  offer,
  person,
  quick,
  row,
  setPool,
  setRule,
  SHIELD,
  startConflict,
  zone,
} from "./cast.ts";

/** Declares an attack, defends it and rolls it. Gives the attack's card. */
async function exchange(table, attacker, defender, defence, attack) {
  const declared = await quick(table, attacker, choice(attacker, "Attack"));
  const defended = await quick(table, defender, offer(await seenBy(defender, declared), "Defend"), defence);
  return quick(table, attacker, offer(await seenBy(attacker, defended), "Roll for"), attack);
}

async function apply(page, card, step) {
  const line = row(await seenBy(page, card), step);
  await button(line, "Apply").click();
  await expect(line).toContainText("Applied");
  return line;
}

test("a duel, from the first move to a resisted defeat, a lasting one and the end of the scene", async ({ table }) => {
  test.slow();
  const [gm, alice, bruno] = [await table.join("Gamemaster"), await table.join("Alice"), await table.join("Bruno")];
  const ada = await person(gm, "Ada", "Alice");
  const ben = await person(gm, "Ben", "Bruno");
  const foe = await person(gm, "Rival", null, { assets: [BLADE, SHIELD] });
  await setPool(gm, 6);
  await startConflict(gm, ["Ada", "Ben", "Rival"], ["Gate", "Yard"]);
  await button(board(gm), "Set up").click();
  await zone(gm, "Opponents").getByRole("combobox", { name: "Zone" }).selectOption("Yard");
  await button(board(gm), "Set up").click();
  await expect(zone(alice, "Yard")).toContainText("Rival");
  await expect(zone(alice, "Opponents")).not.toContainText("/ 7");

  await choice(alice, "Attack").click();
  await expect(dialog(alice)).toContainText("Melee needs the same zone.");
  await button(dialog(alice), "Cancel").click();
  await choice(alice, "Move subtly").click();
  await confirm(alice);
  await pick(alice, "2d20");
  await finish(table, alice, [3, 4]);
  await expect(zone(bruno, "Yard")).toContainText("Ada");
  await expect(choice(bruno, "Attack")).toHaveCount(0);
  await choice(alice, "Keep the initiative free").click();

  // No success for the defender, +1 for the shield and +1 for the initiative.
  const first = await exchange(table, alice, gm, [18, 19], [5, 6]);
  await expect(first).toContainText("Difficulty 2");
  await button(await apply(gm, first, "hit"), "Undo").click();
  await expectStored(gm, foe, "defeat.points").toBe(0);
  await apply(gm, first, "hit");
  await expect(choice(alice, "Keep")).toHaveCount(0);
  await choice(alice, "Act again").click();
  const second = await exchange(table, alice, gm, [18, 19], [5, 16]);
  await apply(gm, second, "hit");
  await expect(zone(gm, "Opponents")).toContainText("6 / 7");
  await choice(alice, "Pass the turn").click();

  // The rival sharpens a blow to quality 2, then strikes again: 4 + 3 points against Battle 6.
  await table.target(gm, await table.placeToken(gm, ada));
  const strike = () => exchange(table, gm, alice, [18, 19], [5, 6]);
  const third = await strike();
  await quick(table, gm, offer(third, "+1 quality"));
  await apply(alice, third, "hit");
  await expectStored(alice, ada, "defeat.points").toBe(4);
  await choice(gm, "Keep the initiative").click();
  const fourth = await strike();
  await apply(alice, fourth, "hit");
  await expect(zone(bruno, "Allies")).toContainText("Defeated");
  await expect(offer(fourth, "Lasting defeat")).toHaveCount(0);
  await quick(table, alice, offer(await seenBy(alice, fourth), "Resist defeat"));
  await expectStored(gm, ada, "defeat").toMatchObject({ points: 5, state: "standing", resisted: true });
  await expectItems(gm, ada, "duneTrait").toHaveLength(1);
  await expectPool(bruno, 4);
  await choice(gm, "Pass the turn").click();

  await choice(bruno, "Create a trait").click();
  await pick(bruno, "Tangible asset");
  await dialog(bruno).getByRole("textbox").fill("Net");
  await confirm(bruno);
  await pick(bruno, "2d20");
  await finish(table, bruno, [1, 1]);
  await expectPool(bruno, 6);
  await choice(bruno, "New round → Allies 2 Momentum").click();
  const last = await exchange(table, alice, gm, [18, 19], [1, 6]);
  await apply(gm, last, "hit");
  await quick(table, gm, offer(await seenBy(gm, last), "Accept defeat"));
  await apply(gm, await quick(table, alice, offer(last, "Lasting defeat")), "lasting");
  await expect(zone(alice, "Opponents")).toContainText("Lasting defeat");
  await expectPool(gm, 4);

  await useTool(gm, "End of scene");
  await pick(gm, "Net");
  const end = await finish(table, gm);
  await expect(board(alice)).toContainText("No conflict is under way");
  await expectPool(alice, 1);
  await expectItems(bruno, ben, "duneAsset").toMatchObject([BLADE, { name: "Net" }]);
  expect(await bruno.evaluate((uuid) => fromUuidSync(uuid).items.getName("Net").effects.size, ben)).toBe(0);
  await expectStored(alice, ada, "defeat").toMatchObject({ points: 0, resisted: false });
  await expectItems(alice, ada, "duneTrait").toEqual([]);
  await expectStored(gm, foe, "defeat").toMatchObject({ points: 0, state: "lasting" });
  await button(end, "Undo").click();
  await expectPool(alice, 4);
  await expect(zone(alice, "Yard")).toContainText("Ada");
  await expectStored(alice, ada, "defeat.points").toBe(5);
});

test("moves: one more zone, an asset sent ahead, a bold push and a stumble", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  await person(gm, "Ada", "Alice", { determination: { value: 3 } });
  await person(gm, "Guard", null, {}, "duneMinor");
  await setPool(gm, 4);
  await startConflict(gm, ["Ada", "Guard"], ["Gate", "Yard", "Roof"]);
  await button(board(alice), "Move").click();
  await offer(await finish(table, alice), "One more zone").click();
  await pick(alice, "Blade", "Roof");
  await finish(table, alice);
  await expect(zone(gm, "Roof").locator(".q-dune-piece")).toHaveText(["Blade"]);
  await expectPool(alice, 2);

  const bold = async (to, faces) => {
    await choice(alice, "Act again").click();
    await choice(alice, "Move boldly").click();
    await button(dialog(alice), to).click();
    await confirm(alice);
    await pick(alice, "2d20");
    return finish(table, alice, faces);
  };
  await offer(await bold("Roof", [3, 4]), "Move an enemy asset").click();
  await finish(table, alice);
  await expect(zone(gm, "Yard").locator(".q-dune-piece")).toHaveText(["Guard"]);
  const stumble = await bold("Yard", [3, 19]);
  await expect(board(alice).locator("[data-action=choose]")).toHaveText([/Pass the turn → Opponents/]);
  await offer(await seenBy(gm, stumble), "Move an asset in reply").click();
  await finish(table, gm);
  await expect(zone(alice, "Gate").locator(".q-dune-piece")).toHaveText(["Guard"]);
  await expect(zone(alice, "Yard").locator(".q-dune-piece")).toHaveText(["Ada"]);
});

test("the other actions each have their result", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const ada = await person(gm, "Ada", "Alice");
  const hurt = { defeat: { state: "lasting", quality: 1 }, traits: [{ name: "Cut", complication: true }] };
  const ben = await person(gm, "Ben", "Alice", hurt);
  const guard = await person(gm, "Guard", null, { assets: [BLADE, { name: "Lie", tangible: false }] }, "duneMinor");
  const token = await table.placeToken(gm, guard);
  const guarding = await gm.evaluate((uuid) => fromUuidSync(uuid).actor.uuid, token);
  const sheet = await table.openSheet(alice, ada);
  await sheet.locator("[data-pane=assets]").click();
  const act = (kind) => sheet.locator(`.q-toolbar [data-kind=${kind}]`);
  const pass = (kind) => quick(table, alice, act(kind), [5, 6]);
  await expect(await pass("obstacle")).toContainText("The obstacle is overcome.");
  await expect(await pass("inquire")).toContainText("The GM gives the information");
  await apply(alice, await pass("relieve"), "change");
  await expectItems(gm, ben, "duneTrait").toEqual([]);
  await apply(alice, await pass("save"), "save");
  for (const state of ["saved", "saved", "standing"]) {
    await apply(alice, await pass("recover"), "recover");
    await expectStored(alice, ben, "defeat.state").toBe(state);
  }

  await table.target(alice, token);
  for (const asset of ["Unknown asset 2", "Unknown asset 1"]) {
    await act("disarm").click();
    await pick(alice, asset);
    await dialog(alice).getByLabel("Its owner resists").uncheck();
    await confirm(alice);
    await pick(alice, "2d20");
    await apply(gm, await finish(table, alice, [5, 6]), "change");
  }
  await expectItems(gm, guarding, "duneAsset").toMatchObject([{ name: "Blade", lost: true }]);
  const theirs = await table.openSheet(gm, token);
  await theirs.locator("[data-pane=assets]").click();
  await button(theirs, "Get an asset back").click();
  await finish(table, gm);
  await expectItems(gm, guarding, "duneAsset").toMatchObject([{ lost: false }]);

  await offer(await seenBy(gm, await quick(table, alice, act("attack"))), "Set a difficulty").click();
  const blow = await quick(table, alice, offer(await seenBy(alice, await finish(table, gm)), "Roll for Ada"), [5, 6]);
  await apply(gm, blow, "hit");
  await expect(blow).toContainText("This hit defeats Guard.");
  await expect(offer(blow, "Lasting defeat")).toBeEnabled();
  await expectStored(gm, guard, "defeat.state").toBe("standing");
});

test("by the book an ally takes over, a reroll keeps the turn, and a hit can buy a wound", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  await setRule(gm, "keepInitiative", "book");
  await person(gm, "Ada", "Alice");
  await person(gm, "Ben", "Alice");
  const foe = await person(gm, "Rival", null);
  await setPool(gm, 4);
  await startConflict(gm, ["Ada", "Ben", "Rival"], []);
  await button(board(alice), "Ben").click();
  const failed = await quick(table, alice, choice(alice, "Overcome"), [18, 19]);
  const passed = await quick(table, alice, offer(failed, "Reroll"), [3, 19]);
  await expect(row(passed, "turn")).toContainText(/Ben has acted.*Applied/s);
  await choice(alice, "Let an ally act").click();
  await expect(board(gm)).toContainText("to act: Allies");
  const blow = await exchange(table, alice, gm, [3, 19], [5, 16]);
  await expect(choice(alice, "Keep")).toHaveCount(0);
  await apply(gm, blow, "hit");
  await apply(gm, await quick(table, alice, offer(blow, "Inflict a wound")), "add");
  await expectItems(gm, foe, "duneTrait").toMatchObject([{ complication: true }]);
  await expectPool(alice, 0);
});
