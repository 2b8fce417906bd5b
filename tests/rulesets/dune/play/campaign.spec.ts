import { button, close, createActor, dialog, expectItems, expectStored, menu, notices } from "../../../support/play.ts";
import { newCard, pick, roll, seenBy } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { board, cell, choice, confirm, effect, expectPool, finish, made, offer, openBoard, person } from "./cast.ts";
import { quick, setPool, startConflict, zone } from "./cast.ts";

test.use({ rulesets: ["dune"] });

const field = (page, name) => dialog(page).locator(`[data-field=${name}]`);
const tab = (sheet, id) => sheet.locator(`[data-pane=${id}]`).click();

/** A talent that answers being targeted, with no change to the roll. */
const RIPOSTE = {
  name: "Riposte",
  type: "duneTalent",
  system: {
    abilities: [
      { id: "a", when: "targeted", outcomes: [{ kind: "impact", what: "momentum", amount: "1", on: "always" }] },
    ],
  },
};

const embed = (page, uuid, name, data) =>
  page.evaluate(
    async ([uuid, name, data]) => void (await fromUuidSync(uuid).createEmbeddedDocuments(name, [data])),
    [uuid, name, data],
  );

test("two adventures of a House, with advancement and a rewritten statement between them", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const drives = { duty: { value: 7, statement: "I serve." }, faith: { value: 6, statement: "I trust." } };
  const ada = await person(gm, "Ada", "Alice", { drives, role: "Duellist", ambition: "Rule Ombrelune" });
  const foe = await person(gm, "Foe", null, { assets: [] });
  await embed(gm, ada, "Item", RIPOSTE);
  await embed(gm, foe, "ActiveEffect", effect(table.generation, "Unshaken", { "skills.move": 1 }, { until: ["hit"] }));
  const skiff = {
    name: "Skiff",
    type: "duneAsset",
    system: { keywords: "Vehicle", description: "<p>Seats four.</p>" },
  };
  const system = { roles: [{ id: "sword", name: "Champion" }] };
  const house = await createActor(gm, { name: "Varnek", type: "duneHouse", system, items: [skiff] });

  // The GM links the House to its members.
  const seat = await table.openSheet(gm, house);
  await tab(seat, "members");
  await button(seat, "Choose members").click();
  await confirm(gm);
  await button(seat, "Show it to all players").click();
  const dataTransfer = await gm.evaluateHandle((uuid) => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", JSON.stringify({ type: "Actor", uuid }));
    return transfer;
  }, foe);
  await seat.locator(".q-panel").dispatchEvent("drop", { dataTransfer });
  await expect(seat.locator(".q-dune-member")).toContainText(["Ada", "Foe"]);
  await button(seat, "Choose members").click();
  await pick(gm, "Foe");
  await confirm(gm);
  await expect(seat.locator(".q-dune-member")).toHaveCount(1);
  await tab(seat, "house");
  await seat.locator("[data-action=mode]").click();
  await button(seat, /^Held by/).click();
  await pick(gm, "Ada");
  await confirm(gm);
  await expectStored(alice, house, "roles").toMatchObject([{ holder: "Ada", member: ada.slice(6) }]);
  await close(seat);

  // A player who only observes the House borrows from it, and asks for a supporting character.
  await setPool(gm, 5);
  let sheet = await table.openSheet(alice, ada);
  await expect(sheet.locator(".q-dune-facts")).toContainText(/Varnek · Champion.*Rule Ombrelune/s);
  await expect(sheet.locator(".q-subtitle")).toContainText("Duellist");
  await close(sheet);
  const home = await table.openSheet(alice, house);
  await expect(home).toContainText(/Vehicle.*Seats four/s);
  await button(home, "Borrow").click();
  await finish(table, alice);
  await expect(home).toContainText("Lent to Ada");
  await button(home, "Borrow").click();
  await expect(dialog(alice)).toContainText("“Skiff” is already lent to Ada.");
  await close(dialog(alice));
  await tab(home, "members");
  await button(home, "New supporting character").click();
  await field(alice, "role").fill("Pilot");
  await pick(alice, "Notable");
  const asked = await seenBy(gm, await finish(table, alice));
  await offer(asked, "Create").click();
  await expect(offer(asked, "Create")).toHaveCount(0);
  await button(home, "Play this scene").click();
  await finish(table, alice);
  await expectPool(gm, 1);
  await close(home);
  const pilot = await table.openSheet(alice, "Pilot");
  await quick(table, alice, cell(pilot), [14, 14]);
  await expectPool(gm, 2);
  await close(pilot);

  // The first adventure's fight.
  await startConflict(gm, ["Ada", "Foe"], ["Gate", "Yard", "Roof"]);
  const piece = (page, name) => button(board(page).locator(".q-dune-zones"), name);
  await expect(board(alice).locator(".q-dune-links path")).toHaveCount(2);
  await expect(piece(alice, "Foe")).toHaveCount(0);
  await piece(gm, "Foe").dragTo(zone(gm, "Yard"));
  await expect(zone(alice, "Yard").locator(".q-dune-piece")).toHaveText(["Foe"]);
  await piece(alice, "Skiff").dragTo(zone(alice, "Roof"));
  await expect(notices(alice)).toContainText("Skiff is not next to that zone.");
  await piece(alice, "Ada").press("Enter");
  await expect(board(alice).locator("[data-action=moveTo]")).toHaveText(["Ada → Yard"]);
  await board(alice).locator("[data-action=moveTo]:focus").press("Enter");
  await finish(table, alice);
  await expect(zone(gm, "Yard").locator(".q-dune-piece")).toHaveCount(2);
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ "system.determination.value": 2 })), ada);
  await made(table, alice, () => choice(alice, "Act again").click());
  const contest = await quick(table, alice, choice(alice, "Attack"));
  const defence = await seenBy(alice, await quick(table, gm, offer(await seenBy(gm, contest), "Defend"), [5, 19]));
  await expect(offer(defence, "Roll for")).toBeVisible();
  await expect(offer(defence, "Riposte")).toHaveCount(0);
  const miss = await quick(table, alice, offer(defence, "Roll for"), [18, 19]);
  const effects = () => expect.poll(() => gm.evaluate((uuid) => fromUuidSync(uuid).effects.size, foe));
  await effects().toBe(1);
  await quick(table, alice, offer(miss, "Reroll"), [5, 19]);
  await effects().toBe(0);
  await close(alice.locator("#quinte-dune-conflict"));
  sheet = await table.openSheet(alice, ada);
  await button(await menu(sheet), "Face a statement").click();
  await pick(alice, "Challenge the statement");
  await confirm(alice);
  await expect(cell(sheet)).toBeDisabled();
  await button(board(gm), "End of scene").click();
  await expect(dialog(gm)).not.toContainText("Skiff");
  await confirm(gm);
  await expectItems(gm, ada, "duneAsset").toMatchObject([{ name: "Blade" }]);
  await close(gm.locator("#quinte-dune-conflict"));

  // Between the adventures.
  const record = await table.openSheet(gm, ada);
  await tab(record, "advancement");
  await button(record, "Award").click();
  await pick(gm, "A stride toward an ambition");
  await expect(field(gm, "by")).toHaveValue("3");
  await field(gm, "by").fill("14");
  await newCard(alice, () => confirm(gm));
  await tab(sheet, "advancement");
  const buy = async (choose) => {
    await button(sheet, "Spend points").click();
    await choose();
    return roll(table, alice, []);
  };
  await expect(await buy(() => pick(alice, "Battle"))).toContainText(/14 → 4.*Battle 6 → 7/s);
  await buy(async () => {
    await expect(dialog(alice)).toContainText(/one advance for each adventure.*11 needed, 4 left/s);
    await pick(alice, "New talent");
    await field(alice, "entry").selectOption({ label: "Living wall" });
  });
  await expectItems(gm, ada, "duneTalent").toMatchObject([{ name: "Riposte" }, { abilities: [{ when: "targeted" }] }]);
  const lines = (of) => of.locator(".q-dune-log li");
  await expect(lines(sheet)).toContainText([/Living wall.*[-−]3/s, /Battle.*[-−]10/s, /stride.*\+14/s]);
  await button(lines(record).last(), "Undo").click();
  await expect(notices(gm)).toContainText("spent");
  await button(lines(sheet).first(), "Undo").click();
  await expectItems(gm, ada, "duneTalent").toMatchObject([{ name: "Riposte" }]);
  await buy(() => pick(alice, "Asset’s quality +1"));
  await expectItems(gm, ada, "duneAsset").toMatchObject([{ name: "Blade", quality: 2 }]);
  await buy(async () => {
    await pick(alice, "New focus");
    await field(alice, "name").fill("Duelling");
  });
  await expectStored(gm, ada, "focuses").toMatchObject([{ name: "Duelling", skill: "battle" }]);
  await expectStored(gm, ada, "advancement").toBe(0);
  await close(record);

  // The second adventure.
  await openBoard(gm);
  await button(board(gm), "New adventure").click();
  const adventure = await seenBy(alice, await finish(table, gm));
  await offer(adventure, "Rewrite a statement").click();
  await expect(dialog(alice)).toContainText("Change the statement, or the ratings.");
  await field(alice, "statement").fill("I choose whom I serve.");
  await pick(alice, "Duty 7 → 6, Faith 6 → 7");
  await expect(await roll(table, alice, [])).toContainText("Duty 7 → 6, Duty: “I choose whom I serve.”, Faith 6 → 7");
  await expectStored(gm, ada, "drives").toMatchObject({
    duty: { value: 6, statement: "I choose whom I serve.", challenged: false },
    faith: { value: 7, statement: "I trust." },
  });
  await expect(offer(adventure, "Rewrite a statement")).toHaveCount(0);
  await expectStored(gm, ada, "advances").toBe(0);
  await tab(sheet, "profile");
  // Battle 7 + Faith 7.
  await cell(sheet, "battle", "faith").click();
  await expect(await roll(table, alice, [14, 15])).toContainText("1 success");
});
