import {
  button,
  cards,
  dialog,
  drop,
  expectItems,
  expectStored,
  menu,
  notices,
  pick,
  seenBy,
  tracker,
  type,
} from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import {
  board,
  cell,
  chip,
  confirm,
  expectPool,
  finish,
  offer,
  openBoard,
  person,
  quick,
  row,
  setPool,
  setRule,
} from "./cast.ts";

test(
  "a player buys dice, sees what each scored, rerolls on the card and takes the complication",
  { tag: "@journey" },
  async ({ table }) => {
    const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
    const focuses = [{ id: "duel", name: "Duelling" }];
    const ada = await person(gm, "Ada", "Alice", { skills: { battle: 5 }, drives: { duty: { value: 6 } }, focuses });
    const sheet = await table.openSheet(alice, ada);
    await setPool(gm, 4);
    await cell(sheet).click();
    // Each die misses 9 times in 20.
    await expect(chip(alice, "bought", 0)).toContainText(/79\.[78]%/);
    await expect(chip(alice, "bought", 1)).toHaveText(/90\.9%\s+1 Momentum/);
    await pick(alice, "5d20");
    await expect(dialog(alice)).toContainText("Not enough Momentum: 6 needed, 4 left.");
    await pick(alice, "3d20");
    await expect((await finish(table, alice, [11, 12, 13])).locator(".q-die")).toHaveCount(3);
    for (const page of [gm, alice]) await expectPool(page, 3);

    await cell(sheet).click();
    await pick(alice, "4d20", "Duelling");
    await chip(alice, "difficulty", 2).click();
    const card = await finish(table, alice, [4, 10, 15, 20]);
    await expect(card.locator(".q-die")).toHaveText(["4✓✓", "10✓", "15–", "20⚠"]);
    await expect(card).toContainText(/3 successes.*\+1 Momentum.*1 complication/s);
    await expectPool(alice, 1);
    await button(card, /^15/).click();
    await expect(button(card, /15/)).toHaveAttribute("aria-pressed", "true");
    const again = await quick(table, alice, offer(card, "Reroll"), [1]);
    await expect(again.locator(".q-die")).toHaveText(["4✓✓", "10✓", "1✓✓", "20⚠"]);
    await expectStored(alice, ada, "determination.value").toBe(0);
    await expectPool(gm, 3);
    await offer(again, "Take the complication").click();
    await dialog(alice).getByRole("textbox").fill("<b>Winded</b>");
    const taken = await finish(table, alice);
    await expect(sheet).toContainText("<b>Winded</b>");
    await button(taken, "Undo").click();
    await expectItems(gm, ada, "duneTrait").toEqual([]);
  },
);

test("fresh Momentum is spent before the pool, and Determination sets a die and makes an asset", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const ada = await person(gm, "Ada", "Alice", {
    determination: { value: 2 },
    traits: [{ name: "Duellist" }],
  });
  const sheet = await table.openSheet(alice, ada);
  await setPool(gm, 5);
  await cell(sheet).click();
  await pick(alice, "Duellist");
  await dialog(alice).getByLabel("automatic 1").check();
  const card = await finish(table, alice, [9]);
  await expect(row(card, "bank")).toContainText("Momentum 5 → 6, 2 over the cap");
  await offer(card, "Asset for the scene").click();
  await dialog(alice).getByRole("textbox").fill("Rope");
  await expect(await finish(table, alice)).toContainText(/2 from the roll’s fresh Momentum\s+Ada · \+ Rope/);
  await expectPool(alice, 6);
  await offer(card, "Ask a question").click();
  await finish(table, alice);
  await expectPool(alice, 5);

  await setRule(gm, "determinationNeedsStatement", true);
  await button(sheet, "Spend Determination").click();
  await expect(dialog(alice)).toContainText("needs a drive with a statement");
  await setRule(gm, "determinationNeedsStatement", false);
  await pick(alice, "Asset for the scene", "Rope");
  await dialog(alice).getByLabel("Remove it").check();
  await finish(table, alice);
  await expectItems(gm, ada, "duneAsset").toHaveLength(1);
  await expectStored(gm, ada, "determination.value").toBe(0);
});

test("two players spend at once: both land, until the last point, which only one gets", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await setRule(gm, "threat", true);
  await setPool(gm, 2);
  const players = [await table.join("Alice"), await table.join("Bruno")];
  const sheets = [
    await table.openSheet(players[0], await person(gm, "Ada", "Alice")),
    await table.openSheet(players[1], await person(gm, "Ben", "Bruno")),
  ];
  await setPool(gm, 5);
  await setPool(gm, 7, "threat");
  await button(sheets[0], "Spend Momentum").click();
  await finish(table, players[0]);
  await expectPool(players[1], 4);
  const together = async () => {
    for (const sheet of sheets) await button(sheet, "Spend Momentum").click();
    const buttons = await Promise.all(
      players.map((page) => dialog(page).locator("[data-action=confirm]").elementHandle()),
    );
    await Promise.all(buttons.map((each) => each.evaluate((element) => element.click())));
  };
  await together();
  for (const page of [gm, ...players]) await expectPool(page, 2);
  await setPool(gm, 1);
  await together();
  await expectPool(gm, 0);
  const refusals = () =>
    Promise.all(
      players.map((page) => page.locator("#notifications, .q-refusal").getByText("1 needed, 0 left").count()),
    );
  await expect.poll(async () => (await refusals()).filter(Boolean).length).toBe(1);
  await expect(cards(gm).locator("[data-state=applied]")).toHaveCount(4);
  await expectPool(players[0], 7, "threat");
});

test("an assistant joins an extended task from their own tab, and the GM grants a success at a cost", async ({
  table,
}) => {
  const [gm, alice, bruno] = [await table.join("Gamemaster"), await table.join("Alice"), await table.join("Bruno")];
  await person(gm, "Ada", "Alice");
  await person(gm, "Ben", "Bruno");
  await openBoard(gm);
  await button(board(gm), "Extended task").click();
  await offer(await seenBy(alice, await finish(table, gm)), "Attempt").click();
  await pick(alice, "Blade");
  await dialog(alice).getByLabel("Wait for assistants").check();
  const call = await finish(table, alice);
  await quick(table, bruno, offer(await seenBy(bruno, call), "Assist"), [1]);
  await expect(call).toContainText("Assisted by Ben");
  const first = await quick(table, alice, offer(call, "Roll for Ada"), [8, 17]);
  await expect(first).toContainText(/3 successes.*Progress: 3 \/ 6/s);
  await expectPool(bruno, 1);
  const failed = await quick(table, bruno, offer(await seenBy(bruno, first), "Attempt"), [8, 17]);
  await expect(offer(failed, "Success at a cost")).toHaveCount(0);
  const costly = await quick(table, gm, offer(await seenBy(gm, failed), "Success at a cost"));
  await expect(costly).toContainText(/1 complication.*Progress: 5 \/ 6/s);
  await offer(costly, "Adjust").click();
  for (const name of ["Points added or taken +1", "Momentum paid +1"]) await button(dialog(gm), name).click();
  await expect(await finish(table, gm)).toContainText("Task done: 6 / 6");
  await expectPool(alice, 0);
});

test("an NPC made from scratch rolls, takes a complication range as a character does, and rolls in secret", async ({
  table,
}) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const sheet = await table.openSheet(
    gm,
    await gm.evaluate(async () => (await Actor.implementation.create({ name: "Spy", type: "duneMinor" })).uuid),
  );
  await type(sheet.getByRole("textbox", { name: "Battle" }), "6");
  await type(sheet.getByRole("textbox", { name: "Drive" }), "5");
  await button(sheet, "Edit").click();
  const npc = cell(sheet, "battle", "any");
  await expect(npc).toHaveText("11");
  await expect((await quick(table, gm, npc, [11, 12])).locator(".q-outcome")).toHaveText(/Success\s+1 success/);

  const own = cell(await table.openSheet(alice, await person(gm, "Ada", "Alice", { skills: { battle: 5 } })));
  for (const [page, control] of [
    [gm, npc],
    [alice, own],
  ]) {
    await expect(await quick(table, page, control, [7, 19])).not.toContainText("1 complication");
    await control.click();
    await dialog(page).getByText("More options").click();
    await button(dialog(page), "Complication range +1").click();
    await expect(await finish(table, page, [7, 19])).toContainText(/1 success.*1 complication/s);
  }
  for (const mode of ["gm", "blind", "self"]) {
    await table.setRollMode(gm, mode);
    const secret = await quick(table, gm, cell(sheet, "understand", "any"), [1, 1]);
    await expect(await seenBy(alice, secret)).toHaveText("This roll is private.");
  }
  await expectPool(alice, 0);
});

test("an attack has the same target in French and English, and a failure feeds the defender", async ({ table }) => {
  const [gm, alice, bruno] = [
    await table.join("Gamemaster"),
    await table.join("Alice", { lang: "fr" }),
    await table.join("Bruno"),
  ];
  await setRule(gm, "threat", true);
  const foe = await table.placeToken(gm, await person(gm, "Foe", null, { drives: { duty: { value: 5 } } }));
  for (const [page, name, owner, words] of [
    [alice, "Ada", "Alice", /Combat \+ Devoir.*Seuil\s*13/s],
    [bruno, "Ben", "Bruno", /Battle \+ Duty.*Target number\s*13/s],
  ]) {
    const sheet = await table.openSheet(
      page,
      await person(gm, name, owner, { skills: { battle: 7 }, drives: { duty: { value: 6 } } }),
    );
    await table.target(page, foe);
    await sheet.locator("[data-pane=assets]").click();
    const declared = await quick(table, page, sheet.locator("[data-what^=attack-]"));
    const defence = await quick(table, gm, offer(await seenBy(gm, declared), "Defend"), [1, 9]);
    await expect(
      await quick(table, page, (await seenBy(page, defence)).locator("[data-offer='roll:']"), [13, 14]),
    ).toContainText(words);
  }
  await expectPool(bruno, 4, "threat");
  await expectPool(bruno, 0);
});

test("Threat pays for dice, complications and the GM's moves; a House lends a trait; a statement is challenged", async ({
  table,
}) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  await setRule(gm, "threat", true);
  const ada = await person(gm, "Ada", "Alice", {
    determination: { value: 3 },
    drives: { duty: { value: 7, statement: "I serve." } },
  });
  const house = await table.importFromPack(gm, "quinte.dune-characters", "House Varnek");
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .update({ "ownership.default": 2 })
        .then(() => null),
    house,
  );
  await openBoard(gm);
  await button(board(gm), "New adventure").click();
  await pick(gm, "None");
  await finish(table, gm);
  await expectPool(alice, 2, "threat");
  await expectStored(alice, ada, "determination.value").toBe(1);

  const sheet = await table.openSheet(alice, ada);
  await cell(sheet).click();
  await dialog(alice).getByLabel("Add Threat").check();
  await pick(alice, "3d20");
  await quick(table, alice, offer(await finish(table, alice, [5, 6, 20]), "Cancel the complication"));
  await expectPool(alice, 5, "threat");
  await button(board(gm), "Spend Threat").click();
  await finish(table, gm);
  await expectPool(alice, 3, "threat");

  await button(sheet, "Spend Momentum").click();
  await pick(alice, "Borrow a House trait");
  await confirm(alice);
  await expect(sheet).toContainText("True to its word");
  await expectPool(alice, 0);
  await button(await menu(sheet), "Face a statement").click();
  await pick(alice, "Challenge the statement");
  await confirm(alice);
  await expect(cell(sheet)).toBeDisabled();
  await expectStored(gm, ada, "determination.value").toBe(2);
  await expect(notices(alice)).toHaveText("");
});

test("with no GM a roll's Momentum waits, and through rerolls its dice are paid for once", async ({ table }) => {
  const first = await table.join("Gamemaster");
  const ada = await person(first, "Ada", "Alice", { determination: { value: 2 } });
  await setPool(first, 3);
  await table.leave(first);
  const alice = await table.join("Alice");
  const sheet = await table.openSheet(alice, ada);
  await cell(sheet).click();
  await pick(alice, "4d20");
  const bought = await finish(table, alice, [5, 6, 18, 19]);
  await button(bought, /^19/).click();
  const card = await quick(table, alice, offer(bought, "Reroll"), [17]);
  await expect(row(card, "bank")).toContainText("Waiting for a GM");
  const gm = await table.join("Gamemaster");
  await button(tracker(gm), /^Apply \d waiting/).click();
  await expectPool(alice, 1);
  await setPool(gm, 6);
  const again = await quick(table, alice, offer(card, "Reroll"), [18]);
  await expect(row(again, "bank")).toContainText("Applied");
  await expectPool(alice, 6);
});

test("difficulty 0 passes with no roll, and compendium entries drop on a sheet", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const ada = await person(gm, "Ada", "Alice", { assets: [] });
  const sheet = await table.openSheet(alice, ada);
  await cell(sheet).click();
  await chip(alice, "difficulty", 0).click();
  await dialog(alice).getByLabel("Pass without rolling").check();
  await expect((await finish(table, alice)).locator(".q-outcome")).toHaveText("Success");

  for (const [pack, name] of [
    ["assets", "Shield belt"],
    ["traits", "Parched"],
    ["talents", "No tracks"],
  ]) {
    const uuid = await alice.evaluate(
      ([pack, name]) => game.packs.get(`quinte.dune-${pack}`).index.find((each) => each.name === name).uuid,
      [pack, name],
    );
    await drop(alice, sheet, uuid);
  }
  await expectItems(gm, ada, "duneAsset").toMatchObject([{ name: "Shield belt", quality: 1, defensive: true }]);
  await expectItems(gm, ada, "duneTrait").toMatchObject([{ name: "Parched", complication: true }]);
  await sheet.locator("[data-pane=assets]").click();
  await expect(sheet).toContainText("No tracks");
});
