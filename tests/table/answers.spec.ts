// What happens to a roll between its asking and its last amendment.
import { button, close, dialog, lastCard, roll, seenBy } from "../support/play.ts";
import { expect, test } from "../support/table.ts";
import { CASES, HERO, heroSheet, seat } from "./cases.ts";
import { amend } from "./referee.ts";

for (const each of CASES) {
  const { command, asked } = each;

  test(`${each.id}: a private answer is amended behind its hidden difficulty, and a hook sets one`, async ({
    table,
  }) => {
    const seats = await seat(table, each);
    const { gm, alice } = seats;
    const options = { ruleset: each.id, what: `${command.words} ${asked.typed} hidden`, mode: "gm", quick: true };
    await gm.evaluate(async (options) => void (await game.system.api.request(options)), options);
    const request = await lastCard(table, alice);
    await button(request, `Roll for ${HERO}`).click();
    await expect(dialog(alice)).toBeVisible();
    await asked.ready?.(alice);
    const answer = await roll(table, alice, asked.faces);
    await expect(request.locator(".q-answers")).toContainText(asked.outcome);

    const { difficulty } = each.referee.rolls.find(({ dials }) => "difficulty" in dials).dials;
    const harder = { rdd: -8, daggerheart: 25, dune: 4 }[each.id] ?? difficulty;
    const amended = await seenBy(alice, await amend(table, await seenBy(gm, answer), { difficulty: harder }));
    await expect(amended.locator(".q-note").last()).toHaveText("Amended by the GM: Difficulty");
    const outcome = await amended.locator(".q-outcome strong").textContent();
    await expect(request.locator(".q-answers")).toContainText(outcome);
    const gms = table.store.all("User").flatMap(({ _id, role }) => (role >= 3 ? _id : []));
    const author = await alice.evaluate(() => game.user.id);
    const [, first, second] = table.store.all("ChatMessage");
    expect(first.whisper.toSorted()).toEqual(gms.toSorted());
    expect(second.whisper.toSorted()).toEqual([...gms, author].toSorted());
    expect(second.content).not.toMatch(/→ ?[−\dV]/);

    const { value } = table.store.all("ChatMessage")[0].system.data.difficulty;
    await alice.evaluate(
      (difficulty) => void Hooks.once("quinte.preRoll", (_, options) => void Object.assign(options, { difficulty })),
      value,
    );
    const sheet = await heroSheet(seats);
    await each.roll.control(sheet).click();
    await asked.ready?.(alice);
    await expect(dialog(alice)).toContainText(asked.odds);
    await close(dialog(alice));

    await heroSheet(seats, each.weapon.pane);
    const slot = alice.locator("#hotbar [data-slot='1']");
    await sheet.locator("[data-item-id]", { hasText: each.weapon.name }).locator("img").first().dragTo(slot);
    await expect(slot).toHaveAccessibleName(`${each.weapon.name} · ${HERO}`);
  });
}
