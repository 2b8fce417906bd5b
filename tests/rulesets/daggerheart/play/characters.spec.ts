import { useButton } from "../../../support/abilities.ts";
import {
  button,
  close,
  createActor,
  dialog,
  expectItems,
  expectStored,
  menu,
  pick,
  roll,
} from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { ability, aimAt, confirm, foe, hero, last, MAIL, move, damageOf, row, SWORD, tab, track } from "./cast.ts";

test.use({ rulesets: ["daggerheart"] });

const raises = (name, key) => ({
  id: name,
  name,
  when: "always",
  outcomes: [{ kind: "effect", changes: [{ key, value: "1" }] }],
});

const ancestry = (name, [first, second]) =>
  ability(
    name,
    {
      features: [{ name: first }, { name: second }],
      abilities: [raises(first, "system.evasion"), raises(second, "system.stress.max")],
    },
    "Ancestry",
  );

const BOOK = [
  ability(
    "Ferryman",
    {
      ...{ evasion: 11, hitPoints: 5, domains: ["bone", "sage"], classItems: ["A bent coin", "A lantern"] },
      suggested: {
        traits: { agility: -1, strength: 1, finesse: 0, instinct: 2, presence: 0, knowledge: 1 },
        primary: "mace",
        armor: "Chainmail",
      },
      backgroundQuestions: ["Who never paid?"],
      connectionQuestions: ["Why do you trust my boat?"],
    },
    "Class",
  ),
  ...["foundation", "specialization"].map((stage) =>
    ability("Night crossing", { className: "Ferryman", stage, extraCards: 1 }, "Subclass"),
  ),
  ancestry("Eelkin", ["Slippery", "Patient"]),
  ancestry("Heronkin", ["Tall", "Calm"]),
];

test("guided creation makes a level 5 hero of mixed ancestry from the GM's compendium", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await gm.evaluate(async (entries) => {
    const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({
      type: "Item",
      label: "Book",
      name: "book",
    });
    await Item.implementation.createDocuments(entries, { pack: pack.collection });
  }, BOOK);
  await table.openTab(gm, "actors");
  await gm.locator("[data-quinte=creation]").click();
  const wizard = gm.locator("[id^=quinte-creation]");
  const chip = (within, label) => within.locator(".q-chip", { has: gm.getByText(label, { exact: true }) });
  const go = (title) => wizard.locator(".q-wizard-tabs button", { hasText: title }).click();
  await wizard.locator("[data-field=level]").fill("5");
  await chip(wizard, "Ferryman").click();
  await expect(wizard.locator("[data-name=subclass] .q-chip")).toHaveText([/Night crossing/]);
  await chip(wizard, "Night crossing").click();
  await go("Heritage");
  await wizard.locator("[data-field=mixed]").check();
  await chip(wizard.locator("[data-name=ancestry]"), "Eelkin").click();
  await chip(wizard.locator("[data-name=secondAncestry]"), "Heronkin").click();
  await go("Levels");
  const picks = { 2: ["HP slot", "Stress"], 3: ["HP slot", "Evasion"], 5: ["subclass", "HP slot"] };
  for (const [level, kinds] of Object.entries(picks)) {
    for (const [index, hasText] of kinds.entries()) {
      const list = wizard.locator(`[data-field=level${level}-slot${index}]`);
      await list.selectOption(await list.locator("option", { hasText }).first().getAttribute("value"));
    }
    if (level !== "3") await wizard.locator(`[data-field=level${level}-experience]`).fill(`Trade ${level}`);
  }
  await expect(wizard.locator(".q-caution")).toHaveText([/Level 4: Choose two advancements/]);
  await expect(wizard.locator("[data-field$=subclassCard]")).toHaveAttribute("data-field", "level5-subclassCard");
  await go("Story");
  await wizard.getByRole("textbox", { name: "Who never paid?" }).fill("The <b>mayor</b>");
  await go("Review");
  await wizard.locator("[data-action=finish]").click();
  await expect(wizard).toHaveCount(0);

  const [{ _id, system, items }] = table.store.all("Actor");
  expect(system).toMatchObject({
    ...{ level: 5, proficiency: 3, evasion: 12, hitPoints: { max: 8 }, stress: { max: 7 } },
    traits: { agility: -1, instinct: 2 },
    experiences: [{ name: "Trade 2" }, { name: "Trade 5" }],
  });
  expect(items.map(({ name }) => name).join(", ")).toBe(
    "Ferryman, Night crossing, Eelkin, Heronkin, Night crossing, Mace, Chainmail, A bent coin",
  );
  await expectItems(gm, `Actor.${_id}`, "daggerheartAncestry").toMatchObject([
    { abilities: [{ name: "Slippery" }] },
    { abilities: [{ name: "Calm" }] },
  ]);
  const sheet = gm.locator(".application.sheet");
  await tab(sheet, "story");
  await expect(sheet.locator(".q-dh-answer")).toHaveText([/Who never paid\?\s*The <b>mayor<\/b>/, /trust my boat/]);
});

async function suffer(table, page, sheet, amount) {
  await button(sheet, "Take damage").click();
  await dialog(page).locator("[data-field=bonus]").fill(String(amount));
  return confirm(table, page);
}

test("a beastform changes the sheet, the attack and the token, and changes back", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const outcomes = [{ what: "takeBeastform", options: ["raiseTrait"] }];
  const shift = ability("Shift", { abilities: [{ id: "main", cost: { stress: 1 }, outcomes }] });
  const spell = ability("Spark", { kind: "spell", abilities: [{ id: "main" }] }, "DomainCard");
  const ada = await hero(gm, "Ada", "Alice", { level: 2, proficiency: 2 }, [SWORD, MAIL, shift, spell]);
  await foe(gm).then((ogre) => table.placeToken(gm, ogre));
  const token = await table.placeToken(gm, ada);
  const image = () => expect.poll(() => gm.evaluate((uuid) => foundry.utils.fromUuidSync(uuid).texture.src, token));
  const sheet = await table.openSheet(gm, ada);
  await tab(sheet, "cards");
  await useButton(sheet, "Shift").click();
  await pick(gm, "Finesse");
  await confirm(table, gm);
  await expect(track(sheet, "stress")).toHaveValue("1");
  await image().toMatch(/beaver/);
  await expect(useButton(sheet, "Spark")).toHaveCount(0);
  await tab(sheet, "fight");
  await expect(sheet.locator(".q-stat", { hasText: "Evasion" })).toContainText("12");
  await expect(sheet.locator(".q-row", { hasText: "Sword" })).toHaveCount(0);

  // The otter's +1 to Finesse, and the +1 that was chosen.
  await button(sheet, "Attack +2").click();
  await aimAt(gm, "Ogre");
  await pick(gm, "dive, pilfer");
  const attack = await roll(table, gm, [6, 3, 2, 3, 4]);
  await expect(attack).toContainText(/Reed otter.*Success with Hope\s*13/s);
  await expect(await damageOf(attack)).toContainText("2d6");

  // The mail's Major threshold is 8 at level 2.
  const blow = await suffer(table, gm, sheet, 8);
  await button(blow, /^Take the hit/).click();
  await image().toMatch(/Character/);
  await button(blow, "Undo").click();
  await image().toMatch(/beaver/);
  await button(sheet, "Change back").click();
  await image().toMatch(/Character/);
  await expect(sheet.locator(".q-stat", { hasText: "Evasion" })).toContainText("10");
});

test("a companion attacks, trains, takes damage as Stress and helps its partner up", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const friend = ability(
    "Friend",
    { spellcast: "strength", abilities: [{ id: "main", outcomes: [{ what: "commandCompanion" }] }] },
    "Subclass",
  );
  const ada = await hero(gm, "Ada", "Alice", { level: 5, proficiency: 2, hope: { value: 2, max: 6 } }, [MAIL, friend]);
  await createActor(gm, { name: "Ogre", type: "daggerheartAdversary", owners: ["Bruno"], system: { difficulty: 13 } });
  const sheet = await table.openSheet(gm, ada);
  await button(sheet, "Add a companion").click();
  await dialog(gm).locator("[data-field=name]").fill("Rook");
  await dialog(gm).locator("[data-field=experience1]").fill("Sharp eyes");
  await dialog(gm).locator("[data-action=confirm]").click();
  for (const training of ["Vicious (damage)", "Light in the Dark", "Armoured", "Bonded"]) {
    await button(sheet, /^Train/).click();
    await pick(gm, training);
    await confirm(table, gm);
  }
  await expect(button(sheet, /^Train/)).toHaveCount(0);
  await expect(sheet.locator('.q-meter[data-path="hope.value"]')).toContainText("7");
  await button(sheet, "Attack +2 · 2d8").click();
  await aimAt(gm, "Ogre");
  await pick(gm, "Sharp eyes");
  const attack = await roll(table, gm, [3, 6, 3, 4]);
  await expect(attack).toContainText(/Rook.*Success with Fear\s*13/s);
  await expect(track(sheet, "hope")).toHaveValue("1");
  await expect(await damageOf(attack)).toContainText("2d8");
  await close(sheet);

  const rook = `Actor.${table.store.all("Actor").find(({ name }) => name === "Rook")._id}`;
  const own = await table.openSheet(gm, rook);
  const spared = await suffer(table, gm, own, 30);
  await button(spared, /^Armoured/).click();
  await expect(row(spared)).not.toContainText("Stress 0 → 1");
  await expectItems(gm, ada, "daggerheartArmor").toMatchObject([{ marks: 1 }]);
  await button(await suffer(table, gm, own, 30), "Apply").click();
  await expectStored(gm, rook, "stress.value").toBe(1);
  await close(own);

  await gm.evaluate((uuid) => foundry.utils.fromUuidSync(uuid).update({ "system.hitPoints.value": 6 }), ada);
  const fallen = await table.openSheet(gm, ada);
  await button(fallen, "Rook comes to help").click();
  await roll(table, gm, [2, 6]);
  await expect(track(fallen, "hitPoints")).toHaveValue("5");
  await expect(fallen.locator(".q-dh-companion")).toContainText("Out of the scene");
  await button(await menu(fallen), "Rest").click();
  await pick(gm, "Long rest");
  const rest = await roll(table, gm, [1]);
  await expectStored(gm, rook, "stress.value").toBe(2);
  await button(rest, /^Choose two moves/).click();
  await move(gm, 1, "Clear Stress");
  await confirm(table, gm);
  await expectStored(gm, rook, "stress.value").toBe(0);

  await gm.evaluate((uuid) => foundry.utils.fromUuidSync(uuid).update({ "system.hitPoints.value": 6 }), ada);
  await button(fallen, /^Avoid Death/).click();
  await roll(table, gm, [1]);
  await button(last(gm), "Write what it means").click();
  await dialog(gm).locator("[data-field=meaning]").fill("Fears deep water");
  await dialog(gm).locator("[data-action=confirm]").click();
  await expectStored(gm, ada, "scarMeanings").toEqual(["Fears deep water"]);
});
