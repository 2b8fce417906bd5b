import { button, dialog, newCard, pick, roll } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { character, shooter, trait } from "./cast.ts";

test.use({ rulesets: ["pool"] });

const traits = [
  ...[trait("axe", "Body", 1), trait("axe", "Mind", 3)],
  ...[trait("voie", "Stealth", 2, "Body"), trait("voie", "Lore", 1, "Mind")],
];
const expectDice = (page, count) => expect(dialog(page).locator(".q-total")).toContainText(`${count} dice`);

test("a voie brings its usual axe, unless the roller chose another", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await character(gm, "Jo", { items: traits });
  await button(await table.openSheet(gm, "Jo"), "Test").click();
  await pick(gm, "Stealth");
  await expectDice(gm, 3);
  await pick(gm, "Lore");
  await expectDice(gm, 4);
  await pick(gm, "Body");
  await expectDice(gm, 2);
  await pick(gm, "Lore", "Mind");
  await expectDice(gm, 3);
  await pick(gm, "Stealth");
  await expectDice(gm, 5);
});

test("a request fixes its voie and modifier, and does not wait for the unconscious", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await character(gm, "Ed", { owners: ["Bruno"], items: traits, system: { health: { value: 0, max: 10 } } });
  await character(gm, "Jo", { owners: ["Alice"], items: traits });
  const request = await newCard(gm, () => table.say(gm, "/pool ask stealth +1 !"));
  await button(request, "Roll for Jo").click();
  const voies = dialog(gm).locator("[data-name=voie] .q-chip");
  await expect(voies).toHaveText([/Stealth/]);
  await expect(voies).toBeDisabled();
  await expect(dialog(gm).locator("[data-field=modifier]")).toHaveCount(0);
  await expectDice(gm, 4);
  await roll(table, gm, [1, 1, 1, 6]);
  await expect(request.locator(".q-answers li")).toHaveText([/Ed\s*Cannot roll/, /Jo\s*Success/]);
  await button(request, "Roll for Ed").click({ modifiers: ["Shift"] });
  await expect(dialog(gm).locator(".q-refusal")).toHaveText("Ed is unconscious.");
});

test("an attack is refused once its target or its weapon is deleted", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const youri = await shooter(gm, "Youri");
  const gunther = await character(gm, "Gunther");
  await button((await table.openSheet(gm, "Youri")).locator("[data-item-id]"), "Attack").click();
  await dialog(gm).getByLabel("Target", { exact: true }).selectOption({ label: "Gunther" });
  await gm.evaluate(async (uuid) => void (await foundry.utils.fromUuidSync(uuid).delete()), gunther);
  await expect(dialog(gm).locator(".q-refusal")).toHaveText("The target no longer exists.");
  await gm.evaluate(async (uuid) => void (await foundry.utils.fromUuidSync(uuid).items.contents[0].delete()), youri);
  await expect(dialog(gm).locator(".q-refusal")).toHaveText("Rifle no longer exists.");
});
