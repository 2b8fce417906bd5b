// Faults that other systems have had, tried on every ruleset. tests/core goes deeper, with one.
import { button, cards, close, dialog, expectStored, seenBy, stored, type } from "../support/play.ts";
import { expect, test } from "../support/table.ts";
import { CASES, FOE, harmCard, heroSheet, ordinaryRoll, seat } from "./cases.ts";

const NAME = '<b>Ox</b> & "Co"';
const WEAPON = "Axe (old [worn]) <template>";

for (const each of CASES) {
  test(`${each.id}: a blow lands once, on one token, is logged, and outlives its actors`, async ({ table }) => {
    const seats = await seat(table, each);
    const { gm, alice, hero, foe } = seats;
    const { path, before, after, step } = each.harm;
    const twin = await table.placeToken(gm, FOE);
    await gm.evaluate(
      async ([uuid, name, weapon]) => {
        const actor = fromUuidSync(uuid);
        await actor.update({ name });
        await actor.items.contents[0]?.update({ name: weapon });
      },
      [hero, NAME, WEAPON],
    );

    const sheet = await heroSheet(seats, each.weapon.pane);
    await expect(sheet.locator(".q-name")).toHaveText(NAME);
    await expect(sheet).toContainText(WEAPON);
    await each.weapon.control(sheet).click();
    await expect(dialog(alice)).toContainText(WEAPON);
    await close(dialog(alice));
    const meter = sheet.locator(".q-meter input").first();
    await type(meter, "2");
    await table.settle();
    await type(meter, "-1");
    await expect(meter).toHaveValue("1");
    await sheet.locator("[data-pane=history]").click();
    await expect(sheet.locator(".q-history li").first()).toContainText(/2 → 1[^]*Alice/);
    for (const index of [0, 1]) await button(sheet.locator(".q-history li").nth(index), "Undo").click();
    await close(sheet);

    const { card, row, apply } = await harmCard(seats, each);
    await expect(cards(gm).first()).toContainText(WEAPON);
    await expect(alice.locator(".quinte b", { hasText: "Ox" })).toHaveCount(0);
    await expect(alice.locator(".quinte template")).toHaveCount(0);
    await expect((await seenBy(alice, card)).locator(`[data-step=${step}] button`)).toHaveCount(0);
    table.delay(gm, 50);
    await apply.dblclick();
    await expect(row).toHaveAttribute("data-state", "applied");
    await table.reload(gm);
    await expect(row).toHaveAttribute("data-state", "applied");
    await expectStored(gm, foe, path).toBe(after);
    expect(await stored(gm, twin, path)).toBe(before);

    await table.setRollMode(alice, "blind");
    const blind = await ordinaryRoll(seats, each);
    await expect(blind.locator(".q-outcome, .q-die, button")).toHaveCount(0);
    await expect((await seenBy(gm, blind)).locator(".q-outcome")).toContainText(each.roll.outcome);
    await expect((await seenBy(gm, blind)).locator("[data-state=applied]")).toHaveCount(0);

    const outcome = await card.locator(".q-outcome").textContent();
    await gm.evaluate(
      async (uuids) => void (await Promise.all(uuids.map((uuid) => fromUuidSync(uuid).delete()))),
      [hero, foe],
    );
    await table.reload(gm);
    await expect(card.locator(".q-outcome")).toHaveText(outcome);
    await expect(row).toContainText(FOE);
    await expect(row.locator("button")).toBeDisabled();
  });
}
