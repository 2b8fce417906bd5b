import { buildAbilities, useButton } from "../../../support/abilities.ts";
import { button, dialog, expectStored, menu, newCard, pick, roll, seenBy } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { ability, aimAt, foe, gear, hero, MAIL, odds, quick, damageOf, row, SWORD, tab, track } from "./cast.ts";

test.use({ rulesets: ["daggerheart"] });

const DOES = "outcomes.0.does";
const AMOUNT = "outcomes.0.amount";
const blanks = (...names) => names.map((name) => ability(name, {}));

test("a dodge, a lower severity, a die for each ally, and tokens that a long rest refills", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const own = { hope: { value: 4 }, traits: { presence: 2 } };
  const ada = await hero(gm, "Ada", "Alice", own, [MAIL, ...blanks("Dodge", "Grit", "Rally", "Words")]);
  const ben = await hero(gm, "Ben", "Bruno");
  const ogre = await foe(gm, { attack: { damage: { count: 0, bonus: 8 } } });
  const build = (item, entries, tokens?) => buildAbilities(gm, ada, item, [entries], tokens);
  await build("Dodge", {
    pattern: ["A boost for a while"],
    "outcomes.0.changes.0.key": "Evasion",
    "outcomes.0.changes.0.value": "2",
    "outcomes.0.until": ["Until the scene ends", "Until they are hit", "Until a rest"],
    "cost.hope": 3,
  });
  await build("Grit", { pattern: ["Less damage taken"], "cost.stress": 1 });
  await build("Rally", {
    when: "Used from the sheet",
    [AMOUNT]: "1d6",
    "outcomes.0.later": "Once, when its bearer chooses",
    "outcomes.0.to": "Each ally",
  });
  await build(
    "Words",
    {
      pattern: ["Healing or a gain"],
      [DOES]: "Gain Hope",
      [AMOUNT]: "1",
      "outcomes.0.to": "Oneself",
      "cost.tokens": 1,
    },
    { max: "presence", per: "At a long rest" },
  );

  const adas = await table.openSheet(gm, ada);
  await tab(adas, "cards");
  await newCard(gm, () => useButton(adas, "Dodge").click());
  await expect(track(adas, "hope")).toHaveValue("1");
  const ogres = await table.openSheet(gm, ogre);
  await button(ogres, "Attack +0").click();
  await aimAt(gm, "Ada");
  // A d20 reaches 12 on nine faces.
  await expect(odds(gm, "Hits Ada")).toHaveText("45.0%");
  const blow = await damageOf(await roll(table, gm, [12]));
  await expect(row(blow)).toContainText("0 → 2");
  await newCard(gm, () => button(blow, /^Grit/).click());
  await button(blow, /^Take the hit/).click();
  await expectStored(gm, ada, "hitPoints.value").toBe(1);
  await expectStored(gm, ada, "stress.value").toBe(1);
  const evasion = () => expect.poll(() => gm.evaluate((uuid) => fromUuidSync(uuid).system.evasion, ada));
  await evasion().toBe(10);
  await button(row(blow), "Undo").click();
  await evasion().toBe(12);

  const rally = await newCard(gm, () => useButton(adas, "Rally").click());
  await button(rally, "Apply").click();
  const bens = await table.openSheet(gm, ben);
  await bens.locator("[data-what=agility]").click();
  await dialog(gm).getByLabel("Difficulty, if known", { exact: true }).fill("24");
  await pick(gm, "Rally");
  // Of 864 throws, 72 are pairs. With a d6 of 1 to 6, another 2, 4, 8, 12, 18 and 24 reach 24.
  await expect(odds(gm, "Success").first()).toHaveText("16.2%");
  const rallied = await roll(table, gm, [11, 9, 4]);
  await expect(rallied).toContainText(/Success with Hope\s+24.*− Rally/s);

  const tokens = adas.locator(".q-abilities output");
  await quick(table, gm, useButton(adas, "Words"), []);
  await expect(tokens).toHaveText("1 / 2");
  await expect(track(adas, "hope")).toHaveValue("2");
  await tab(adas, "fight");
  await button(await menu(adas), "Rest").click();
  await pick(gm, "Long rest");
  await roll(table, gm, [2]);
  await tab(adas, "cards");
  await expect(tokens).toHaveText("2 / 2");
  await evasion().toBe(10);
});

test("a strike from hiding, and a grimoire of three spells", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const own = { level: 2, proficiency: 2, spellcast: "strength", conditions: { hidden: true } };
  const ada = await hero(gm, "Ada", "Alice", own, [SWORD, ...blanks("Ambush", "Book")]);
  const ogre = await table.placeToken(gm, await foe(gm, { thresholds: { major: 7, severe: 30 } }));
  await buildAbilities(gm, ada, "Ambush", [
    {
      when: "Always on",
      [DOES]: "Bonus to damage",
      [AMOUNT]: "(tier)d6",
      "+Add a condition": "",
      "if.0.on": "One’s own state",
      "if.0.values": ["Hidden"],
    },
  ]);
  const harm = { pattern: ["Damage"] };
  await buildAbilities(gm, ada, "Book", [
    { ...harm, name: "Bolt", [AMOUNT]: "(proficiency)d4", rolls: true, "roll.what": ["Spellcast"] },
    {
      ...harm,
      name: "Burst",
      [AMOUNT]: "2d6",
      "outcomes.0.options": ["half if resisted"],
      resisted: true,
      "resist.what": ["Agility"],
      "resist.difficulty": "12",
      "cost.hope": 1,
    },
    {
      name: "Mist",
      when: "Used from the sheet",
      [DOES]: "Impose a condition",
      "outcomes.0.what": "Hidden",
      "outcomes.0.to": "Oneself",
    },
  ]);
  const sheet = await table.openSheet(gm, ada);
  await table.target(gm, ogre);
  const attack = await quick(table, gm, button(gear(sheet, "Sword"), "Attack +2"), [4, 9, 1, 2, 5, 6]);
  await expectStored(gm, ada, "conditions.hidden").toBe(false);
  await expect(await damageOf(attack)).toContainText("17 damage");

  await tab(sheet, "cards");
  const bolt = await quick(table, gm, useButton(sheet, "Bolt"), [2, 2, 1, 3]);
  await expect(await damageOf(bolt)).toContainText("12 damage");
  const burst = await quick(table, gm, useButton(sheet, "Burst"), [4, 4]);
  await expect(row(burst)).toContainText("0 → 2");
  await quick(table, gm, button(burst, /^Reaction roll/), [12]);
  await expect(row(burst)).toContainText("0 → 1");
  await expect(track(sheet, "hope")).toHaveValue("2");
  await button(burst, "Undo").click();
  await expect(track(sheet, "hope")).toHaveValue("3");
  await newCard(gm, () => useButton(sheet, "Mist").click());
  await expectStored(gm, ada, "conditions.hidden").toBe(true);
});

test("abilities revise rolls and damage, and turn an attack aside", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const at = (when, name, what, amount = "") => ({ when, name, outcomes: [{ kind: "adjust", what, amount }] });
  const abilities = [
    { ...at("afterRoll", "Luck", "rerollHope"), cost: { stress: 1 } },
    at("afterRoll", "Savage", "rerollDamage", "2"),
    { ...at("targeted", "Parry", "evasion", "1d4"), cost: { hope: 1, stress: 1 } },
    at("targeted", "Glare", "hinder"),
    {
      name: "Surge",
      cost: { tokens: 1 },
      repeat: "3",
      resist: { what: ["agility"], difficulty: "12" },
      outcomes: [
        { what: "damage", amount: "(times)d10", to: "targets" },
        { kind: "condition", what: "restrained", to: "targets", until: ["scene"] },
      ],
    },
  ];
  const ada = await hero(gm, "Ada", "Alice", {}, [SWORD, ability("Tricks", { abilities, tokens: { max: "3" } })]);
  const ogre = await table.placeToken(gm, await foe(gm));
  const sheet = await table.openSheet(alice, ada);
  await table.target(alice, ogre);
  const miss = await quick(table, alice, button(gear(sheet, "Sword"), "Attack +2"), [1, 5]);
  const hit = await quick(table, alice, button(miss, /^Luck/), [9, 2]);
  await expect(hit).toContainText(/Success with Hope\s+16/);
  await expect(track(sheet, "hope")).toHaveValue("3");
  const weak = await damageOf(hit);
  await expect(await quick(table, alice, button(weak, /^Savage/), [7])).toContainText("10 damage");

  await tab(sheet, "cards");
  await useButton(sheet, "Surge").click();
  await dialog(alice).getByLabel("Surge: how many times", { exact: true }).fill("2");
  const surge = await seenBy(gm, await roll(table, alice, [3, 4]));
  await expect(surge).toContainText(/7 damage.*Tokens 3 → 1/s);
  await quick(table, gm, button(surge, /^Resist|^Reaction roll/), [3]);
  await expect(surge).toContainText("Restrained");

  await button(await table.openSheet(gm, ogre), "Attack +0").click();
  await aimAt(gm, "Ada");
  const swing = await seenBy(alice, await roll(table, gm, [11]));
  await quick(table, alice, button(swing, /^Glare/), []);
  const again = await quick(table, gm, button(await seenBy(gm, swing), /^Roll the disadvantage/), [10]);
  await expect(button(again, /^Roll damage/)).toHaveCount(1);
  await quick(table, alice, button(await seenBy(alice, again), /^Parry/), [1]);
  await expect(again).toContainText("Miss");
  await expect(button(again, /^Roll damage/)).toHaveCount(0);
  await expect(track(sheet, "hope")).toHaveValue("2");
  await expectStored(gm, ada, "stress.value").toBe(2);
});

test("the compendia's abilities have no problem, and read as sentences", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const items = await gm.evaluate(async () => {
    const packs = game.packs.filter(({ collection }) => collection.includes("daggerheart"));
    const entries = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const all = entries.flatMap((each) => (each.documentName === "Item" ? [each] : each.items.contents));
    return all
      .filter(({ system }) => system.abilities.length > 0)
      .map(({ name, system }) => ({
        name,
        type: "daggerheartFeature",
        system: { abilities: system.toObject().abilities },
      }));
  });
  const sheet = await table.openSheet(gm, await hero(gm, "Ada", "Alice", {}, items));
  await tab(sheet, "cards");
  await expect(sheet.locator("[data-ability]")).toHaveCount(items.flatMap(({ system }) => system.abilities).length);
  await expect(sheet.locator(".q-abilities .q-refusal")).toHaveCount(0);
  await expect(gear(sheet, "Cinder dart")).toContainText(/Spellcast.*Proficiency.*d8.*magic/s);
  await expect(gear(sheet, "Great toll")).toContainText(/Strength.*half if resisted.*1 Fear/s);
});
