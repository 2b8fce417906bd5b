import { useButton } from "../../../support/abilities.ts";
import { button, cards, dialog, expectStored, notices, roll } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { ability, aimAt, confirm, foe, gather, gear, last, odds, quick, damageOf, row, tab, track } from "./cast.ts";

const hurt = { hitPoints: { value: 5, max: 6 } };

/** The ogre hits Ada for one Hit Point, and Alice takes it. */
async function fell(table, { gm, alice }, ogre) {
  await button(ogre, "Attack +0").click();
  await aimAt(gm, "Ada");
  await damageOf(await roll(table, gm, [15, 2]));
  const blow = cards(alice).nth((await cards(gm).count()) - 1);
  await button(blow, /^Take the hit/).click();
  return blow;
}

test("Avoid Death leaves a scar, and an ally's potion wakes the fallen", async ({ table }) => {
  const cast = await gather(table, { ada: { ...hurt, level: 4, hope: { value: 6, max: 6 } } });
  const { gm, alice, bruno, ada, ben, adas, bens } = cast;
  const ogre = await table.openSheet(gm, await foe(gm));
  const blow = await fell(table, cast, ogre);
  await expect(button(blow, /^Avoid Death/)).toContainText("scar 33.3%");
  await expect(button(adas, /^Risk It All/)).toContainText("Death 45.8%");
  await expect(button(blow, /^Deny/)).toHaveCount(0);
  await expect(button(last(bruno), /^Avoid Death/)).toHaveCount(0);
  await button(blow, "Undo").click();
  await expect(button(blow, /^Avoid Death/)).toHaveCount(0);
  await expect(adas.locator(".q-dh-fall")).toHaveCount(0);

  await button(blow, /^Take the hit/).click();
  await button(blow, /^Avoid Death/).click();
  await expect(await roll(table, alice, [4])).toContainText("Unconscious, with a scar");
  await expectStored(gm, ada, "hope").toEqual({ value: 5, max: 5 });
  await expect(adas.locator(".q-alert")).toHaveText("Unconscious");
  await button(adas, "+2 Strength").click();
  await expect(notices(alice)).toContainText("Ada is unconscious and cannot act");
  await button(ogre, "Attack +0").click();
  await aimAt(gm, "Ada");
  await expect(dialog(gm)).toContainText("cannot be attacked");
  await button(dialog(gm), "Cancel").click();

  const potion = ability("Potion", { healing: { track: "hitPoints", count: 1, sides: 4 } }, "Consumable");
  await gm.evaluate(
    ([uuid, item]) =>
      fromUuidSync(uuid)
        .createEmbeddedDocuments("Item", [item])
        .then(() => 0),
    [ben, potion],
  );
  await tab(bens, "inventory");
  await useButton(bens, "Potion").click();
  await aimAt(bruno, "Ada");
  await roll(table, bruno, [1]);
  await expect(gear(bens, "Potion").locator("[data-field=quantity]")).toHaveValue("0");
  await button(row(last(alice), "relief"), "Apply").click();
  await expect(adas.locator(".q-alert")).toHaveCount(0);
  await expect(useButton(bens, "Potion")).toHaveCount(0);
  await expect(button(await fell(table, cast, ogre), /^Avoid Death/)).toBeVisible();
  await expect(button(blow, /^Avoid Death/)).toHaveCount(0);
});

test("Risk It All splits the Hope die, clears everything on a pair, or kills", async ({ table }) => {
  const cast = await gather(table, { ada: { ...hurt, stress: { value: 2, max: 6 } } });
  const { gm, alice, ada, adas } = cast;
  const blow = await fell(table, cast, await table.openSheet(gm, await foe(gm)));
  await button(blow, /^Risk It All/).click();
  await expect(odds(alice, "Everything")).toHaveText("8.3%");
  const pair = await roll(table, alice, [3, 3]);
  await expect(track(adas, "hitPoints")).toHaveValue("0");
  await expect(track(adas, "stress")).toHaveValue("0");
  await button(pair, "Undo").click();

  const death = await quick(table, alice, button(adas, /^Risk It All/), [3, 9]);
  await expect(adas.locator(".q-dh-fall")).toHaveText("Dead");
  await button(death, "Undo").click();

  const split = row(await quick(table, alice, button(adas, /^Risk It All/), [4, 1]), "split");
  await expect(split.getByRole("button")).toHaveText([/4 HP, 0 Stress/, /3 HP, 1 Stress/, /2 HP, 2 Stress/]);
  await expect(button(adas, /^Risk It All/)).toHaveCount(0);
  await button(split, /^3 HP/).click();
  await expect(track(adas, "hitPoints")).toHaveValue("3");
  await expect(track(adas, "stress")).toHaveValue("1");
  await expectStored(gm, ada, "hope.value").toBe(2);
});

test("the GM may deny the move, the last Hope slot may go, and a Blaze of Glory is a critical", async ({ table }) => {
  const cast = await gather(table, { ada: { ...hurt, hope: { value: 1, max: 1 } } });
  const { gm, alice, adas } = cast;
  const target = await foe(gm);
  const blow = await fell(table, cast, await table.openSheet(gm, target));
  await button(last(gm), /^Deny/).click();
  const denial = await confirm(table, gm);
  await expect(adas.locator(".q-dh-fall")).toHaveText("Dead");
  await button(denial, "Undo").click();

  const scar = await quick(table, alice, button(blow, /^Avoid Death/), [1]);
  await expect(adas.locator(".q-dh-fall")).toHaveText("The adventure is over");
  await button(scar, "Undo").click();

  await button(blow, /^Blaze of Glory/).click();
  await confirm(table, alice);
  await expect(adas.locator(".q-dh-fall")).toContainText("One last action");
  await table.target(alice, await table.placeToken(gm, target));
  await button(gear(adas, "Sword"), "Attack +2").click();
  const attack = await roll(table, alice, [2]);
  await expect(attack).toContainText("Critical success");
  await expect(adas.locator(".q-dh-fall")).toHaveText("Dead");
  await expect(await damageOf(attack)).toContainText("13 damage");
});
