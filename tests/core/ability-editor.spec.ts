import fs from "node:fs";
import { LATER, RECEIVERS, RESULTS, STAGES, TESTS, WHENS, WHOSE } from "../../src/core/rules/abilities/ability.ts";
import { MOMENTS } from "../../src/core/rules/moments.ts";
import { buildAbilities, fillIn, openItem } from "../support/abilities.ts";
import { close, createActor, dialog, stored } from "../support/play.ts";
import { expect, test } from "../support/table.ts";
import { ROOT } from "../support/client.ts";

const one = (outcome: object, rest = {}) => ({ outcomes: [{ kind: "effect", name: "Glow", ...outcome }], ...rest });

/** Each of these differs from the others in one of core's words. */
const CORE = [
  ...WHENS.flatMap((when) =>
    STAGES.includes(when) ? WHOSE.map((whose) => one({}, { when, whose })) : one({}, { when }),
  ),
  ...TESTS.flatMap((on) => [false, true].map((not) => one({}, { if: [{ on, not, values: ["3", "2"] }] }))),
  ...RECEIVERS.flatMap((to) =>
    ["effect", "condition", "cure"].map((kind) =>
      one({ kind, what: "Lit", name: "Ward", to }, { when: "damage", whose: "ally" }),
    ),
  ),
  ...RESULTS.map((on) => one({ on, to: "targets" }, { roll: { difficulty: -2 }, resist: {} })),
  ...MOMENTS.flatMap((until) => ["self", "allies"].map((to) => one({ until: [until], to }))),
  ...["turnStart", "scene", "rest", "longRest", "day", "session", ""].map((per) => one({}, { uses: { per } })),
  ...["tokens", "grant", "summon"].map((kind) => one({ kind, amount: "max(1, ceil(5 / 2))" })),
  one({}, { cost: { tokens: 1, quantity: 2 }, repeat: "3", uses: { formula: "1 + 1" }, granted: true }),
];

test("every word of an ability has its own sentence, in both languages", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const types = await gm.evaluate(() => Object.keys(CONFIG.Item.dataModels));
  // A ruleset's words may stand in several files.
  const byRuleset = new Map();
  const files = fs.readdirSync(`${ROOT}/lang`, { recursive: true, encoding: "utf8" });
  for (const file of files.filter((each) => each.endsWith("en.json"))) {
    const { core: _core, ...own } = JSON.parse(fs.readFileSync(`${ROOT}/lang/${file}`, "utf8")).QUINTE ?? {};
    for (const [id, { abilities }] of Object.entries(own)) {
      const words = byRuleset.get(id) ?? { impacts: {}, adjustments: {}, tracks: {} };
      for (const part of Object.keys(words)) Object.assign(words[part], abilities?.[part]);
      byRuleset.set(id, words);
    }
  }
  const rulesets = [...byRuleset].map(([id, words]) => ({ type: types.find((each) => each.startsWith(id)), words }));
  expect(rulesets.length).toBeGreaterThan(0);
  const items = rulesets.map(({ type, words: { impacts, adjustments, tracks } }, index) => {
    const abilities = [
      ...(index === 0 ? CORE : []),
      ...Object.keys(impacts).map((what) => one({ kind: "impact", what, amount: "2", to: "targets" })),
      ...Object.keys(adjustments).map((what) => one({ kind: "adjust", what, amount: "2" }, { when: "beforeRoll" })),
      ...LATER.map((later) => one({ kind: "adjust", what: Object.keys(adjustments)[0], later })),
      ...Object.keys(tracks).map((track) => one({}, { cost: { [track]: 2 } })),
    ];
    return { name: `Item ${index}`, type, system: { abilities } };
  });
  await gm.evaluate(async (items) => void (await Item.implementation.createDocuments(items)), items);
  for (const page of [gm, await table.join("Gamemaster", { lang: "fr" })]) {
    for (const { name, system } of items) {
      const id = await page.evaluate(
        async (name) => (await game.items.getName(name).sheet.render({ force: true })).id,
        name,
      );
      const sentences = await page.locator(`[id="${id}"] [data-ability] .q-note`).allTextContents();
      expect(new Set(sentences).size).toBe(system.abilities.length);
      const unworded = /QUINTE|[{}]|undefined|null|[a-z]{2}[A-Z]| {2}|\.\.| [,.]/;
      expect(sentences.filter((each) => unworded.test(each) || !/^\p{Lu}.*\.$/u.test(each))).toEqual([]);
    }
  }
});

test.describe("the editor", () => {
  test.use({ rulesets: ["pool"] });

  test("reads labels, names a wrong formula, loses nothing and summons from a compendium", async ({ table }) => {
    const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice", { lang: "fr" })];
    const ability = {
      id: "ward",
      text: "One line.\nAnother.",
      when: "damage",
      whose: "party",
      if: [
        { on: "self", values: ["wounded", "Focus"], not: true },
        { on: "atLeast", values: ["maxHealth", "3"] },
      ],
      cost: { xp: 1 },
      repeat: "phy + 1",
      uses: { per: "turn", formula: "ceil(maxHealth / 10)" },
      outcomes: [{ kind: "adjust", what: "lessDamage", amount: "maxHealth * times" }],
    };
    const items = [{ name: "Charm", type: "poolTrait", system: { abilities: [ability] } }];
    const hero = await createActor(gm, { name: "Ada", type: "poolCharacter", owners: ["Alice"], items });
    const charm = await gm.evaluate((uuid) => foundry.utils.fromUuidSync(uuid).items.getName("Charm").uuid, hero);
    const [before] = await stored(gm, charm, "abilities");
    const label = await alice.evaluate(() => game.i18n.localize("QUINTE.pool.fields.health.max"));

    const sheet = await openItem(alice, hero, "Charm");
    await sheet.locator("[data-does=edit]").click();
    await expect(dialog(alice).locator('[data-field="outcomes.0.amount"]')).toHaveValue(`${label} * fois payées`);
    await fillIn(alice, { repeat: "2 +" });
    await expect(dialog(alice).locator(".q-refusal")).toContainText(/«\s2 \+\s»\s: Cette formule est illisible/);
    await fillIn(alice, { repeat: `${label.toUpperCase()} - 1` });
    // A typed word that is also one of the choices keeps its input.
    await fillIn(alice, { "if.0.values.0": "unconscious" });
    await fillIn(alice, { "if.0.values.0": "" });
    await dialog(alice).locator("[data-action=confirm]").click();
    await expect.poll(() => stored(gm, charm, "abilities")).toEqual([{ ...before, repeat: "maxHealth - 1" }]);
    await close(sheet);

    const foe = await gm.evaluate(() => {
      const { index, title } = game.packs.get("quinte.pool-foes");
      return { ...index.contents[0], title };
    });
    const rite = { pattern: ["Healing or a gain"], "outcomes.0.amount": "xp + 1", rolls: true, "roll.difficulty": 4 };
    expect(await buildAbilities(gm, hero, "Charm", [rite])).toEqual([
      "When used: make a roll at difficulty Hard. On a success, +(XP + 1) health.",
    ]);
    const summon = { "outcomes.0.does": "Summon an actor", "outcomes.0.what": `${foe.name} (${foe.title})` };
    expect(await buildAbilities(gm, hero, "Charm", [{ when: "Used from the sheet", ...summon }])).toEqual([
      `When used: summons ${foe.name} ×1.`,
    ]);
    expect(await stored(gm, charm, "abilities.2.outcomes.0.what")).toBe(`Compendium.quinte.pool-foes.Actor.${foe._id}`);
  });
});
