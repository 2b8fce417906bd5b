import { character, shoot, shooter } from "../rulesets/pool/play/cast.ts";
import { attackButton, button, cards, dialog, expectStored, menu, notices, stored, type } from "../support/play.ts";
import { expect, test } from "../support/table.ts";

test.use({ rulesets: ["pool"] });

test("two hits on one actor both land while the GM has two tabs", async ({ table }) => {
  const [gm, second] = [await table.join("Gamemaster"), await table.join("Gamemaster")];
  await shooter(gm, "Youri", [], 1);
  const victim = await character(gm, "Ana");
  const first = await shoot(table, gm, "Youri", "Ana", 2);
  await shoot(table, gm, "Youri", "Ana", 1);
  await expect(cards(second)).toHaveCount(2);
  table.delay(gm, 150);
  table.delay(second, 60);
  table.clearWrites();
  await Promise.all([button(first, "Apply").click(), button(cards(second).last(), "Apply").click()]);
  await expect(second.locator("#chat [data-state=applied]")).toHaveCount(2);
  await table.settle();
  expect(await stored(second, victim, "health.value")).toBe(5);
  expect(table.writes()).toHaveLength(2);
});

test("a late duplicate of an apply changes nothing after its undo, even for a new writer", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  await shooter(gm, "Youri");
  const victim = await character(gm, "Ana", { owners: ["Alice"] });
  await shoot(table, gm, "Youri", "Ana");
  table.delay(alice, 100);
  await button(cards(alice), "Apply").click();
  await button(cards(alice), "Undo").click();
  await expect(cards(alice)).toContainText("Undone");
  const apply = table.socketLog().find(({ data }) => data.request?.op === "apply");
  table.replay(apply);
  // Under another id the writer cannot know it for a repeat: only the revision stops it.
  table.replay({ ...apply, data: { ...apply.data, id: "late" } });
  await expect
    .poll(() => table.socketLog().find(({ data }) => data.id === "late" && data.outcome)?.data.outcome.refused)
    .toBe("stale");
  await table.settle();
  expect(await stored(gm, victim, "health.value")).toBe(10);
});

test("a player's -1 and pips land during the GM's apply", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  await shooter(gm, "Youri", [], 2);
  const victim = await character(gm, "Ana", { owners: ["Alice"] });
  const card = await shoot(table, gm, "Youri", "Ana");
  const sheet = await table.openSheet(alice, "Ana");
  const health = sheet.getByRole("textbox", { name: "Health" });
  await health.fill("-1");
  table.delay(gm, 150);
  table.delay(alice, 100);
  await Promise.all([button(card, "Apply").click(), health.press("Enter")]);
  await expect(health).toHaveValue("6");

  await button(sheet, "Health 8").click();
  await button(sheet, "Health 9").click();
  await button(card, "Undo").click();
  await expectStored(alice, victim, "health.value").toBe(10);
  await table.settle();
  await button(sheet, "Health 10").click();
  await expect(health).toHaveValue("9");
});

test("of a player's and the GM's answers to one step, one counts", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  await shooter(gm, "Youri");
  const victim = await character(gm, "Ana", { owners: ["Alice"] });
  const shot = await shoot(table, gm, "Youri", "Ana");
  await button(await table.openSheet(gm, "Youri"), "Confrontation").click();
  await dialog(gm).getByLabel("Opponent").selectOption({ label: "Ana" });
  await button(dialog(gm), "Roll").click();
  await expect(button(cards(alice), "Answer")).toBeVisible();
  table.delay(gm, 400);
  table.delay(alice, 500);
  await Promise.all([gm, alice].map((page) => button(cards(page), "Answer").click({ modifiers: ["Shift"] })));
  for (const page of [gm, alice]) {
    await expect(cards(page)).toHaveCount(4);
    await expect(cards(page).nth(3)).toContainClass("q-superseded");
    await expect(page.locator("#chat .q-superseded")).toHaveCount(1);
  }

  table.clearWrites();
  await Promise.all([button(shot, "Apply").click(), button(cards(alice).first(), "Apply").click()]);
  await expect(cards(alice).first()).toContainText("Applied");
  await table.settle();
  expect(await stored(alice, victim, "health.value")).toBe(3);
  expect(table.writes()).toHaveLength(1);
});

test("an owner takes over from a GM whose link is dead, and a tab that is offline says so", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const victim = await character(gm, "Ana", { owners: ["Alice"] });
  const [theirs, hers] = [await table.openSheet(gm, "Ana"), await table.openSheet(alice, "Ana")];
  table.drop(gm);
  await type(hers.getByRole("textbox", { name: "Health" }), "-2");
  await expectStored(alice, victim, "health.value").toBe(8);
  await type(theirs.getByRole("textbox", { name: "Health" }), "-1");
  await expect(notices(gm)).toContainText("You are not connected");
  table.restore(gm);
  await expectStored(gm, victim, "health.value").toBe(8);
  await type(theirs.getByRole("textbox", { name: "Health" }), "-1");
  await expectStored(alice, victim, "health.value").toBe(7);
});

test("two GMs give one write and one start-of-turn card, and either takes over", async ({ table }) => {
  const [gm, assistant, alice] = [
    await table.join("Gamemaster"),
    await table.join("Assistant"),
    await table.join("Alice"),
  ];
  const second = await table.join("Gamemaster");
  const ana = await character(gm, "Zoé", { owners: ["Alice"] });
  await character(gm, "Bandit", { type: "poolFoe" });
  await table.select(gm, await table.placeToken(gm, "Bandit"), await table.placeToken(gm, "Zoé"));
  const health = (await table.openSheet(alice, "Zoé")).getByRole("textbox", { name: "Health" });
  table.clearWrites();
  await type(health, "-1");
  await expectStored(alice, ana, "health.value").toBe(9);
  expect(table.writes()).toHaveLength(1);

  const click = async (page: typeof gm, control: string) => {
    await table.openTab(page, "combat");
    await page.locator(`#combat [data-control=${control}]`).first().click();
    await table.settle();
  };
  await click(gm, "addTokens");
  await click(gm, "startCombat");
  await expect(cards(alice)).toHaveText([/Zoé’s turn/]);
  await click(gm, "nextTurn");
  await click(gm, "previousTurn");
  await click(assistant, "nextTurn");
  await expect(cards(alice)).toHaveText([/Zoé’s turn/, /Bandit’s turn/]);

  await table.leave(gm);
  await table.leave(second);
  await type(health, "-1");
  await expectStored(alice, ana, "health.value").toBe(8);
  await click(assistant, "nextTurn");
  await expect(cards(alice)).toHaveText([/Zoé/, /Bandit/, /Zoé’s turn\s+Round 2/]);
});

test("a write held up past a hand-over hides nothing", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  await character(gm, "Rat", { type: "poolFoe", owners: ["Alice"] });
  const rat = await table.placeToken(gm, "Rat");
  await table.editBar(alice, rat, "-1");
  await expectStored(gm, rat, "health.value").toBe(9);
  table.clearWrites();
  table.delay(gm, 3000);
  await table.editBar(gm, rat, "-2");
  table.drop(gm);
  // Alice hears nothing from the GM and takes over. The GM's 7 then lands on top of her 8.
  await table.editBar(alice, rat, "-1");
  await expectStored(alice, rat, "health.value").toBe(8);
  table.delay(gm, 0);
  table.restore(gm);
  for (const page of [alice, gm]) await expectStored(page, rat, "health.value").toBe(6);
  expect(table.writes().length).toBeGreaterThanOrEqual(3);
});

test(
  "a click on a sheet waits for what was just typed there, or on one of its items",
  { tag: "@journey" },
  async ({ table }) => {
    const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
    const youri = await shooter(gm, "Youri", ["Alice"]);
    const sheet = await table.openSheet(alice, "Youri");
    await button(sheet, "Rifle").click();
    const name = alice.locator(".application input.q-name");
    await expect(name).toHaveValue("Rifle");

    await table.dice(alice, [6, 6, 1, 1]);
    table.delay(alice, 400);
    await type(name, "Carbine");
    await attackButton(sheet).dispatchEvent("click", { shiftKey: true });
    await expect(cards(gm).locator("h4")).toContainText("Carbine");

    // Rest is refused to the unhurt.
    await type(sheet.getByRole("textbox", { name: "Health" }), "-5");
    await button(await menu(sheet), "Rest").dispatchEvent("click", { shiftKey: true });
    await expect(cards(gm).nth(1)).toContainText("Applied");
    await expectStored(gm, youri, "health.value").toBe(6);
  },
);

test("a write that is never answered does not hold a sheet's buttons for good", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await shooter(gm, "Youri");
  const sheet = await table.openSheet(gm, "Youri");
  await button(sheet, "Rifle").click();
  const name = gm.locator(".application input.q-name");
  await expect(name).toHaveValue("Rifle");
  table.drop(gm);
  await type(name, "Carbine");
  await attackButton(sheet).dispatchEvent("click");
  await expect(dialog(gm)).toContainText("Rifle");
});
