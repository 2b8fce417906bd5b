import {
  button,
  cards,
  dialog,
  expectItems,
  expectStored,
  newCard,
  pick,
  seenBy,
  useTool,
} from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { chip, expectPool, finish, made, offer, person, setPool, temporary } from "./cast.ts";

test.use({ rulesets: ["dune"] });

const chips = (page, name) => dialog(page).locator(`[data-name=${name}] .q-chip`);

test("a request keeps its skill, drive and purchases through a call for assistants", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const alice = await table.join("Alice");
  const ada = await person(gm, "Ada", "Alice");
  await setPool(gm, 3);
  const request = await newCard(alice, () => table.say(gm, "/dune ask move duty 2 !"));
  await offer(request, "Roll for").click();
  await expect(chips(alice, "skill")).toHaveText([/Move/]);
  await expect(chips(alice, "drive")).toHaveText([/Duty/]);
  await chip(alice, "bought", 2).click();
  await dialog(alice).getByLabel("automatic 1").check();
  await dialog(alice).getByLabel("Wait for assistants").check();
  const call = await finish(table, alice);
  await expectPool(gm, 3);

  await offer(call, "Roll for").click();
  await expect(chips(alice, "skill")).toHaveText([/Move/]);
  await expect(chips(alice, "drive")).toHaveText([/Duty/]);
  // Move 4 + Duty 7. The automatic 1 scores twice, and 11 once.
  const rolled = await finish(table, alice, [11, 12, 13]);
  await expect(request.locator(".q-answers li")).toHaveText([/Ada\s*Success · 3 successes/]);
  await expectPool(gm, 1);
  await expectStored(gm, ada, "determination.value").toBe(0);
  await expect(rolled).toContainText("Move + Duty");
  expect(table.store.all("ChatMessage").at(-1).content).toContain("Target number 11");
});

test("a request names a roll made with another drive, and does not wait for the defeated", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await person(gm, "Ada", "Alice", { drives: { duty: { value: 7, challenged: true } } });
  await person(gm, "Ben", "Bruno", { defeat: { state: "defeated" } });
  const request = await newCard(gm, () => table.say(gm, "/dune ask move duty 1 !"));
  await offer(request, "Roll for Ada").click();
  await pick(gm, "Power");
  await finish(table, gm, [5, 19]);
  await expect(request.locator(".q-answers li")).toHaveText([/Move \+ Power · Success/, /Cannot roll/]);
  await offer(request, "Roll for Ben").click();
  await expect(dialog(gm).locator(".q-refusal")).toHaveText("That character is defeated.");
});

test("an attack starts on a foe, and its target's side is not asked to assist", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const alice = await table.join("Alice");
  await person(gm, "Ada", "Alice");
  await person(gm, "Abe", "Alice");
  const attack = async (name) => {
    const sheet = await table.openSheet(gm, name);
    await sheet.locator("[data-pane=assets]").first().click();
    await sheet.locator("[data-what^=attack-]").click({ modifiers: name === "Ada" ? ["Shift"] : [] });
  };
  await attack("Ada");
  await expect(dialog(gm).locator(".q-refusal")).toHaveText("Choose someone.");
  await button(dialog(gm), "Cancel").click();

  await person(gm, "Thug", null);
  await person(gm, "Zed", null);
  await attack("Zed");
  const declared = await finish(table, gm);
  await expect(declared).toContainText(/Attack → A(da|be)/);
  await offer(declared, "Set a difficulty").click();
  const call = await finish(table, gm);
  await expect(offer(call, "Assist")).toBeVisible();
  const seen = await seenBy(alice, call);
  await expect(seen).toContainText("Others may assist");
  await expect(offer(seen, "Assist")).toHaveCount(0);
});

test("with Threat off, an NPC resists defeat for free, and its button says so", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await person(gm, "Ada", "Alice");
  await person(gm, "Rival", null, { defeat: { points: 5 } });
  const sheet = await table.openSheet(gm, "Ada");
  await sheet.locator("[data-pane=assets]").first().click();
  await sheet.locator("[data-what^=attack-]").click();
  const declared = await finish(table, gm);
  const defence = await made(table, gm, () => offer(declared, "Defend").click(), [18, 19]);
  const hit = await made(table, gm, () => offer(defence, "Roll for").click(), [18, 19]);
  await button(hit.locator("[data-step=hit]"), "Apply").click();
  await expect(offer(hit, "Resist defeat")).toHaveText(/Resist defeat\s*free/);
});

test("the end of a scene asks before it wipes anything, and a task outlasts it", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const ada = await person(gm, "Ada", "Alice", { traits: [{ name: "Soaked", effects: [temporary(table)] }] });
  await useTool(gm, "Conflict");
  await button(gm.locator(".q-dune-board"), "Zone").click();
  await button(gm.locator(".q-dune-board"), "Extended task").click();
  await offer(await finish(table, gm), "Attempt").click();
  await expect(chips(gm, "bought")).toHaveCount(4);
  const first = await finish(table, gm, [1, 2]);
  await expectPool(gm, 1);

  await useTool(gm, "End of scene");
  await expect(dialog(gm)).toContainText(/The board is cleared.*for: Ada\./s);
  await expect(cards(gm)).toHaveCount(2);
  await finish(table, gm);
  await expectItems(gm, ada, "duneTrait").toEqual([]);
  await expectPool(gm, 0);
  await offer(first, "Attempt").click();
  await expect(chips(gm, "bought")).toHaveCount(4);
  await expect(await finish(table, gm, [5, 6])).toContainText("Progress: 4 / 6");
});
