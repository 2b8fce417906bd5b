import { button, cards, dialog, expectStored, menu, newCard, pick, roll } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { confirm, expectFear, foe, gather, last, odds, quick, damageOf, row, track } from "./cast.ts";

test("Experiences cost Hope, Help comes from the helper's tab, and a group backs its leader", async ({ table }) => {
  const experiences = ["Climber", "Sailor"].map((name) => ({ id: name, name, value: 2 }));
  const { gm, alice, bruno, adas, bens } = await gather(table, { ada: { experiences, hope: { value: 1, max: 6 } } });
  await button(bens, "Help an ally").click();
  await roll(table, bruno, [5]);
  await expect(track(bens, "hope")).toHaveValue("1");
  await button(adas, "+2 Strength").click();
  await expect(dialog(alice)).toContainText("Help: Ben");
  await pick(alice, "Climber", "Sailor");
  await expect(dialog(alice)).toContainText("Not enough Hope: this costs 2");
  await pick(alice, "Sailor");
  await dialog(alice).getByLabel("Difficulty, if known").fill("22");
  await expect(odds(alice, "Success").first()).toHaveText("58.3%");
  await expect((await roll(table, alice, [4, 9])).locator(".q-outcome")).toHaveText(/Success with Fear\s+22/);
  await expect(track(adas, "hope")).toHaveValue("0");
  await expectFear(gm, 1);

  await button(await menu(adas), "Group action").click();
  const group = await confirm(table, alice);
  await button(last(bruno), /^Reaction roll/).click();
  await expect((await roll(table, bruno, [6, 9])).locator(".q-outcome")).toHaveText(/Success\s+15/);
  await expect(button(group, /^Leader/)).toContainText("+1");
  const led = await quick(table, alice, button(group, /^Leader/), [8, 6]);
  await expect(led.locator(".q-outcome")).toHaveText(/Success with Hope\s+15/);
  await expect(track(adas, "hope")).toHaveValue("1");
  await expectFear(gm, 1);
});

test("a Tag Team keeps one roll for both, and adds their damage", async ({ table }) => {
  const { gm, alice, bruno, adas, bens } = await gather(table, { ada: { hope: { value: 6, max: 6 } } });
  const ogre = await table.placeToken(gm, await foe(gm));
  for (const page of [alice, bruno]) await table.target(page, ogre);
  await button(await menu(bens), "Tag Team").click();
  await expect(dialog(bruno)).toContainText("Not enough Hope: this costs 3");
  await button(dialog(bruno), "Cancel").click();
  await button(await menu(adas), "Tag Team").click();
  const team = await confirm(table, alice);
  await quick(table, alice, button(team, /^Sword/), [9, 1]);
  await expect(cards(bruno)).toHaveCount(2);
  await quick(table, bruno, button(cards(bruno).first(), /^Sword/), [5, 11]);
  await table.dice(alice, [1, 3]);
  const kept = await newCard(alice, () => button(team, /^Keep Ben/).click());
  await expectFear(gm, 2);
  await expect(track(adas, "hope")).toHaveValue("3");
  const damage = await damageOf(kept);
  await expect(damage).toContainText("10 damage");
  await button(row(last(gm)), "Apply").click();
  await expectStored(gm, ogre, "hitPoints.value").toBe(3);
  await button(await menu(adas), "Tag Team").click();
  await expect(dialog(alice)).toContainText("already started a Tag Team");
});

test("a Tag Team's critical gives each Hope and clears a Stress", async ({ table }) => {
  const own = { hope: { value: 3, max: 6 }, stress: { value: 2, max: 6 } };
  const { alice, bruno, adas, bens } = await gather(table, { ada: own, ben: own });
  await button(await menu(adas), "Tag Team").click();
  const team = await confirm(table, alice);
  await quick(table, alice, button(team, /^Sword/), [2, 2]);
  await expect(cards(bruno)).toHaveCount(2);
  await quick(table, bruno, button(cards(bruno).first(), /^Sword/), [5, 11]);
  await button(team, /^Keep Ada/).click();
  await button(last(bruno), "Apply").click();
  await expect(track(adas, "hope")).toHaveValue("1");
  await expect(track(bens, "hope")).toHaveValue("4");
  for (const sheet of [adas, bens]) await expect(track(sheet, "stress")).toHaveValue("1");
  // With no target, the damage asks for one.
  await button(last(alice), /^Roll critical damage/).click();
  await expect(await roll(table, alice, [1, 3])).toContainText("26 damage");
});
