import {
  button,
  createActor,
  dialog,
  expectStored,
  lastCard,
  newCard,
  pick,
  roll,
  tracker,
} from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { confirm, expectHand, expectRefused, give, hero, offer, row, wager, wound } from "./cast.ts";

test.use({ rulesets: ["npq"] });

const WOUNDS = [wound("Limp", 2)];

test("a request takes a No from an empty poignée, and does not wait for the knocked out", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await hero(gm, "Ana", "Alice", {}, WOUNDS);
  await hero(gm, "Bo", "Bruno", { ko: true });
  const request = await newCard(gm, () => table.say(gm, "/npq ask warrior 2 !"));
  await offer(request, "Roll for Ana").click({ modifiers: ["Shift"] });
  await expect(dialog(gm).locator("[data-action=confirm]")).toHaveText("Accept the No");
  await expect((await confirm(gm)).locator(".q-outcome")).toContainText(/No\s*0 qualities/);
  await expect(request.locator(".q-answers li")).toHaveText([/Ana\s*No · /, /Bo\s*Cannot roll/]);
  await offer(request, "Roll for Bo").click();
  await expectRefused(gm, "Bo is knocked out.");
});

test("an empty poignée misses a defence by the whole difficulté", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await hero(gm, "Ana", "Alice", {}, WOUNDS);
  await createActor(gm, { name: "Orc", type: "npqFigurant", system: { menace: 1 } });
  await (await table.openSheet(gm, "Orc")).locator("[data-action=threaten]").first().click();
  await pick(gm, "Ana");
  await offer(await confirm(gm), "Adjust…").click();
  // Three dice are a difficulté of 2, and the menace adds 1.
  await expect(row(await confirm(gm), "damage")).toContainText("Damage: 3");
});

test("a request keeps its attribut, difficulté and dice through a call for help", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await hero(gm, "Ana", "Alice", { attributs: { guerrier: 3 } });
  await hero(gm, "Bo", "Bruno");
  const request = await newCard(gm, () => table.say(gm, "/npq ask warrior vs 3 -1 !"));
  const expectFixed = async () => {
    await expect(dialog(gm).locator("[data-field=attribut] option")).toHaveText([/Warrior/]);
    await expect(dialog(gm).locator("[data-field=modifier], [data-field=difficulty]")).toHaveCount(0);
  };
  await offer(request, "Roll for Ana").click();
  await expectFixed();
  await dialog(gm).getByLabel("Ask for help first").check();
  const call = await confirm(gm);
  await expect(await newCard(gm, () => offer(call, "Passive help").click())).toContainText("Helps Ana");
  await offer(call, "Roll").click();
  await expectFixed();
  await expect(dialog(gm).locator(".q-total")).toContainText("3D");
  await wager(gm, 0);
  // Two qualités against three.
  await roll(table, gm, [2, 4, 5]);
  await expect(request.locator(".q-answers li").first()).toContainText("Yes, but");
});

test("the party's long rest leaves the card that stays to its player", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const alice = await table.join("Alice");
  const ana = await hero(gm, "Ana", "Alice", { attributs: { guerrier: 5 }, fatigue: 4 });
  await give(table, gm, "Ana", 1, 1, 1, 1, 1);
  await button(tracker(gm), "Party").click();
  await button(gm.locator("#quinte-party"), "Long rest").click();
  await confirm(gm);
  await expectStored(gm, ana, "fatigue").toBe(0);
  const rest = await lastCard(table, alice);
  await expect(rest).toContainText("4 cards are lost.");
  await offer(rest, "Choose your cards").click();
  await pick(alice, "10 ♠");
  await confirm(alice);
  await expectHand(gm, ana).toEqual(["s10"]);
  await expect(offer(rest, "Choose your cards")).toHaveCount(0);
});
