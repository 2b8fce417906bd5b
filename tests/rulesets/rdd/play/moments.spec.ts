// Rolls that build on earlier ones, and offers that end with their moment.
import {
  button,
  cards,
  close,
  dialog,
  expectStored,
  menu,
  newCard,
  roll,
  stored,
  useTool,
} from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import {
  owned,
  apply,
  attack,
  choose,
  fill,
  last,
  offer,
  openPane,
  setRule,
  sword,
  take,
  total,
  voyageur,
} from "./cast.ts";
import { cell, does, dreamer, openMap, step } from "./map.ts";

test.use({ rulesets: ["rdd"] });

const grave = { id: "grave1", stamp: "s", level: "grave" };

test("first aid counts the rolls that the patient has yet to apply", async ({ table }) => {
  const [gm, bruno] = [await table.join("Gamemaster"), await table.join("Bruno")];
  const ahh = await voyageur(gm, "Ahh", "Alice", { wounds: [grave] });
  await voyageur(gm, "Doc", "Bruno", { skills: { chirurgie: 5 } });
  const sheet = await openPane(table, bruno, "Doc", "health");
  const botch = await take(table, button(sheet, "Care"), [100], true);
  await expect(offer(botch, "Call on luck")).toBeEnabled();
  await offer(botch, "Go on with first aid").click();
  // Chirurgie +5, at −4 and −1 for the botch.
  await expect(total(bruno)).toContainText("10 at +0");
  await roll(table, bruno, [1]);
  await expect(offer(botch, "Call on luck")).toHaveCount(0);
  await take(table, button(sheet, "Care"), [1], true);
  await expect(cards(gm).nth(2)).toContainText("first aid 2 of 4");
  await apply(cards(gm).nth(1), "care");
  await apply(cards(gm).nth(2), "care");
  await expectStored(gm, ahh, "wounds").toMatchObject([{ aid: 2, botches: 1, treated: false }]);
  await expect(cards(gm).first()).toContainText("Applied with a later roll");
  await expect(button(cards(gm).first(), "Apply").and(gm.locator(":enabled"))).toHaveCount(0);

  const enough = await take(table, button(sheet, "Care"), [1], true);
  await expect(offer(enough, "Go on with first aid")).toHaveCount(0);
  await button(sheet, "Care").click();
  await expect(dialog(bruno).locator(".q-refusal")).toContainText("Enough first aid has been rolled");
});

test("a task counts a botch that has yet to be applied", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await setRule(gm, "core.autoGains", false);
  await voyageur(gm, "Ahh", "Alice", { skills: { bricolage: 0 } });
  await button(await menu(await openPane(table, gm, "Ahh", "skills")), "Extended task").click();
  const task = await roll(table, gm, []);
  await offer(await take(table, offer(task, "Work on it"), [100], true), "Work on it").click();
  await expect(total(gm)).toContainText("10 at −1");
  await roll(table, gm, [40]);
  await expect(task).toContainText("−3 of 4 points");
  await apply(last(gm), "work");
  await expect(task).toContainText("−3 of 4 points");
});

test("Chance is not offered, nor paid for, once the game has moved on", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const ahh = await voyageur(gm, "Ahh", "Alice", { skills: { esquive: 0 } });
  await voyageur(gm, "Bhé", "", { skills: { epee1: 4 } }, [sword()]);
  const blow = await attack(table, gm, "Bhé", "Ahh", 0, [40]);
  const dodge = await take(table, offer(blow, "Dodge"), [70, 5, 5, 4, 1], true);
  await apply(dodge, "toll");
  await offer(dodge, "Call on luck").click();
  await expect(button(dialog(gm), "Roll")).toBeEnabled();
  await table.dice(gm, [5]);
  await gm.evaluate(
    (uuid) => game.system.api.roll({ actor: uuid, what: "vigilance", quick: true }).then(() => null),
    ahh,
  );
  await expect(dialog(gm).locator(".q-refusal")).toHaveText("It is too late to call on luck for that roll.");
  await expect(offer(dodge, "Call on luck")).toHaveCount(0);
  await close(dialog(gm));

  const sheet = await openPane(table, gm, "Ahh", "skills");
  const jump = await take(table, sheet.locator("[data-skill=saut] [data-action=roll]"), [80], true);
  await expect(offer(jump, "Call on luck")).toBeEnabled();
  await useTool(gm, "Calendar");
  await button(gm.locator("#quinte-rdd-calendar"), "Next hour").click();
  await expect(offer(jump, "Call on luck")).toHaveCount(0);
  expect(await stored(gm, ahh, "chanceLost")).toBe(0);
});

test("a visit keeps its fatigue, an undone step says so, and a night seals the steps before it", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const ahh = await dreamer(gm, { reserves: [{ id: "n1", cell: "G9", name: "Spark", points: 3 }] });
  const map = await openMap(gm);
  await step(table, does(map, "climb"), [1]);
  await step(table, cell(map, "G9"), [1]);
  const fired = cards(gm).nth(1);
  await expect(fired).toContainText("Spark fires");
  await step(table, does(map, "undo"));
  await step(table, cell(map, "H8"), [1]);
  await expect(fired.locator("[data-step=dream]")).toContainText("Undone");
  await expect(fired).not.toContainText("Spark fires");

  await step(table, does(map, "descend"));
  const down = cards(gm).nth(3);
  await expect(down).toContainText("Fatigue of the visit: 2.");
  await expect(map.locator(".q-tmr-stats")).toContainText(/Fatigue\s*2/);
  await take(table, button(await openPane(table, gm, "Ahh", "health"), "Sleep"), [1], true);
  await expect(does(map, "undo")).toHaveCount(0);
  await expect(map.locator(".q-tmr-stats")).toContainText(/Fatigue\s*0/);
  await button(down, "Undo").click({ force: true });
  await table.settle();
  expect(await stored(gm, ahh, "tmr.pace")).toBe("");
});

test("a nap does not end the day, and the party's days stop for whoever is poisoned", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const ahh = await voyageur(gm, "Ahh", "Alice", { wounds: [{ id: "legere1", level: "legere", treated: true }] });
  const ills = [owned("rddIll", "Venom", { kind: "poison", period: 3, unit: "hour", damage: 2 })];
  const bhe = await voyageur(gm, "Bhé", "Bruno", {}, ills);
  await button(await openPane(table, gm, "Ahh", "health"), "Sleep").click();
  await expect(dialog(gm).getByLabel("The night ends the day")).toBeChecked();
  await fill(gm, "Hours (of 120 minutes)", 1);
  await expect(dialog(gm).getByLabel("The night ends the day")).not.toBeChecked();
  await roll(table, gm, []);

  await useTool(gm, "Calendar");
  const calendar = gm.locator("#quinte-rdd-calendar");
  await button(calendar, "Time passes for the party").click();
  await button(dialog(gm), "Days pass").click();
  await fill(gm, "Days", 5);
  await table.dice(gm, [60]);
  await button(dialog(gm), "Confirm").click();
  await expect(cards(gm)).toHaveCount(3);
  await expect(cards(gm).nth(1)).toContainText(/Time stops after 3 hours[^]*Bhé needs care/);
  await expect(calendar).toContainText("Crown hour, day 1");
  await expectStored(gm, bhe, "pvLost").toBe(2);
  expect(await stored(gm, ahh, "wounds")).toMatchObject([{ days: 0 }]);
});

test("the killing blow tells of the death, and the dead cannot be attacked", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  await voyageur(gm, "Ahh", "Alice", { skills: { epee1: 4 } }, [sword()]);
  await voyageur(gm, "Bhé", "", { pvLost: 8 });
  await table.placeToken(gm, "Bhé");
  await attack(table, alice, "Ahh", "Bhé", 0, [40]);
  // 23 is a critique of 7 PV, which leaves −5.
  await apply(await take(table, offer(last(gm), "No defence"), [10, 10]), "toll");
  await expect(last(alice).locator(".q-outcome")).toContainText("Bhé is killed");
  const sheet = await openPane(table, alice, "Ahh", "fight");
  await sheet.locator("[data-action=roll]:has(.q-icon-attack)").first().click();
  await choose(alice, "Target", "Bhé");
  await expect(dialog(alice).locator(".q-refusal")).toHaveText("Bhé is dead.");
  await expect(dialog(alice)).not.toContainText("Automatic hit");
  await button(last(gm), "Undo").click();
  await expect(last(alice)).not.toContainText("is killed");
});

test("a request fixes its roll, and is answered even when it leaves no chance", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await voyageur(gm, "Ahh", "Alice", { skills: { vigilance: 2 } });
  const ask = (what: string[], difficulty: number) =>
    newCard(gm, () =>
      gm.evaluate(async (asked) => void (await game.system.api.request({ ruleset: "rdd", ...asked })), {
        what,
        difficulty,
        modifier: 1,
        quick: true,
      }),
    );
  await offer(await ask(["ouie", "vigilance"], -4), "Roll for Ahh").click();
  await expect(total(gm)).toContainText(/Hearing\s*10 at −1/);
  await expect(dialog(gm).locator("select, [data-field=difficulty]")).toHaveCount(0);
  await expect(dialog(gm).locator(".q-rdd-row button:enabled")).toHaveCount(1);
  await roll(table, gm, [40]);

  const hopeless = await ask(["vigilance"], -20);
  await offer(hopeless, "Roll for Ahh").click();
  await expect(dialog(gm).getByLabel("Characteristic", { exact: true })).toBeEnabled();
  await roll(table, gm, []);
  await expect(hopeless).toContainText("Special failure");
});
