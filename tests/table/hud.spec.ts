// A token's HUD makes the same attacks as its actor's sheet.
import { npqCase } from "../rulesets/npq/play/case.ts";
import { button, close, dialog, newCard } from "../support/play.ts";
import { expect, test } from "../support/table.ts";
import { CASES, heroSheet, seat } from "./cases.ts";

test("in each ruleset, the HUD opens the dialog of the sheet's attack, and folds away", async ({ table }) => {
  const tabs = { gm: await table.join("Gamemaster"), alice: await table.join("Alice") };
  const { gm, alice } = tabs;
  const list = alice.locator("#token-hud .q-hud-list");
  const openHud = (token) => table.token(alice, token).locator("[data-control=hud]").dispatchEvent("click");
  let own = "";
  for (const each of CASES) {
    const seats = await seat(table, each, tabs);
    own = await table.placeToken(gm, seats.hero);
    // With a target, an attack that is declared opens no dialog.
    await table.target(alice, ...(each.weapon.declares ? [] : [seats.foe]));
    const sheet = await heroSheet(seats, each.weapon.pane);
    await each.weapon.control(sheet).click();
    const fromSheet = await dialog(alice).textContent();
    await close(dialog(alice));
    await close(sheet);

    await openHud(own);
    await button(list, each.weapon.name).dispatchEvent("click");
    await expect.poll(() => dialog(alice).textContent(), { message: each.id }).toBe(fromSheet);
    await close(dialog(alice));
  }

  // A figurant rolls nothing, but attacks with each of its ratings.
  const { hero, foe } = await seat(table, npqCase, tabs);
  await gm.evaluate(async (uuid) => {
    const abilities = [{ name: "Howl", outcomes: [] }];
    const { actor } = fromUuidSync(uuid);
    await actor.update({ "system.talents.plus": "Cudgel" });
    await actor.createEmbeddedDocuments("Item", [{ name: "Horn", type: "npqGear", system: { abilities } }]);
  }, foe);
  await table.target(gm, await table.placeToken(gm, hero));
  await table.token(gm, foe).locator("[data-control=hud]").dispatchEvent("click");
  const offered = gm.locator("#token-hud .q-hud-list");
  await expect(offered.locator("button")).toHaveCount(5);
  const threat = await newCard(gm, () => button(offered, /^Cudgel/).dispatchEvent("click"));
  await expect(threat.locator("h4")).toContainText("Cudgel → Ada");
  await expect(await newCard(gm, () => button(offered, "Howl").dispatchEvent("click"))).toContainText("Howl");

  await alice.locator("#token-hud [data-action=fold]").dispatchEvent("click");
  await expect(list).toBeHidden();
  await openHud(own);
  await expect(alice.locator("#token-hud [data-action=fold]")).toHaveAttribute("aria-expanded", "false");
});
