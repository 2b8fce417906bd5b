import {
  button,
  cards,
  createActor,
  dialog,
  expectItems,
  expectStored,
  menu,
  newCard,
  pick,
  roll,
  seenBy,
  useTool,
} from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { amend } from "../../../table/referee.ts";
import {
  aspect,
  catchUp,
  confirm,
  expectHand,
  expectRefused,
  fill,
  give,
  hero,
  offer,
  row,
  setting,
  wager,
  wound,
} from "./cast.ts";

test.use({ rulesets: ["npq"] });

test("a scene runs from initiative through a helped roll, a pari, a card and a wound to a rest", async ({ table }) => {
  test.slow();
  const [gm, alice, bruno] = [await table.join("Gamemaster"), await table.join("Alice"), await table.join("Bruno")];
  const aspects = [aspect("Veteran", 2), aspect("Sword", 2), aspect("Tall", 1)];
  const system = { attributs: { guerrier: 3, athlete: 2 }, initiative: 3, fatigue: 4 };
  const ana = await hero(gm, "Ana", "Alice", system, [
    { name: "Mail", type: "npqGear", system: { protection: 1 } },
    ...aspects,
  ]);
  const bob = await hero(
    gm,
    "Bob",
    "Bruno",
    {
      attributs: { guerrier: 2 },
    },
    [aspect("Sly", 2), aspect("Quick", 1)],
  );
  await createActor(gm, { name: "Ogre", type: "npqFigurant", system: { menace: 3 } });
  const ogre = await table.placeToken(gm, "Ogre");
  await give(table, gm, "Ana", 6);

  await useTool(gm, "Scene");
  await pick(gm, "Warrior", "Marksman");
  const scene = await confirm(gm);
  await offer(await seenBy(alice, scene), "Roll initiative").click();
  await pick(alice, "Veteran");
  await expect(dialog(alice).locator(".q-total")).toContainText("3d8 + 1d4 +2");
  await expect(await roll(table, alice, [7, 2, 5, 4])).toContainText(/20[^]*8 effort · 2 actions a round/);
  await catchUp(bruno, alice);
  await table.dice(bruno, [3, 2]);
  await offer(await seenBy(bruno, scene), "Roll initiative").click({ modifiers: ["Shift"] });
  await expectStored(alice, bob, "effort").toBe(5);

  const sheet = await table.openSheet(alice, "Ana");
  await expect(button(sheet, "Veteran")).toBeDisabled();
  await expect(sheet.locator(".q-npq-hand")).toContainText("Queen ♠");
  await button(sheet, "Ask for help").click();
  const call = await confirm(alice);
  await offer(await seenBy(bruno, call), "Active help").click();
  await pick(bruno, "Sly", "Quick");
  await expect(await confirm(bruno)).toContainText("+2D");
  await expectStored(alice, bob, "effort").toBe(2);

  // Guerrier 3, Sword 2, Tall 1 and half of Bob's 5.
  await offer(call, "Roll").click();
  await pick(alice, "Sword", "Tall");
  await fill(alice, "Difficulty", 7);
  await expect(dialog(alice).locator(".q-npq-chart button")).toHaveCount(8);
  await dialog(alice).locator(".q-npq-chart button").nth(4).click();
  await expect(dialog(alice).getByRole("slider")).toHaveValue("4");
  await dialog(alice).getByRole("slider").press("ArrowRight");
  await expect(dialog(alice)).toContainText("Roll 3D, wager 5D");
  const rolled = await roll(table, alice, [1, 2, 3]);
  await expect(rolled).toContainText(/No, and[^]*Score 6, threshold 9 · wager of 5 lost[^]*The GM narrates/);
  await expectStored(alice, ana, "effort").toBe(5);

  await offer(rolled, "Play a card").click();
  await pick(alice, "1");
  await expectRefused(alice, "A card cannot replace a 1.");
  await pick(alice, "3");
  const played = await confirm(alice);
  await expect(played).toContainText(/Yes, and\s+8 qualities[^]*wager of 5 won[^]*Queen ♠ replaces a die/);
  await expectHand(gm, "discards").toEqual(["s12"]);
  await expectStored(alice, ana, "effort").toBe(5);

  // Against a difficulté of 5, no qualité means 5 + 3 damage: 3 more than an encaissement of 5.
  await table.target(gm);
  await table.select(gm);
  await button((await table.openSheet(gm, ogre)).locator("[data-rating=specialite]"), "Attack").click();
  await pick(gm, "Ana");
  await offer(await seenBy(alice, await confirm(gm)), "Adjust…").click();
  await expect(dialog(alice)).toContainText("The real difficulty is hidden");
  await wager(alice, 0);
  const defence = await roll(table, alice, [1, 1, 3]);
  await expect(defence).not.toContainText(/Difficulty|Margin/i);
  await expect(row(defence, "damage")).toContainText("Fatigue 4 → 7");
  await button(row(defence, "damage"), "Apply").click();
  await offer(await seenBy(gm, defence), "Inflict a wound").click();
  await dialog(gm).getByLabel("Name").fill("Cracked <b>rib</b>");
  await confirm(gm);
  await expect(sheet.locator("[data-wound]")).toContainText("Cracked <b>rib</b>");
  await expect(sheet.locator(".q-stat")).toContainText(["12", "4", "20", "Warrior"]);

  await offer(defence, "Endurance roll").click();
  await wager(alice, 0);
  await roll(table, alice, [1, 3]);
  await expect(sheet.locator(".q-kind")).toContainText("Knocked out");

  await catchUp(gm, alice);
  await give(table, gm, "Ana", 1);
  await expect(sheet.locator(".q-npq-hand li")).toHaveCount(1);
  await button(await menu(sheet), "Rest").click();
  await pick(alice, "Long rest");
  const rest = await confirm(alice);
  await expectHand(alice, ana).toEqual([]);
  await expectStored(alice, ana, "fatigue").toBe(0);
  await expect(button(sheet, "Veteran")).toBeEnabled();
  await expect(sheet.locator("[data-wound]")).toHaveCount(1);
  await expect(await seenBy(bruno, rest)).toContainText("Ana −1 card");
  await expect(bruno.locator("#chat")).not.toContainText("7 ♠");
  await button(rest, "Undo").click();
  await expectHand(alice, ana).toEqual(["s7"]);
  await expectStored(alice, ana, "fatigue").toBe(7);
});

test("what the rules forbid costs nothing; a wound invites itself, and an aspect rerolls", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const aspects = ["A", "B", "C"].map((name) => aspect(name, 2));
  const wounds = [wound("Limp", 1)];
  const ana = await hero(gm, "Ana", "Alice", { attributs: { guerrier: 4, erudit: 2 }, effort: 5 }, [
    ...aspects,
    ...wounds,
  ]);
  const sheet = await table.openSheet(gm, "Ana");
  await button(sheet, "Warrior").click();
  await expect(dialog(gm).locator(".q-lines")).toContainText(/Limp\s*−1D/);
  await fill(gm, "GM’s dice", -3);
  await expectRefused(gm, "The handful is empty");
  await fill(gm, "GM’s dice", 0);
  await pick(gm, "A", "B");
  await expectRefused(gm, "That takes 6 effort, and only 5 is left.");
  await pick(gm, "C");
  await expectRefused(gm, "Three aspects at most");
  await expect(cards(gm)).toHaveCount(0);

  // Érudit 2 keeps one wound out of a mental roll.
  await dialog(gm).getByText("More options").click();
  await dialog(gm).getByLabel("This roll is mental").check();
  await pick(gm, "A", "B", "C");
  await fill(gm, "GM’s dice", 1);
  await wager(gm, 2);
  await dialog(gm).getByLabel("The GM gives it after the roll").check();
  const missed = await roll(table, gm, [1, 1, 3]);
  await expect(missed.locator(".q-outcome")).toContainText("Not validated");
  for (const die of await missed.locator("[data-action=pickDie]").all()) await die.click();
  await offer(missed, "Reroll").click();
  await expectRefused(gm, "Pick the dice to reroll: 2 at most.");
  await pick(gm, "3");
  const again = await roll(table, gm, [4, 6]);
  await expect(again).toContainText(/Validated\s+2 qualities[^]*Score 13[^]*wager of 2 lost[^]*A rerolled 1, 1/);
  await expect(offer(again, "Reroll")).toHaveCount(0);
  await offer(again, "Set the difficulty").click();
  await expect((await confirm(gm)).locator(".q-outcome")).toContainText("Yes, and");
  await expectStored(gm, ana, "effort").toBe(2);

  await button(sheet, "Second wind").click();
  await roll(table, gm, [4]);
  await expectStored(gm, ana, "effort").toBe(6);
  await button(await menu(sheet), "Rest").click();
  await roll(table, gm, [3]);
  await expectStored(gm, ana, "restDiceSpent").toBe(1);
  await expectStored(gm, ana, "fatigue").toBe(0);
});

test(
  "a player fells a figurant and casts a spell, and care waits for the GM's word",
  { tag: "@journey" },
  async ({ table }) => {
    const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
    const items = [
      { name: "Axe", type: "npqGear", system: { weapon: { attribut: "guerrier", menace: 3 } } },
      { name: "Light", type: "npqSpell", system: { level: 1 } },
    ];
    const wounds = [wound("Stump", 1, true)];
    const attributs = { guerrier: 4, magicien: 3, athlete: 2, erudit: 2 };
    const ana = await hero(gm, "Ana", "Alice", { attributs, effort: 3 }, [...items, ...wounds]);
    await createActor(gm, { name: "Rat", type: "npqFigurant", system: { boxes: { value: 0, max: 5 } } });
    const rat = await table.placeToken(gm, "Rat");
    await table.target(alice, "Rat");
    const sheet = await table.openSheet(alice, "Ana");
    await button(sheet, "Treat").click();
    await button(cards(gm), "Apply").click();
    await expect(sheet.locator("[data-wound]")).toContainText("Treated");
    await expect(button(await newCard(alice, () => button(sheet, "Heal by magic").click()), "Apply")).toHaveCount(0);
    await button(cards(gm), "Apply").click();
    await expectItems(alice, ana, "npqAspect").toEqual([]);

    await button(sheet, "Gear and magic").click();
    await button(sheet, "Attack").click();
    await wager(alice, 2);
    const attack = await seenBy(gm, await roll(table, alice, [4, 4]));
    await button(row(attack, "boxes"), "Apply").click();
    await expectStored(gm, rat, "boxes.value").toBe(5);
    await button(row(attack, "boxes"), "Undo").click();
    await expectStored(gm, rat, "boxes.value").toBe(0);

    await button(sheet, "Cast the spell").click();
    await expectRefused(alice, "That takes 10 effort");
    await button(dialog(alice), "Cancel").click();
    await button(sheet, "Gather power").click();
    await wager(alice, 0);
    const gathered = await roll(table, alice, [3, 3, 2]);
    await expectStored(alice, ana, "magic").toBe(8);
    await offer(gathered, "Cast the spell").click();
    await expect(await confirm(alice)).toContainText("Magic points 8 → 0, Effort 3 → 1");
  },
);

test("the combat tracker follows initiative, a boost lasts a round, and protections roll", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const amulet = { name: "Amulet", type: "npqGear", system: { ward: { count: 1, sides: 4 } } };
  const ana = await hero(gm, "Ana", "Alice", { attributs: { athlete: 3 } }, [amulet, aspect("Quick", 2)]);
  await createActor(gm, { name: "Rat", type: "npqFigurant" });
  await table.select(gm, await table.placeToken(gm, "Ana"), await table.placeToken(gm, "Rat"));
  await table.openTab(gm, "combat");
  const combat = gm.locator("#combat");
  const order = () =>
    expect.poll(() => gm.evaluate(() => game.combats.active.turns.map((c) => `${c.name} ${c.initiative}`)));
  await combat.locator(".combat-tracker-header > button").click();
  await combat.locator("[data-control=rollAll]").click();
  await roll(table, gm, [5, 3, 2]);
  await order().toEqual(["Rat 9", "Ana 8"]);
  await combat.locator("[data-control=startCombat]").click();

  const sheet = await table.openSheet(gm, "Ana");
  await expect(sheet.locator(".q-stat", { hasText: "Soak" })).toContainText("6");
  await button(sheet, "Act sooner").click();
  await confirm(gm);
  await order().toEqual(["Ana 10", "Rat 9"]);
  await expect(combat.locator(".combatant.active")).toContainText("Ana");
  await expectStored(gm, ana, "effort").toBe(5);
  await table.settle();
  await sheet.getByRole("button", { name: "Actions 2" }).click();
  await expectStored(gm, ana, "actions").toBe(1);
  await table.dice(gm, [4]);
  await combat.locator("[data-control=nextRound]").click();
  await order().toEqual(["Rat 9", "Ana 8"]);
  await expect(sheet.locator(".q-stat", { hasText: "Soak" })).toContainText("8");
  await table.settle();
  await expect(combat.locator(".combatant.active")).toContainText("Rat");
  await combat.locator("[data-control=nextTurn]").click();
  await expectStored(gm, ana, "actions").toBe(2);

  await setting(gm, "soakAtInit", true);
  await newCard(gm, () => button(sheet, "New round").click());
  await expectStored(gm, ana, "scene.ward").toBe(4);
  await table.dice(gm, [1]);
  await button(sheet, "New opponent").click();
  await expectStored(gm, ana, "scene.ward").toBe(1);
});

test("a blind roll pays its effort once, and stays blind when the GM amends its difficulty", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const ana = await hero(gm, "Ana", "Alice", { effort: 7 }, [aspect("A", 1), aspect("B", 1)]);
  await table.setRollMode(alice, "blind");
  await button(await table.openSheet(alice, "Ana"), "A").click();
  await pick(alice, "B");
  await wager(alice, 0);
  const amended = await amend(table, await seenBy(gm, await roll(table, alice, [2, 4, 3])), { difficulty: 3 });
  await expect(amended.locator(".q-outcome")).toContainText("Yes, but");
  await table.settle();
  await expect(cards(alice)).toHaveText([/This roll is private/]);
  await expectStored(gm, ana, "effort").toBe(4);
});
