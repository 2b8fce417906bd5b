import type { Locator, Page } from "@playwright/test";
import { holdings } from "../support/holdings.ts";
import {
  button,
  cards,
  createActor,
  dialog,
  effect,
  expectStored,
  lastCard,
  pick,
  stored,
  type,
} from "../support/play.ts";
import { expect, test } from "../support/table.ts";
import { confirm, openTimers } from "../table/referee.ts";

test.use({ rulesets: ["daggerheart", "pool", "npq"] });

function prepared(page: Page, uuid: string, path: string) {
  const read = ([uuid, path]: string[]) => foundry.utils.getProperty(fromUuidSync(uuid).system, path);
  return expect.poll(() => page.evaluate(read, [uuid, path]));
}

async function addEffect(sheet: Locator, what: string, value: string, ...until: string[]) {
  const page = sheet.page();
  await button(sheet, "Add an effect").click();
  await dialog(page).getByLabel("What", { exact: true }).selectOption({ label: what });
  if (value) await dialog(page).locator("[data-field='changes.0.value']").fill(value);
  await pick(page, ...until);
  await confirm(page);
}

test("effects are edited on the sheets, end, and never reach stored data", { tag: "@v13" }, async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const hero = await createActor(gm, {
    name: "Ada",
    type: "daggerheartCharacter",
    system: { traits: { agility: 1 }, stress: { value: 2, max: 6 } },
    items: [{ name: "Ring", type: "daggerheartItem" }],
    owners: ["Alice"],
  });
  const sheet = await table.openSheet(alice, hero);
  const row = (name: string) => sheet.locator(".q-active-effects li", { hasText: name });
  const agility = async (total: number) => {
    await prepared(gm, hero, "traits.agility").toBe(total);
    await table.settle();
    expect(await stored(gm, hero, "traits.agility")).toBe(1);
  };
  await sheet.locator("[data-pane=effects]").click();
  await addEffect(sheet, "Agility", "2", "Until the day ends");
  await expect(row("Agility +2")).toContainText("Until the day ends");
  await agility(3);

  // An effect made as Foundry's own window makes it. It carries a status whose icon follows the sheet.
  await gm.evaluate(async (uuid) => {
    const changes = [
      { key: "system.stress.max", mode: 2, value: "2" },
      { key: "system.stress.value", mode: 2, value: "1" },
      { key: "system.luck", mode: 2, value: "1" },
    ];
    const effect = { name: "Calm <b>", changes, statuses: ["daggerheartRestrained"] };
    await fromUuidSync(uuid).items.contents[0].createEmbeddedDocuments("ActiveEffect", [effect]);
    await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [
      { ...effect, name: "Held", changes: [changes[2]], duration: { rounds: 3 } },
    ]);
  }, hero);
  await expect(row("Calm <b>")).toContainText("Ring");
  await expect(row("Calm <b>").locator(".q-refusal")).toHaveText([
    /goes up and down in play/,
    /“system.luck” names nothing/,
  ]);
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .modifyTokenAttribute("stress", -5, true, true)
        .then(() => null),
    hero,
  );
  await expectStored(gm, hero, "stress").toEqual({ value: 7, max: 6 });
  await prepared(gm, hero, "stress.max").toBe(8);
  await expect(row("Held")).toContainText(
    table.generation === 13 ? "3 rounds, which Foundry 13 does not enforce" : "3 rounds, counted by Foundry",
  );
  await expect(row("Held")).not.toContainText("Until removed");
  await button(row("Held"), /^Delete/).click();
  await confirm(alice);
  await expect(row("Held")).toHaveCount(0);

  await button(row("Agility +2"), /^On/).click();
  await agility(1);
  await sheet.locator("[data-pane=history]").click();
  await button(sheet.locator(".q-history li", { hasText: "switched off" }), "Undo").click();
  await agility(3);

  await sheet.locator("[data-pane=effects]").click();
  await button(row("Calm <b>"), "Ring").click();
  const ring = alice.locator(".application.quinte", { has: alice.locator("input.q-name") }).last();
  await button(ring, /^Edit · Calm/).click();
  await button(dialog(alice), "Remove this change").last().click();
  await dialog(alice).locator("[data-field='changes.1.pick']").selectOption({ label: "Agility" });
  await pick(alice, "Until the scene ends");
  await confirm(alice);
  await expect(ring.locator(".q-refusal")).toHaveCount(0);
  await agility(4);

  // The token's status toggle clears a condition, which ends the effect that imposed it.
  await addEffect(sheet, "Restrained", "");
  await prepared(gm, hero, "conditions.restrained").toBe(true);
  await expectStored(gm, hero, "conditions.restrained").toBe(false);
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .toggleStatusEffect("daggerheartRestrained")
        .then(() => null),
    hero,
  );
  await prepared(gm, hero, "conditions.restrained").toBe(false);
  await expect(sheet.locator(".q-active-effects li")).toHaveCount(2);

  await button(await openTimers(gm), "End the day").click();
  await confirm(gm);
  await agility(1);
  await expect(sheet.locator(".q-active-effects li")).toHaveText([/Calm <b>.*switched off/s]);
  await expect(cards(gm)).toHaveCount(1);
  await button(await lastCard(table, alice), "Undo").click();
  await agility(4);
  await expectStored(gm, hero, "stress.max").toBe(6);
});

test("an effect counts once as its stack is parted, and follows a trait or an aspect that is renamed", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  const tonic = { name: "Tonic", type: "daggerheartConsumable", system: { quantity: 1, switchable: true } };
  const items = [
    { ...tonic, effects: [effect("Quick", { "traits.agility": 1 })] },
    {
      name: "Torch",
      type: "daggerheartItem",
      system: { quantity: 3 },
      effects: [effect("Lit", { "traits.agility": 2 }, ["scene"])],
    },
  ];
  const from = await createActor(gm, { name: "Ada", type: "daggerheartCharacter", items });
  const to = await createActor(gm, { name: "Bo", type: "daggerheartCharacter" });
  for (const item of ["Tonic", "Torch"])
    await gm.evaluate((gift) => game.system.api.give(gift).then(Boolean), { from, to, item, quantity: 1 });
  await holdings(table, from, to).toEqual(["Tonic ×0, Torch ×2, 0", "Tonic ×1, Torch ×1, 0"]);
  const sheet = await table.openSheet(gm, from);
  await sheet.locator("[data-pane=inventory]").click();
  await button(sheet, "Edit").click();
  await button(sheet, "Split the stack: Torch").click();
  await confirm(gm);
  await holdings(table, from).toEqual(["Tonic ×0, Torch ×1, Torch ×1, 0"]);
  await prepared(gm, from, "traits.agility").toBe(3);
  await prepared(gm, to, "traits.agility").toBe(0);

  for (const [id, kind, list, field] of [
    ["pool", "poolTrait", "traits", "value"],
    ["npq", "npqAspect", "aspects", "score"],
  ]) {
    const ring = { name: "Ring", type: `${id}Item`, effects: [effect("Sly", { [`${list}.sneak`]: 1 })] };
    const items = [{ name: "Sneak", type: kind, system: { [field]: 2 } }, ring];
    const hero = await createActor(gm, { name: id, type: `${id}Character`, items });
    const read = ([uuid, kind, field]) => {
      const { name, system } = fromUuidSync(uuid).items.find(({ type }) => type === kind);
      return `${name} ${system[field]}`;
    };
    const score = () => expect.poll(() => gm.evaluate(read, [hero, kind, field]));
    const sheet = await table.openSheet(gm, hero);
    await button(sheet, "Edit").click();
    await type(sheet.locator(".q-item-name"), "Light foot");
    await score().toBe("Light foot 3");
    await sheet.locator("[data-pane=history]").click();
    await button(sheet.locator(".q-history"), "Undo").click();
    await score().toBe("Sneak 3");
  }
});
