import type { Locator, Page } from "@playwright/test";
import {
  button,
  cards,
  close,
  dialog,
  expectStored,
  newCard,
  pick,
  roll,
  stored,
  useTool,
} from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { choose, combat, expectItems, muster, offer, openPane, owned, sword, take, voyageur } from "./cast.ts";
import { does, step } from "./map.ts";

test.use({ rulesets: ["rdd"] });

/** The compendium's spells in French, all castable from G8. */
function spells(gm: Page, ...slugs: string[]) {
  return gm.evaluate(async (slugs) => {
    const all = await game.packs.get("quinte.rdd-dream").getDocuments();
    return slugs.map((slug) => {
      const spell = all.find(({ system }) => system.slug === slug);
      const { type, system } = spell.toObject();
      return { name: spell.system.localName, type, system: { ...system, cell: "", terrain: "plaines" } };
    });
  }, slugs);
}

async function click(card: Locator, step: string, label: "Appliquer" | "Annuler") {
  const row = card.locator(`[data-step=${step}]`);
  await button(row, label).click();
  await expect(button(row, label)).toHaveCount(0);
}

async function openMap(page: Page) {
  await useTool(page, "Terres Médianes");
  return page.locator("#quinte-rdd-tmr");
}

const DREAMER = { carac: { reve: 18, empathie: 12 }, skills: { hypnos: 6, narcos: 6 } };

test("un sort aveugle un lynx du livre, une réserve invoque un molosse, et tout s’annule", async ({ table }) => {
  const gm = await table.join("Gamemaster", { lang: "fr" });
  const reserves = [{ id: "n1", cell: "G8", name: "Molosse de paille", voie: "hypnos", points: 4 }];
  await voyageur(
    gm,
    "Ysé",
    "Alice",
    { ...DREAMER, reserves },
    await spells(gm, "bandeau-de-suie", "molosse-de-paille"),
  );
  await table.importFromPack(gm, "quinte.rdd-creatures", "Lynx des éboulis");
  const tokens = () => expect.poll(() => gm.evaluate(() => game.scenes.active.tokens.size));
  const map = await openMap(gm);
  const fired = await take(table, does(map, "climb"), [3], true);
  await newCard(gm, () => offer(fired, "Faire agir : Molosse de paille").click());
  await tokens().toBe(1);
  expect(await gm.evaluate(() => game.scenes.active.tokens.contents[0].disposition)).toBe(1);
  await close(map);

  await muster(table, gm, "Ysé", "Lynx des éboulis");
  await combat(table, gm, "startCombat");
  const lynx = await gm.evaluate(() => game.combats.active.combatants.find(({ name }) => /Lynx/.test(name)).actor.uuid);
  const sheet = await openPane(table, gm, lynx, "fight");
  await button(sheet, /^Griffes.* 13 \/ \+4$/).click();
  await choose(gm, "Cible", "Ysé");
  // 13 at +4 is 13 × 7 %. Then 5 + 6, the claws' 1 and no +dom make a légère.
  await expect(dialog(gm)).toContainText(/91,0\s%/);
  const claws = await roll(table, gm, [80]);
  await expect(await take(table, offer(claws, "Sans défense"), [5, 6, 2, 2])).toContainText("Blessure légère");
  await close(sheet);

  await openMap(gm);
  await step(table, does(map, "spell").filter({ hasText: "Bandeau" }));
  await step(table, does(map, "climb"), [3]);
  const cast = await take(table, does(map, "cast"), [60], true);
  await close(map);
  await expect(cast).toContainText("Le sort agit au début du round suivant");
  await combat(table, gm, "nextRound");
  const move = (x: number) =>
    gm.evaluate(
      async ([uuid, x]) => {
        const { token } = fromUuidSync(uuid);
        const from = token.parent.tokens.getName("Ysé").toObject();
        await token.update({ x: from.x + x, y: from.y });
      },
      [lynx, x] as const,
    );
  await move(1300);
  await offer(cards(gm).filter({ hasText: "Début du round" }), "Faire agir : Bandeau de suie").click();
  await pick(gm, "Lynx des éboulis");
  await expect(dialog(gm)).toContainText(/13 m.*Portée\s: 12 m.*hors de portée/s);
  await move(1200);
  const landed = await roll(table, gm, []);
  await take(table, button(landed, /^Résister/), [11], true);
  const surprise = () => expect.poll(() => gm.evaluate((uuid) => fromUuidSync(uuid).system.surprise(), lynx));
  await click(landed, "ability0-0", "Appliquer");
  await surprise().toBe("totale");
  await click(landed, "ability0-0", "Annuler");
  await surprise().toBe("none");
  await click(landed, "ability0-0", "Appliquer");

  // Three rounds of blindness. A round that is played again counts once.
  for (const turn of ["nextRound", "previousRound", "nextRound", "nextRound"] as const) await combat(table, gm, turn);
  await surprise().toBe("totale");
  await combat(table, gm, "nextRound");
  await surprise().toBe("none");

  await useTool(gm, "Calendrier");
  await button(gm.locator("#quinte-rdd-calendar"), "+10 min").click();
  await tokens().toBe(2);
  await button(cards(gm).last(), "Annuler").click();
  await tokens().toBe(3);
});

test("des entités, un objet magique, une potion, un signe et des noms de cases", async ({ table }) => {
  const gm = await table.join("Gamemaster", { lang: "fr" });
  const bag = [
    owned("rddGear", "Galet", { quantity: 2 }),
    owned("rddRemedy", "Potion", { potion: true, bonus: 2, reve: 1 }),
    ...(await spells(gm, "oeil-du-guetteur")),
  ];
  const yse = await voyageur(gm, "Ysé", "Alice", DREAMER, bag);
  const regret = await table.importFromPack(gm, "quinte.rdd-creatures", "Regret d’auberge");
  await table.importFromPack(gm, "quinte.rdd-creatures", "Épouvantail rancunier");
  const ghost = await openPane(table, gm, regret, "fight");
  const possess = async () => {
    await button(ghost, "Posséder").click();
    await choose(gm, "Cible", "Ysé");
    const resisted = await take(table, offer(await roll(table, gm, [60]), "Résister"), [100], true);
    await click(resisted, "possession", "Appliquer");
    return resisted;
  };
  await possess();
  const taken = await possess();
  await expect(taken).toContainText("Regret d’auberge possède Ysé");
  await click(taken, "possession", "Annuler");
  await close(ghost);

  const sheet = await openPane(table, gm, "Ysé", "fight");
  const conjured = await take(table, button(sheet, "Conjurer"), [90], true);
  await click(await take(table, offer(conjured, "Résister"), [70], true), "possession", "Appliquer");
  await expectStored(gm, yse, "possessions").toMatchObject([{ points: 0 }]);
  // Current rêve 18 at −2 is 72 %.
  await expect(await take(table, button(sheet, "S’accorder"), [72], true)).toContainText("Accordé à l’entité");
  await expect(button(sheet, "S’accorder")).toHaveCount(0);

  await sheet.locator("[data-pane=dream]").click();
  await button(sheet, "Méditer").click();
  await pick(gm, "Heure", "Purification", "Vêture", "Comportement");
  await choose(gm, "Compétence", "Hypnos");
  await expect(await roll(table, gm, [70])).toContainText("Un signe paraît");
  await does(sheet, "openMap").click();
  const map = gm.locator("#quinte-rdd-tmr");
  await step(table, does(map, "spell"));
  await step(table, does(map, "climb"), [3]);
  await step(table, does(map, "readSigne"), [70]);
  await expectStored(gm, yse, "xp").toEqual({ hypnos: 3 });
  const made = await take(table, does(map, "cast"), [70], true);
  await expect(sheet).toContainText(/Objets magiques.*Galet.*Vigilance \+3/s);
  await click(made, "dream", "Annuler");
  await expect(sheet).not.toContainText("Objets magiques");

  await does(map, "editing").click();
  await does(map, "names").click();
  const names = gm.locator("#quinte-rdd-cells");
  await names.locator("textarea").fill("G8 Prés du Milieu\nZ1 Nulle part");
  await expect(names).toContainText("Z1 Nulle part");
  await button(names, "Nommer 1 case").click();
  await expect(sheet).toContainText("Prés du Milieu");
  await does(names, "undo").click();
  await expect(sheet).not.toContainText("Prés du Milieu");
  await close(names);
  await close(map);

  // One PV takes two points, so ten minutes of sleep.
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ "system.pvLost": 1 })), yse);
  await sheet.locator("[data-pane=gear]").click();
  await sheet.locator("[data-remedy]").click();
  await roll(table, gm, [50]);
  const asleep = () => expect.poll(() => gm.evaluate((uuid) => fromUuidSync(uuid).system.vitals.unconscious, yse));
  await asleep().toBe(true);
  await close(sheet);
  await useTool(gm, "Calendrier");
  await button(gm.locator("#quinte-rdd-calendar"), "+10 min").click();
  await asleep().toBe(false);
  expect(await stored(gm, yse, "forcedSleep")).toBe(0);
});

test("chaque impact agit", async ({ table }) => {
  const gm = await table.join("Gamemaster", { lang: "fr" });
  const amounts = { losePe: 9, regainPe: 2, losePv: 2, regainPv: 1, loseReve: 5, regainReve: 1, regainChance: 1 };
  const others = { moral: -2, stress: 3, refresh: 2, disease: 4, disarm: 1, sleepless: 1, blow: 2 };
  const outcomes = Object.entries({ ...amounts, ...others }).map(([what, amount]) => ({ what, amount: `${amount}` }));
  const bag = [sword(), owned("rddGear", "Idole", { abilities: [{ id: "all", outcomes }] })];
  const yse = await voyageur(gm, "Ysé", "Alice", { peLost: 3, pvLost: 1, chanceLost: 3, fatigue: 5 }, bag);
  const sheet = await openPane(table, gm, "Ysé", "gear");
  const card = await newCard(gm, () => sheet.locator(".q-abilities [data-action=roll]").first().click());
  await expectItems(gm, yse, "rddMark").toMatchObject([{ mechanics: [{ rule: "insomnia" }] }]);
  await expectItems(gm, yse, "rddIll").toMatchObject([{ kind: "maladie", malignite: 4 }]);
  await expectItems(gm, yse, "rddWeapon").toMatchObject([{ equipped: false }]);
  const expected = { peLost: 10, pvLost: 2, reveLost: 4, chanceLost: 2, moral: -2, stress: 3, fatigue: 3 };
  for (const [path, value] of Object.entries(expected)) await expectStored(gm, yse, path).toBe(value);
  await expect(await take(table, button(card, /2d10 \+2 de dommages/), [5, 6, 1, 1])).toContainText("Blessure légère");
});
