import { button, createActor, dialog, expectStored, notices } from "../support/play.ts";
import { expect, test } from "../support/table.ts";

async function openBrowser(table, page) {
  await table.openTab(page, "compendium");
  await page.locator("[data-quinte=browser]").click();
  const window = page.locator("#quinte-browser");
  await expect(window.locator(".q-row").first()).toBeVisible();
  return {
    window,
    names: window.locator("[data-action=open]"),
    status: window.locator("footer [role=status]"),
    row: (name) => window.locator(".q-row", { has: page.getByText(name, { exact: true }) }),
    search: (text) => window.getByRole("searchbox").fill(text),
    facet: (name) => window.locator(`select[data-field=${name}]`),
  };
}

const confirm = (page) => dialog(page).locator("[data-action=confirm]").click();
const namesIn = (table, kind) => table.store.all(kind).map(({ name }) => name);
const itemsOf = (page, uuid) => page.evaluate((uuid) => fromUuidSync(uuid).items.map(({ name }) => name), uuid);

test.use({ rulesets: ["rdd", "daggerheart", "pool"] });

test(
  "a French player searches with no accents, filters, and drags to a sheet",
  { tag: "@journey" },
  async ({ table }) => {
    const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice", { lang: "fr" })];
    const ada = await createActor(gm, { name: "Ada", type: "daggerheartCharacter", owners: ["Alice"] });
    const { window, names, row, search, facet, status } = await openBrowser(table, alice);
    await expect(facet("ruleset").locator("option")).toHaveText(["Tous", /Daggerheart/, /Pool/, "Rêve de Dragon"]);
    await expect(facet("pack")).not.toContainText(/Adversaires|Créatures/);
    await expect(button(window, /importer/i)).toHaveCount(0);

    await search("LONGUE epee");
    await expect(names).toHaveText(["Épée longue"]);
    await search("maitrise de l'env");
    await expect(names).toHaveText(["Maîtrise de l’environnement"]);
    await search("Longsword");
    await expect(window).toContainText("Aucun résultat");
    await search("epee");
    await facet("ruleset").selectOption("rdd");
    await facet("type").selectOption("rddSkill");
    await expect(names).toHaveText(["Épée à 1 main", "Épée à 2 mains"]);
    // A kind that the new ruleset lacks is let go.
    await facet("ruleset").selectOption("daggerheart");
    await expect(names).toHaveText(["Épée courte", "Épée large", "Épée longue"]);

    await button(row("Épée large"), /^Ajouter/).click();
    // A weapon has a price, so Ada is asked whether she pays.
    await confirm(alice);
    await expect(status).toHaveText(/Ajouté à Ada\s: Épée large/);
    const sheet = await table.openSheet(alice, ada);
    await alice.evaluate((uuid) => void fromUuidSync(uuid).sheet.setPosition({ left: 0, width: 760 }), ada);
    await window.evaluate((element) => (element.style.left = "800px"));
    const drag = (name) => row(name).locator("img").dragTo(sheet.locator(".q-pane:visible"));
    await drag("Épée longue");
    await confirm(alice);
    await expect.poll(() => itemsOf(gm, ada)).toEqual(["Épée large", "Épée longue"]);
    // A sheet's own rows can be dragged too.
    await sheet.locator(".q-row", { hasText: "Épée longue" }).locator("img").dragTo(sheet.getByText("Épée large"));
    await expect(sheet.locator(".q-row[data-item-id]")).toHaveText([/Épée longue/, /Épée large/]);
    await search("rodeur");
    await drag("Rôdeur");
    await expectStored(gm, ada, "evasion").toBe(12);
    await facet("ruleset").selectOption("");
    await search("fusil");
    await drag("Fusil militaire");
    await expect(notices(alice)).toContainText("Fusil militaire");
    expect(await itemsOf(gm, ada)).toHaveLength(3);

    await button(row("Fusil militaire"), "Fusil militaire").click();
    await expect(alice.locator(".application.sheet", { hasText: "Long, lourd et bruyant." })).toBeVisible();
    await expect(alice.locator("#compendium [data-pack='quinte.pool-gear']")).toHaveText("Pool · Équipement");
    await alice.evaluate(() => game.packs.get("quinte.pool-gear").render(true));
    await expect(alice.locator("#compendium-quinte_pool-gear")).toContainText("Fusil militaire");
    // Each user reads the one stored pack in their own language.
    await expect(await table.openPack(gm, "quinte.pool-gear")).toContainText("Service rifle");
  },
);

test("a GM imports a tier from system and world packs, once, and undoes it", async ({ table }) => {
  const [gm, assistant] = [await table.join("Gamemaster"), await table.join("Assistant", { lang: "fr" })];
  const { window, names, row, facet, status } = await openBrowser(table, gm);
  await facet("type").selectOption("daggerheartAdversary");
  await facet("tier").selectOption("2");
  await expect(names).toHaveText(["Bell golem", "Smuggler queen"]);

  // The open browser follows a new pack. The reworked copy keeps its original's slug.
  await gm.evaluate(async () => {
    const { CompendiumCollection } = foundry.documents.collections;
    const { collection: pack } = await CompendiumCollection.createCompendium({ label: "Mine", type: "Actor" });
    const foe = (name, system) => ({ name, type: "daggerheartAdversary", system });
    const shipped = await game.packs.get("quinte.daggerheart-adversaries").getDocuments();
    const { slug } = shipped.find(({ name }) => name === "Bell golem").system;
    const foes = [foe("<b>Ogre</b>", { tier: 2 }), foe("Gong golem", { tier: 2, slug }), foe("Rat", {})];
    await Actor.implementation.createDocuments(foes, { pack });
  });
  const tier = ["<b>Ogre</b>", "Bell golem", "Gong golem", "Smuggler queen"];
  await expect(names).toHaveText(tier);

  await button(row("Gong golem"), "Import Gong golem").click();
  await expect(row("Gong golem")).toContainText("In the world");
  await button(window, "Import all").click();
  await expect(dialog(gm)).toContainText("Import 3 entries into the world? 1 is already there");
  await confirm(gm);
  await expect(status).toContainText("3 entries imported");
  expect(namesIn(table, "Actor").sort()).toEqual(tier);
  const queen = table.store.all("Actor").find(({ name }) => name === "Smuggler queen");
  expect(queen.items).not.toEqual([]);
  expect(queen.prototypeToken).toMatchObject({ actorLink: false, name: "Smuggler queen" });

  const french = await openBrowser(table, assistant);
  await french.facet("tier").selectOption("2");
  await expect(french.row("Golem de cloche")).toContainText("Déjà importé");
  await button(french.window, "Tout importer").click();
  await expect(french.status).toHaveText("Tout cela se trouve déjà dans le monde.");

  await button(window, "Undo the import").click();
  await confirm(gm);
  await expect(status).toHaveText("The import was undone.");
  expect(namesIn(table, "Actor")).toEqual(["Gong golem"]);
  await facet("tier").selectOption("1");
  await facet("pack").selectOption({ label: "Mine" });
  await expect(names).toHaveText(["Rat"]);

  // More than one batch, of actors and items, in the importer's language.
  await french.facet("ruleset").selectOption("rdd");
  const shipped = [...table.store.packs].filter(([id]) => id.startsWith("quinte.rdd-"));
  const count = shipped.reduce((sum, [, { documents }]) => sum + documents.size, 0);
  await expect(french.names).toHaveCount(50);
  await button(french.window, "Afficher la suite").click();
  await expect(french.names).toHaveCount(100);
  await button(french.window, "Tout importer").click();
  await confirm(assistant);
  await expect(french.status).toContainText(`${count} entrées importées`);
  expect(namesIn(table, "Item")).toContain("Épée dragonne");
  expect(namesIn(table, "Item").length + namesIn(table, "Actor").length).toBe(count + 1);
});

test.describe(() => {
  test.use({ demo: true, rulesets: ["daggerheart"] });

  test("the demo table follows the language of whoever plays it, and keeps a changed name", async ({ table }) => {
    const gm = await table.join("Gamemaster");
    await gm.evaluate(() => game.actors.getName("Toll reaver").update({ name: "Bob" }).then(Boolean));
    await table.leave(gm);
    const french = await table.join("Gamemaster", { lang: "fr" });
    await expect(table.token(french, "Crabe de rouille")).toBeAttached();
    expect(namesIn(table, "Actor")).toEqual(expect.arrayContaining(["Bob", "Crabe de rouille"]));
  });
});
