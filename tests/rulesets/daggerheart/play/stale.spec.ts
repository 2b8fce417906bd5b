import { useButton } from "../../../support/abilities.ts";
import { button, cards, dialog, expectStored, menu, roll } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { ability, confirm, gather, gear, hero, last, quick, SWORD, tab } from "./cast.ts";

test("a request's trait, Difficulty and modifier cannot be changed", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await hero(gm, "Ada", "Alice");
  await table.say(gm, "/dh ask strength 14 -2 !");
  await button(last(gm), /^Roll/).click();
  await expect(dialog(gm)).toContainText(/Set by the GM\s*−2/);
  await expect(button(dialog(gm), /^Agility/)).toHaveCount(0);
  await expect(dialog(gm).getByLabel("Difficulty")).toHaveCount(0);
  // 9 + 4 + Strength 2 − 2.
  await expect(await roll(table, gm, [9, 4])).toContainText(/Failure with Hope\s*13/);
});

test("a dialog refuses an item that has been deleted, put away or sent to the vault", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const potion = ability("Potion", { healing: { track: "hitPoints", self: true } }, "Consumable");
  const bolt = ability("Bolt", { damage: { count: 1 } }, "DomainCard");
  const ada = await hero(gm, "Ada", "Alice", {}, [SWORD, potion, bolt]);
  const sheet = await table.openSheet(gm, ada);
  const expectRefusal = async (text) => {
    await expect(dialog(gm)).toContainText(text);
    await expect(button(dialog(gm), "Roll")).toBeDisabled();
    await button(dialog(gm), "Cancel").click();
  };
  await button(gear(sheet, "Sword"), /^Attack/).click();
  await button(gear(sheet, "Sword"), "Equipped").dispatchEvent("click");
  await expectRefusal("Sword is not equipped");
  await tab(sheet, "cards");
  await useButton(sheet, "Bolt").click();
  await button(sheet.locator(".q-dh-card", { hasText: "Bolt" }), "To the vault").dispatchEvent("click");
  await expectRefusal("Bolt is no longer in play");
  await tab(sheet, "inventory");
  await useButton(sheet, "Potion").click();
  await expect(dialog(gm)).toBeVisible();
  await gm.evaluate(
    (uuid) =>
      foundry.utils
        .fromUuidSync(uuid)
        .items.find(({ name }) => name === "Potion")
        .delete()
        .then(() => null),
    ada,
  );
  await expectRefusal("Potion is no longer in play");
  await expect(cards(gm)).toHaveCount(0);
});

test("a leader counts a member who rolls while the leader's dialog is open", async ({ table }) => {
  const { alice, bruno, adas } = await gather(table);
  await button(await menu(adas), "Group action").click();
  await button(await confirm(table, alice), /^Leader/).click();
  await expect(dialog(alice)).toBeVisible();
  await quick(table, bruno, button(last(bruno), /^Reaction roll/), [12, 6]);
  await expect(dialog(alice)).toContainText(/Group action\s*\+1/);
  await expect(await roll(table, alice, [10, 4])).toContainText(/Success with Hope\s*15/);
});

test("a second fall says that a death move is due", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const full = { value: 6, max: 6 };
  const ada = await hero(gm, "Ada", "Alice", { hitPoints: full, stress: full, fate: "standing" });
  const card = await quick(table, gm, button(await table.openSheet(gm, ada), "Mark Stress"), []);
  await expect(card).toContainText("Down again: a death move is due");
  await button(card, /^Avoid Death/).click();
  await roll(table, gm, [9]);
  await expectStored(gm, ada, "fate").toBe("unconscious");
});
