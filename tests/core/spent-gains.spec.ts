import * as daggerheart from "../rulesets/daggerheart/play/cast.ts";
import * as dune from "../rulesets/dune/play/cast.ts";
import * as rdd from "../rulesets/rdd/play/cast.ts";
import { button, cards, createActor, dialog, expectStored, notices, roll, seenBy, type } from "../support/play.ts";
import { expect, test } from "../support/table.ts";
import { CASES, harmCard, heroSheet, ordinaryRoll, seat } from "../table/cases.ts";
import { openAmend } from "../table/referee.ts";

const caseOf = (id) => CASES.find((each) => each.id === id);

test("every ruleset knows which of its numbers are spent", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const expected = {
    poolCharacter: { xp: 1, "health.value": 0 },
    npqCharacter: { effort: 1, magic: 1, fatigue: 0 },
    duneCharacter: { "determination.value": 1, "defeat.points": 0 },
    daggerheartCharacter: { "hope.value": 1, "hitPoints.value": 0, "stress.value": 0 },
    rddCharacter: { freeXp: 1, "xp.force": 1, stress: 1, money: 1, reveLost: -1, chanceLost: -1, pvLost: 0 },
  };
  for (const [type, signs] of Object.entries(expected)) {
    const uuid = await createActor(gm, { name: type, type });
    const read = ([uuid, paths]) => paths.map((path) => fromUuidSync(uuid).system.gainSign(path));
    expect(await gm.evaluate(read, [uuid, Object.keys(signs)])).toEqual(Object.values(signs));
  }
});

test("Hope that was spent is not taken back by Undo, the API or the history", async ({ table }) => {
  const seats = await seat(table, caseOf("daggerheart"));
  const { gm, alice, hero } = seats;
  const card = await seenBy(gm, await ordinaryRoll(seats, caseOf("daggerheart")));
  await expectStored(gm, hero, "hope.value").toBe(3);
  const sheet = await heroSheet(seats);
  await type(daggerheart.track(sheet, "hope").first(), "-3");
  await expectStored(gm, hero, "hope.value").toBe(0);
  const spent = /has since been spent. Undo this first: By hand · Hope 3 → 0/;

  await button(card, "Undo").click();
  await expect(notices(gm)).toContainText(spent);
  expect(await gm.evaluate(() => game.system.api.undo(game.messages.contents[0]))).toBe(0);
  await sheet.locator("[data-pane=history]").click();
  await button(sheet, /^Undo/).last().click();
  await expect(notices(alice)).toContainText(spent);
  await expect(daggerheart.row(card, "hope")).toHaveAttribute("data-state", "applied");

  await button(sheet, /^Undo/).first().click();
  await expectStored(gm, hero, "hope.value").toBe(3);
  await button(card, "Undo").click();
  await expectStored(gm, hero, "hope.value").toBe(2);
  await expect(card.locator(".q-standing")).toHaveText("Its changes were undone.");
});

test("Momentum that was spent stops a reroll and an amendment, and a capped gain stays capped", async ({ table }) => {
  const seats = await seat(table, caseOf("dune"));
  const { gm, hero } = seats;
  await gm.evaluate(
    async (uuid) => void (await fromUuidSync(uuid).update({ "system.drives.duty.statement": "I serve" })),
    hero,
  );
  await dune.setPool(gm, 5);
  // A 1 and a 5 make three successes at difficulty 1: 2 Momentum, of which the pool has room for 1.
  const card = await ordinaryRoll(seats, caseOf("dune"), [1, 5]);
  await dune.expectPool(gm, 6);
  await dune.setPool(gm, 0);
  await expect(dune.offer(card, "Reroll")).toBeDisabled();
  await expect(dune.offer(card, "Reroll")).toContainText("has since been spent");
  await openAmend(await seenBy(gm, card), { difficulty: 3 });
  await expect(dialog(gm)).toContainText("has since been spent");
  await button(dialog(gm), "Cancel").click();

  await dune.setPool(gm, 2);
  await button(card, "Undo").click();
  await dune.expectPool(gm, 1);
  await button(card, "Apply").click();
  await dune.expectPool(gm, 2);
});

test("Chance is not offered for a wound that has changed since, and takes back one that has not", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const foe = await rdd.voyageur(gm, "Ahh", "Alice", { skills: { esquive: 0 } });
  await rdd.voyageur(gm, "Bhé", "", { skills: { epee1: 4 } }, [rdd.sword()]);
  const blow = await rdd.attack(table, gm, "Bhé", "Ahh", 0, [60]);
  // The dodge fails at 50 %; 5 + 5 and the sword's 3 make a light wound.
  const card = await rdd.take(table, rdd.offer(blow, "Dodge"), [70, 5, 5, 4, 1], true);
  const regrade = (level) =>
    gm.evaluate(
      async ([uuid, level]) => {
        const actor = fromUuidSync(uuid);
        const [wound] = actor.toObject().system.wounds;
        await actor.update({ "system.wounds": [{ ...wound, level }] });
      },
      [foe, level],
    );
  await rdd.apply(card, "toll");
  await expectStored(gm, foe, "wounds").toHaveLength(1);
  await regrade("grave");
  await expect(rdd.offer(card, "Call on luck")).toBeDisabled();
  await expect(rdd.offer(card, "Call on luck")).toContainText("Cannot undo");
  await regrade("legere");
  await rdd.take(table, rdd.offer(card, "Call on luck"), [30, 40], true);
  await expect(cards(gm).last()).toContainText("Dodged");
  await expectStored(gm, foe, "wounds").toEqual([]);
  await expectStored(gm, foe, "chanceLost").toBe(1);
  await expect(card.locator(".q-standing")).toHaveText("Replaced: this card no longer counts.");
  await expect(card.locator("[data-action=apply], [data-action=offer]")).toHaveCount(0);
});

test("a replacement undoes what was built on its card, and is off for a player who may not undo that", async ({
  table,
}) => {
  const seats = await seat(table, caseOf("daggerheart"));
  const { gm, alice } = seats;
  const { card } = await harmCard(seats, caseOf("daggerheart"));
  const other = await table.placeToken(gm, "Ogre");
  await table.target(gm, other);
  await card.locator("[data-offer^=target]").click();
  const extension = await roll(table, gm, []);
  await button(extension, "Apply").click();
  await expectStored(gm, other, "hitPoints.value").toBe(2);
  const hers = (await seenBy(alice, card)).locator("[data-offer^=replace]");
  await expect(hers).toBeDisabled();
  await expect(hers).toContainText("must be undone first");
  await card.locator("[data-offer^=replace]").click();
  await roll(table, gm, []);
  await expectStored(gm, other, "hitPoints.value").toBe(0);
});
