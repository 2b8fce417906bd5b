import { button, cards, dialog, close, expectStored, openSettings, pick, roll } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { aimAt, foe, gear, hero, odds, quick, damageOf, row, track, slots } from "./cast.ts";

test(
  "an imported adversary hits a character, whose player marks a slot, applies and undoes",
  { tag: "@journey" },
  async ({ table }) => {
    const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
    await hero(gm, "Ada", "Alice");
    const reaver = await table.openSheet(
      gm,
      await table.importFromPack(gm, "quinte.daggerheart-adversaries", "Toll reaver"),
    );
    await button(reaver, "Attack +1").click();
    await aimAt(gm, "Ada");
    await expect(odds(gm, "Hits Ada")).toHaveText("60.0%");
    const attack = await roll(table, gm, [9, 6]);
    await expect(attack.locator(".q-outcome")).toHaveText("Hit");
    await expect(attack).toContainText("Attack modifier");
    await expect(cards(alice).first()).not.toContainText(/Attack modifier|Total|Roll damage/);
    const damage = await damageOf(attack);

    const mine = row(cards(alice).nth(1));
    await expect(button(mine, /^Take the hit/)).toContainText("HP marked 0 → 2");
    await expect(button(mine, /^Mark an armour slot/)).toContainText("HP marked 0 → 1, Armour 0 → 1");
    table.clearWrites();
    await button(mine, /^Mark an armour slot/).click();
    await expect(row(damage)).toContainText("Applied");
    expect(table.writes().map(({ documentName }) => documentName)).toEqual(["Actor", "Item", "Actor"]);
    const sheet = await table.openSheet(alice, "Ada");
    await expect(track(sheet, "hitPoints")).toHaveValue("1");
    await expect(slots(sheet)).toHaveValue("1");
    await button(mine, "Undo").click();
    await expect(track(sheet, "hitPoints")).toHaveValue("0");
    await expect(slots(sheet)).toHaveValue("0");
  },
);

test("a forced armour mark and a spent slot both land, with forced Stress", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  await hero(gm, "Ada", "Alice");
  const ogre = await table.openSheet(
    gm,
    await foe(gm, { attack: { damage: { count: 0, bonus: 9 }, forcedSlots: 1, stress: 2 } }),
  );
  await button(ogre, "Damage 9").click();
  await aimAt(gm, "Ada");
  await roll(table, gm, []);
  await button(cards(alice).first(), /^Mark an armour slot/).click();
  const sheet = await table.openSheet(alice, "Ada");
  await expect(track(sheet, "hitPoints")).toHaveValue("1");
  await expect(slots(sheet)).toHaveValue("2");
  await expect(track(sheet, "stress")).toHaveValue("2");
});

test("a character hit by another has the choice, and a wrong target gets its marks back", async ({ table }) => {
  const [gm, alice, bruno] = [await table.join("Gamemaster"), await table.join("Alice"), await table.join("Bruno")];
  const ada = await hero(gm, "Ada", "Alice");
  const ben = await hero(gm, "Ben", "Bruno", { hitPoints: { value: 1, max: 6 } });
  const cy = await hero(gm, "Cy", "Bruno");
  const sword = gear(await table.openSheet(alice, ada), "Sword");
  await button(sword, "Attack +2").click();
  await aimAt(alice, "Ben");
  const first = await damageOf(await roll(table, alice, [6, 2, 5]));
  await expect(row(cards(bruno).nth(1)).getByRole("button")).toHaveText([/1 → 3/, /1 → 2, Armour 0 → 1/]);
  await expect(row(first).getByRole("button")).toHaveCount(0);

  await button(sword, "Damage 1d8+3").click();
  await aimAt(alice, "Ben");
  await dialog(alice).getByLabel("Bonus", { exact: true }).fill("6");
  const second = await roll(table, alice, [8]);
  const wrong = row(cards(bruno).nth(2));
  await button(wrong, /^Mark an armour slot/).click();
  const sheet = await table.openSheet(bruno, ben);
  await expect(track(sheet, "hitPoints")).toHaveValue("3");
  await expect(slots(sheet)).toHaveValue("1");
  table.clearWrites();
  await button(wrong, "Undo").click();
  await expect(track(sheet, "hitPoints")).toHaveValue("1");
  await expect(slots(sheet)).toHaveValue("0");
  expect(table.writes().filter(({ uuid }) => !uuid.startsWith(ben))).toEqual([]);

  await button(second, "Another target").click();
  await aimAt(alice, "Cy");
  await roll(table, alice, []);
  await button(cards(bruno).nth(3), /^Take the hit/).click();
  await expectStored(gm, cy, "hitPoints.value").toBe(3);
});

test("damage is the same from the sheet and from the card, and a foe's numbers stay hidden", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const ada = await hero(gm, "Ada", "Alice", { proficiency: 2, stress: { value: 2, max: 6 } });
  const ogre = await table.placeToken(gm, await foe(gm));
  await table.target(alice, ogre);
  const sheet = await table.openSheet(alice, ada);
  const sword = gear(sheet, "Sword");
  const direct = await quick(table, alice, button(sword, "Damage 2d8+3"), [1, 2]);
  await expect(direct).toContainText(/2d8\+3\s+Ada deals 6 damage/);
  await expect(row(cards(gm).first())).toContainText("HP marked 0 → 2");
  await expect(row(direct)).not.toContainText("→");

  await button(sword, "Attack +2").click();
  await expect(dialog(alice)).toContainText("numbers are hidden");
  await expect(odds(alice, "Hits")).toHaveCount(0);
  const attack = await roll(table, alice, [7, 4, 1, 2]);
  await expect(attack).toContainText("Success with Hope");
  await expect(attack).not.toContainText("Difficulty");
  await expect(cards(gm).nth(1)).toContainText("Ogre · Difficulty");
  await expect(await damageOf(attack)).toContainText(/2d8\+3\s+Ada deals 6 damage/);

  const miss = await quick(table, alice, button(sword, "Attack +2"), [6, 4]);
  await expect(miss).toContainText("Failure with Hope");
  await expect(button(miss, /damage/)).toHaveCount(0);
  const critical = await quick(table, alice, button(sword, "Attack +2"), [1, 1, 1, 2]);
  await expect(track(sheet, "stress")).toHaveValue("1");
  await expect(track(sheet, "hope")).toHaveValue("5");
  await expect(await damageOf(critical)).toContainText("22 damage");
  await button(cards(gm).nth(5), "Apply").click();
  await expectStored(gm, ogre, "hitPoints.value").toBe(3);
  const sizes = table.store.all("ChatMessage").map(({ system }) => JSON.stringify(system).length);
  expect(Math.max(...sizes)).toBeLessThan(2000);
});

test("Stress overflows, and a full track gives attackers advantage", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const ada = await hero(gm, "Ada", "Alice", { stress: { value: 5, max: 6 } });
  const sheet = await table.openSheet(gm, ada);
  await button(sheet, "Mark Stress").click();
  await dialog(gm).getByLabel("Stress to mark", { exact: true }).fill("3");
  const strain = await roll(table, gm, []);
  await expect(track(sheet, "stress")).toHaveValue("6");
  await expect(track(sheet, "hitPoints")).toHaveValue("1");
  await expect(sheet.locator(".q-alert")).toHaveText("Vulnerable");
  await close(sheet);

  const ogre = await table.openSheet(gm, await foe(gm, { attack: { modifierDice: { count: 2, sides: 4 } } }));
  await button(ogre, "Attack +2d4").click();
  await aimAt(gm, "Ada");
  await expect(odds(gm, "Critical")).toHaveText(/9\.[78]%/);
  await button(dialog(gm), "Disadvantages +1").click();
  await expect(odds(gm, "Hits Ada")).toHaveText("80.0%");
  await button(dialog(gm), "Disadvantages −1").click();
  const attack = await roll(table, gm, [2, 7, 1, 2]);
  await expect(attack.locator(".q-outcome")).toHaveText("Hit");
  await expect(attack.locator(".q-dropped")).toHaveText("2");
  await button(strain, "Undo").click();
  await expectStored(gm, ada, "stress.value").toBe(5);
  await expectStored(gm, ada, "hitPoints.value").toBe(0);
});

test("announced damage meets resistance, immunity, direct and massive damage", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const ada = await hero(gm, "Ada", "Alice", { resistances: ["physical"], immunities: ["magic"] });
  const settings = await openSettings(table, gm, "daggerheart");
  await settings.getByLabel("Massive damage", { exact: true }).check();
  await close(settings);
  const sheet = await table.openSheet(gm, ada);
  const take = async (amount, adjust = async () => {}) => {
    await button(sheet, "Take damage").click();
    await dialog(gm).getByLabel("Damage", { exact: true }).fill(amount);
    await adjust();
    return row(await roll(table, gm, []));
  };
  await expect((await take("13")).getByRole("button")).toHaveText([/0 → 2/, /0 → 1/]);
  await expect((await take("55")).getByRole("button")).toHaveText([/0 → 4/, /0 → 3/]);
  await expect(await take("20", () => pick(gm, "magic", "physical"))).toContainText("Nothing to change");
  const direct = await take("13", async () => {
    await dialog(gm).getByText("More options").click();
    await dialog(gm).getByLabel("Direct damage").check();
  });
  await expect(direct).toContainText("HP marked 0 → 2");
  await expect(direct.getByRole("button")).toHaveText(["Apply"]);
});

test("a plain roll in the chat offers nothing against a target", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  await table.target(alice, await table.placeToken(gm, await foe(gm)));
  await table.say(alice, "/r 1d6");
  await expect(table.messages(alice)).toHaveCount(1);
  await expect(table.messages(alice).locator(".q-card, [data-action]")).toHaveCount(0);
});
