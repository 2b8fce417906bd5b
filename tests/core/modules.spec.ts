// What other modules see of Quinte, and what they may change. Each module here is a few lines that act as it does.
import { daggerheartCase } from "../rulesets/daggerheart/play/case.ts";
import { cards, dialog, expectStored, stored } from "../support/play.ts";
import { expect, test } from "../support/table.ts";
import { heroSheet, ordinaryRoll, seat } from "../table/cases.ts";

/** Dice So Nice marks a new message while its dice roll, then calls a hook. `land()` ends the throws. */
function diceSoNice() {
  const thrown = [];
  Hooks.on("createChatMessage", (message) => {
    if (message.rolls.length > 0) thrown.push(Object.assign(message, { _dice3danimating: true }));
  });
  window.land = () =>
    thrown.splice(0).flatMap((message) => {
      delete message._dice3danimating;
      Hooks.callAll("diceSoNiceRollComplete", message.id);
      return message.rolls[0].dice.map(({ options }) => options);
    });
}

test("Hope and Fear are told apart, and nothing tells the result while they roll", async ({ table }) => {
  const seats = await seat(table, daggerheartCase);
  const { gm, alice, hero } = seats;
  await alice.evaluate(diceSoNice);
  await alice.evaluate(() => game.settings.set("core", "diceConfiguration", { default: "manual" }));
  await daggerheartCase.roll.control(await heroSheet(seats)).click();
  await expect(dialog(alice)).toContainText("1d12 Hope, 1d12 Fear");
  await dialog(alice).locator("[data-action=confirm]").click();
  const resolver = alice.locator(".roll-resolver");
  await expect(resolver).toContainText("In this order: 1d12 Hope, 1d12 Fear");
  await resolver.locator("input").first().fill("9");
  await resolver.locator("input").last().fill("4");
  await resolver.locator("[type=submit]").click();
  await expect(cards(gm)).toContainText("with Hope");
  await table.settle();
  expect(await stored(alice, hero, "hope.value")).toBe(2);

  const [hope, fear] = await alice.evaluate(() => land());
  await expectStored(gm, hero, "hope.value").toBe(3);
  expect([hope.flavor, fear.flavor]).toEqual(["Hope", "Fear"]);
  expect(hope.appearance.background).not.toBe(fear.appearance.background);

  // An earlier card may show what answers it, so it too waits for the dice.
  await alice.evaluate(() => game.settings.set("core", "diceConfiguration", {}));
  const undo = (page) => cards(page).first().locator("[data-action=undo]");
  await expect(undo(alice)).toHaveCount(1);
  await table.say(alice, "/r 1d6");
  await expect(table.messages(alice)).toHaveCount(2);
  await undo(gm).click();
  await expectStored(alice, hero, "hope.value").toBe(2);
  await expect(undo(gm)).toHaveCount(0);
  await expect(undo(alice)).toHaveCount(1);
  await alice.evaluate(() => land());
  await expect(undo(alice)).toHaveCount(0);
});

test("a module edits a card, and changes or refuses what is typed in a bar", { tag: "@v13" }, async ({ table }) => {
  const seats = await seat(table, daggerheartCase);
  const { gm, foe } = seats;
  await gm.evaluate(() => {
    Hooks.on("renderChatMessageHTML", (_message, html) => {
      const seen = html.querySelector(".q-card") ? "a card" : "plain text";
      html.querySelector(".message-content").insertAdjacentHTML("beforeend", `<p class="added">Saw ${seen}</p>`);
    });
    window.asked = [];
    Hooks.on("modifyTokenAttribute", (data, updates, actor) => {
      asked.push([data, { ...updates }, actor.name]);
      if (data.value === -2) updates["system.hitPoints.value"] = 5;
      return data.value !== -3;
    });
  });
  await ordinaryRoll(seats, daggerheartCase);
  const undo = cards(gm).locator("[data-action=undo]");
  await undo.click();
  await expect(undo).toHaveCount(0);
  await expect(table.messages(gm).locator(".added")).toHaveText("Saw a card");

  await table.editBar(gm, foe, "-3");
  await table.editBar(gm, foe, "-1");
  await expectStored(gm, foe, "hitPoints.value").toBe(1);
  expect(await gm.evaluate(() => asked[1])).toEqual([
    { attribute: "hitPoints", value: -1, isDelta: true, isBar: true },
    { "system.hitPoints.value": 1 },
    "Ogre",
  ]);
  await table.editBar(gm, foe, "-2");
  await expectStored(gm, foe, "hitPoints.value").toBe(5);
});
