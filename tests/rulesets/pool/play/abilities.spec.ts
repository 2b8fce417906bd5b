import type { Locator, Page } from "@playwright/test";
import { buildAbilities, useButton } from "../../../support/abilities.ts";
import {
  button,
  cards,
  close,
  dialog,
  expectStored,
  lastCard,
  menu,
  newCard,
  pick,
  roll,
  seenBy,
} from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { amend } from "../../../table/referee.ts";
import { character, gun, trait } from "./cast.ts";

test.use({ rulesets: ["pool"] });

const gift = (name: string, ability: object) => ({
  name,
  type: "poolTrait",
  system: { kind: "don", value: 0, abilities: [ability] },
});
const adjust = (what: string, amount: string) => [{ kind: "adjust", what, amount }];
const row = (card: Locator, text: string) => card.locator(".q-effect", { hasText: text });
const aim = (page: Page, label: string) => dialog(page).getByLabel("Target", { exact: true }).selectOption({ label });
const armed = [gun("Pistol", 2), trait("voie", "Tir", 2)];

test("a gift against one kind of foe and a ritual are built in the editor, and play with no GM", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const items = [...armed, trait("don", "Bane", 0), trait("don", "Rite", 3)];
  const ana = await character(gm, "Ana", { owners: ["Alice"], items, system: { health: { value: 5, max: 10 } } });
  await character(gm, "Ghoul", { owners: ["Alice"], system: { nature: "undead" } });
  await character(gm, "Thug", { owners: ["Alice"], system: { nature: "human" } });
  await table.leave(gm);
  const bane = { when: "Always on", "+Add a condition": "", "if.0.on": "The kind of foe", "if.0.values": ["Undead"] };
  const rite = { pattern: ["Healing or a gain"], "outcomes.0.amount": "Rite + 1", "cost.health": 1, rolls: true };
  const [said] = await buildAbilities(alice, ana, "Bane", [bane]);
  expect(said).toMatch(/Undead.*\+1 to the pool/);
  await buildAbilities(alice, ana, "Rite", [{ ...rite, "roll.difficulty": 4 }]);

  const sheet = await table.openSheet(alice, "Ana");
  await button(sheet, "Attack").click();
  await aim(alice, "Thug");
  // A die on 3+ fails one time in three: 1 − 1/9, then 1 − 1/27.
  await expect(dialog(alice)).toContainText(/Hit\s*88\.9/);
  await expect(dialog(alice)).not.toContainText("Bane+1 to the pool");
  await aim(alice, "Ghoul");
  await expect(dialog(alice)).toContainText(/Hit\s*96\.3/);
  await expect(await roll(table, alice, [1, 1, 3])).toContainText(/Bane\s*\+1/);

  await useButton(sheet, "Rite").click();
  // Three dice on 5+ pass with 1 − 8/27.
  await expect(dialog(alice)).toContainText(/3 dice · Hard[^]*70\.4/);
  await expect(dialog(alice)).not.toContainText("Very easy");
  const cast = await roll(table, alice, [5, 4, 1]);
  await expectStored(alice, ana, "health.value").toBe(5 - 1 + 4);
  await button(row(cast, "+4 health"), "Undo").click();
  await button(row(cast, "Cost"), "Undo").click();
  await expectStored(alice, ana, "health.value").toBe(5);
  await expect(row(cast, "+4 health").locator("button:enabled")).toHaveCount(0);

  await table.setRollMode(alice, "blind");
  await useButton(sheet, "Rite").click();
  await table.dice(alice, [6, 6, 6]);
  await dialog(alice).locator("[data-action=confirm]").click();
  await expectStored(alice, ana, "health.value").toBe(4);
  await table.settle();
  await expectStored(alice, ana, "health.value").toBe(4);
  await expect(table.messages(alice).last()).not.toContainText(/Success|\+4/);
});

test("help, rerolls and amendments pay once, and an undone cost voids the roll", async ({ table }) => {
  const [gm, alice, bruno] = [await table.join("Gamemaster"), await table.join("Alice"), await table.join("Bruno")];
  const own = [
    gift("Focus", { when: "beforeRoll", cost: { xp: 2 }, outcomes: adjust("damage", "1d4") }),
    gift("Luck", { when: "afterRoll", cost: { xp: 1 }, outcomes: adjust("reroll", "2") }),
    gift("Fury", { when: "beforeRoll", outcomes: adjust("dice", "5") }),
  ];
  const ana = await character(gm, "Ana", { owners: ["Alice"], items: [...armed, ...own], system: { xp: 9 } });
  const helps = [
    gift("Plan", { when: "beforeRoll", whose: "ally", cost: { xp: 1 }, outcomes: adjust("difficulty", "1") }),
    gift("Rally", { when: "afterRoll", whose: "ally", cost: { xp: 1 }, outcomes: adjust("dice", "1") }),
  ];
  const bob = await character(gm, "Bob", { owners: ["Bruno"], items: helps, system: { xp: 5 } });
  const ogre = await character(gm, "Ogre", { type: "poolFoe", system: { health: { value: 7, max: 7 } } });
  const token = await table.placeToken(gm, ogre);
  for (const actor of [ana, bob]) await table.placeToken(gm, actor);

  await useButton(await table.openSheet(bruno, "Bob"), "Plan").click();
  await pick(bruno, "Ana");
  await button(await seenBy(alice, await roll(table, bruno, [])), "Apply").click();
  const sheet = await table.openSheet(alice, "Ana");
  await table.target(alice, token);
  await button(sheet, "Attack").click();
  const tick = (name: string) => dialog(alice).locator("[data-name=abilities] .q-chip", { hasText: name }).click();
  for (const name of ["Focus", "Fury"]) await tick(name);
  await expect(dialog(alice)).toContainText("7 dice · Average");
  await gm.evaluate(
    (uuid) =>
      foundry.utils
        .fromUuidSync(uuid)
        .items.find(({ name }) => name === "Fury")
        .delete(),
    ana,
  );
  await expect(dialog(alice)).toContainText("2 dice · Average");
  const first = await roll(table, alice, [3, 4, 2]);
  await expect(first).toContainText(/Difficulty · Plan\s*\+1[^]*Damage · Focus\s*\+2/);

  await table.dice(alice, [6]);
  const second = await newCard(alice, () => button(first, /^Luck/).dblclick());
  await expect(second).toContainText("2 successes");
  await expect(button(second, /^Luck/)).toHaveCount(0);
  const rally = button(await seenBy(bruno, second), /^Rally/);
  await button(await seenBy(alice, await newCard(bruno, () => rally.click())), "Apply").click();
  await table.dice(alice, [5]);
  const third = await newCard(alice, () => button(second, /^Rally/).click());
  await expect(third).toContainText("3 successes");
  await expect(button(await seenBy(bruno, third), /^Rally/)).toHaveCount(0);
  const amended = await amend(table, await seenBy(gm, third), { difficulty: "Average" });
  // Now on 5+: two successes + 2 + 2.
  await button(row(amended, "Damage"), "Apply").click();
  await expectStored(gm, token, "health.value").toBe(1);
  await expectStored(gm, ogre, "health.value").toBe(7);
  await expectStored(gm, ana, "xp").toBe(6);
  await expectStored(gm, bob, "xp").toBe(3);

  await button(row(amended, "Damage"), "Undo").click();
  await button(row(first, "Cost"), "Undo").click();
  await expectStored(gm, ana, "xp").toBe(8);
  await expect(amended).toContainText("Undone: this card no longer counts.");
  await expect(row(amended, "Damage").locator("button:enabled")).toHaveCount(0);
});

test("a target answers once from two tabs, a foe keeps its secrets, and retaliation stops", async ({ table }) => {
  const [gm, alice, again] = [await table.join("Gamemaster"), await table.join("Alice"), await table.join("Alice")];
  const thorns = (name: string) =>
    gift(name, { when: "damage", outcomes: [{ what: "damage", amount: "1", to: "targets" }] });
  const dodge = gift("Dodge", { when: "targeted", cost: { xp: 1 }, outcomes: adjust("defence", "2") });
  const items = [...armed, dodge, thorns("Thorns")];
  const ana = await character(gm, "Ana", { owners: ["Alice"], items, system: { xp: 3 } });
  const hide = gift("Scales", { when: "always", outcomes: adjust("defence", "1") });
  const tough = gift("Stone", { when: "always", outcomes: adjust("lessDamage", "floor(damage / 2)") });
  const foe = { type: "poolFoe", items: [...armed, hide, tough, thorns("Spines")] };
  const ogre = await table.placeToken(gm, await character(gm, "Ogre", foe));

  const sheet = await table.openSheet(gm, ogre);
  await button(sheet, "Attack").click();
  await aim(gm, "Ana");
  const blow = await roll(table, gm, [6, 6]);
  await close(sheet);
  const seen = [await seenBy(alice, blow), await seenBy(again, blow)];
  for (const page of [alice, again]) await table.delay(page, 30);
  await Promise.all(seen.map((card) => button(card, /^Dodge/).click()));
  await expect(blow).toContainText("Health 10 → 8");
  await lastCard(table, alice);
  for (const page of [alice, again]) await table.delay(page, 0);
  await expectStored(gm, ana, "xp").toBe(2);
  const amended = await seenBy(alice, await amend(table, blow, { damage: 3 }));
  await expect(amended).toContainText("Health 10 → 7");
  await expectStored(gm, ana, "xp").toBe(2);

  const back = await seenBy(gm, await newCard(alice, () => button(amended, /^Thorns/).click()));
  const forth = await seenBy(alice, await newCard(gm, () => button(back, /^Spines/).click()));
  await expect(forth).toContainText("Health 10 → 9");
  await expect(button(forth, /^Thorns/)).toHaveCount(0);
  await button(amended, "Apply").click();
  await expectStored(gm, ana, "health.value").toBe(7);

  // The target is picked after the roll: two successes + 2 − 1, less half of that.
  await button(await table.openSheet(alice, "Ana"), "Attack").click();
  const shot = await roll(table, alice, [6, 6]);
  await table.target(alice, ogre);
  const aimed = await newCard(alice, () => shot.locator("[data-offer^=target]").click());
  await button(await seenBy(gm, aimed), "Apply").click();
  await expectStored(gm, ogre, "health.value").toBe(8);
  await expect(cards(alice).last()).not.toContainText(/Scales|Stone|PHY|10 →/);
});

test("every ability in the compendium reads without a problem, and a rest brings one back", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const items = await gm.evaluate(async () => {
    const pack = game.packs.find(({ collection }) => /pool.*traits/.test(collection));
    return (await pack.getDocuments()).map((item) => item.toObject());
  });
  const ana = await character(gm, "Ana", { items });
  const sheet = await table.openSheet(gm, "Ana");
  await expect(sheet.locator("[data-ability]")).toHaveCount(7);
  await expect(sheet.locator(".q-abilities .q-refusal")).toHaveCount(0);
  await expect(sheet.locator("[data-trait=limp]")).toContainText("It counts when you run, jump or climb.");
  await expect(sheet.locator("[data-trait=luck]")).toContainText("reroll 2 of the failed dice. Once per day.");
  await expect(sheet.locator("[data-trait=hunch]")).toContainText("Second sight + 1");
  await table.target(gm, await table.placeToken(gm, ana));
  await useButton(sheet, "Healing touch").click();
  await roll(table, gm, []);
  const uses = sheet.locator("[data-trait=hands]");
  await expect(uses).toContainText("0 / 1");
  await button(await menu(sheet), "Rest").click();
  await roll(table, gm, []);
  await expect(uses).toContainText("1 / 1");
});
