import { owned, voyageur } from "../rulesets/rdd/play/cast.ts";
import { character, shooter } from "../rulesets/pool/play/cast.ts";
import { button, close, dialog, notices, tracker, useTool } from "../support/play.ts";
import { expect, test } from "../support/table.ts";
import { CASES, FOE, HERO } from "../table/cases.ts";

/** The fights are played while the test waits, which a busy machine makes slow. */
const PATIENT = { timeout: 60_000 };

const forecast = (page) => page.locator("#quinte-forecast");
const foeRow = (page, name) => forecast(page).locator("[data-side=foes] .q-row", { hasText: name });
const prospect = (page, name) => forecast(page).locator(".q-prospects tr", { hasText: name });

/** Waits for the report in which a foe has this row, and gives the party's chance of winning in whole percent. */
async function winAgainst(page, row: string) {
  await expect(forecast(page).locator(".q-report:not(.q-stale) .q-prospects")).toContainText(row, PATIENT);
  return Number((await forecast(page).locator(".q-win strong").textContent()).replace(/\D/g, ""));
}

test("a GM tunes a fight in each ruleset, and nothing is written", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  for (const each of CASES) {
    await each.hero(gm, HERO, "Alice");
    await each.foe(gm, FOE);
  }
  await button(tracker(gm), "Party").click();
  await table.settle();
  table.clearWrites();
  for (const { id } of CASES) {
    await button(gm.locator(`#quinte-party [data-ruleset=${id}]`), "Forecast").click();
    await expect(forecast(gm).locator(".q-refusal")).toHaveText("A forecast needs at least one foe.");
    await expect(forecast(gm).locator("[data-side=party] .q-row")).toHaveText([HERO]);
    await forecast(gm).getByRole("searchbox").fill(FOE);
    await forecast(gm)
      .getByRole("button", { name: `Foes + ${FOE}`, exact: true })
      .click();
    const alone = await winAgainst(gm, FOE);
    await button(foeRow(gm, FOE), `${FOE} +1`).click();
    expect(await winAgainst(gm, `${FOE} ×2`), id).toBeLessThanOrEqual(alone);
    await expect(forecast(gm)).toContainText("Sampled from 1,000 fights: each chance is within 3.1 points");
    await expect(forecast(gm).getByRole("columnheader", { name: "Dies" })).toHaveCount(
      ["rdd", "daggerheart"].includes(id) ? 2 : 0,
    );
    await close(forecast(gm));
  }
  await table.settle();
  expect(table.writes()).toEqual([]);
});

test("the forecast follows a combat, an encounter and the actors, and scripts get it too", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const ada = await shooter(gm, HERO, ["Alice"], 20);
  const judged = {
    when: "always",
    if: [{ on: "judged", values: ["at night"] }],
    outcomes: [{ kind: "adjust", what: "dice" }],
  };
  const ogre = await character(gm, FOE, {
    type: "poolFoe",
    items: [{ name: "Night eyes", type: "poolItem", system: { abilities: [judged] } }],
  });
  const tokens = [await table.placeToken(gm, ada), await table.placeToken(gm, ogre)];
  await table.select(gm, ...tokens);
  await table.openTab(gm, "combat");
  await gm.locator("#combat .combat-tracker-header > button").click();
  await expect(gm.locator("#combat .combatant")).toHaveCount(2);
  await table.openTab(alice, "combat");
  await expect(alice.locator("#combat .combatant")).toHaveCount(2);
  await expect(button(alice.locator("#combat"), "Forecast")).toHaveCount(0);

  // Ada fells an ogre 80 times in 81, and a bare-handed ogre takes 1 health half the time.
  await button(gm.locator("#combat"), "Forecast").click();
  expect(await winAgainst(gm, FOE)).toBe(99);
  await expect(forecast(gm).locator(".q-left-out")).toHaveText(`${FOE} · Night eyes`);
  await expect(forecast(gm)).toContainText("About 1 round");
  await foeRow(gm, FOE).locator("[data-action=suggest]").click();
  // Against n ogres she takes n(n − 1) / 2 blows, and falls to about 20: 10 blows for five, 21 for seven, 28 for eight.
  const suggestions = foeRow(gm, FOE).locator(".q-suggestions button");
  await expect(suggestions).toHaveText([/Easy ×5/, /Even ×7/, /Deadly ×8/], PATIENT);
  await suggestions.first().click();
  expect(await winAgainst(gm, `${FOE} ×5`)).toBeGreaterThan(90);

  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ "system.health.value": 0 })), ada);
  await expect(prospect(gm, HERO)).toContainText(">99%", PATIENT);
  await button(forecast(gm), "Rested").click();
  await expect(forecast(gm).locator(".q-report")).toContainText("Everyone starts healed", PATIENT);
  expect(await winAgainst(gm, `${FOE} ×5`)).toBeGreaterThan(90);

  // The encounter builder gives its foes, and each later change to them.
  const [daggerheart] = CASES.filter(({ id }) => id === "daggerheart");
  const ben = await daggerheart.hero(gm, "Ben", "Bruno");
  await close(forecast(gm));
  await useTool(gm, "Encounters");
  const builder = gm.locator("#quinte-daggerheart-encounters");
  await button(builder, "Add Toll reaver").click();
  await button(builder, "Forecast").click();
  const alone = await winAgainst(gm, "Toll reaver");
  await button(builder, "Toll reaver +1").dispatchEvent("click");
  expect(await winAgainst(gm, "Toll reaver ×2")).toBeLessThan(alone);

  const ask = (page, options) => page.evaluate((given) => game.system.api.forecast(given), options);
  const fight = { party: [ada], foes: [ogre, ogre, ogre, ogre, ogre, ogre, ogre], runs: 200, rested: true };
  const first = await ask(gm, { ...fight, seed: 2 });
  expect(first.actors.map(({ uuid, dead }) => [uuid, dead])).toEqual([ada, ...fight.foes].map((uuid) => [uuid, 0]));
  expect(await ask(gm, { ...fight, seed: 2 })).toEqual(first);
  expect(await ask(gm, { ...fight, seed: 3 })).not.toEqual(first);
  for (const [page, options, reason] of [
    [gm, { ...fight, foes: [] }, "needs at least one foe"],
    [gm, { ...fight, party: [ada, ben] }, "Ada and Ben belong to different rulesets"],
    [gm, { ...fight, foes: Array(50).fill(ogre) }, "50 actors at most, not 51"],
    [gm, { ...fight, runs: 100_001 }, "100,000 fights at most"],
    [alice, fight, "GM"],
  ]) {
    expect(await ask(page, options)).toBeNull();
    await expect(notices(page)).toContainText(reason);
  }
  await expect(ask(gm, { ...fight, runs: "12" })).rejects.toThrow(/runs must be a whole number/);
});

test("the dialogs of time and of a journey give an ill voyageur's chance of dying", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  // Constitution 10 at −3 fails 65 times in 100, and the first failure kills.
  const ada = await voyageur(gm, HERO, "Alice", {}, [owned("rddIll", "Plague", { malignite: 3, damage: 20 })]);
  await voyageur(gm, "Ben", "Bruno");
  const expectRisk = async () => {
    await expect(dialog(gm)).toContainText("to within 3.1 points", PATIENT);
    await expect(dialog(gm).locator(".q-odds")).toHaveText([/Ada dies\s+6[2-8]%/]);
    await button(dialog(gm), "Cancel").click();
    await expect(dialog(gm)).toHaveCount(0);
  };
  await useTool(gm, "Journey");
  await expectRisk();
  await button(tracker(gm), "Party").click();
  await gm.locator("#quinte-party [data-ruleset=rdd] [data-action=rest]").click();
  await dialog(gm).locator("[data-name=span] .q-chip").last().click();
  await expectRisk();
  expect(table.store.world("Actor", ada.replace("Actor.", "")).system.pvLost).toBe(0);
});
