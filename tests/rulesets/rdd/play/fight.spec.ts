import { button, close, dialog, expectStored, pick, roll } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import {
  apply,
  attack,
  choose,
  combat,
  fill,
  last,
  muster,
  offer,
  openPane,
  setRule,
  sword,
  take,
  total,
  voyageur,
  weapon,
} from "./cast.ts";

test.use({ rulesets: ["rdd"] });

for (const rule of ["house", "book"]) {
  test(`Ahh against Bhé, Cé and Dhé under the ${rule} dodge rule`, async ({ table }) => {
    const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
    await setRule(gm, "rdd.dodgeRule", rule);
    const ahh = await voyageur(gm, "Ahh", "Alice", { skills: { esquive: 4, epee1: 2 } }, [sword()]);
    for (const name of ["Bhé", "Cé", "Dhé"]) await voyageur(gm, name, "", { skills: { epee1: 4 } }, [sword()]);
    await muster(table, gm, "Ahh", "Bhé", "Cé", "Dhé");
    await combat(table, gm, "startCombat");

    await attack(table, gm, "Bhé", "Ahh", -4, [40]);
    await offer(last(alice), "Adjust…").click();
    await expect(total(alice)).toContainText("10 at +0: 50%");
    await expect(await roll(table, alice, [50])).toContainText("Dodged");

    await attack(table, gm, "Cé", "Ahh", -4, [40]);
    await expect(offer(last(alice), "Dodge")).toContainText(
      rule === "house" ? "35.0%" : "No dodge left this round (1 at most)",
    );
    const second = await take(table, offer(last(alice), rule === "house" ? "Dodge" : "Parry: Sword"), [35], true);
    await expect(second).toContainText(rule === "house" ? "10 at −3" : "Parried");

    const third = await attack(table, gm, "Dhé", "Ahh", -4, [40]);
    await expect(offer(last(alice), "Dodge")).toBeDisabled();
    await expect(offer(last(alice), "Override…")).toHaveCount(0);
    if (rule === "house") {
      const hurt = await take(table, offer(last(alice), "Parry: Sword"), [41, 5, 5, 4, 1], true);
      await expect(hurt).toContainText(/Light wound[^]*Endurance 20 → 16/);
      await apply(hurt, "toll");
      await expectStored(gm, ahh, "wounds").toMatchObject([{ level: "legere" }]);
      await button(hurt.locator("[data-step=toll]"), "Undo").click();
      await expectStored(gm, ahh, "peLost").toBe(0);
    } else {
      await expect(offer(last(alice), "Parry: Sword")).toContainText("already attacked or parried");
      await offer(third, "Override…").click();
      await dialog(gm).getByLabel("Allow it anyway").check();
      await expect(await roll(table, gm, [50])).toContainText("Dodged");
    }
    // Having parried, the sword cannot attack until the next round.
    await table.target(alice, "Bhé");
    await (
      await openPane(table, alice, "Ahh", "fight")
    )
      .locator("[data-action=roll]:has(.q-icon-attack)")
      .first()
      .click();
    await expect(dialog(alice).locator(".q-refusal")).toContainText("already attacked or parried");
    await expect(dialog(alice)).not.toContainText("★");
    await combat(table, gm, "nextRound");
    await expect(dialog(alice).locator("[data-action=confirm]")).toBeEnabled();
  });
}

test("the tracker goes by phase, then reach, and the factor follows the weapon", { tag: "@v13" }, async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const arms = [weapon("Axe", "hache1", "haches", 2, { reach: 6 }), weapon("Flail", "fleau", null, 3, { reach: 2 })];
  await voyageur(gm, "Ahh", "Alice", { carac: { force: 13, agilite: 13 }, skills: { hache1: -2, fleau: 5 } }, arms);
  await voyageur(gm, "Bhé", "", { skills: { epee1: 0 } }, [sword()]);
  await voyageur(gm, "Cé", "", {}, [weapon("Bow", "arc", null, 2)]);
  await voyageur(gm, "Dhé", "", { skills: { corpsACorps: 9 } });
  await muster(table, gm, "Dhé", "Ahh", "Bhé", "Cé");
  await table.dice(gm, [3, 3, 3, 3]);
  await combat(table, gm, "rollAll");
  const order = () =>
    gm.evaluate(() => game.combats.active.turns.map(({ name, initiative }) => `${name} ${initiative}`).join(", "));
  await expect.poll(order).toBe("Cé 0, Bhé 8, Ahh 7, Dhé 17");
  await (await openPane(table, gm, "Ahh", "fight")).getByLabel("Acts with").selectOption({ index: 1 });
  await combat(table, gm, "startCombat");
  await expect.poll(order).toBe("Cé 0, Bhé 8, Ahh 14, Dhé 17");
  await combat(table, gm, "nextRound");
  await expect.poll(order).toBe("Cé 0, Ahh 14, Bhé 8, Dhé 17");
  await table.openTab(gm, "combat");
  await expect(gm.locator(".q-rdd-phase")).toHaveText(["2 · Shooting", "4 · Melee", "4 · Melee", "5 · Bare hands"]);
  await setRule(gm, "rdd.initiativeEachRound", true);
  await table.dice(gm, [1, 1, 1, 1]);
  await combat(table, gm, "nextRound");
  await expect.poll(order).toBe("Cé -2, Ahh 12, Bhé 6, Dhé 15");
});

test(
  "the advisor, a particulière, a foe's best defence in one click, and a second weapon's fumble",
  { tag: "@journey" },
  async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const ahh = await voyageur(gm, "Ahh", "Alice", { skills: { epee1: 8, dague: 5 } }, [
      sword(),
      weapon("Dagger", "dague", "dagues", 1),
    ]);
    await voyageur(gm, "Bhé", "", { skills: { esquive: 0, bouclier: 4 } }, [
      weapon("Shield", "bouclier", "boucliers", 0),
    ]);
    await muster(table, gm, "Ahh", "Bhé");
    await combat(table, gm, "startCombat");
    const sheet = await openPane(table, gm, "Ahh", "fight");
    await sheet.locator("[data-action=roll]:has(.q-icon-attack)").first().click();
    await choose(gm, "Target", "Bhé");
    // At −5, 52 plain hits meet a 45 % parry and 13 finesses a 22 % one: 38.74 %. At −4 it is 38.5 %.
    await expect(dialog(gm).locator(".q-rdd-advice .q-chip").nth(4)).toContainText("38.5%");
    await expect(dialog(gm).locator(".q-rdd-advice .q-chip", { hasText: "★" })).toHaveText(/−5 ★\s+38.7%/);
    await dialog(gm).locator(".q-rdd-advice .q-chip", { hasText: "★" }).click();
    const edge = await take(table, offer(await roll(table, gm, [12]), "Finesse"), []);
    await expect(edge.locator("[data-action=offer]").first()).toHaveText(/Parry: Shield\s*★ 22.0%/);
    await expect(await take(table, offer(edge, "Parry: Shield"), [23, 7, 7, 2, 2])).toContainText("Serious wound");

    await sheet.locator("[data-action=roll]:has(.q-icon-attack)").nth(1).click();
    await expect(total(gm)).toContainText("10 at −5: 25%");
    const fumble = await roll(table, gm, [100, 2, 3]);
    await expect(fumble).toContainText("Disarmed");
    await apply(fumble, "toll");
    await expect(sheet.locator("[data-action=wield]")).toHaveText(["In hand", "Stowed"]);
    await combat(table, gm, "nextRound");
    await button(sheet, "Stowed").click();
    await roll(table, gm, []);
    await expectStored(gm, ahh, "acts").toMatchObject([{ kind: "draw" }]);
    await expect(sheet.locator("[data-action=wield]")).toHaveText(["In hand", "In hand"]);
  },
);

test("an arrow, a runner and an empoignade", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await voyageur(gm, "Ahh", "", { skills: { arc: 7 } }, [
    weapon("Bow", "arc", null, 2, {}, { short: 10, medium: 20, extreme: 50 }),
  ]);
  const bhe = await voyageur(gm, "Bhé", "", { skills: { esquive: 0, vigilance: 0 } });
  await voyageur(gm, "Cé", "", { skills: { corpsACorps: 0 } });
  await muster(table, gm, "Ahh", "Bhé", "Cé");
  await combat(table, gm, "startCombat");
  const archer = await openPane(table, gm, "Ahh", "fight");
  await archer.locator("[data-action=roll]:has(.q-icon-attack)").first().click();
  await choose(gm, "Target", "Bhé");
  await dialog(gm).getByLabel("Distance from the map: 1 m").uncheck();
  await fill(gm, "Distance (metres)", 51);
  await expect(dialog(gm).locator(".q-refusal")).toHaveText("Out of range: 50 m at most.");
  await fill(gm, "Distance (metres)", 15);
  await expect(total(gm)).toContainText("10 at +0: 50%");
  await expect(offer(await roll(table, gm, [30]), "Dodge")).toContainText("A shot cannot be dodged");
  await close(archer);

  const runner = await openPane(table, gm, "Bhé", "fight");
  await button(runner, "Manoeuvre").click();
  await pick(gm, "Run");
  await roll(table, gm, []);
  await close(runner);
  const brawler = await openPane(table, gm, "Cé", "fight");
  await table.target(gm, "Bhé");
  for (const round of [1, 2]) {
    await brawler.locator("[data-action=roll]:has(.q-icon-attack)").click();
    await pick(gm, "Grapple");
    const dodge = offer(await roll(table, gm, [30]), "Dodge");
    // Running: half the time 50 %, and half the time 25 %.
    await expect(dodge).toContainText(round === 1 ? "37.5%" : "50.0%");
    await apply(await take(table, dodge, round === 1 ? [30, 60] : [60], true), "hold");
    await combat(table, gm, "nextRound");
  }
  await expect
    .poll(() => gm.evaluate((uuid) => [...foundry.utils.fromUuidSync(uuid).statuses], bhe))
    .toEqual(["rdd-demi"]);
});

test("a boar from the compendium charges under the book's options, and its token keeps its own wounds", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  for (const name of ["forceEffects", "armourWear", "stun", "fatigue"]) await setRule(gm, `rdd.${name}`, true);
  const ahh = await voyageur(gm, "Ahh", "Alice", {}, [{ name: "Mail", type: "rddArmour", system: { protection: 5 } }]);
  const mould = await table.importFromPack(gm, "quinte.rdd-creatures", "Moss boar");
  const boar = await table.placeToken(gm, "Moss boar");
  await table.editBar(gm, "Moss boar", "-4");
  await expectStored(gm, boar, "peLost").toBe(4);
  await expectStored(gm, mould, "peLost").toBe(0);
  await table.openTab(gm, "chat");
  const beast = await openPane(table, gm, boar, "fight");
  await beast.locator("[data-action=roll]:has(.q-icon-attack)").first().click();
  await choose(gm, "Target", "Ahh");
  await pick(gm, "Charge");
  await expect(total(gm)).toContainText("12 at +8: 108%");
  // 10 + tusks 2 + dom 2 + charge 2 − 5 is a légère: 6 PE, then a d20 of 15 over the 14 left, then the recoil.
  const hurt = await take(table, offer(await roll(table, gm, [60]), "No defence"), [5, 5, 6, 1, 15, 100]);
  await expect(hurt).toContainText("Knocked prone");
  await apply(hurt, "toll");
  await expectStored(gm, ahh, "stunned").toBe(2);
  await close(beast);
  const sheet = await openPane(table, gm, "Ahh", "health");
  await expect(sheet.locator(".q-alert")).toHaveText("Totally surprised");
  await expect(sheet.locator(".q-rdd-fatigue [aria-pressed=true]")).toHaveCount(6);
  await button(sheet, "Add · Serious wound").click();
  await expectStored(gm, ahh, "wounds").toMatchObject([{ id: "legere1" }, { id: "grave1" }]);
  await sheet.locator("[data-pane=fight]").click();
  await button(sheet, "Repair (wear 4)").click();
  await expect(sheet.locator("[data-action=repair]")).toHaveCount(0);
  await button(sheet, "Mail").click();
  await expect(gm.locator(".q-sheet-frame").last().getByLabel("Protection")).toHaveValue("5");
  await button(sheet, "Edit").dispatchEvent("click");
  for (const [pane, kind, label] of [
    ["health", "rddIll", "Malignity"],
    ["gear", "rddRemedy", "Dream points stored"],
    ["fight", "rddWeapon", "Parry category"],
  ]) {
    await sheet.locator(`[data-pane=${pane}]`).dispatchEvent("click");
    await sheet.locator(`[data-type=${kind}]`).dispatchEvent("click");
    await expect(gm.getByLabel(label)).toBeAttached();
  }
});
