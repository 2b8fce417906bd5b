import { button, cards, dialog, expectStored, roll, stored, tracker, type } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { expectFear, foe, gear, hero, odds, quick, row, track } from "./cast.ts";

const strength = (sheet) => button(sheet, "+2 Strength");
const fearWrites = (table) => table.writes().filter(({ uuid }) => uuid.endsWith("pools.fear"));

test("a player's roll with Fear raises the pool once, and can be undone", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const sheet = await table.openSheet(alice, await hero(gm, "Ada", "Alice"));
  await type(tracker(gm).getByRole("textbox", { name: "Fear" }), "3");
  await expectFear(alice, 3);
  await strength(sheet).click();
  await dialog(alice).getByLabel("Difficulty, if known").fill("15");
  // 78 throws of 144 reach 13, and six lower doubles succeed too.
  await expect(odds(alice, "Success").first()).toHaveText("58.3%");
  table.clearWrites();
  const card = await roll(table, alice, [2, 9]);
  await expect(card.locator(".q-outcome")).toHaveText(/Failure with Fear\s+13/);
  for (const page of [gm, alice]) await expectFear(page, 4);
  await table.reload(gm);
  await table.settle();
  expect(fearWrites(table)).toHaveLength(1);
  await expect(track(sheet, "hope")).toHaveValue("2");
  await button(card, "Undo").click();
  await expectFear(gm, 3);
});

test("with no GM, Hope lands and Fear waits, then lands once", async ({ table }) => {
  const first = await table.join("Gamemaster");
  const ada = await hero(first, "Ada", "Alice");
  await table.leave(first);
  const alice = await table.join("Alice");
  const sheet = await table.openSheet(alice, ada);
  await quick(table, alice, strength(sheet), [9, 2]);
  await expect(track(sheet, "hope")).toHaveValue("3");
  const card = await quick(table, alice, strength(sheet), [2, 9]);
  await expect(card.locator(".q-outcome")).toHaveText("13 with Fear");
  await expect(row(card, "fear")).toContainText("Waiting for a GM");
  await expectFear(alice, 0);

  const gm = await table.join("Gamemaster");
  await button(tracker(gm), "Apply 1 waiting card").click();
  await expect(row(card, "fear")).toContainText("Applied");
  await table.reload(gm);
  await expectFear(gm, 1);
  await expect(button(tracker(gm), /waiting/)).toHaveCount(0);
  expect(fearWrites(table)).toHaveLength(1);
});

for (const [leaves, stays] of [
  ["Gamemaster", "Assistant"],
  ["Assistant", "Gamemaster"],
]) {
  test(`two GMs write Fear once, and the ${stays} carries on alone`, async ({ table }) => {
    const [leaver, other, alice] = [await table.join(leaves), await table.join(stays), await table.join("Alice")];
    const sheet = await table.openSheet(alice, await hero(other, "Ada", "Alice"));
    await quick(table, alice, strength(sheet), [2, 9]);
    await expectFear(other, 1);
    await table.settle();
    expect(fearWrites(table)).toHaveLength(1);
    await table.leave(leaver);
    await quick(table, alice, strength(sheet), [2, 9]);
    await expectFear(alice, 2);
    await table.settle();
    expect(fearWrites(table).map(({ user }) => user)).toEqual(["Gamemaster", stays]);
  });
}

test("a blind roll shows the player nothing, and moves nothing until a GM applies it", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const ada = await hero(gm, "Ada", "Alice");
  await table.target(alice, await table.placeToken(gm, await foe(gm)));
  const sheet = await table.openSheet(alice, ada);
  const attack = button(gear(sheet, "Sword"), "Attack +2");
  await gm.evaluate(async () => void (await game.settings.set("quinte", "daggerheart.damageWithHit", false)));
  await table.settle();
  const open = await quick(table, alice, attack, [9, 8]);
  await expect(track(sheet, "hope")).toHaveValue("3");

  await table.setRollMode(alice, "blind");
  await quick(table, alice, button(open, /^Roll damage/), [4]);
  // A blind hit rolls no damage by itself, which would tell its author that it hit.
  await gm.evaluate(async () => void (await game.settings.set("quinte", "daggerheart.damageWithHit", true)));
  await table.settle();
  await quick(table, alice, attack, [9, 8]);
  await quick(table, alice, attack, [2, 9]);
  await table.dice(gm, [5]);
  await button(cards(gm).nth(2), /^Roll damage/).click({ modifiers: ["Shift"] });
  await expect(cards(gm).nth(4)).toContainText("8 damage");
  await expect(cards(gm).nth(1)).toContainText("7 damage");
  await table.settle();
  for (const index of [1, 2, 3, 4]) await expect(cards(alice).nth(index)).toHaveText("This roll is private.");
  expect(await stored(gm, ada, "hope.value")).toBe(3);
  await expectFear(alice, 0);

  await button(row(cards(gm).nth(2), "hope"), "Apply").click();
  await button(row(cards(gm).nth(3), "fear"), "Apply").click();
  await expectStored(alice, ada, "hope.value").toBe(4);
  await expectFear(alice, 1);
});
