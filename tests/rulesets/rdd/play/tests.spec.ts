import {
  button,
  cards,
  close,
  dialog,
  drop,
  expectStored,
  menu,
  notices,
  pick,
  roll,
  type,
  useTool,
} from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { apply, choose, fill, last, offer, take, total, voyageur } from "./cast.ts";

test.use({ rulesets: ["rdd"] });

test("a new voyageur rolls, calls on moral and chance, and earns XP", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const ahh = await voyageur(gm, "Ahh", "Alice");
  const sheet = await table.openSheet(gm, "Ahh");
  await expect(sheet.locator("[data-skill]")).toHaveCount(67);
  await sheet.getByRole("searchbox").fill("STEAL");
  await expect(sheet.locator("[data-skill]")).toHaveText([/Stealth\s+−4/]);
  await button(sheet, "Stealth").click();
  await expect(total(gm)).toHaveText(/Evasion\s*10 at −4: 30%/);
  await dialog(gm).getByRole("button", { name: "−7 15" }).click();
  await dialog(gm).getByLabel("Call on morale").check();
  await expect(dialog(gm).locator(".q-rdd-bounds dd")).toHaveText(["1–4", "5–10", "11–20", "21–83", "84–92", "93–100"]);
  const failed = await roll(table, gm, [50]);
  await expectStored(gm, ahh, "moral").toBe(-1);

  await take(table, offer(failed, "Call on luck"), [50, 4], true);
  await expect(cards(gm).nth(2)).toContainText("Special success");
  await expectStored(gm, ahh, "moral").toBe(0);
  await expectStored(gm, ahh, "chanceLost").toBe(1);
  await apply(last(gm), "xp");
  await expectStored(gm, ahh, "xp").toEqual({ agilite: 3, discretion: 3 });

  await type(sheet.locator("[data-field='pv.value']"), "-3");
  await expect(sheet.locator("[data-field='pe.value']")).toHaveValue("14");
  await type(sheet.locator("[data-field='pe.value']"), "-2");
  await expect(sheet.locator("[data-field='pe.value']")).toHaveValue("12");
  await button(sheet, "Stealth").click();
  await fill(gm, "Difficulty", -5);
  await expect(dialog(gm).locator("[data-action=confirm]")).toBeDisabled();
  await pick(gm, "Total failure");
  await expect(await roll(table, gm, [])).toContainText("Total failure");

  await button(await menu(sheet), "Resolution table").click();
  await expect(gm.locator(".q-rdd-table tbody tr").nth(9).locator("td").nth(10)).toHaveText("50");
  await close(gm.locator("#quinte-rdd-table"));
  await button(sheet, "Edit").click();
  await type(sheet.getByLabel("Strength", { exact: true }), "19");
  await expect(sheet.locator(".q-rdd-warning")).toHaveText([/Strength is 19/, /over Size \+ 4/]);
  await expectStored(gm, ahh, "carac.force").toBe(19);
});

test("the pickpocket's free difficulty weighs on the passer-by only if he succeeds", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  await voyageur(gm, "Thief", "Alice", { carac: { dexterite: 15 }, skills: { pickpocket: 5 } });
  await voyageur(gm, "Passer-by", "", { carac: { empathie: 12 }, skills: { vigilance: 4 } });
  await table.placeToken(gm, "Passer-by");
  const sheet = await table.openSheet(alice, "Thief");
  for (const [face, column, outcome] of [
    [67, "12 at −3: 42%", "Thief succeeds, unnoticed"],
    [68, "12 at +1: 66%", "Thief fails, and is caught"],
  ]) {
    await button(sheet, "Opposition").click();
    await choose(alice, "Characteristic", "Dexterity");
    await choose(alice, "Skill", "Pickpocket");
    await choose(alice, "Opponent", "Passer-by");
    await fill(alice, "Difficulty", -2);
    await fill(alice, "Free difficulty", -4);
    await expect(total(alice)).toContainText("15 at −1: 67%");
    await expect(offer(await roll(table, alice, [face]), "Oppose")).toHaveCount(0);
    await offer(last(gm), "Oppose").click();
    await fill(gm, "Difficulty", -3);
    await expect(total(gm)).toContainText(column);
    await roll(table, gm, [43]);
    await expect(last(alice)).toContainText(outcome);
    await expect(last(alice)).not.toContainText(column);
  }
});

test("two build the raft with no GM", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await voyageur(gm, "Ahh", "Alice", { skills: { bricolage: 2 } });
  await voyageur(gm, "Bhé", "Bruno", { skills: { charpenterie: 1 } });
  await table.leave(gm);
  const [alice, bruno] = [await table.join("Alice"), await table.join("Bruno")];
  await button(await menu(await table.openSheet(alice, "Ahh")), "Extended task").click();
  await dialog(alice).getByLabel("Name").fill("Raft");
  await fill(alice, "Difficulty", -4);
  await dialog(alice).getByLabel("Or with another skill").check();
  await dialog(alice).locator("[data-field=skill2]").selectOption({ label: "Carpentry" });
  const task = await roll(table, alice, []);
  const botch = await take(table, offer(task, "Work on it"), [100], true);
  await expect(task).toContainText("−4 of 4 points");
  await offer(cards(bruno).first(), "Work on it").click();
  await expect(total(bruno)).toContainText("10 at +0: 50%");
  await button(botch, "Undo").click();
  await expect(total(bruno)).toContainText("10 at +1: 55%");
  await roll(table, bruno, [11]);
  await expect(task).toContainText("3 of 4 points");
  await expect(await take(table, offer(task, "Work on it"), [40], true)).toContainText("10 at −2: 40%");
  await expect(task.locator(".q-outcome")).toHaveText(/Done: 4 of 4 points\s+20 min spent/);
  await expect(offer(task, "Work on it")).toHaveCount(0);
});

test("stress becomes XP in the party's sleep, and buys a whole tronc; the stars are read blind", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const ahh = await voyageur(gm, "Ahh", "Alice", { skills: { astrologie: 0 } });
  await useTool(gm, "Calendar");
  const calendar = gm.locator("#quinte-rdd-calendar");
  await useTool(gm, "Award");
  await fill(gm, "Points", 20);
  await roll(table, gm, []);
  await expectStored(gm, ahh, "stress").toBe(20);
  await button(calendar, "Time passes for the party").click();
  await roll(table, gm, [25]);
  await expect(calendar).toContainText("Ship hour, day 2");
  await expectStored(alice, ahh, "freeXp").toBe(15);
  await type(calendar.getByLabel("astral number"), "6");
  // Born at the Ship, read at the Ship: a gap of 6.
  await expect(calendar.locator(".q-lines")).toHaveText(/Ahh\s*−4/);

  const sheet = await table.openSheet(alice, "Ahh");
  await button(await menu(sheet), "Spend XP").click();
  await pick(alice, "Characteristics", "Strength");
  await expect(dialog(alice).locator(".q-refusal")).toHaveText("That costs 8 XP, and there are 0.");
  await pick(alice, "Melee", "Dodge");
  await roll(table, alice, []);
  await expectStored(alice, ahh, "skills").toMatchObject({ esquive: -5, dague: -5, corpsACorps: -5 });
  await button(await menu(sheet), "Read the stars").click();
  await expect(await roll(table, alice, [51, 2])).toContainText("This roll is private");
  await expect(last(alice)).toContainText("The stars say 8");

  const singing = await table.importFromPack(gm, "quinte.rdd-skills", "Singing");
  await drop(alice, sheet, singing);
  await expect(button(sheet.locator("[data-item-id]"), "Singing")).toHaveAttribute("title", "Hold a tune, and a room.");
  await drop(alice, sheet, singing);
  await expect(notices(alice)).toContainText("Singing is already on the sheet");
});
