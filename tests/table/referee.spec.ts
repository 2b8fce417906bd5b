import {
  button,
  cards,
  close,
  dialog,
  expectStored,
  lastCard,
  menu,
  newCard,
  roll,
  seenBy,
  stored,
} from "../support/play.ts";
import { expect, test } from "../support/table.ts";
import { CASES, FOE, harmCard, heroSheet, ordinaryRoll, seat } from "./cases.ts";
import { amend, confirm, copied, harm, openAmend, openTimers, setting, time, unfold } from "./referee.ts";

for (const each of CASES) {
  const { path, before, after, step } = each.harm;
  const { referee } = each;

  test(`${each.id}: the GM amends a roll and its damage, and harms and heals with no roll`, async ({ table }) => {
    const seats = await seat(table, each);
    const { gm, alice, foe } = seats;
    const first = await ordinaryRoll(seats, each);
    await expect((await unfold(first)).locator("[data-action=amend]")).toHaveCount(0);
    await openAmend(await seenBy(gm, first), {});
    await expect(dialog(gm).locator("[data-action=confirm]")).toBeDisabled();
    await close(dialog(gm));
    let card = await seenBy(gm, first);
    for (const { dials, faces, outcome, note } of referee.rolls) {
      card = await amend(table, card, dials, faces);
      await expect((await seenBy(alice, card)).locator(".q-outcome")).toContainText(outcome);
      await expect(await seenBy(alice, card)).toContainText(note);
    }
    await expect(first).toContainClass("q-superseded");

    const blow = await harmCard(seats, each);
    await blow.apply.click();
    await expectStored(alice, foe, path).toBe(after);
    const amended = await amend(table, blow.card, { damage: referee.damage.to }, referee.damage.faces);
    const row = amended.locator(`[data-step=${step}]`);
    await expect(row).toHaveAttribute("data-state", "applied");
    await expectStored(alice, foe, path).toBe(referee.damage.after);
    await expect(blow.row.locator("button:enabled")).toHaveCount(0);
    await button(row, "Undo").click();
    await expectStored(alice, foe, path).toBe(before);

    await table.select(gm, foe);
    await expect(await harm(table, gm, 5)).toContainText("A <trap>");
    await expectStored(alice, foe, path).toBe(referee.harmed);
    const healing = await harm(table, gm, 1, { heals: true });
    await expectStored(alice, foe, path).toBe(referee.healed);
    await button(healing, "Undo").click();
    await expectStored(alice, foe, path).toBe(referee.harmed);
  });

  test(`${each.id}: a foe's name and numbers stay hidden, on screen and in a forum post`, async ({ table }) => {
    const seats = await seat(table, each);
    const { gm, alice, foe, hero } = seats;
    await setting(gm, "core.showFoeNames", false);
    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ name: "[b]*Ada*" })), hero);
    const everything = async () => (await alice.locator(".quinte, .chat-message").allTextContents()).join(" ");

    const sheet = await heroSheet(seats, each.weapon.pane);
    if (!each.weapon.declares) await table.target(alice, foe);
    await each.weapon.control(sheet).click();
    await expect(dialog(alice)).toContainText("Stranger");
    expect(await everything()).not.toContain(FOE);
    await close(dialog(alice));
    await close(sheet);

    const blow = await harmCard(seats, each);
    await blow.apply.click();
    await expect(blow.row).toContainText(new RegExp(`${FOE}[^]*\\d → \\d`));
    const amended = await amend(table, blow.card, { damage: referee.damage.to }, referee.damage.faces);
    const row = (await seenBy(alice, amended)).locator(`[data-step=${step}]`);
    await expect(row).toContainText(/Stranger[^]*Applied/);
    await expect(row).not.toContainText("→");
    await heroSheet(seats, "history");
    expect(await everything()).not.toContain(FOE);
    expect(
      JSON.stringify(table.store.all("ChatMessage").map(({ content, speaker }) => [content, speaker])),
    ).not.toContain(FOE);

    // Whoever copies, the post is for every player's eyes.
    const opening = await unfold(cards(gm).first());
    const copy = (format: string) => copied(gm, () => opening.locator(`[data-format=${format}]`).click());
    expect(await copy("bbcode")).toMatch(/^\[b\]［b］\*Ada\* · .*Stranger/m);
    expect(await copy("markdown")).toMatch(/^\*\*\\\[b\\\]\\\*Ada\\\* · /m);
    expect(await copy("text")).toMatch(/^\[b\]\*Ada\* · /m);
    await opening.locator("[data-action=copyRun]").click();
    const run = await copied(gm, () => confirm(gm));
    expect(run.split("\n\n")).toHaveLength((await cards(gm).count()) - 1);
    expect(run).toContain("Amended by the GM");
    expect(run).not.toMatch(new RegExp(`${FOE}|${before} → ${referee.damage.after}`));

    await setting(gm, "core.showFoeNames", true);
    await setting(gm, "core.showFoeNumbers", true);
    await expect(row).toContainText(new RegExp(`${FOE}[^]*\\d → \\d`));

    const mine = await heroSheet(seats);
    await each.roll.control(mine).click();
    await dialog(alice).locator("summary").click();
    await dialog(alice).locator("[data-field=typedFaces]").fill("101");
    await expect(dialog(alice).locator("[data-action=confirm]")).toBeDisabled();
    await dialog(alice).locator("[data-field=typedFaces]").fill(each.roll.faces.join(" "));
    const typed = await newCard(alice, () => confirm(alice));
    await expect(typed.locator(".q-outcome")).toContainText(each.roll.outcome);
    const [{ dials, faces }] = referee.rolls;
    await expect(await amend(table, await seenBy(gm, typed), dials, faces)).toContainText(/typed in/i);
  });

  test(`${each.id}: effects end at the turn, the scene and a rest, unless that is switched off`, async ({ table }) => {
    const seats = await seat(table, each);
    const { gm, alice, hero } = seats;
    const { name: score, path: at } = referee.score;
    const base = await stored(gm, hero, at);
    const raised = async (by: number) => {
      const prepared = ([uuid, path]: string[]) => foundry.utils.getProperty(fromUuidSync(uuid).system, path);
      await expect.poll(() => gm.evaluate(prepared, [hero, at])).toBe(base + by);
      await expectStored(gm, hero, at).toBe(base);
    };
    for (const until of ["Until their turn ends", "Until the scene ends", "Until a long rest"]) {
      await time(table, alice, { score }, until);
    }
    await raised(3);

    await table.select(gm, await table.placeToken(gm, hero));
    await table.openTab(gm, "combat");
    await gm.locator("#combat .combat-tracker-header > button").click();
    await expect(gm.locator("#combat .combatant")).toHaveCount(1);
    await table.openTab(gm, "chat");
    for (const next of ["startCombat", "nextRound"]) {
      await raised(3);
      await gm.evaluate(async (next) => void (await game.combats.active[next]()), next);
      await table.settle();
    }
    await raised(2);
    await gm.evaluate(async () => void (await game.combats.active.delete()));

    await setting(gm, "core.autoExpiry", false);
    const window = await openTimers(gm);
    await expect(window.locator("li")).toHaveCount(2);
    await button(window, "End the scene").click();
    await confirm(gm);
    const due = cards(alice).locator("[data-step=expire][data-state=open]");
    await expect(due).toHaveCount(1);
    await raised(2);
    await button(due, "Apply").click();
    await raised(1);

    await setting(gm, "core.autoExpiry", true);
    await setting(gm, "core.autoGains", false);
    await lastCard(table, alice);
    if (referee.rest) {
      const sheet = await heroSheet(seats, referee.rest.pane);
      if ((await sheet.locator(`.q-menu ${referee.rest.control}`).count()) > 0) await menu(sheet);
      await sheet.locator(referee.rest.control).click();
      await referee.rest.ready?.(alice);
      const rest = await roll(table, alice, []);
      await raised(0);
      await expect(rest.locator(".q-effect[data-state=applied]")).toHaveCount(0);
    } else await button(window, /^End now/).click();
    await raised(0);
    await button(await lastCard(table, gm), "Undo").click();
    await raised(1);
  });
}
