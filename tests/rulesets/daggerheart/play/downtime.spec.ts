import { buildAbilities, useButton } from "../../../support/abilities.ts";
import { button, cards, dialog, drop, expectStored, menu, notices, pick, roll, stored } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import {
  ability,
  choose,
  confirm,
  effect,
  expectFear,
  gather,
  gear,
  hero,
  last,
  move,
  openScene,
  row,
  tab,
  track,
} from "./cast.ts";

const CARDS = "quinte.daggerheart-cards";

test("each rest gives two moves, Fear once, and its own uses back", async ({ table }) => {
  const items = ["rest", "longRest", "session"].map((per, index) =>
    ability(`Knack ${index}`, { uses: { max: 1, per } }),
  );
  const { gm, alice, bruno, ben, adas, bens } = await gather(table, {
    ada: { level: 2, stress: { value: 6, max: 6 }, shortRests: 2 },
    ben: { hitPoints: { value: 6, max: 6 }, fate: "unconscious" },
    items,
  });
  await tab(adas, "cards");
  const knacks = gear(adas, "Knack");
  const expectLeft = (...left) => expect(knacks).toHaveText(left.map((count) => new RegExp(`${count} / 1`)));
  for (const index of [0, 1, 2]) await useButton(adas, `Knack ${index}`).click();
  await expectLeft(0, 0, 0);

  const scene = await openScene(gm);
  await button(scene, "Rest").click();
  await roll(table, gm, [3]);
  await expectLeft(1, 0, 0);
  await tab(adas, "fight");
  await button(await menu(adas), "Rest").click();
  await expect(dialog(alice).locator(".q-chip[aria-pressed=true]")).toHaveText([/Clear Stress/, /Prepare/]);
  await move(alice, 0, "Tend wounds");
  await move(alice, 1, "Clear Stress");
  await choose(alice, "Move 1 is for", "Ben");
  await roll(table, alice, [1, 2]);
  await tab(adas, "cards");
  await expect(track(adas, "stress")).toHaveValue("2");
  await button(last(bruno), "Apply").click();
  await expect(track(bens, "hitPoints")).toHaveValue("3");
  await expectFear(alice, 3);
  await button(last(bruno), "Undo").click();
  await expect(bens.locator(".q-alert")).toHaveText("Unconscious");

  await button(scene, "Rest").click();
  await button(dialog(gm), "Rest again").click();
  await expect(dialog(gm)).toContainText("the next must be long");
  await pick(gm, "Long rest");
  await roll(table, gm, [1]);
  await expectLeft(1, 1, 0);
  await expect(bens.locator(".q-alert")).toHaveCount(0);
  await button(cards(bruno), /^Choose two moves/)
    .last()
    .click();
  await move(bruno, 1, "Prepare together");
  await confirm(table, bruno);
  await expect(track(bens, "hitPoints")).toHaveValue("0");
  await expect(track(bens, "hope")).toHaveValue("4");
  await expectStored(gm, ben, "fate").toBe("none");
  await expectFear(alice, 6);

  const lucky = effect("Lucky", { evasion: 1 }, { flags: { quinte: { until: ["session"] } } });
  await gm.evaluate(
    async ([uuid, lucky]) => void (await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [lucky])),
    [ben, lucky],
  );
  const evasion = bens.locator(".q-stat", { hasText: "Evasion" });
  await expect(evasion).toHaveAttribute("title", "Base 10, Lucky +1");
  await button(scene, "New session").click();
  await dialog(gm).getByLabel("Fear starts at 2").check();
  await confirm(table, gm);
  await expectLeft(1, 1, 1);
  await expect(evasion.locator("strong")).toHaveText("10");
  await expectFear(alice, 2);
});

test("a level from 1 to 2 is guided, and can be undone or taken back", async ({ table }) => {
  const { gm, alice, ada, adas } = await gather(table);
  await drop(
    alice,
    adas,
    await gm.evaluate(
      async (pack) => (await game.packs.get(pack).getDocuments()).find(({ name }) => name === "Guardian").uuid,
      CARDS,
    ),
  );
  await expectStored(gm, ada, "hitPoints.max").toBe(7);
  const numbers = async () =>
    Promise.all(
      ["level", "proficiency", "evasion", "hitPoints", "traits", "experiences"].map((path) => stored(gm, ada, path)),
    );
  const before = await numbers();
  await tab(adas, "growth");
  await button(adas, "Level up").click();
  await choose(alice, "Advancement 1", "+1 to two traits");
  await choose(alice, "Advancement 2", "+1 HP slot");
  await expect(dialog(alice)).toContainText("Choose two traits");
  await pick(alice, "Strength", "Agility");
  await dialog(alice).getByLabel("New Experience").fill("Ogre <b>bane</b>");
  await expect(dialog(alice).getByRole("combobox", { name: "New domain card" }).locator("option")).toHaveCount(5);
  await choose(alice, "New domain card", "Braced");
  const card = await confirm(table, alice);
  await expect(adas.locator(".q-dh-scale strong")).toHaveText(["1+", "8+", "17+"]);
  await expectStored(gm, ada, "level").toBe(2);
  expect(await numbers()).toMatchObject([
    2,
    2,
    9,
    { max: 8 },
    { strength: 3, agility: 1 },
    [{ name: "Ogre <b>bane</b>", value: 2 }],
  ]);

  await button(adas, "Level up").click();
  await choose(alice, "Advancement 1", "+1 to two traits");
  await expect(button(dialog(alice), /^Strength/)).toBeDisabled();
  await button(dialog(alice), "Cancel").click();
  await button(card, "Undo").click();
  await expect.poll(numbers).toEqual(before);
  await expect(adas.locator(".q-dh-scale strong")).toHaveText(["1+", "7+", "14+"]);
  await button(card, "Apply").click();
  await button(adas, "Take back the last level").click();
  await confirm(table, alice);
  await expect.poll(numbers).toEqual(before);
});

test("a multiclass opens a second domain at half the level", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const guardian = ability("Guardian", { domains: ["Blade", "valor"] }, "Class");
  const ada = await hero(gm, "Ada", "Alice", { level: 5 }, [
    guardian,
    ability("Adept", { stage: "specialization" }, "Subclass"),
  ]);
  const sheet = await table.openSheet(gm, ada);
  await tab(sheet, "growth");
  await button(sheet, "Level up").click();
  await choose(gm, "Advancement 1", "Multiclass");
  await choose(gm, "Multiclass", "Ranger (Bone)");
  await choose(gm, "New domain card", "Find the gap");
  await confirm(table, gm);
  await tab(sheet, "cards");
  await expect(gear(sheet, "Ranger")).toBeVisible();
  await expect(useButton(sheet, "Find the gap")).toBeVisible();
  await expect(gear(sheet, "Adept")).toContainText("Not earned");
});

test("a card written on its sheet casts, and the vault costs Stress", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const fillers = [1, 2, 3, 4].map((count) => ability(`Filler ${count}`, {}, "DomainCard"));
  const ada = await hero(gm, "Ada", "Alice", { stress: { value: 4, max: 6 } }, [
    ability("Bolt", {}, "DomainCard"),
    ...fillers,
  ]);
  const [agile, wand] = [
    await table.importFromPack(gm, CARDS, "Light on the feet"),
    await table.importFromPack(gm, "quinte.daggerheart-gear", "Wand"),
  ];
  const archivist = await table.importFromPack(gm, CARDS, "Archivist");
  const sheet = await table.openSheet(gm, ada);
  await drop(gm, sheet, wand);
  await button(dialog(gm), "Add for free").click();
  await button(gear(sheet, "Wand"), "Equip").click();
  await expect(notices(gm)).toContainText("Wand needs a Spellcast trait");
  await drop(gm, sheet, archivist);
  await expect(gear(sheet, "Wand")).not.toContainText("Needs");
  await tab(sheet, "cards");
  await buildAbilities(gm, ada, "Bolt", [
    { pattern: ["Damage"], "outcomes.0.amount": "1d6", "cost.stress": 1, rolls: true, "roll.what": ["Spellcast"] },
  ]);
  await useButton(sheet, "Bolt").click();
  const cast = await roll(table, gm, [9, 2]);
  await expect(button(cast, /^Roll damage/)).toContainText("1d6");
  await expect(track(sheet, "stress")).toHaveValue("5");

  await drop(gm, sheet, agile);
  await expect(notices(gm)).toContainText("goes to the vault");
  const evasion = sheet.locator(".q-stat", { hasText: "Evasion" }).locator("strong");
  await expect(evasion).toHaveText("10");
  await button(sheet, "Recall (1)").click();
  await pick(gm, "Filler 1");
  const recalled = await confirm(table, gm);
  await expect(evasion).toHaveText("11");
  await expect(track(sheet, "stress")).toHaveValue("6");
  // The first tab's hand is the loadout, and its cards can be played from there.
  await button(sheet, "Play").click();
  await expect(sheet.locator(".q-dh-hand .q-dh-card")).toHaveCount(5);
  await expect(sheet.locator(".q-dh-hand")).not.toContainText("Filler 1");
  await useButton(sheet, "Bolt").click();
  await expect(notices(gm)).toContainText("Not enough free Stress");
  await expect(cards(gm)).toHaveCount(2);
  await button(row(recalled, "cost"), "Undo").click();
  await expect(evasion).toHaveText("10");
  await expect(track(sheet, "stress")).toHaveValue("5");
});
