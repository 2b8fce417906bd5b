// What the GM hid or renamed on a token holds on every card, list and board.
import { board, openBoard, person } from "../rulesets/dune/play/cast.ts";
import { button, cards, close, dialog, pick, tracker, useTool } from "../support/play.ts";
import { expect, test } from "../support/table.ts";
import { CASES, FOE, HERO, heroSheet, seat } from "./cases.ts";

async function update(table, gm, uuid, changes) {
  await gm.evaluate(
    ([uuid, changes]) =>
      foundry.utils
        .fromUuidSync(uuid)
        .update(changes)
        .then(() => null),
    [uuid, changes],
  );
  await table.settle();
}

const read = (page, uuid, path) =>
  page.evaluate(([uuid, path]) => foundry.utils.getProperty(foundry.utils.fromUuidSync(uuid), path), [uuid, path]);

/** Starts a combat with one token, which posts its turn card. */
function fight(gm, uuid, hidden = false) {
  return gm.evaluate(
    async ([uuid, hidden]) => {
      const { id: tokenId, actorId, parent } = foundry.utils.fromUuidSync(uuid);
      const combat = await Combat.implementation.create({ scene: parent.id, active: true });
      await combat.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, sceneId: parent.id, hidden }]);
      await combat.startCombat();
      return combat.combatants.contents[0].uuid;
    },
    [uuid, hidden],
  );
}

/** Lists the names that the dialog of Alice's attack offers as targets. */
async function offeredTargets(seats, each) {
  const sheet = await heroSheet(seats, each.weapon.pane);
  await each.weapon.control(sheet).click();
  await expect(dialog(seats.alice)).toBeVisible();
  const text = await dialog(seats.alice).textContent();
  await close(dialog(seats.alice));
  await close(sheet);
  return text.match(/Ogre( \(\d\))?|Stranger|Hooded/g) ?? [];
}

for (const each of CASES) {
  test(`${each.id}: tokens are read by their names and numbers, and not at all while hidden`, async ({ table }) => {
    const seats = await seat(table, each);
    const { gm, alice, foe } = seats;
    const base = await read(gm, foe, "baseActor.uuid");
    const offered = async () => [...new Set(await offeredTargets(seats, each))];
    const [second, third] = [await table.placeToken(gm, base), await table.placeToken(gm, base)];
    await table.settle();
    expect(await offered()).toEqual(["Ogre (1)", "Ogre (2)", "Ogre (3)"]);
    await gm.evaluate(
      (uuid) =>
        foundry.utils
          .fromUuidSync(uuid)
          .delete()
          .then(() => null),
      foe,
    );
    await table.settle();
    expect(await offered()).toEqual(["Ogre (2)", "Ogre (3)"]);
    await fight(gm, third);
    await expect(cards(alice).first()).toContainText("Ogre (3)");

    // A number would tell of the hidden namesake.
    await update(table, gm, second, { hidden: true });
    expect(await offered()).toEqual(["Ogre"]);
    await update(table, gm, second, { actorLink: true, name: "Hooded" });
    expect(await offered()).toEqual(["Ogre (3)"]);
    await fight(gm, second);
    await expect(cards(gm).last()).toContainText("Hooded");
    await expect(alice.locator("#chat")).not.toContainText(/Hooded|Stranger/);
    await update(table, gm, second, { hidden: false });
    expect(await offered()).toEqual(["Hooded", "Ogre (3)"]);
  });
}

const daggerheart = CASES.find(({ id }) => id === "daggerheart");

test("a token's name follows its actor's, unless it was set apart", { tag: "@v13" }, async ({ table }) => {
  const { gm, hero, foe } = await seat(table, daggerheart);
  const base = await read(gm, foe, "baseActor.uuid");
  const [apart, own] = [await table.placeToken(gm, base), await table.placeToken(gm, hero)];
  await update(table, gm, apart, { name: "Shape" });
  await update(table, gm, base, { name: "Bridge keeper" });
  expect(await read(gm, base, "prototypeToken.name")).toBe("Bridge keeper");
  expect([await read(gm, foe, "name"), await read(gm, apart, "name")]).toEqual(["Bridge keeper", "Shape"]);

  const sheet = await table.openSheet(gm, foe);
  await update(table, gm, await read(gm, foe, "actor.uuid"), { name: "One-eye" });
  await expect(sheet.locator(".window-title")).toHaveText(/^One-eye/);
  await fight(gm, foe);
  await expect(cards(gm).last()).toContainText("One-eye");
  expect(await read(gm, base, "prototypeToken.name")).toBe("Bridge keeper");

  await update(table, gm, base, { "prototypeToken.name": "Shape" });
  await update(table, gm, base, { name: "Troll" });
  expect([await read(gm, base, "prototypeToken.name"), await read(gm, foe, "name")]).toEqual(["Shape", "One-eye"]);
  await update(table, gm, hero, { name: "Adèle" });
  expect([await read(gm, hero, "prototypeToken.name"), await read(gm, own, "name")]).toEqual(["Adèle", "Adèle"]);

  const copy = await gm.evaluate(async (uuid) => {
    const data = { ...foundry.utils.fromUuidSync(uuid).toObject(), name: "Twin", _stats: { duplicateSource: uuid } };
    return (await Actor.implementation.create(data)).prototypeToken.name;
  }, hero);
  expect(copy).toBe("Twin");
});

test("a hidden linked adversary takes the spotlight unseen, and attacks as a stranger", async ({ table }) => {
  const { gm, alice, hero, foe } = await seat(table, daggerheart);
  await update(table, gm, foe, { hidden: true, actorLink: true });
  const sheet = await table.openSheet(gm, foe);
  await button(sheet, "Spotlight").click();
  await expect(cards(gm).last()).toContainText(FOE);
  await table.settle();
  await expect(cards(alice)).toHaveCount(0);
  await useTool(alice, "Spotlight and countdowns");
  const scene = alice.locator(".application.quinte", { hasText: HERO });
  await expect(scene).not.toContainText(/Ogre|Stranger/);

  await table.target(gm, await table.placeToken(gm, hero));
  await table.dice(gm, [15, 3]);
  await sheet
    .locator("[data-action=roll]:has(.q-icon-attack)")
    .first()
    .click({ modifiers: ["Shift"] });
  await expect(cards(gm)).toHaveCount(3);
  await expect(table.messages(alice).last()).toContainText(/Stranger \w{3}/);
  await expect(alice.locator("#chat")).not.toContainText(FOE);
  expect(table.store.all("ChatMessage").at(-1).content).not.toContain(FOE);
  await update(table, gm, foe, { hidden: false });
  await expect(table.messages(alice).last()).toContainText(FOE);
  await expect(scene).toContainText(FOE);
});

test("Dune's board keeps a hidden token or combatant from players", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  await person(gm, HERO, "Alice");
  const foe = await table.placeToken(gm, await person(gm, FOE, null));
  await update(table, gm, foe, { hidden: true });
  const combatant = await fight(gm, foe, true);
  await openBoard(gm);
  await button(board(gm), "Characters").click();
  await expect(dialog(gm).locator("input:checked")).toHaveCount(0);
  await pick(gm, HERO, FOE);
  await dialog(gm).locator("[data-action=confirm]").click();
  await button(board(gm), "Zone").click();
  await expect(board(gm)).toContainText(/Ogre\s*Hidden from players/);
  await openBoard(alice);
  await expect(board(alice)).toContainText("Zone 1");
  await expect(board(alice)).not.toContainText(/Ogre|Stranger|Opponents/);
  await update(table, gm, foe, { hidden: false, name: "Hooded" });
  await expect(board(alice)).not.toContainText(/Hooded|Stranger/);
  await update(table, gm, combatant, { hidden: false });
  await expect(board(alice)).toContainText("Hooded");
});

test("a hidden character is in the party and has turn cards for its owner alone", async ({ table }) => {
  const { gm, alice, hero } = await seat(table, daggerheart);
  const bruno = await table.join("Bruno");
  await daggerheart.hero(gm, "Bo", "Bruno");
  const token = await table.placeToken(gm, hero);
  await update(table, gm, token, { hidden: true });
  await fight(gm, token);
  await expect(cards(alice).first()).toContainText(HERO);
  await expect(cards(bruno)).toHaveCount(0);
  const party = (page) => page.locator(".application.quinte", { hasText: "Bo" });
  for (const page of [alice, bruno]) await button(tracker(page), "Party").click();
  await expect(party(alice)).toContainText(HERO);
  await expect(party(bruno)).not.toContainText(HERO);
});
