import type { Page } from "@playwright/test";
import { copySheet } from "../../../support/copy.ts";
import {
  button,
  cards,
  close,
  dialog,
  effect,
  expectItems,
  expectStored,
  lastCard,
  menu,
  notices,
  pick,
  roll,
  seenBy,
  tracker,
  useTool,
} from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { aspect, confirm, expectRefused, fill, give, hero, wager } from "./cast.ts";

test.use({ rulesets: ["npq"] });

const accept = (page: Page) => dialog(page).locator("[data-action=confirm]").click();

test("two adventures, with a terrain, a secret, passing aspects and advancement between them", async ({ table }) => {
  test.slow();
  const [gm, alice, bruno] = [await table.join("Gamemaster"), await table.join("Alice"), await table.join("Bruno")];
  const secret = { ...aspect("Royal bastard", 2, "secret"), effects: [effect("Royal blood", { "bonuses.test": 1 })] };
  const system = { attributs: { tireur: 3 }, effort: 9, reputation: 1, gmNotes: "<p>Doomed</p>" };
  const ana = await hero(gm, "Ana", "Alice", system, [aspect("Recruit", 1), secret]);
  await gm.evaluate((uuid) => fromUuidSync(uuid).update({ "ownership.default": 2 }).then(Boolean), ana);
  await give(table, gm, "Ana", 4, 13);
  const sheet = await table.openSheet(alice, "Ana");
  const watched = await table.openSheet(bruno, "Ana");
  const openScene = async (terrain: string) => {
    await useTool(gm, "Scene");
    await dialog(gm).getByLabel("Terrain", { exact: true }).selectOption({ label: terrain });
    return confirm(gm);
  };
  const passing = sheet.locator("[data-item-id][data-aspect]", { hasText: "For " });

  await expect(await openScene("Open ground")).toContainText(/Marksman[^]*A clear view \+2D/);
  await button(sheet, "A clear view").click();
  await pick(alice, "Royal bastard", "Reputation");
  // Tireur 3, the terrain 2, the secret 2 and its effect 1, the reputation 1.
  await expect(dialog(alice).locator(".q-total")).toContainText("9D");
  await wager(alice, 6);
  const shot = await roll(table, alice, [2, 3, 4]);
  await expect(shot).toContainText("Marksman + Royal bastard (Secret) + Reputation + A clear view");
  await expectStored(gm, ana, "effort").toBe(3);
  await expect(await seenBy(bruno, shot)).toContainText("Marksman + Secret + Reputation");

  for (const lasts of ["round", "sequence", "scene", "day"]) {
    await button(await menu(sheet), "Temporary aspect").click();
    await dialog(alice).getByLabel("Name", { exact: true }).fill(`For a ${lasts}`);
    await pick(alice, `A ${lasts}`);
    await accept(alice);
    await expect(passing.last()).toContainText(lasts);
  }
  await table.dice(alice, [5, 4]);
  await button(sheet, "Initiative").click({ modifiers: ["Shift"] });
  await button(sheet, "New round").click();
  await expect(passing).toContainText(["For a sequence", "For a scene", "For a day"]);
  await expect(passing).toHaveCount(3);
  await gm.evaluate(async (uuid) => {
    const combat = await Combat.implementation.create({ round: 1, combatants: [{ actorId: fromUuidSync(uuid).id }] });
    await combat.delete();
  }, ana);
  await expect(passing).toContainText(["For a scene", "For a day"]);
  await expect(passing).toHaveCount(2);

  // A blow that knocks her out during a faint still holds once the faint has ended.
  const faint = { ...effect("Faint", {}, ["scene"]), changes: [{ key: "system.ko", mode: 5, value: "true" }] };
  await gm.evaluate(
    ([uuid, faint]) => fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [faint]).then(Boolean),
    [ana, faint],
  );
  await button(sheet, "Damage").click();
  await fill(alice, "Damage", 30);
  await confirm(alice);
  await expectStored(gm, ana, "fatigue").toBe(12);
  await openScene("Library");
  await expect(passing).toHaveCount(1);
  await expect(sheet).not.toContainText(/Faint|A clear view/);
  await expect(button(sheet, "Comes round")).toBeVisible();

  await button(tracker(gm), "Party").click();
  const party = gm.locator("#quinte-party");
  await button(party, "Long rest").click();
  await accept(gm);
  await expect(passing).toHaveCount(0);
  await button(party, "Award").click();
  await fill(gm, "Amount", 33);
  await accept(gm);
  await expectStored(alice, ana, "xp").toBe(33);
  const award = cards(gm).filter({ hasText: "+33" });
  await close(party);

  const buy = async (what: string, name?: string) => {
    await button(await menu(sheet), "Spend XP").click();
    await pick(alice, what);
    if (name) await dialog(alice).locator("[data-field=name]").fill(name);
    return confirm(alice);
  };
  const grown = await buy("Recruit 1 → 2", "Veteran");
  await expect(grown).toContainText(/Recruit 1[^]*Veteran 2[^]*4 XP|Veteran 2[^]*4 XP[^]*Recruit 1/);
  await button(grown, "Undo").click();
  await expectItems(gm, ana, "npqAspect").toContainEqual(expect.objectContaining({ name: "Recruit", score: 1 }));
  await buy("Recruit 1 → 2", "Veteran [b]");
  await buy("Marksman 3 → 4");
  await buy("Initiative 1 → 2");
  await buy("Royal bastard 2 → 3", "Royal heir");
  // 33 − 4 − 16 − 6 − 6.
  await expectStored(gm, ana, "xp").toBe(1);
  await button(await menu(sheet), "Spend XP").click();
  await expect(dialog(alice).locator(".q-chip", { hasText: "New aspect" })).toBeDisabled();
  await expectRefused(alice, "Choose what to improve");
  await close(dialog(alice));
  await button(award, "Undo").click();
  await expect(notices(gm)).toContainText("Spend XP");

  await expect(await lastCard(table, bruno)).toContainText("Secret 3");
  for (const tab of ["Character", "Effects", "History"]) {
    await button(watched, tab).click();
    await expect(watched.locator("[aria-current]")).toHaveText(tab);
    await expect(bruno.locator("body")).not.toContainText("Royal");
  }
  expect(
    table.store
      .all("ChatMessage")
      .map(({ content }) => content)
      .join(),
  ).not.toContain("Royal");

  await openScene("Ramparts");
  await button(sheet, "Initiative").click();
  await expect(dialog(alice).locator(".q-total")).toContainText("2d10 + 1d4");
  await roll(table, alice, [9, 3, 2]);
  await expectStored(gm, ana, "effort").toBe(12);
  await button(sheet, "Veteran [b]").click();
  await pick(alice, "Battlements");
  await expect(dialog(alice).locator(".q-total")).toContainText("9D");
  await wager(alice, 7);
  await expect(await roll(table, alice, [4, 4])).toContainText("Yes, and");

  const text = await copySheet(gm, await table.openSheet(gm, "Ana"), "BBCode");
  expect(text).toMatch(/^\[b]Ana\[\/b]\n[^]*• XP 1\n[^]*• Marksman .*4\n[^]*• Veteran ［b］ \+2\n• Reputation \+1\n/);
  expect(text).not.toMatch(/Royal|Secret|Doomed/);
});
