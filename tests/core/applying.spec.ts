import { character, shoot, shooter } from "../rulesets/pool/play/cast.ts";
import {
  button,
  cards,
  dialog,
  expectStored,
  menu,
  notices,
  openSettings,
  pick,
  roll,
  stored,
  type,
} from "../support/play.ts";
import { expect, test } from "../support/table.ts";

test.use({ rulesets: ["pool"] });

test("a card clicked twice on a slow link, and again after a reload, lands once", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  await shooter(gm, "Youri", [], 2);
  const victim = await character(gm, "Ana", { owners: ["Alice"] });
  await shoot(table, gm, "Youri", "Ana");
  table.delay(alice, 200);
  await button(cards(alice), "Apply").dblclick();
  await expect(cards(gm)).toContainText("Applied");
  await table.reload(alice);
  await expect(cards(alice)).toContainText("Applied");
  await expect(button(cards(alice), "Apply")).toHaveCount(0);
  expect(await stored(alice, victim, "health.value")).toBe(7);
});

test("undo gives back what landed, whatever came after", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await shooter(gm, "Youri", [], 1);
  await shooter(gm, "Olga", [], 8);
  const victim = await character(gm, "Ana");
  const three = await shoot(table, gm, "Youri", "Ana", 2);
  const two = await shoot(table, gm, "Youri", "Ana", 1);
  await button(three, "Apply").click();
  await button(two, "Apply").click();
  await expectStored(gm, victim, "health.value").toBe(5);
  await button(three, "Undo").click();
  await expectStored(gm, victim, "health.value").toBe(8);
  await expect(button(three, "Undo")).toHaveCount(0);

  const nine = await shoot(table, gm, "Olga", "Ana");
  const sheet = await table.openSheet(gm, "Ana");
  await type(sheet.getByRole("textbox", { name: "Health" }), "4");
  await button(nine, "Apply").click();
  await expectStored(gm, victim, "health.value").toBe(0);
  await button(sheet, "History").click();
  await expect(sheet.locator(".q-history li").first()).toContainText(/Health 4 → 0.*Olga · Rifle → Ana · Gamemaster/s);
  await button(sheet.locator(".q-history li").first(), "Undo").click();
  await expectStored(gm, victim, "health.value").toBe(4);
  await button(three, "Apply").click();
  await expectStored(gm, victim, "health.value").toBe(1);
});

test(
  "unlinked tokens are wounded one by one, and a character's token is linked",
  { tag: "@v13" },
  async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const youri = await shooter(gm, "Youri", [], 1);
    const base = await character(gm, "Rat", { type: "poolFoe", system: { health: { value: 6, max: 6 } } });
    const rats = [
      await table.placeToken(gm, "Rat"),
      await table.placeToken(gm, "Rat"),
      await table.placeToken(gm, "Rat"),
    ];
    await button(await shoot(table, gm, "Youri", "Rat (2)"), "Apply").click();
    await expect
      .poll(() => Promise.all([...rats, base].map((uuid) => stored(gm, uuid, "health.value"))))
      .toEqual([6, 4, 6, 6]);
    await table.editBar(gm, await table.placeToken(gm, "Youri"), "-3");
    await expectStored(gm, youri, "health.value").toBe(7);
  },
);

test("a player applies the GM's card to their own character, and to nobody else", async ({ table }) => {
  const [gm, alice, bruno] = [await table.join("Gamemaster"), await table.join("Alice"), await table.join("Bruno")];
  await shooter(gm, "Youri");
  const victim = await character(gm, "Ana", { owners: ["Alice"] });
  await shoot(table, gm, "Youri", "Ana");
  await expect(cards(bruno)).toContainText("Health 10 → 3");
  await expect(button(cards(bruno), "Apply")).toHaveCount(0);
  table.clearWrites();
  await button(cards(alice), "Apply").click();
  for (const page of [gm, alice, bruno]) await expect(cards(page)).toContainText("Applied");
  expect(table.writes()).toHaveLength(1);

  // The same undo, sent by someone who does not own Ana.
  const request = table.socketLog().findLast(({ data }) => data.kind === "request").data;
  const undo = {
    ...request,
    id: "own",
    request: { op: "undo", target: victim, key: request.request.key, revision: 1 },
  };
  await bruno.evaluate((message) => void game.socket.emit("system.quinte", message), undo);
  await expect
    .poll(() => table.socketLog().find(({ data }) => data.id === "own" && data.outcome)?.data.outcome.refused)
    .toBe("notYours");
  expect(await stored(gm, victim, "health.value")).toBe(3);
});

test("the world may let a player's card land at once on a foe", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  await shooter(gm, "Youri", ["Alice"]);
  await character(gm, "Rat", { type: "poolFoe" });
  const rat = await table.placeToken(gm, "Rat");
  await (await openSettings(table, gm)).getByLabel("Players’ cards land at once").check();
  await expect.poll(() => alice.evaluate(() => game.settings.get("quinte", "core.playersApply"))).toBe(true);
  const card = await shoot(table, alice, "Youri", "Rat");
  await expectStored(gm, rat, "health.value").toBe(3);
  await button(card, "Undo").click();
  await expectStored(gm, rat, "health.value").toBe(10);

  await table.leave(gm);
  await expect(await shoot(table, alice, "Youri", "Rat")).toContainText("Waiting for a GM");
  const back = await table.join("Gamemaster");
  await button(back.locator(".q-tracker"), "Apply 1 waiting card").click();
  await expectStored(alice, rat, "health.value").toBe(3);
  await expect(button(back.locator(".q-tracker"), /waiting/)).toHaveCount(0);
});

test("a card whose entry has left the journal is too old to land again", { tag: "@v13" }, async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await shooter(gm, "Youri", [], 1);
  const victim = await character(gm, "Ana");
  const card = await shoot(table, gm, "Youri", "Ana");
  await button(card, "Apply").click();
  await expect(card).toContainText("Applied");
  await gm.evaluate(async (uuid) => {
    const actor = foundry.utils.fromUuidSync(uuid);
    await Promise.all(Array.from({ length: 50 }, () => actor.modifyTokenAttribute("xp", 1, true, false)));
  }, victim);
  await expect(card).toContainText("may already have been applied");
  await expect(button(card, "Apply")).toHaveCount(0);
  expect(await stored(gm, victim, "xp")).toBe(50);
  expect(Object.keys(await stored(gm, victim, "journal.entries"))).toHaveLength(50);
});

test("blind and private rolls show only to those who may see them", { tag: "@v13" }, async ({ table }) => {
  const [gm, alice, bruno] = [await table.join("Gamemaster"), await table.join("Alice"), await table.join("Bruno")];
  const youri = await shooter(gm, "Youri", ["Alice"]);
  await character(gm, "Ana", { owners: ["Bruno"] });
  await table.setRollMode(alice, "blind");
  await shoot(table, alice, "Youri", "Ana");
  for (const page of [alice, bruno])
    await expect(table.messages(page).locator(".message-content")).toHaveText("This roll is private.");
  await button(cards(gm), "Apply").click();
  await expect(cards(gm)).toContainText("Applied");
  const sheet = await table.openSheet(bruno, "Ana");
  await button(sheet, "History").click();
  await expect(sheet).toContainText("Nothing has changed yet.");

  await button(await table.openSheet(gm, "Ana"), "Confrontation").click({ modifiers: ["Shift"] });
  await button(cards(alice).nth(1), "Answer").click();
  await expect(await roll(table, alice, [6])).toHaveText("This roll is private.");
  await expect(cards(gm).nth(2)).toContainText("wins");

  // What would land by itself waits for the GM when the card is blind.
  const own = await table.openSheet(alice, "Youri");
  await type(own.getByRole("textbox", { name: "Health" }), "-5");
  await button(await menu(own), "Rest").click({ modifiers: ["Shift"] });
  await expect(button(cards(gm).nth(3), "Apply")).toBeEnabled();
  await expect(cards(alice).nth(3)).toHaveText("This roll is private.");
  await table.settle();
  expect(await stored(alice, youri, "health.value")).toBe(5);

  await table.setRollMode(alice, "gm");
  await button(own, "Corps").click();
  await pick(alice, "Easy");
  await expect(await roll(table, alice, [6, 6])).toContainText("2 successes");
  await expect(cards(bruno).last()).toHaveText("This roll is private.");
  await expect(dialog(alice)).toHaveCount(0);
});

test("an old card outlives its actor, item and target", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const youri = await shooter(gm, "Youri");
  await character(gm, "Rat", { type: "poolFoe" });
  const rat = await table.placeToken(gm, "Rat");
  await shoot(table, gm, "Youri", "Rat");
  await shoot(table, gm, "Youri", "No target");
  await gm.evaluate(
    async (uuids) => {
      for (const uuid of uuids) await foundry.utils.fromUuidSync(uuid).delete();
    },
    [rat, youri],
  );
  await table.say(gm, "Still here");
  await table.reload(gm);
  await expect(cards(gm).first()).toContainText(/Rifle → Rat.*Hit.*Rat no longer exists/s);
  await expect(cards(gm).first().locator(".q-die")).toHaveCount(4);
  await expect(cards(gm).last()).toContainText("Youri no longer exists");
  await expect(gm.locator("#chat").getByRole("button", { name: /Apply|Choose a target/, disabled: true })).toHaveCount(
    2,
  );
  await expect(table.messages(gm).last()).toContainText("Still here");
});

test("everything is still there after a reload and a server restart", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  await shooter(gm, "Youri");
  const victim = await character(gm, "Ana", { owners: ["Alice"] });
  await shoot(table, gm, "Youri", "Ana");
  await button(cards(alice), "Apply").click();
  await expect(cards(alice)).toContainText("Applied");
  await table.reload(gm);
  await table.restart();
  await expect(cards(alice)).toContainText(/Health 10 → 3.*Applied/s);
  await button(cards(alice), "Undo").click();
  await expectStored(gm, victim, "health.value").toBe(10);
  await expect(notices(alice)).toBeEmpty();
});
