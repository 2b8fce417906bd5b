import * as daggerheart from "../rulesets/daggerheart/play/cast.ts";
import * as dune from "../rulesets/dune/play/cast.ts";
import * as npq from "../rulesets/npq/play/cast.ts";
import * as pool from "../rulesets/pool/play/cast.ts";
import { button, cards, expectStored, lastCard, roll, takeOffer, tracker } from "../support/play.ts";
import { expect, test } from "../support/table.ts";
import { CASES, harmCard, heroSheet, seat } from "../table/cases.ts";
import { copied, unfold } from "../table/referee.ts";

const caseOf = (id) => CASES.find((each) => each.id === id);
const standing = (card) => card.locator(".q-standing");

async function copy(card) {
  await unfold(card);
  return copied(card.page(), () => card.locator("[data-format=text]").click());
}

test("damage rolled again after its card was deleted says that the earlier roll stands", async ({ table }) => {
  const seats = await seat(table, caseOf("daggerheart"));
  const { gm, alice, foe } = seats;
  await (await harmCard(seats, caseOf("daggerheart"))).apply.click();
  await expectStored(gm, foe, "hitPoints.value").toBe(2);
  await gm.evaluate(async () => void (await game.messages.contents.at(-1).delete()));
  // 8 + 3 reaches the severe threshold.
  await takeOffer(table, alice, "damage", [8]);
  const again = await lastCard(table, gm);
  await expect(standing(again)).toContainText("An earlier card was applied, then deleted");
  await expect(daggerheart.row(again)).toContainText("Applied by a card since deleted");
  await button(again, "Undo").click();
  await button(again, "Apply").click();
  await expectStored(gm, foe, "hitPoints.value").toBe(3);
  await expect(standing(again)).toHaveCount(0);
});

test("the loser of a race for Momentum reads as unpaid, on its card, in its request and in its copy", async ({
  table,
}) => {
  const seats = await seat(table, caseOf("dune"));
  const { gm, alice, hero } = seats;
  await dune.setPool(gm, 1);
  await gm.evaluate(
    async (uuid) => void (await game.system.api.request({ actors: [uuid], what: "battle duty", quick: true })),
    hero,
  );
  await (await lastCard(table, alice)).locator("[data-action=offer]").click();
  await dune.chip(alice, "bought", 1).click();
  await table.dice(alice, [1, 5, 6]);
  table.delay(alice, 700);
  await Promise.all([dune.setPool(gm, 0), dune.confirm(alice)]);
  const card = cards(gm).nth(1);
  await expect(standing(card)).toHaveText("Not paid: this card does not count.");
  await expect(card.locator(".q-outcome")).toContainClass("q-neutral");
  await expect(card.locator("[data-action=apply]:enabled, [data-action=offer]:enabled")).toHaveCount(0);
  await expect(cards(gm).first().locator(".q-answers")).toContainText("Not paid");
  await expect(cards(gm).first()).not.toContainText("Success");
  expect(await copy(card)).toMatch(/^Not paid[^]*Target number 13/);
  await dune.expectPool(gm, 0);
});

test("a card whose cost is undone buys nothing", async ({ table }) => {
  const seats = await seat(table, caseOf("dune"));
  const { gm, alice } = seats;
  await dune.setPool(gm, 1);
  await dune.cell(await heroSheet(seats)).click();
  await dune.chip(alice, "bought", 1).click();
  const card = await roll(table, alice, [5, 6, 19]);
  const [cost, gain] = [dune.row(card, "momentum"), dune.row(card, "bank")];
  await button(gain, "Undo").click();
  await button(cost, "Undo").click();
  await expect(standing(card)).toHaveText("Undone: this card no longer counts.");
  await expect(gain).toContainText("Undone · The cost has not been paid.");
  await expect(button(gain, "Apply")).toBeDisabled();
  await button(cost, "Apply").click();
  await expect(button(gain, "Apply")).toBeEnabled();
});

test("a copy gives each row's state and the knock-out, and an old hit may have been applied", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await pool.shooter(gm, "Youri", [], 12);
  const sentry = await pool.character(gm, "Sentry", { type: "poolFoe" });
  const card = await pool.shoot(table, gm, "Youri", "Sentry");
  expect(await copy(card)).toContain("Sentry · Damage · Not applied");
  await button(card, "Apply").click();
  await button(card, "Undo").click();
  await expect(standing(card)).toBeVisible();
  expect(await copy(card)).toMatch(/^Its changes were undone[^]*Sentry · Damage · Undone/);
  await button(card, "Apply").click();
  await expectStored(gm, sentry, "health.value").toBe(0);
  const text = await copy(card);
  expect(text).toContain("Sentry · Damage · Applied · Now: Unconscious");
  expect(text).not.toContain("10 →");

  await gm.evaluate(async (uuid) => {
    for (let edits = 0; edits < 51; edits++) await fromUuidSync(uuid).modifyTokenAttribute("xp", 1, true, false);
  }, sentry);
  await expect(standing(card)).toHaveText("Too old to know whether it was applied.");
  await expect(card).toContainText("may already have been applied");
  await expect(button(card, "Apply")).toHaveCount(0);
});

test("the Fear of a player who reloads as their card is sent lands once, and waits if they leave", async ({
  table,
}) => {
  const seats = await seat(table, caseOf("daggerheart"));
  const { gm, alice } = seats;
  const rollAndFreeze = async (count) => {
    // The card is stored, and this tab never goes on from there.
    await alice.evaluate(() => {
      const { implementation } = ChatMessage;
      const create = implementation.create.bind(implementation);
      implementation.create = (...given) => create(...given).then(() => new Promise(() => undefined));
    });
    await caseOf("daggerheart")
      .roll.control(await heroSheet(seats))
      .click();
    await roll(table, alice, [4, 9]);
    await expect(cards(gm)).toHaveCount(count);
  };
  await rollAndFreeze(1);
  await daggerheart.expectFear(gm, 0);
  await table.reload(alice);
  await daggerheart.expectFear(gm, 1);

  await rollAndFreeze(2);
  await table.leave(alice);
  await tracker(gm).locator("[data-action=applyWaiting]").click();
  await daggerheart.expectFear(gm, 2);
});

test("a change that only a GM may apply says so", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  await npq.hero(gm, "Ana", "Alice", {}, [npq.wound("Cut", 1)]);
  await button(await table.openSheet(alice, "Ana"), "Treat").click();
  await expect(cards(alice)).toContainText("For a GM to apply");
});
