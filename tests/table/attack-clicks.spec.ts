import type { Locator, Page } from "@playwright/test";
import { close, dialog, lastCard } from "../support/play.ts";
import { expect, test, type Table } from "../support/table.ts";
import { CASES, FOE, HERO, heroSheet, seat } from "./cases.ts";

interface Side {
  page: Page;
  faces: number[];
}

/** Clicks whatever comes next until the harm is applied, and counts each side's clicks. Gives the harmful card too. */
async function countClicks(table: Table, weapon: Locator, attacker: Side, taker: Side) {
  const clicks = { attacker: 1, taker: 0 };
  for (const { page, faces } of [attacker, taker]) await table.dice(page, faces);
  await weapon.click();
  while (clicks.attacker + clicks.taker < 10) {
    await table.settle();
    const [mine, theirs] = [attacker, taker].map(({ page }) => page.locator("#chat .q-card").last());
    const harm = theirs.locator(":is([data-step=toll], [data-step=damage], [data-step=hit], [data-step=boxes])");
    const apply = harm.locator("[data-action=apply]:enabled");
    const next = [
      ["attacker", dialog(attacker.page).locator("[data-action=confirm]")],
      ["taker", dialog(taker.page).locator("[data-action=confirm]")],
      ["taker", apply],
      ["taker", theirs.locator("[data-offer^=defen]:enabled")],
      ["attacker", mine.locator(":is([data-offer^=roll], [data-offer^=damage]):enabled")],
    ] as const;
    const open = async () => (await Promise.all(next.map(([, each]) => each.count()))).findIndex(Boolean);
    await expect.poll(open).toBeGreaterThan(-1);
    const [who, control] = next[await open()];
    await control.first().click();
    clicks[who] += 1;
    if (control !== apply) continue;
    await expect(harm.first()).toHaveAttribute("data-state", "applied");
    return { clicks, card: await lastCard(table, taker.page) };
  }
  throw new Error("The attack never ends.");
}

for (const each of CASES) {
  test(`${each.id}: an attack keeps to its clicks, for a hero and a foe, and remembers its target`, async ({
    table,
  }) => {
    const seats = await seat(table, each);
    const { gm, alice, hero, foe } = seats;
    const token = await table.placeToken(gm, hero);
    const { byHero, byFoe } = each.clicks;
    const sheet = await heroSheet(seats, each.weapon.pane);
    const weapon = each.weapon.control(sheet);

    // The budget is 2 and 1. Where the target rolls a defence, how to meet the blow is one real choice.
    await table.target(alice, foe);
    const blow = await countClicks(
      table,
      weapon,
      { page: alice, faces: byHero.faces },
      { page: gm, faces: byHero.defence ?? [] },
    );
    expect(blow.clicks).toEqual({ attacker: 2, taker: byHero.defence ? 2 : 1 });
    await expect(blow.card.locator(".q-sentence")).toHaveText(
      new RegExp(`^${HERO} (hits|deals 7 damage to) ${FOE}\\.$`),
    );
    await expect(blow.card.locator(".q-figure")).toHaveText(byHero.figures);

    const foeSheet = await table.openSheet(gm, foe);
    const pane = foeSheet.locator(`[data-pane="${each.weapon.pane}"]`);
    if (await pane.count()) await pane.first().click();
    await table.target(gm, token);
    const control = foeSheet.locator(byFoe.control).first();
    const back = await countClicks(
      table,
      control,
      { page: gm, faces: byFoe.faces },
      { page: alice, faces: byFoe.defence ?? [] },
    );
    expect(back.clicks.attacker).toBeLessThanOrEqual(2);
    expect(back.clicks.taker).toBe(byFoe.defence ? 2 : 1);
    await expect(back.card.locator(".q-sentence")).toHaveText(
      new RegExp(`^${FOE} (hits|deals \\d+ damage to) ${HERO}\\.$`),
    );

    // With no token targeted, the dialog starts from the last target, unless the GM has hidden it since.
    await table.placeToken(gm, await each.foe(gm, "Bandit"));
    await table.target(alice);
    const firstTarget = async () => {
      await table.settle();
      await weapon.click();
      const list = dialog(alice).locator("select[data-field^=target]");
      const name = await list.evaluate((select) => select.selectedOptions[0].textContent);
      await close(dialog(alice));
      return name;
    };
    expect(await firstTarget()).toBe(FOE);
    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ hidden: true })), foe);
    expect(await firstTarget()).toMatch(/^(No target|Bandit)$/);
  });
}
