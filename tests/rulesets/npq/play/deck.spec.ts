import {
  button,
  cards,
  close,
  createActor,
  dialog,
  drop,
  expectItems,
  expectStored,
  newCard,
  pick,
  roll,
  seenBy,
  tracker,
  type,
  useTool,
} from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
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
} from "./cast.ts";

test.use({ rulesets: ["npq"] });

test("the GM refuses a card and buys one back, and no other player sees the hand", async ({ table }) => {
  test.slow();
  const [gm, alice, bruno] = [await table.join("Gamemaster"), await table.join("Alice"), await table.join("Bruno")];
  const system = { attributs: { magicien: 2 } };
  const ana = await createActor(gm, {
    name: "Ana",
    type: "npqCharacter",
    owners: ["Alice"],
    observers: ["Bruno"],
    system,
    items: [{ name: "Echo", type: "npqCoup", system: { description: "<p>Twice.</p>" } }],
  });
  await give(table, gm, "Ana", 7, 7);
  const sheet = await table.openSheet(alice, "Ana");
  await button(sheet, "Mage").click();
  await wager(alice, 0);
  await offer(await roll(table, alice, [2, 5]), "Play a card").click();
  await pick(alice, "Magic points");
  const magic = await confirm(alice);
  await expectStored(gm, ana, "magic").toBe(15);
  await expectHand(gm, ana).toEqual(["s14"]);

  await catchUp(gm, alice);
  const refused = await newCard(gm, async () => offer(await seenBy(gm, magic), "Refuse the card").click());
  await expectHand(alice, ana).toEqual(["s13", "s14"]);
  await expectStored(alice, ana, "magic").toBe(0);
  await offer(await seenBy(alice, refused), "Play a card").click();
  await pick(alice, "Critical move");
  const coup = await confirm(alice);
  await expect(coup).toContainText("King ♠, critical move: Echo – Twice.");
  await expectHand(gm, ana).toEqual(["s14"]);
  await table.dice(gm, [1, 1]);
  const bought = await newCard(gm, async () => offer(await seenBy(gm, coup), "Buy the card back").click());
  await expectHand(alice, ana).toEqual(["s7", "s8", "s14"]);

  await offer(await seenBy(alice, bought), "Choose your cards").click();
  await expectRefused(alice, "Cards to pick: 1.");
  await pick(alice, "7 ♠");
  await confirm(alice);
  await expectHand(bruno, ana).toEqual(["s8", "s14"]);
  await useTool(bruno, "Cards");
  await expect(await table.openSheet(bruno, "Ana")).toContainText("Cards in hand (2 / 2)");
  await expect(bruno.locator("#quinte-npq-deck .q-stat")).toContainText(["28", "2"]);
  await expect(bruno.locator("body")).not.toContainText(/Ace ♠|[78] ♠/);

  // What a deleted character held goes to the discards.
  await gm.evaluate(
    (uuid) =>
      foundry.utils
        .fromUuidSync(uuid)
        .delete()
        .then(() => null),
    ana,
  );
  await expect(bruno.locator("#quinte-npq-deck .q-stat")).toContainText(["28", "4"]);
});

test("criticals: two cards to choose from, a boon, a bane, and the GM's own cards", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  for (const name of ["criticals", "gmCards"]) await setting(gm, name, true);
  await setting(gm, "counterCards", false);
  const ana = await hero(gm, "Ana", "Alice", { attributs: { guerrier: 3 } });
  const sheet = await table.openSheet(gm, "Ana");
  const fight = async (faces) => {
    await button(sheet, "Warrior").click();
    await wager(gm, 0);
    return roll(table, gm, faces);
  };
  const double = await fight([5, 6, 6, 1, 1]);
  await expect(double).toContainText("Critical success!");
  await expect(row(double, "draw")).not.toContainText("♠");
  await button(row(double, "draw"), "Apply").click();
  await offer(double, "Choose your cards").click();
  await pick(gm, "8 ♠");
  await confirm(gm);
  await expectHand(gm, ana).toEqual(["s8"]);
  await offer(double, "Effect of the critical").click();
  await pick(gm, "Bonus to the next roll");
  await confirm(gm);
  await expectStored(gm, ana, "edge").toBe(1);

  const fumble = await fight([1, 1, 1, 1]);
  await expectStored(gm, ana, "edge").toBe(0);
  await offer(fumble, "Effect of the critical").click();
  await fill(gm, "Score", 2);
  await confirm(gm);
  await expect(sheet.locator("[data-aspect]")).toContainText(/Flaw\s+−2/);
  await table.dice(gm, [1]);
  const taken = await newCard(gm, () => offer(fumble, "Take a card").click());
  await expectHand(gm, ana).toEqual([]);
  await button(taken, "Undo").click();
  await expectHand(gm, ana).toEqual(["s8"]);

  const plain = await fight([2, 3, 3]);
  await close(sheet);
  await useTool(gm, "Cards");
  await table.dice(gm, [1, 1]);
  await button(gm.locator("#quinte-npq-deck"), "Draw 2 for each character").click();
  await offer(plain, "Play a GM’s card").click();
  const countered = await confirm(gm);
  await expect(countered.locator(".q-outcome")).toContainText("Yes, but");
  await expect(offer(countered, "Play a card")).toBeDisabled();
  await expectHand(gm, "gm").toEqual(["s10"]);
  await button(gm.locator("#quinte-npq-deck"), "Gather and shuffle all 32").click();
  await expect(dialog(gm)).toContainText("This takes back the");
  await expectHand(gm, "gm").toEqual(["s10"]);
  await confirm(gm);
  await expectHand(gm, "pile").toHaveLength(32);
});

test("the GM refuses help, which gives its effort back; passive help is one die", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const aspects = ["A", "B"].map((name) => aspect(name, 1));
  await hero(gm, "Ana", "Alice");
  const bob = await hero(gm, "Bob", "Bruno", { effort: 3 }, aspects);
  await hero(gm, "Cid", "Bruno");
  await button(await table.openSheet(gm, "Ana"), "Ask for help").click();
  const call = await confirm(gm);
  await offer(call, "Active help").click();
  await pick(gm, "Bob");
  await button(dialog(gm), "Confirm").click();
  await pick(gm, "A", "B");
  const help = await confirm(gm);
  await expectStored(gm, bob, "effort").toBe(0);
  await expect(offer(call, "Active help")).toBeDisabled();
  await newCard(gm, () => offer(help, "Refuse this help").click());
  await expectStored(gm, bob, "effort").toBe(3);
  await offer(call, "Passive help").click();
  await pick(gm, "Cid");
  await confirm(gm);
  await offer(call, "Roll").click();
  await expect(dialog(gm).locator(".q-lines")).toHaveText(/^\s*Athlete\+1D\s*Help: Cid\+1D\s*$/);
  await expect(dialog(gm).locator(".q-total")).toContainText("2D");
});

test("a ready-made character comes in French, takes a dropped wound, and is edited", async ({ table }) => {
  const gm = await table.join("Gamemaster", { lang: "fr" });
  const uuid = await table.importFromPack(gm, "quinte.npq-characters", "Brunehaut Cassenclume");
  const sheet = await table.openSheet(gm, uuid);
  await expect(sheet).toContainText("Vétérane de trois sièges");
  const gash = await gm.evaluate(async () => {
    const entries = await game.packs.get("quinte.npq-aspects").getDocuments();
    return entries.find(({ system }) => system.slug === "deep-gash").uuid;
  });
  await drop(gm, sheet, gash);
  await expect(sheet.locator("[data-wound]")).toContainText("Entaille profonde");
  await sheet.getByRole("button", { name: /^Fatigue 4/ }).click();
  await expect(sheet.locator(".q-stat")).toContainText(["9", "5"]);
  await button(sheet, "Dommages").click();
  await fill(gm, "Dommages", 8);
  await confirm(gm);
  await expectStored(gm, uuid, "fatigue").toBe(7);
  await expect(offer(cards(gm), "Infliger une blessure")).toBeVisible();

  await table.editBar(gm, await table.placeToken(gm, uuid), "-9");
  await expectStored(gm, uuid, "fatigue").toBe(12);

  await button(sheet, "Modifier").click();
  await type(sheet.getByLabel("Tireur"), "5");
  await expectStored(gm, uuid, "attributs.tireur").toBe(5);
  await type(sheet.locator("[data-aspect]").first().getByLabel("Score"), "4");
  await expectItems(gm, uuid, "npqAspect").toContainEqual(expect.objectContaining({ slug: "veteran", score: 4 }));
  await button(sheet.locator("[data-wound]"), "Supprimer").click();
  await button(dialog(gm), "Supprimer").click();
  await expectItems(gm, uuid, "npqAspect").not.toContainEqual(expect.objectContaining({ kind: "blessure" }));
});

test("a card played with no GM waits, and cannot be played twice", async ({ table }) => {
  const first = await table.join("Gamemaster");
  const ana = await hero(first, "Ana", "Alice", { attributs: { guerrier: 2 } });
  await give(table, first, "Ana", 1);
  await table.leave(first);
  const alice = await table.join("Alice");
  const sheet = await table.openSheet(alice, "Ana");
  const reachForCard = async () => {
    await button(sheet, "Warrior").click();
    await wager(alice, 0);
    await offer(await roll(table, alice, [2, 3]), "Play a card").click();
  };
  await reachForCard();
  await expect(row(await confirm(alice), "play")).toContainText("Waiting for a GM");
  await reachForCard();
  await expectRefused(alice, "That card is no longer in the hand.");
  await button(tracker(await table.join("Gamemaster")), "Apply 1 waiting card").click();
  await expectHand(alice, ana).toEqual([]);
});
