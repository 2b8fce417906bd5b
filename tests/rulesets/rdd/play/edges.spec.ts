import {
  button,
  cards,
  close,
  dialog,
  drop,
  expectStored,
  menu,
  newCard,
  pick,
  roll,
  useTool,
} from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { apply, attack, choose, combat, fill, last, muster, offer, openPane, setRule, sword } from "./cast.ts";
import { take, total, voyageur, weapon } from "./cast.ts";

test.use({ rulesets: ["rdd"] });

test("rapidité, force, luck on a parry, a javelin and a jostled ally", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await voyageur(gm, "Ahh", "Alice", { skills: { epee1: 2 } }, [sword()]);
  const shield = weapon("Shield", "bouclier", "boucliers", 0);
  const bhe = await voyageur(gm, "Bhé", "Bruno", { skills: { bouclier: 2, esquive: 0 } }, [shield, sword()]);
  const javelin = weapon("Javelin", "javelot", null, 1, {}, { short: 6, medium: 12, extreme: 20 });
  const ce = await voyageur(gm, "Cé", "", { skills: { javelot: 4, vigilance: 1 } }, [javelin]);
  await voyageur(gm, "Dhé", "", { stance: "magie" });
  await voyageur(gm, "Eh", "", { stance: "mouvement" });
  await muster(table, gm, "Eh", "Ahh", "Bhé", "Cé", "Dhé");
  await combat(table, gm, "startCombat");
  await expect(gm.locator("#combat .q-rdd-phase")).toHaveText([/^1/, /^3/, /^4/, /^4/, /^6/]);

  const swordsman = await openPane(table, gm, "Ahh", "fight");
  await swordsman.locator("[data-action=roll]:has(.q-icon-attack)").first().click();
  await choose(gm, "Target", "Bhé");
  // The table's row would repeat the chances of the free difficulties.
  await expect(dialog(gm).locator(".q-rdd-row")).toHaveCount(0);
  await dialog(gm).locator('.q-rdd-advice [data-value="-2"]').click();
  await expect(total(gm)).toContainText("10 at +0: 50%");
  const quick = await take(table, offer(await roll(table, gm, [10]), "Speed"), []);
  await close(swordsman);
  await expect(quick).toContainText("Bhé defends at −2");
  await expect(offer(quick, "Parry: Shield")).toContainText("50.0%");
  const missed = await take(table, offer(quick, "Parry: Shield"), [51, 1, 1, 4], true);
  await apply(missed, "toll");
  await expectStored(gm, bhe, "peLost").toBe(4);
  await take(table, offer(missed, "Call on luck"), [50, 50], true);
  await expect(last(gm)).toContainText("Parried");
  await expectStored(gm, bhe, "peLost").toBe(0);
  await expectStored(gm, bhe, "acts").toMatchObject([{ kind: "parry" }]);

  // The second action of the sword. With no difficulté libre, force is the only choice: 2 + 3 + 5 is an éraflure.
  const strong = await attack(table, gm, "Ahh", "Bhé", 0, [12]);
  await expect(offer(strong, "Parry: Shield")).toBeDisabled();
  await expect(await take(table, offer(strong, "No defence"), [1, 1, 2])).toContainText(
    /Scratch[^]*Total after protection\s*10/,
  );

  const thrower = await openPane(table, gm, "Cé", "fight");
  await thrower.locator("[data-action=roll]:has(.q-icon-attack)").first().click();
  await choose(gm, "Target", "Bhé");
  await fill(gm, "Difficulty of the defence", -3);
  await expect(total(gm)).toContainText("10 at +0: 50%");
  const thrown = await roll(table, gm, [30]);
  await expect(offer(thrown, "Dodge")).toContainText("35.0%");
  await expect(offer(thrown, "Parry: Sword")).toContainText("Only a shield parries this.");
  await close(thrower);

  await combat(table, gm, "nextRound");
  await offer(await attack(table, gm, "Ahh", "Bhé", 0, [100, 1, 2]), "Choose the jostled ally").click();
  await pick(gm, "Cé");
  await apply(await roll(table, gm, [1, 51]), "toll");
  await expectStored(gm, ce, "shaken").toBe(2);
});

test("a grave bleeds to a faint, a coup de grâce hits by itself, and coma ends in death", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const ahh = await voyageur(gm, "Ahh", "Alice", { peLost: 7 });
  await voyageur(gm, "Bhé", "Bruno", { skills: { epee1: 0, chirurgie: 4 } }, [sword()]);
  const statuses = () =>
    expect.poll(() => gm.evaluate((uuid) => [...foundry.utils.fromUuidSync(uuid).statuses].sort(), ahh));
  await muster(table, gm, "Ahh", "Bhé");
  await combat(table, gm, "startCombat");
  const blow = await attack(table, gm, "Bhé", "Ahh", 0, [40]);
  await apply(await take(table, offer(blow, "No defence"), [7, 6, 6, 6]), "toll");
  await statuses().toEqual(["rdd-bleeding"]);
  await expect(await newCard(gm, () => combat(table, gm, "nextRound"))).toContainText("Life 8 → 7");
  await statuses().toEqual(["rdd-bleeding", "rdd-unconscious"]);

  const bhe = await openPane(table, gm, "Bhé", "health");
  await button(bhe, "Care").click();
  await expect(dialog(gm)).toContainText("Serious wound (first aid 0 of 4)");
  await button(dialog(gm), "Cancel").click();
  await table.target(gm, "Ahh");
  await bhe.locator("[data-pane=fight]").click();
  const coup = await take(table, bhe.locator("[data-action=roll]:has(.q-icon-attack)").first(), [], true);
  await expect(coup).toContainText("Automatic hit");
  // 10 + 3 + 10 is a critique of 7 PV. At 0 PV every jet de vie fails, and the fourth goes under −3.
  await apply(await take(table, offer(coup, "No defence"), [5, 5]), "toll");
  await statuses().toEqual(["rdd-bleeding", "rdd-coma"]);
  await close(bhe);
  await button(await openPane(table, gm, "Ahh", "health"), "Rounds pass").click();
  await fill(gm, "Rounds (10 a minute)", 10);
  await dialog(gm).getByLabel("Stop when someone needs care or must decide").uncheck();
  const end = await roll(table, gm, [1, 1, 1, 1]);
  await expect(end).toContainText(/Time stops after 4 rounds[^]*Dead/);
  await statuses().toEqual(["rdd-dead"]);
  await button(end, "Undo").click();
  await statuses().toEqual(["rdd-bleeding", "rdd-coma"]);
});

test("a song's quality, a rêve d'archétype under the cap, a night's sleep and a fever", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  for (const name of ["archetypeCap", "fatigue"]) await setRule(gm, `rdd.${name}`, true);
  const system = { skills: { chant: 0, danse: 0 }, archetype: { chant: 1 }, fatigue: 10 };
  const ahh = await voyageur(gm, "Ahh", "Alice", system);
  await useTool(gm, "Award");
  await pick(gm, "Archetype dream");
  await fill(gm, "Points", 45);
  await roll(table, gm, []);

  const sheet = await table.openSheet(gm, "Ahh");
  await button(await menu(sheet), "Spend XP").click();
  await pick(gm, "General", "Dancing");
  await expect(dialog(gm).locator(".q-refusal")).toHaveText("The archetype stops this skill at 0.");
  await pick(gm, "Singing");
  await roll(table, gm, []);
  await expectStored(gm, ahh, "freeXp").toBe(25);
  await button(sheet, "Singing").click();
  await dialog(gm).getByText("More options").click();
  await fill(gm, "Free difficulty", -3);
  await expect(await roll(table, gm, [40])).toContainText("Quality of the work: 3.");

  // Endurance 20 has segments of 3, 3 and 4.
  await sheet.locator("[data-pane=health]").click();
  await button(sheet, "Sleep").click();
  await fill(gm, "Hours (of 120 minutes)", 2);
  await expect(await roll(table, gm, [])).toContainText("Fatigue 10 → 3");

  await drop(gm, sheet, await table.importFromPack(gm, "quinte.rdd-herbs", "Reed fever"));
  await table.openTab(gm, "chat");
  await expect(sheet.locator(".q-alert")).toHaveText("Ill or poisoned");
  await button(sheet, "Days pass").click();
  await fill(gm, "Days", 3);
  await dialog(gm).getByLabel("Stop when someone needs care or must decide").uncheck();
  // A failure costs 1 PV; two significatives then reach the malignité, and that night the PV comes back.
  await expect(await roll(table, gm, [31, 15, 15, 45])).toContainText("Day 3: Cured: Reed fever.");
  await expect(sheet.locator(".q-alert")).toHaveCount(0);
  await expectStored(gm, ahh, "pvLost").toBe(0);
  await expect(cards(gm)).toHaveCount(5);
});
