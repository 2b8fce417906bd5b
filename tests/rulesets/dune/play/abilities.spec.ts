import { buildAbilities, useButton } from "../../../support/abilities.ts";
import { button, dialog, expectItems, expectStored, pick, seenBy, useTool } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { cell, chip, expectPool, finish, made, offer, person, quick, row, setPool } from "./cast.ts";

test.use({ rulesets: ["dune"] });

/** Gives an actor blank talents, by name. */
const addTalents = (page, uuid, names) =>
  page.evaluate(
    async ([uuid, names]) => {
      const talents = names.map((name) => ({ name, type: "duneTalent" }));
      await foundry.utils.fromUuidSync(uuid).createEmbeddedDocuments("Item", talents);
    },
    [uuid, names],
  );

/** Gives an actor the compendium's talents that have these slugs, or all of them. */
const learn = (page, uuid, slugs = null) =>
  page.evaluate(
    async ([uuid, slugs]) => {
      const pack = game.packs.get("quinte.dune-talents");
      const talents = (await pack.getDocuments()).filter(({ system }) => slugs?.includes(system.slug) ?? true);
      const data = talents.map((each) => each.toObject());
      await foundry.utils.fromUuidSync(uuid).createEmbeddedDocuments("Item", data);
    },
    [uuid, slugs],
  );

test("talents built in the editor ease a scene's first test, and reroll a die when some were bought", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  const ada = await person(gm, "Ada", "Alice", { skills: { communicate: 6 } });
  await addTalents(gm, ada, ["Charm", "Thrift"]);
  const using = (score) => ({ "+Add a condition": "", "if.0.on": "The score used", "if.0.values": [score] });
  expect([
    ...(await buildAbilities(gm, ada, "Charm", [{ when: "Always on", ...using("Communicate"), limited: true }])),
    ...(await buildAbilities(gm, ada, "Thrift", [{ pattern: ["A second chance"], ...using("bought dice") }])),
  ]).toEqual([
    "Using Communicate: −1 difficulty. Once per scene.",
    "After you roll, using bought dice: a reroll of 1d20.",
  ]);
  const sheet = await table.openSheet(gm, "Ada");
  const speak = async (chance) => {
    await cell(sheet, "communicate").click();
    await chip(gm, "difficulty", 2).click();
    await expect(chip(gm, "bought", 0)).toContainText(chance);
  };
  // At a target of 13 a die misses 7 times in 20, so one success is 1 − 0.35².
  await speak(/87\.[78]%/);
  const first = await finish(table, gm, [5, 16]);
  await expect(first).toContainText(/Difficulty 1.*Success.*Charm · Uses 1 → 0/s);
  await expect(offer(first, "Thrift")).toHaveCount(0);

  // Two successes are 1 − 0.35² − 2 × 0.35 × 0.6.
  await setPool(gm, 1);
  await speak(/45\.[78]%/);
  await pick(gm, "3d20");
  const second = await finish(table, gm, [5, 16, 20]);
  await expect(second).toContainText("Failure");
  await offer(second, "Thrift").click();
  await expect(dialog(gm)).toContainText("65.0%");
  await chip(gm, "picks", 1).click();
  await expect(dialog(gm)).toContainText("Too many dice are picked: 1 at most.");
  await chip(gm, "picks", 1).click();
  const again = await finish(table, gm, [1]);
  await expect(again.locator(".q-die")).toHaveText(["5✓", "16–", "1✓✓"]);
  await expect(offer(again, "Thrift")).toHaveCount(0);
  await expectStored(gm, ada, "determination.value").toBe(1);
  await expectPool(gm, 1);
  await button(row(again, "bank"), "Undo").click();
  await expectPool(gm, 0);

  await button(row(first, "spend"), "Undo").click();
  await speak(/87\.[78]%/);
  await finish(table, gm, [5, 16]);
  await sheet.locator("[data-pane=assets]").click();
  const uses = sheet.locator("[data-ability]", { hasText: "−1 difficulty" });
  await expect(uses).toContainText("0 / 1");
  await useTool(gm, "End of scene");
  await expect(uses).toContainText("1 / 1");
});

test("the compendium's talents guard an ally, sharpen and soften a hit, are resisted, and roll", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const [ada, foe] = [await person(gm, "Ada", "Alice"), await person(gm, "Foe", null)];
  const bo = await person(gm, "Bo", "Alice");
  await learn(gm, ada, ["scars"]);
  await learn(gm, foe, ["opening"]);
  await learn(gm, bo);
  const sheet = await table.openSheet(alice, "Bo");
  await sheet.locator("[data-pane=assets]").click();
  await expect(sheet.locator("[data-ability]")).toHaveCount(20);
  await expect(sheet.locator("[data-ability] .q-refusal")).toHaveCount(0);
  await expect(sheet).toContainText("Before you roll, using Move: +1d20. +2 to the complication range.");
  await expect(sheet).toContainText("When you are about to take damage: −2 to the hit’s points. Once per scene.");

  const foeSheet = await table.openSheet(gm, "Foe");
  await foeSheet.locator("[data-pane=assets]").click();
  await foeSheet.locator("[data-what^=attack-]").click();
  await dialog(gm).locator("[data-field=target]").selectOption({ label: "Ada" });
  const contest = await seenBy(alice, await finish(table, gm));
  await made(table, alice, () => offer(contest, "Living wall").click());
  const defence = await seenBy(gm, await quick(table, alice, offer(contest, "Defend"), [18, 19]));
  await offer(defence, "Adjust…").click();
  await expect(chip(gm, "bought", 0)).toContainText(/45\.[78]%/);
  const attack = await finish(table, gm, [5, 6]);
  await expect(attack).toContainText(/Difficulty 2.*Living wall/s);
  const hit = await seenBy(alice, await made(table, gm, () => offer(attack, "Patient point").click()));
  await made(table, alice, () => offer(hit, "Old scars").click());
  await button(row(hit, "hit"), "Apply").click();
  // 2, the blade's 1 and the talent's 1, less 2.
  await expectStored(gm, ada, "defeat.points").toBe(2);

  await useButton(sheet, "The right word").click();
  await pick(alice, "Ada");
  const word = await finish(table, alice, [2, 3]);
  await expect(word).toContainText(/Difficulty 1.*Perfect guest/s);
  await button(row(word, "ability0-0"), "Apply").click();
  await expectStored(gm, ada, "defeat.points").toBe(0);
  await expectPool(gm, 1);

  await useButton(sheet, "Velvet barb").click();
  await pick(alice, "Ada");
  const barb = await seenBy(gm, await finish(table, alice));
  await expectPool(gm, 0);
  await quick(table, gm, offer(barb, "Resist"), [2, 19]);
  await button(row(barb, "ability0-0"), "Apply").click();
  await expectItems(gm, ada, "duneTrait").toMatchObject([{ name: "Rattled", complication: true }]);

  await sheet.locator("[data-pane=profile]").click();
  await cell(sheet, "move").click();
  await pick(alice, "Headlong");
  // 1 − (17/20)³.
  await expect(dialog(alice)).toContainText("38.6%");
  const dash = await finish(table, alice, [2, 17, 18]);
  const calm = await made(table, alice, () => offer(dash, "Slow breath").click());
  await expect(calm).toContainText("1 complication ignored.");
  await expect(offer(calm, "Take the complication")).toHaveCount(0);
});
