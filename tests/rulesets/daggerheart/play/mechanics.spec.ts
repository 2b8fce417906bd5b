import { mechanicsFrom } from "../../../../src/rulesets/daggerheart/import/mechanics/entry.ts";
import { TABLE } from "../../../../src/rulesets/daggerheart/import/mechanics/index.ts";
import { useButton } from "../../../support/abilities.ts";
import { attackButton, button, dialog, expectStored, newCard, pick, roll } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { ability, aimAt, foe, hero, MAIL, damageOf, row, SWORD, tab } from "./cast.ts";

test.use({ rulesets: ["daggerheart"] });

/** Makes an item from the table's entry of that name. */
function entry(name, type = "Feature") {
  const [, parts] = Object.entries(TABLE).findLast(([key]) => key.startsWith(`${name}#`));
  return ability(name, mechanicsFrom(name, parts), type);
}

test("entries of the table play in a fight", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const own = { hope: { value: 3 }, spellcast: "strength" };
  const features = ["Unstoppable", "Hold Them Off", "I Am Your Shield", "Troublemaker"];
  const items = [
    ...features.map((name) => entry(name)),
    ...["Unbreakable", "Shrug It Off"].map((name) => entry(name, "DomainCard")),
  ];
  const ada = await hero(gm, "Ada", "Alice", own, [SWORD, MAIL, ...items]);
  const ben = await hero(gm, "Ben", "Bruno");
  const ogre = await foe(gm, { attack: { damage: { count: 0, bonus: 20 } } });
  const troll = await foe(gm);
  await gm.evaluate((uuid) => fromUuidSync(uuid).update({ name: "Troll" }), troll);
  const adas = await table.openSheet(gm, ada);
  await tab(adas, "cards");

  // A limit that is taken only on a success, and dice of which the highest counts.
  await useButton(adas, "Troublemaker").click();
  await aimAt(gm, "Ogre");
  const taunt = await roll(table, gm, [11, 4]);
  await table.dice(gm, [3]);
  const taunted = await newCard(gm, () => button(taunt, /^Troublemaker \(Stress/).click());
  await button(taunted, "Apply").click();
  await expectStored(gm, ogre, "stress.value").toBe(3);

  // One roll gains a target, and the tokens add to its damage.
  await newCard(gm, () => useButton(adas, "Unstoppable").click());
  await adas.locator("[data-pane]").first().click();
  await attackButton(adas).click();
  await aimAt(gm, "Ogre");
  const attack = await roll(table, gm, [11, 4]);
  await button(attack, /^Hold Them Off/).click();
  await pick(gm, "Troll");
  const blow = await damageOf(await roll(table, gm, [2]));
  await expect(blow).toContainText("6 damage");
  await expect(row(blow)).toHaveCount(2);
  await expectStored(gm, ada, "hope.value").toBe(2);
  await newCard(gm, () => button(blow, /^Unstoppable \(raise/).click());

  // Ada takes Ben's damage, which would fell her, and stays up with 4 Hit Points.
  await gm.evaluate((uuid) => fromUuidSync(uuid).update({ "system.hitPoints.value": 5 }), ada);
  await button(await table.openSheet(gm, ogre), "Attack +0").click();
  await aimAt(gm, "Ben");
  const hit = await damageOf(await roll(table, gm, [15]));
  const shield = await newCard(gm, () => button(hit, /^I Am Your Shield/).click());
  await expect(row(hit)).not.toContainText("→");
  const taken = await newCard(gm, () => button(shield, /same damage/).click());
  await table.dice(gm, [3]);
  const shrug = await newCard(gm, () => button(taken, /^Shrug It Off/).click());
  await expect(shrug).toContainText("Shrug It Off goes to the vault");
  await table.dice(gm, [4]);
  await newCard(gm, () => button(taken, /^Unbreakable/).click());
  await expectStored(gm, ada, "hitPoints.value").toBe(2);
  await expectStored(gm, ben, "hitPoints.value").toBe(0);
  await expect(dialog(gm)).toHaveCount(0);
});
