import {
  button,
  cards,
  close,
  dialog,
  drop,
  effect,
  expectItems,
  expectStored,
  lastCard,
  pick,
  roll,
  useTool,
} from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { choose, fill, offer, openPane, owned, take, voyageur, weapon } from "./cast.ts";

test.use({ rulesets: ["rdd"] });

const confirm = (page) => dialog(page).locator("[data-action=confirm]").click();
const row = (sheet, name) => sheet.locator("[data-item-id]", { hasText: name });
const worldDays = (page) => expect.poll(() => page.evaluate(() => game.time.worldTime / 86_400));
const hour = (page) =>
  expect.poll(() => page.evaluate(() => game.settings.get("quinte", "rdd.pools.clock").state.value));
const effectsOn = (page, uuid) =>
  expect.poll(() =>
    page.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .effects.filter(({ statuses }) => statuses.size === 0)
          .map(({ name }) => name),
      uuid,
    ),
  );
const addEffect = (gm, uuid, name, hours) =>
  gm.evaluate(
    async ([uuid, data]) => void (await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [data])),
    [uuid, { ...effect(name, { beaute: 1 }), flags: { quinte: { endsAt: 1200 * hours } } }],
  );

test("a party buys provisions, saves a poisoned member on the road, and finishes a book", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster", { lang: "fr" }), await table.join("Alice", { lang: "fr" })];
  const herb = owned("rddRemedy", "Suppure", { use: "soin", bonus: 2, quantity: 10 });
  const book = owned("rddGear", "Herbier", { book: { needed: 4, teaches: "botanique", lesson: 10 } });
  const skills = { medecine: 0, botanique: 5, ecriture: 0 };
  const mahaut = await voyageur(gm, "Mahaut", "Alice", { money: 100, skills }, [herb, book]);
  const ahh = await voyageur(gm, "Ahh", "Alice");
  await addEffect(gm, mahaut, "Fard", 30);
  const packed = (page, pack, slug) =>
    page.evaluate(
      async ([pack, slug]) =>
        (await game.packs.get(pack).getDocuments()).find(({ system }) => system.slug === slug).uuid,
      [pack, slug],
    );

  const sheet = await openPane(table, alice, "Mahaut", "gear");
  await drop(alice, sheet, await packed(alice, "quinte.rdd-gear", "vivres"));
  await fill(alice, "Quantité", 10);
  await confirm(alice);
  await expectStored(gm, mahaut, "money").toBe(40);
  const victim = await openPane(table, gm, "Ahh", "health");
  await drop(gm, victim, await packed(gm, "quinte.rdd-herbs", "baies-grises"));
  await expect(victim).toContainText(/Mal inconnu\s*Poison de baies grises/);
  await close(victim);

  // Constitution 10 at −4 is 30 %, so the first day's roll fails and stops the party.
  await useTool(gm, "Voyage");
  await fill(gm, "Jours", 5);
  await expect(dialog(gm)).toContainText(/Des vivres pour\s*5 jours/);
  const first = await roll(table, gm, [60]);
  await expect(first).toContainText(/s’arrête après 1 jour\s*24 km[^]*Ahh a besoin de soins/);
  await hour(gm).toBe(12);
  await expect(cards(alice)).toContainText("Contre Mal inconnu");
  await expect(alice.locator("body")).not.toContainText("baies");

  await sheet.locator("[data-pane=health]").click();
  await button(sheet, "Diagnostiquer").click();
  const diagnosis = await roll(table, alice, [40]);
  await expect(diagnosis).toContainText(/Poison de baies grises.*Décoction de charbon/);
  await button(diagnosis, "Appliquer").click();
  await expectItems(gm, ahh, "rddIll").toMatchObject([{ name: "Poison de baies grises", trueName: "" }]);
  await button(sheet, "Herboristerie").click();
  await expect(dialog(alice)).toContainText("Suppure ×10");
  await confirm(alice);
  await expect(dialog(alice)).toContainText("Force du remède");
  await roll(table, alice, [40]);
  await expectItems(gm, mahaut, "rddRemedy").toMatchObject([
    { quantity: 0 },
    { name: "Décoction de charbon", quantity: 1 },
  ]);
  await sheet.locator("[data-pane=gear]").click();
  await button(row(sheet, "charbon"), "Administrer").click();
  await choose(alice, "Patient", "Ahh");
  await button((await roll(table, alice, [])).locator("[data-step=remedy]"), "Appliquer").click();
  await expectItems(gm, ahh, "rddIll").toMatchObject([{ remedy: 10 }]);

  // At +6 he has 80 %: two significatives cure him, and the next two dawns give his 2 PV back.
  await offer(first, "Reprendre le voyage").click();
  const second = await roll(table, gm, [30, 30, 30, 30]);
  await expect(second.locator(".q-answers li")).toHaveCount(2);
  await expect(second).toContainText(/4 jours\s*96 km[^]*Guérison\s: Poison de baies grises/);
  await hour(gm).toBe(60);
  await worldDays(alice).toBe(5);
  await expectStored(gm, ahh, "pvLost").toBe(0);
  await expectItems(gm, mahaut, "rddGear").toMatchObject([{}, { quantity: 0 }]);
  await effectsOn(gm, mahaut).toEqual([]);
  await button(second, "Annuler").click();
  await expect(second.locator("[data-step=journey]")).toHaveAttribute("data-state", "undone");
  await hour(gm).toBe(12);
  await worldDays(alice).toBe(1);
  await expectItems(gm, ahh, "rddIll").toMatchObject([{ remedy: 10, points: 0 }]);
  await expectItems(gm, mahaut, "rddGear").toMatchObject([{}, { quantity: 8 }]);
  await effectsOn(gm, mahaut).toEqual(["Fard"]);
  await button(second, "Appliquer").click();
  await hour(gm).toBe(60);

  const chapter = await take(table, button(row(sheet, "Herbier"), "Lire"), [20], true);
  const end = await take(table, offer(chapter, "Y travailler"), [20], true);
  await expect(end).toContainText(/Terminé\s: 4 sur 4 points/);
  await sheet.locator("[data-pane=notebook]").click();
  await expect(sheet).toContainText(/Terminé[^]*lecture achevée · Botanique \+10/);
  await button(end, "Annuler").click();
  await expectItems(gm, mahaut, "rddTask").toMatchObject([{ points: 2, rolls: 1 }]);
  await expectStored(gm, mahaut, "xpLog").toEqual([]);
});

test("a bag, arrows, a song, a remedy's ability, and time on one sheet", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const outcomes = [{ what: "moral", amount: "1" }];
  const ahh = await voyageur(gm, "Ahh", "Alice", { money: 50, skills: { chant: 3, arc: 0 } }, [
    owned("rddGear", "Bag", { capacity: 2 }),
    owned("rddGear", "Anvil", { enc: 3 }),
    owned("rddGear", "Bread", { enc: 1, quantity: 2, provides: "food" }),
    owned("rddGear", "Arrows"),
    owned("rddRemedy", "Cordial", { use: "remede", abilities: [{ id: "cheer", cost: { quantity: 1 }, outcomes }] }),
    weapon("Bow", "arc", null, 2, {}, { short: 10, medium: 20, extreme: 50 }),
  ]);
  const bhe = await voyageur(gm, "Bhé", "Bruno");
  const sheet = await openPane(table, gm, "Ahh", "gear");
  await button(sheet, "Pack").click();
  await pick(gm, "Anvil", "Bread");
  await expect(dialog(gm)).toContainText("Bag holds no more than 2");
  await pick(gm, "Anvil");
  await confirm(gm);
  await button(sheet, "Eat").click();
  await expect(sheet).toContainText(/Load 4 .*Food today 3 of 3/);
  await button(sheet, "Carried").click();
  await expect(sheet).toContainText("Load 3 ");

  await gm.evaluate(
    async ([from, to]) =>
      void (await game.system.api.give({
        from,
        to,
        item: fromUuidSync(from).items.find(({ name }) => name === "Bag").uuid,
      })),
    [ahh, bhe],
  );
  await expectItems(gm, bhe, "rddGear").toMatchObject([
    { name: "Bag" },
    { name: "Bread", inside: expect.stringMatching(/\w/) },
  ]);
  await expectItems(gm, ahh, "rddGear").toMatchObject([{ name: "Anvil" }, { name: "Arrows" }]);

  await button(sheet, "Give a dose").click();
  await choose(gm, "Patient", "Bhé");
  const cordial = await roll(table, gm, []);
  await expect(cordial.locator("[data-step=dose]")).toHaveAttribute("data-state", "applied");
  await button(cordial, "Apply").click();
  await expectStored(gm, bhe, "moral").toBe(1);
  await expectItems(gm, ahh, "rddRemedy").toMatchObject([{ quantity: 0 }]);

  await sheet.locator("[data-pane=fight]").click();
  await button(sheet, "Ammunition").click();
  await pick(gm, "Arrows");
  await confirm(gm);
  const shoot = async () => {
    await row(sheet, "Bow").locator("[data-action=roll]").click();
    await choose(gm, "Target", "Bhé");
  };
  await shoot();
  await roll(table, gm, [70]);
  await expect(button(sheet, "Arrows ×0")).toBeVisible();
  await shoot();
  await expect(dialog(gm).locator(".q-refusal")).toContainText("Arrows: none left");
  await button(dialog(gm), "Cancel").click();

  await sheet.locator("[data-pane=notebook]").click();
  await button(sheet, "Create a work").click();
  await dialog(gm).locator("[data-field=name]").fill("Lament");
  await dialog(gm).locator("[data-field=libre]").fill("-3");
  await roll(table, gm, [50]);
  await expect(await take(table, button(sheet, "Perform"), [51], true)).toContainText(/10 at \+0: 50%[^]*spoilt/);

  await addEffect(gm, ahh, "Paint", 6);
  await sheet.locator("[data-pane=health]").click();
  await button(sheet, "Herbalism").click();
  await choose(gm, "Herb or remedy", "Honey salve");
  await pick(gm, "Buy");
  await confirm(gm);
  await expectStored(gm, ahh, "money").toBe(10);
  await take(table, button(sheet, "Sleep"), [], true);
  await effectsOn(gm, ahh).toEqual(["Paint"]);
  await take(table, button(sheet, "Sleep"), [], true);
  await effectsOn(gm, ahh).toEqual([]);
  await button(await lastCard(table, gm), "Undo").click();
  await effectsOn(gm, ahh).toEqual(["Paint"]);
});
