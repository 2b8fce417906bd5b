// A hidden difficulty cannot be read from the first answer, a link or a saved page.
import { button, cards, close, dialog, lastCard, menu, roll, seenBy } from "../support/play.ts";
import { expect, test } from "../support/table.ts";
import { CASES, HERO } from "./cases.ts";

const HELD = "The result is held until everyone has rolled.";
const pool = (page, name) => page.evaluate((key) => game.settings.get("quinte", key).state.value, name);

/** Seats Alice and Bruno, and asks both for the ordinary roll. */
async function asked(table, each, typed = each.asked.typed) {
  const [gm, alice, bruno] = [await table.join("Gamemaster"), await table.join("Alice"), await table.join("Bruno")];
  await each.hero(gm, HERO, "Alice");
  await each.hero(gm, "Bo", "Bruno");
  await table.say(gm, `/${each.id} ask ${each.command.words} ${typed} hidden !`);
  const request = cards(gm).first();
  await expect(request).toBeVisible();
  const answer = async (page, name, faces = each.asked.faces) => {
    await lastCard(table, page);
    await button(await seenBy(page, request), `Roll for ${name}`).click();
    await expect(dialog(page)).toBeVisible();
    await each.asked.ready?.(page);
    const card = await roll(table, page, faces);
    await table.settle();
    return card;
  };
  return { gm, alice, bruno, request, answer };
}

async function copied(page, card) {
  await page.evaluate(() => void (game.clipboard.copyPlainText = async (text) => void (globalThis.copied = text)));
  await button(card, "Details").click();
  await card.locator("[data-action=copy]").first().click();
  return page.evaluate(() => globalThis.copied);
}

for (const each of CASES) {
  test(`${each.id}: the first answer is held from those who have yet to roll`, async ({ table }) => {
    const { gm, bruno, request, answer, alice } = await asked(table, each);
    const { outcome } = each.asked;
    const first = await answer(alice, HERO);
    await expect(first).toContainText(outcome);
    await expect(await seenBy(gm, first)).toContainText(outcome);
    const [theirs, summary] = [await seenBy(bruno, first), (await seenBy(bruno, request)).locator(".q-answers li")];
    await expect(theirs).toHaveText(HELD);
    await expect(summary).toHaveText([/^Ada\s*Has rolled/, /^Bo\s*Yet to roll/]);
    expect(table.store.all("ChatMessage").at(-1).content).not.toMatch(outcome);
    expect(await copied(gm, await seenBy(gm, first))).toContain(HELD);
    expect(await copied(gm, request)).not.toMatch(outcome);

    await answer(bruno, "Bo");
    await expect(theirs).toContainText(outcome);
    await expect(summary).toHaveText([outcome, outcome]);
    await expect(request.locator("[data-offer]")).toHaveCount(0);
  });
}

const [dune, daggerheart] = ["dune", "daggerheart"].map((id) => CASES.find((each) => each.id === id));

test("Momentum waits for the last answer", async ({ table }) => {
  // Two successes at difficulty 1 leave 1 Momentum.
  const { gm, alice, bruno, answer } = await asked(table, dune, "d1");
  const first = await answer(alice, HERO);
  await expect(first).toContainText("Waits until everyone has rolled");
  expect(await pool(bruno, "dune.pools.momentum")).toBe(0);
  await answer(bruno, "Bo");
  await expect.poll(() => pool(gm, "dune.pools.momentum")).toBe(2);
});

test("the GM shows the results before everyone has rolled", async ({ table }) => {
  const { gm, alice, bruno, request, answer } = await asked(table, dune, "d1");
  const first = await answer(alice, HERO);
  await expect((await seenBy(bruno, request)).locator("[data-offer]")).toHaveText(["Roll for Bo"]);
  await button(request, /^Show the results now/).click();
  await expect(await seenBy(bruno, first)).toContainText("2 successes");
  await expect.poll(() => pool(gm, "dune.pools.momentum")).toBe(1);
  await answer(bruno, "Bo");
  await expect.poll(() => pool(gm, "dune.pools.momentum")).toBe(2);
});

test("Fear tells nothing of the difficulty, and lands at once", async ({ table }) => {
  const { gm, alice, answer } = await asked(table, daggerheart);
  const before = await pool(gm, "daggerheart.pools.fear");
  await answer(alice, HERO, [4, 12]);
  await expect.poll(() => pool(gm, "daggerheart.pools.fear")).toBe(before + 1);
});

test("no link, tooltip or saved page holds a number that may be hidden", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const hero = await daggerheart.hero(gm, HERO, "Alice");
  const links = ["agility 27 hidden", "agility 27 hiden", "agility 27 28 hidden", "agility 14"];
  const html = `<p>${links.map((text) => `[[/dh ${text}]]`).join(" ")}</p>`;
  await gm.evaluate(
    async ([uuid, html]) => {
      const actor = foundry.utils.fromUuidSync(uuid);
      await actor.update({ "system.notes": html });
      await actor.createEmbeddedDocuments("Item", [
        { name: "Map", type: "daggerheartConsumable", system: { description: html } },
      ]);
      await JournalEntry.create({
        name: "Ford",
        ownership: { default: 2 },
        pages: [{ name: "Ford", text: { content: html } }],
      });
    },
    [hero, html],
  );
  for (const page of [gm, alice]) {
    await table.openTab(page, "journal");
    await button(page.locator("#journal"), "Ford").click();
    await table.openTab(page, "chat");
  }
  const shown = alice.locator(".journal-sheet").locator(".q-roll-link");
  await expect(shown).toHaveText(["Agility", "agility hiden", "Any roll", "Agility · Difficulty: 14"]);
  const markup = await shown.first().evaluate((link) => link.closest("p").innerHTML);
  expect(markup).not.toMatch(/\b2[78]\b/);
  await expect(gm.locator(".journal-sheet")).toContainText("Agility · Hidden difficulty: 27");

  await shown.nth(2).locator("[data-roll-link=roll]").click();
  const help = alice.locator(".application.quinte", { hasText: "This link cannot be rolled" });
  await expect(help).not.toContainText("27");
  await close(help);
  await shown.first().locator("[data-roll-link=roll]").click();
  const card = await roll(table, alice, [12, 4]);
  await expect(await seenBy(gm, card)).toContainText("Difficulty 27");

  const sheet = await table.openSheet(gm, hero);
  await (await menu(sheet)).locator("[data-action=printable]").click();
  const frame = gm.locator(".application iframe");
  await expect(frame).toBeAttached();
  const [, page] = (await frame.getAttribute("srcdoc")).split("<body>");
  expect(page).toContain("Agility · Difficulty: 14");
  expect(page).toContain("Map");
  expect(page).not.toMatch(/\b2[78]\b/);
  expect(page).not.toContain("[[/");
});
