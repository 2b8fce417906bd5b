import { button, close, dialog, expectStored, newCard, notices, pick, stored } from "../support/play.ts";
import { expect, test } from "../support/table.ts";

function wizardOf(page) {
  const window = page.locator("[id^=quinte-creation]");
  const chip = (within, label) => within.locator(".q-chip", { has: page.getByText(label, { exact: true }) });
  const field = (label) => window.getByRole("textbox", { name: label, exact: true });
  return {
    window,
    field,
    chip: (label) => chip(window, label),
    footer: window.locator(".q-verdict"),
    budget: (label) => window.locator(".q-budget", { hasText: label }).locator("strong"),
    press: (name) => button(window, name).click(),
    rate: (group, score) => chip(window.getByRole("group", { name: group }), score).click(),
    async take(...labels) {
      for (const label of labels) {
        await chip(window, label).click();
        await expect(chip(window, label)).toHaveAttribute("aria-pressed", "true");
      }
    },
    async fill(values) {
      for (const [label, text] of Object.entries(values)) await field(label).fill(text);
    },
    async next(title) {
      await window.locator("footer .q-primary").click();
      await expect(window.locator("h2")).toHaveText(title);
    },
    /** Gives the sheet that opens. */
    async finish() {
      await window.locator("[data-action=finish]").click();
      await expect(window).toHaveCount(0);
      return page.locator(".application.sheet");
    },
  };
}

async function fromSidebar(table, page) {
  await table.openTab(page, "actors");
  await page.locator("[data-quinte=creation]").click();
  await table.openTab(page, "chat");
  return wizardOf(page);
}

/** A GM leaves Alice a blank actor, and goes. She may not create one herself. */
async function blankFor(table, type, options = {}) {
  const gm = await table.join("Gamemaster");
  const uuid = await gm.evaluate(async (type) => {
    const ownership = { default: 0, [game.users.getName("Alice").id]: 3 };
    return (await Actor.implementation.create({ name: "Blank", type, ownership })).uuid;
  }, type);
  await table.leave(gm);
  return { uuid, alice: await table.join("Alice", options) };
}

async function quick(table, page, control, faces) {
  await table.dice(page, faces);
  return newCard(page, () => control.click({ modifiers: ["Shift"] }));
}

const made = (table) => table.store.all("Actor").at(-1);
const namesOf = (records) => records.map(({ name }) => name);

test("a player builds a voyageur on a blank sheet, to both budgets, and rolls", async ({ table }) => {
  const { alice, uuid } = await blankFor(table, "rddCharacter", { lang: "fr" });
  await button(await table.openSheet(alice, uuid), "Création guidée").click();
  const { window, field, fill, next, press, take, budget, footer, finish } = wizardOf(alice);
  await fill({ Nom: "Nitouche" });
  await next("Caractéristiques");
  await expect(budget("Points")).toHaveText("140 / 160");
  await fill({ Force: "16", Beauté: "12" });
  await expect(budget("Points")).toHaveText("148 / 160");
  await expect(footer.locator(".q-caution")).toHaveText([/Force vaut 16/, /Taille \+ 4/]);
  await fill({ Vue: "douze" });
  await expect(footer.locator(".q-refusal")).toContainText("douze");
  await press("Combattant");
  await expect(budget("Points")).toHaveText("160 / 160");
  await press("Annuler");
  await expect(field("Force")).toHaveValue("16");
  await press("Combattant");
  await next("Compétences");
  // From −6 to +1: 2 × 10 + 4 × 15 + 20. The other sword of its tronc follows to 0, for nothing.
  await fill({ "Épée à 1 main": "1" });
  await expect(budget("XP")).toHaveText("100 / 3000");
  await expect(field("Épée à 2 mains")).toHaveValue("0");
  await press("Combattant");
  await expect(budget("XP")).toHaveText("3000 / 3000");
  await expect(window.locator("nav")).not.toContainText("Sorts");
  // The 5 XP of a first level in Oniros come out of a last one in Jonglerie.
  await fill({ "Voie d’Oniros": "-10", Jonglerie: "-11" });
  await next("Sorts");
  await expect(window.getByRole("group")).toHaveText([/Oniros/]);
  await expect(footer).toContainText("aucun sort");
  await take("Lanterne de brume");
  await next("Équipement");
  await window.getByRole("searchbox").fill("epee drag");
  await take("Épée dragonne");
  await next("Bilan");
  await expect(footer).toHaveText("Tout est en règle.");
  const sheet = await finish();

  expect(made(table)).toMatchObject({
    name: "Nitouche",
    prototypeToken: { name: "Nitouche", actorLink: true },
    items: [{ name: "Lanterne de brume" }, { name: "Épée dragonne", system: { equipped: true } }],
    system: { carac: { taille: 13, constitution: 14, vue: 11 }, skills: { epee1: 3, vigilance: 3 } },
  });
  await expect(button(sheet, "Création guidée")).toHaveCount(0);
  await expect(sheet.locator(".q-meter").first()).toContainText("/ 14");
  // Vue 11 at +3: 11 × 6.5.
  const card = await quick(table, alice, button(sheet, "Vigilance"), [71]);
  await expect(card).toContainText(/71\s%/);
  await expect(card.locator(".q-outcome")).toContainText("Réussite normale");
});

test("a player's Daggerheart draft outlives a reload, and the hero attacks", async ({ table }) => {
  const { alice, uuid } = await blankFor(table, "daggerheartCharacter");
  const { window, fill, next, rate, take, chip, budget, footer, finish } = await fromSidebar(table, alice);
  await fill({ Name: "Ada" });
  await take("Guardian", "Marsh warden");
  await next("Heritage");
  await take("Riverfolk");
  await fill({ "Another community": "Hill clans" });
  await next("Traits");
  await rate("Strength", "+2");
  await fill({ "Experience 1": "Sailor", "Experience 2": "Never gives up" });
  await expect(budget("Experiences")).toHaveText("2 / 2");
  await table.reload(alice);
  await fromSidebar(table, alice);
  await next("Cards");
  // Level 1 of Blade and of Valor.
  await expect(window.locator(".q-chip")).toHaveText([/Blade 1|Valor 1/, /Blade 1|Valor 1/]);
  for (const card of await window.locator(".q-chip > span").allTextContents()) await take(card);
  await next("Gear");
  await expect(chip("Battleaxe")).toContainText("d10+3");
  await take("Battleaxe", "Round shield", "Chainmail");
  await expect(footer).toContainText("more than two hands");
  await take("Mace");
  await expect(footer).toHaveText(/^\s*Evasion\s*8\D+8\D+18\s*Purse\s*1 handful\s*$/);
  await next("Review");
  await expect(footer).toHaveText("Ready to play.");
  const sheet = await finish();

  expect(made(table).system).toMatchObject({
    level: 1,
    proficiency: 1,
    evasion: 9,
    hitPoints: { value: 0, max: 7 },
    traits: { strength: 2, agility: 1, finesse: 1, instinct: 0, presence: 0, knowledge: -1 },
    experiences: [
      { name: "Sailor", value: 2 },
      { name: "Never gives up", value: 2 },
    ],
  });
  expect(namesOf(made(table).items)).toEqual(expect.arrayContaining(["Guardian", "Hill clans", "Round shield"]));
  expect(made(table).items).toHaveLength(9);
  const attack = sheet.locator(".q-row", { hasText: "Mace" }).locator("[data-action=roll]");
  await expect((await quick(table, alice, attack, [9, 4])).locator(".q-outcome")).toContainText("15");
  await expectStored(alice, uuid, "hope.value").toBe(3);

  await close(sheet);
  await fromSidebar(table, alice);
  await expect(notices(alice)).toContainText("You have no blank character");
});

test("a GM creates a 2d20 character despite its warnings, and rolls", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const { window, fill, next, press, rate, take, budget, footer, finish } = await fromSidebar(table, gm);
  await pick(gm, "Dune-style 2d20");
  await dialog(gm).locator("[data-action=confirm]").click();
  await fill({ Name: "<i>Kara</i>", "Your own trait 1": "Exile" });
  await take("Noble");
  await expect(budget("Traits")).toHaveText("2 / 2");
  await window.getByRole("checkbox").check();
  await expect(budget("Traits")).toHaveText("2 / 3");
  await next("Skills");
  for (const profile of ["Diplomat", "Scholar", "Scout", "Fighter"]) {
    await press(profile);
    await table.settle();
    await expect(budget("Skills")).toHaveText("28 / 28");
  }
  await press("Battle +1");
  await fill({ "Focus 1": "Duelling" });
  await expect(budget("Skills")).toHaveText("29 / 28");
  await next("Drives");
  await rate("Truth", "8");
  await fill({ "Statement (Truth)": "I never lie." });
  await next("Talents");
  await fill({ "Your own talent 1": "Voice" });
  await next("Assets");
  await take("Knife");
  await next("Review");
  await expect(window).toContainText("Battle is 9; the usual range is 4 to 8.");
  // Traits; skills, Battle and focuses; two statements; talents; assets.
  await expect(footer).toContainText("8 warnings");
  const sheet = await finish();

  expect(made(table)).toMatchObject({
    name: "<i>Kara</i>",
    items: [
      {
        name: "Noble",
        type: "duneTrait",
        system: { description: "<p>Your birth opens doors, and draws every eye.</p>" },
      },
      { name: "Exile", type: "duneTrait" },
      { name: "Voice", type: "duneTalent" },
      { name: "Knife", type: "duneAsset", system: { tangible: true } },
    ],
  });
  expect(made(table).system).toMatchObject({
    focuses: [{ name: "Duelling", skill: "battle" }],
    drives: { truth: { value: 8, statement: "I never lie." }, duty: { value: 4 } },
    determination: { value: 1 },
  });
  // Battle 9 + Truth 8.
  const card = await quick(table, gm, sheet.locator("[data-what=battle][data-also=truth]"), [17, 18]);
  await expect(card.locator(".q-outcome")).toContainText("1 success");
});

test("a player builds an NPQ character on a sheet changed meanwhile, and rolls", async ({ table }) => {
  const { alice, uuid } = await blankFor(table, "npqCharacter");
  const { fill, next, press, take, footer, finish, window } = await fromSidebar(table, alice);
  await fill({ Name: "Grom", Archetype: "Brute" });
  await next("Attributes");
  await press("Fighter");
  await expect(footer).toContainText("21");
  await next("Aspects");
  await fill({ "Your own aspect 1": "Old soldier", "Your own flaw 1": "Drinks" });
  await press("Old soldier +1");
  await next("Gear and spells");
  await take("Sword");
  await next("Review");

  const rope = { name: "Rope", type: "npqGear" };
  await alice.evaluate(
    ([uuid, rope]) => fromUuidSync(uuid).createEmbeddedDocuments("Item", [rope]).then(Boolean),
    [uuid, rope],
  );
  await window.locator("[data-action=finish]").click();
  await expect(dialog(alice)).toContainText("no longer blank");
  await close(dialog(alice));
  expect(await stored(alice, uuid, "attributs.guerrier")).toBe(1);
  await Promise.all([finish(), dialog(alice).locator("[data-action=confirm]").click()]);

  expect(namesOf(made(table).items).sort()).toEqual(["Drinks", "Old soldier", "Rope", "Sword"]);
  expect(made(table).system).toMatchObject({
    archetype: "Brute",
    attributs: { guerrier: 4, magicien: 1 },
  });
  expect(made(table).items.filter(({ type }) => type === "npqAspect")).toMatchObject([
    { name: "Old soldier", system: { kind: "standard", score: 2 } },
    { name: "Drinks", system: { kind: "faille", score: 1 } },
  ]);
  // One die for Artiste 1, and no 2 beats a seuil of 6.
  const test = alice.locator(".application.sheet [data-action=roll][data-what=artiste]");
  await expect((await quick(table, alice, test, [2])).locator(".q-outcome")).toContainText("No");
});

test("a pool character takes a world's reworked entries beside the shipped ones, and rolls", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await gm.evaluate(async () => {
    const items = [
      { name: "Elephant gun", type: "poolGear", system: { slug: "rifle", weapon: { damage: 9 } } },
      { name: "Sniping", type: "poolTrait", system: { slug: "shooting", kind: "voie", value: 3 } },
    ];
    await Item.implementation.createDocuments(items);
  });
  const { fill, next, press, take, chip, footer, finish } = await fromSidebar(table, gm);
  await pick(gm, "Forum dice pool");
  await dialog(gm).locator("[data-action=confirm]").click();
  await fill({ Name: "Youri" });
  await expect(footer).toContainText("No axis yet.");
  await take("Body", "Shooting", "Sniping");
  await press("Shooting +1");
  await next("Other traits");
  await fill({ "Your own curse 1": "Limp" });
  await fill({ Limp: "2" });
  await next("Gear");
  await take("Service rifle");
  await expect(chip("Elephant gun")).toHaveAttribute("aria-pressed", "false");
  await next("Review");
  const sheet = await finish();

  const {
    items,
    system: { health },
  } = made(table);
  const traits = items.filter(({ type }) => type === "poolTrait");
  expect(traits.map(({ name, system }) => `${name} ${system.value}`)).toEqual([
    "Body 1",
    "Shooting 2",
    "Sniping 3",
    "Limp -2",
  ]);
  expect(traits.map(({ system }) => system.slug)).toEqual(["body", "shooting", "", expect.stringMatching(/^\w{16}$/)]);
  expect(health).toEqual({ value: 10, max: 10 });
  expect(items.slice(traits.length)).toMatchObject([{ name: "Service rifle", system: { weapon: { damage: 6 } } }]);
  // Body 1 + Shooting 2.
  const card = await quick(table, gm, button(sheet, "Shooting"), [6, 6, 1]);
  await expect(card.locator(".q-outcome")).toContainText("2 successes");
});
