import {
  button,
  cards,
  close,
  dialog,
  drop,
  expectItems,
  expectStored,
  menu,
  newCard,
  openSettings,
  pick,
  roll,
  stored,
  type,
} from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { character, shoot, shooter, trait } from "./cast.ts";

test.use({ rulesets: ["pool"] });

test("Youri shoots Gunther from 10 to 6, and undo gives 10", { tag: "@journey" }, async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  await shooter(gm, "Youri", ["Alice"]);
  await character(gm, "Gunther", { type: "poolFoe", system: { defence: { physical: 2 } } });
  const gunther = await table.placeToken(gm, "Gunther");
  await table.target(alice, "Gunther");
  await button((await table.openSheet(alice, "Youri")).locator("[data-item-id]"), "Attack").click();
  await dialog(alice).getByRole("button", { name: "Target’s cover +1" }).click();
  await expect(dialog(alice).locator(".q-total")).toContainText("4 dice · Easy (3+)");
  // The foe's defence is hidden from a player, and so are the odds against it.
  await expect(dialog(alice).locator(".q-odds")).toHaveText([/Hit\s+98.8%/]);
  table.clearWrites();
  const card = await roll(table, alice, [1, 2, 2, 5]);
  await expect(card.locator(".q-outcome")).toHaveText(/Hit\s+1 success/);
  await expect(card).not.toContainText(/10 → 6|PHY 2/);
  await expect(button(card, "Apply")).toHaveCount(0);

  await expect(cards(gm)).toContainText("Health 10 → 6");
  await button(cards(gm), "Apply").click();
  await expectStored(alice, gunther, "health.value").toBe(6);
  await expect(card).toContainText("Applied");
  await button(cards(gm), "Undo").click();
  await expectStored(alice, gunther, "health.value").toBe(10);
  expect(table.writes().map(({ action }) => action)).toEqual(["create", "update", "update"]);
});

test("with no GM, Jo beats Ed' on dice rolled", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await character(gm, "Jo", {
    owners: ["Alice"],
    items: [trait("axe", "Corps", 1), trait("voie", "Furtivité", 2)],
  });
  await character(gm, "Ed'", {
    owners: ["Bruno"],
    items: [trait("axe", "Maîtrise", 1), trait("voie", "Observation", 1)],
  });
  await table.leave(gm);
  const [alice, bruno] = [await table.join("Alice"), await table.join("Bruno", { lang: "fr" })];
  await button(await table.openSheet(alice, "Jo"), "Confrontation").click();
  await dialog(alice).getByLabel("Opponent").selectOption({ label: "Ed'" });
  await pick(alice, "Corps", "Furtivité");
  const challenge = await roll(table, alice, [1, 2, 4]);
  await expect(challenge).toContainText("Waiting for the other side");
  await expect(button(challenge, "Answer")).toHaveCount(0);

  await button(cards(bruno), "Répondre").click();
  await pick(bruno, "Maîtrise", "Observation");
  // Ed' needs both dice: (4/6)².
  await expect(dialog(bruno).locator(".q-odds")).toContainText("44,4");
  const answer = await roll(table, bruno, [2, 6]);
  await expect(answer.locator(".q-outcome")).toHaveText(/Jo l’emporte\s+au nombre de dés/);
  await expect(cards(alice).last().locator(".q-outcome")).toHaveText(/Jo wins\s+on dice rolled/);
  await expect(button(cards(bruno), "Répondre")).toHaveCount(0);
  await expect(challenge).not.toContainText("Waiting");
});

test("with no GM, a character falls, is cared for in each way, and rests", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await shooter(gm, "Youri", ["Alice"], 12);
  const patient = await character(gm, "Ed", { owners: ["Bruno"] });
  await table.leave(gm);
  const [alice, bruno] = [await table.join("Alice"), await table.join("Bruno")];
  const unconscious = () =>
    alice.evaluate((uuid) => foundry.utils.fromUuidSync(uuid).statuses.has("poolUnconscious"), patient);
  await shoot(table, alice, "Youri", "Ed");
  await button(cards(bruno), "Apply").click();
  await expectStored(alice, patient, "health.value").toBe(0);
  await expect.poll(unconscious).toBe(true);

  for (const [way, faces, health] of [
    ["Hospital", [1, 1], 2],
    ["First aid", [6, 6], 3],
    ["Medicine", [6, 6], 5],
  ] as const) {
    await button(await menu(await table.openSheet(alice, "Youri")), "Care").click();
    await pick(alice, way, "Corps");
    await dialog(alice).getByLabel("Patient").selectOption({ label: "Ed" });
    await roll(table, alice, [...faces]);
    await button(cards(bruno).filter({ hasText: way }), "Apply").click();
    await expectStored(alice, patient, "health.value").toBe(health);
  }
  await expect.poll(unconscious).toBe(false);

  const sheet = await table.openSheet(bruno, "Ed");
  await button(await menu(sheet), "Rest").click({ modifiers: ["Shift"] });
  await expectStored(alice, patient, "health.value").toBe(6);
  await button(await menu(sheet), "Rest").click();
  await pick(bruno, "In hospital");
  await dialog(bruno).getByLabel("Nights", { exact: true }).fill("3");
  await expect(await roll(table, bruno, [])).toContainText("Health 6 → 10");
  await button(await menu(sheet), "Rest").click();
  await expect(dialog(bruno)).toContainText("Ed has no health to regain.");
});

test("help, Point Zéro, typed dice and a dismissed dialog", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await character(gm, "Ana", { items: [trait("axe", "Corps", 2), trait("malediction", "Curse", -1)] });
  const sheet = await table.openSheet(gm, "Ana");
  await button(sheet, "Edit").click();
  await type(sheet.locator("[data-kind=malediction] .q-number"), "3");
  await button(sheet, "Edit").click();
  await expect(sheet.locator("[data-kind=malediction] .q-score")).toHaveText("−3");
  await button(sheet, "Corps").click();
  await dialog(gm).getByRole("button", { name: "Helpers +1" }).click();
  await dialog(gm).getByLabel("Helper 1: net bonus", { exact: true }).fill("3");
  await pick(gm, "Hard");
  await expect(dialog(gm)).toContainText(/Corps\+2.*Help \(half of \+3\)\+1.*3 dice · Hard \(5\+\)/s);
  await expect(dialog(gm).locator(".q-odds")).toContainText("70.4%");
  await dialog(gm).getByLabel("Modifier", { exact: true }).fill("two");
  await expect(dialog(gm)).toContainText("“two” is not a whole number.");
  await expect(button(dialog(gm), "Roll")).toBeDisabled();
  await close(dialog(gm));
  await expect(cards(gm)).toHaveCount(0);

  await button(sheet, "Corps").click();
  await pick(gm, "Curse");
  await expect(dialog(gm).locator(".q-total")).toContainText("1 die · Average (4+)");
  await dialog(gm).getByText("More options").click();
  await dialog(gm).getByLabel("Dice rolled elsewhere").fill("7");
  await expect(dialog(gm)).toContainText("“7” is not a face of a d6.");
  await dialog(gm).getByLabel("Dice rolled elsewhere").fill("3");
  const card = await roll(table, gm, []);
  await expect(card).toContainText(/Failure.*Point Zéro.*typed in/s);

  await card.getByText("Details").click();
  await button(card, "BBCode").click();
  await expect
    .poll(() => gm.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^\[b\]Ana · Corps \+ Curse\[\/b\].*\n3\n.*\[b\]Failure/s);
});

test("an illusion is weighed against PSY, and an attack with no target finds one later", async ({ table }) => {
  const gm = await table.join("Gamemaster", { noCanvas: true });
  await shooter(gm, "Youri");
  const mage = await character(gm, "Mage", { system: { defence: { physical: 0, mental: 2 } } });
  await button((await table.openSheet(gm, "Youri")).locator(".q-toolbar"), "Unarmed").click();
  await pick(gm, "PSY", "Corps", "Tir", "Average");
  await dialog(gm).getByLabel("An effect, with no damage").check();
  await dialog(gm).getByLabel("Target", { exact: true }).selectOption({ label: "Mage" });
  // Three or four of four coins: 5/16.
  await expect(dialog(gm).locator(".q-odds").last()).toHaveText(/Works on Mage\s+31.3%/);
  await expect(await roll(table, gm, [2, 4, 5, 6])).toContainText("It works on Mage.");

  const untargeted = await shoot(table, gm, "Youri", "No target");
  for (const again of [false, true]) {
    await button(untargeted, "Choose a target").click();
    await pick(gm, "Mage");
    const card = await roll(table, gm, []);
    if (!again) await button(card, "Apply").click();
    await expect(card).toContainText("Applied");
  }
  expect(await stored(gm, mage, "health.value")).toBe(3);
});

test("XP raises and buys traits, and undo names a later change", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const uuid = await character(gm, "Ana", { owners: ["Alice"], system: { xp: 27 }, items: [trait("voie", "Tir", 2)] });
  await table.leave(gm);
  const alice = await table.join("Alice");
  const sheet = await table.openSheet(alice, "Ana");
  const spend = async (option: string, name = "") => {
    await button(await menu(sheet), "Spend XP").click();
    await pick(alice, option);
    if (name) await dialog(alice).getByLabel("Name").fill(name);
    const card = await roll(table, alice, []);
    await expect(card).toContainText("Applied");
    return card;
  };
  const first = await spend("Tir 2 → 3");
  await expect(first).toContainText("XP 27 → 18, Tir 2 → 3");
  const second = await spend("Tir 3 → 4");
  await spend("New path", "Nage");
  await expectStored(alice, uuid, "xp").toBe(1);
  await button(await menu(sheet), "Spend XP").click();
  await expect(dialog(alice).locator(".q-chip:enabled")).toHaveCount(0);
  await close(dialog(alice));

  await button(first, "Undo").click();
  await expect(alice.locator("#notifications")).toContainText("Tir has since been raised to 4");
  await button(second, "Undo").click();
  await expect(second).toContainText("Undone");
  await button(first, "Undo").click();
  await expectStored(alice, uuid, "xp").toBe(22);
  await expectItems(alice, uuid, "poolTrait").toMatchObject([
    { name: "Tir", value: 2 },
    { name: "Nage", value: 1 },
  ]);
});

test("the GM's difficulties reach the odds table and new rolls, but no old card", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await character(gm, "Ana", { items: [trait("axe", "Corps", 1)] });
  const sheet = await table.openSheet(gm, "Ana");
  const quickRoll = async (faces: number[]) => {
    await table.dice(gm, faces);
    return newCard(gm, () => button(sheet, "Corps").click({ modifiers: ["Shift"] }));
  };
  await quickRoll([3]);
  const settings = await openSettings(table, gm, "pool");
  await type(settings.locator('[data-field="difficulties.1.name"]'), "Routine");
  await type(settings.locator('[data-field="difficulties.1.faces"]'), "6");
  await expect(gm.locator("#notifications")).toContainText("the most is 5");
  await type(settings.locator('[data-field="difficulties.1.faces"]'), "2");
  await settings.getByLabel("Point Zéro at the hardest").selectOption("confirm");
  await button(settings, "Done").click();
  await expect(await quickRoll([3])).toContainText(/Routine \(5\+\).*Failure/s);

  await button(sheet, "Test").click();
  await pick(gm, "Very hard");
  await expect(dialog(gm).locator(".q-odds")).toContainText("2.8%");
  await expect(await roll(table, gm, [6, 5])).toContainText("Failure");
  await button(await menu(sheet), "Odds").click();
  await expect(gm.locator(".q-table tr", { hasText: "Routine" })).toContainText(/33.3%55.6%70.4%/);
  await table.reload(gm);
  await expect(cards(gm).first()).toContainText(/Easy \(3\+\).*Success/s);
});

test("a sheet takes every kind of trait, and gear and traits from the compendia", async ({ table }) => {
  const gm = await table.join("Gamemaster", { lang: "fr" });
  const uuid = await character(gm, "Ana", { system: { slug: "" } });
  const sheet = await table.openSheet(gm, "Ana");
  const kinds = ["axe", "fil", "voie", "specialisation", "don", "benediction", "malediction"];
  for (const kind of kinds) {
    await button(sheet.locator(`[data-kind=${kind}]`), "Ajouter").click();
    await type(sheet.locator(`[data-kind=${kind}]`).getByLabel("Nom"), `Mon ${kind}`);
  }
  await sheet.getByLabel("Sa voie").selectOption({ label: "Mon voie" });
  await sheet.getByLabel("Axe habituel").selectOption({ label: "Mon axe" });
  const entry = (pack: string, name: string) =>
    gm.evaluate(
      async ([pack, name]) => (await game.packs.get(pack).getDocuments()).find((each) => each.name === name).uuid,
      [pack, name],
    );
  await drop(gm, sheet, await entry("quinte.pool-gear", "Manteau de cuir"));
  await dialog(gm).locator("[data-action=confirm]").click();
  await sheet.locator(".q-row", { hasText: "Manteau de cuir" }).getByRole("checkbox").check();
  await drop(gm, sheet, await entry("quinte.pool-traits", "Furtivité"));
  await expectItems(gm, uuid, "poolTrait").toMatchObject([
    ...kinds.map((kind) => ({ kind, name: `Mon ${kind}`, value: kind === "malediction" ? -1 : 1 })),
    { kind: "voie", name: "Furtivité" },
  ]);
  await button(sheet, "Modifier").click();
  await expect(sheet).toContainText("Manteau de cuir");
  await expect(sheet.locator(".q-stat").first()).toHaveText(/1\s+PHY/);
  await button(sheet, "Mon specialisation").click();
  await expect(dialog(gm).locator(".q-total")).toContainText("3 dés · Facile");
});

test("a weapon keeps its path through a renaming, and a trait is added once", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const nadia = await table.importFromPack(gm, "quinte.pool-characters", "Nadia Verlaine");
  const sheet = await table.openSheet(gm, nadia);
  await button(sheet, "Edit").dblclick();
  await type(sheet.locator("[data-trait=shooting]").getByLabel("Name"), "Firearms");
  await type(sheet.getByLabel("Maximum health"), "5");
  await expectStored(gm, nadia, "health").toEqual({ value: 5, max: 5 });
  await button(sheet.locator("[data-kind=don]"), "Add").click();
  await expect(sheet.locator("[data-kind=don]").getByLabel("Name").last()).toBeFocused();
  const [entry] = await gm.evaluate(async () =>
    (await game.packs.get("quinte.pool-traits").getDocuments())
      .filter(({ name }) => name === "Body")
      .map(({ uuid }) => uuid),
  );
  await drop(gm, sheet, entry);
  await expect(gm.locator("#notifications")).toContainText("“Body” is already on the sheet.");

  const attack = button(sheet.locator("[data-item-id]:not([data-trait])").first(), "Attack");
  await attack.click();
  await expect(dialog(gm).locator(".q-total")).toContainText("4 dice");
  await gm.keyboard.press("Escape");
  await expect(dialog(gm)).toHaveCount(0);
  await expect(attack).toBeFocused();
});
