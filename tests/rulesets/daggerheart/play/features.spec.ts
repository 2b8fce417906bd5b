import { useButton } from "../../../support/abilities.ts";
import { button, close, dialog, expectStored, menu, pick, roll, stored, tracker, type } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { ability, aimAt, confirm, expectFear, foe, gear, hero, MAIL, odds, openScene, quick } from "./cast.ts";
import { damageOf, row, SWORD, tab, track } from "./cast.ts";

test.use({ rulesets: ["daggerheart"] });

test("a stance, a sweep at two foes, a snare that one resists, and minions who attack as one", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const ada = await hero(gm, "Ada", "Alice", {}, [
    SWORD,
    MAIL,
    ability("Fury", {
      switchable: true,
      cost: { hope: 1 },
      modifiers: [
        { stat: "attack", value: 1 },
        { stat: "damage", value: 2 },
      ],
    }),
    ability("Snare", { inflicts: { condition: "restrained" }, reaction: { difficulty: 12 } }),
  ]);
  const experiences = [{ id: "sly", name: "Sly", value: 2 }];
  const ogre = await table.placeToken(gm, await foe(gm));
  const rat = await table.placeToken(
    gm,
    await foe(gm, { difficulty: 9, role: "minion", experiences, attack: { damage: { count: 0, bonus: 3 } } }),
  );
  const sheet = await table.openSheet(gm, ada);
  await tab(sheet, "cards");
  await useButton(sheet, "Fury").click();
  await expect(track(sheet, "hope")).toHaveValue("1");

  await table.target(gm, ogre, rat);
  const snare = await quick(table, gm, useButton(sheet, "Snare"), []);
  await quick(table, gm, button(snare, /^Reaction roll/).first(), [12]);
  await expect(row(snare).first()).toContainText("Avoided");
  await button(row(snare).last(), "Apply").click();
  await expectStored(gm, rat, "conditions.restrained").toBe(true);

  await tab(sheet, "fight");
  await button(gear(sheet, "Sword"), "Attack +3").click();
  await expect(dialog(gm).locator(".q-dh-preview tbody tr")).toHaveCount(2);
  const sweep = await roll(table, gm, [5, 4, 1]);
  await expect(sweep).toContainText(/hits Ogre.*, and misses Ogre/);
  const blow = await damageOf(sweep);
  await expect(blow).toContainText("6 damage");
  await expect(row(blow)).toHaveCount(1);
  await close(sheet);

  await table.target(gm);
  const rats = await table.openSheet(gm, rat);
  await button(rats, "Attack +0").click();
  await aimAt(gm, "Ada");
  await pick(gm, "Sly");
  await expect(dialog(gm)).toContainText("Not enough Fear");
  await type(tracker(gm).getByRole("textbox", { name: "Fear" }), "1");
  await expect(odds(gm, "Hits Ada")).toHaveText("65.0%");
  await dialog(gm).getByLabel("Minions attacking together", { exact: true }).fill("3");
  await expect(await damageOf(await roll(table, gm, [8]))).toContainText("9 damage");
  await expectFear(gm, 0);
});

test("a long rest mends armour and moves a project, and a character climbs to level 10", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const ada = await hero(gm, "Ada", "Alice");
  const scene = await openScene(gm);
  await button(scene, "Edit").click();
  await button(scene, "Add").click();
  await scene.getByRole("combobox", { name: "Type" }).selectOption("longTerm");
  await button(scene, "Start").click();
  await expect(scene.locator("output")).toHaveText("4");
  await close(scene);

  const sheet = await table.openSheet(gm, ada);
  await button(sheet, "Armour 2").click();
  await button(await menu(sheet), "Rest").click();
  await pick(gm, "Long rest");
  await button(await roll(table, gm, [2]), /^Choose two moves/).click();
  await dialog(gm).locator("[data-name=move0] .q-chip", { hasText: "Repair armour" }).click();
  await dialog(gm).locator("[data-name=move1] .q-chip", { hasText: "Work on a project" }).click();
  await dialog(gm).getByRole("combobox").selectOption("1");
  await expect(await confirm(table, gm)).toContainText(/Armour 2 → 0.*4 → 3/s);

  await tab(sheet, "growth");
  const twice = (label) => [label, label];
  const [hp, stress, both] = [twice("+1 HP slot"), twice("+1 Stress slot"), ["+1 Proficiency"]];
  const rest = ["+1 Evasion", "Extra domain card"];
  for (const [index, picks] of [hp, stress, rest, both, hp, stress, both, hp, stress].entries()) {
    await button(sheet, "Level up").click();
    await expect(dialog(gm)).toContainText(`Level ${index + 2}`);
    if (index % 3 === 0) await dialog(gm).getByLabel("New Experience").fill(`Trade ${index}`);
    for (const [place, label] of picks.entries()) {
      const list = dialog(gm).getByRole("combobox", { name: `Advancement ${place + 1}` });
      await list.selectOption(await list.locator("option", { hasText: label }).first().getAttribute("value"));
    }
    await confirm(table, gm);
    await expectStored(gm, ada, "level").toBe(index + 2);
  }
  await expect(button(sheet, "Level up")).toHaveCount(0);
  const paths = ["proficiency", "evasion", "hitPoints.max", "stress.max", "experiences.length"];
  expect(await Promise.all(paths.map((path) => stored(gm, ada, path)))).toEqual([6, 11, 12, 12, 3]);
  await expect(sheet.locator(".q-dh-scale strong")).toHaveText(["1+", "16+", "23+"]);
});
