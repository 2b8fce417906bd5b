import { button, dialog, drop, expectStored, notices, pick, stored } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { ability, choose, confirm, gear, hero, MAIL, tab } from "./cast.ts";

const RANGER = ability("Ranger", { evasion: 12, hitPoints: 6, domains: ["bone", "sage"] }, "Class");
const GUARDIAN = ability("Guardian", { evasion: 9, hitPoints: 7, domains: ["blade", "valor"] }, "Class");

async function seat(table, system, items) {
  const gm = await table.join("Gamemaster");
  const ada = await hero(gm, "Ada", "Alice", system, items);
  const sheet = await table.openSheet(gm, ada);
  const entry = (name) =>
    gm.evaluate(
      async (name) =>
        (await game.packs.get("quinte.daggerheart-cards").getDocuments()).find((each) => each.name === name).uuid,
      name,
    );
  const names = (type) =>
    gm.evaluate(
      ([uuid, type]) =>
        foundry.utils
          .fromUuidSync(uuid)
          .items.filter((each) => each.type === type)
          .map(({ name }) => name),
      [ada, `daggerheart${type}`],
    );
  return {
    gm,
    ada,
    sheet,
    give: async (name) => drop(gm, sheet, await entry(name)),
    held: (type) => expect.poll(() => names(type)),
    numbers: () => expect.poll(async () => [await stored(gm, ada, "evasion"), await stored(gm, ada, "hitPoints.max")]),
    accept: () => dialog(gm).locator("[data-action=confirm]").click(),
  };
}

async function levelUp(table, gm, sheet, choices) {
  await tab(sheet, "growth");
  await button(sheet, "Level up").click();
  for (const [name, label] of Object.entries(choices)) await choose(gm, name, label);
  return confirm(table, gm);
}

const PLAIN = { "Advancement 1": "+1 HP slot", "Advancement 2": "+1 Stress slot" };

test("a class's numbers come and go with it, in either order", async ({ table }) => {
  const levels = [{ id: "two", level: 2, picks: [{ kind: "evasion", tier: 2, chosen: [] }] }];
  const { gm, sheet, give, held, numbers, accept } = await seat(table, { level: 2, evasion: 13, levels }, [RANGER]);
  await give("Guardian");
  await expect(dialog(gm)).toContainText("Guardian replaces Ranger");
  await button(dialog(gm), "Cancel").click();
  await held("Class").toEqual(["Ranger"]);
  await give("Guardian");
  await accept();
  await numbers().toEqual([10, 7]);
  await held("Class").toEqual(["Guardian"]);

  await tab(sheet, "cards");
  await sheet.locator("[data-action=mode]").click();
  await gear(sheet, "Guardian").locator("[data-action=deleteItem]").click();
  await expect(sheet.locator("[data-type=daggerheartClass]")).toHaveCount(0);
  await accept();
  await numbers().toEqual([11, 6]);
  await give("Wizard");
  await numbers().toEqual([12, 5]);
  await tab(sheet, "history");
  await button(sheet, "Undo").first().click();
  await numbers().toEqual([11, 6]);
  await held("Class").toEqual([]);
  await button(sheet.locator(".q-history li", { hasText: "− Guardian" }), "Undo").click();
  await numbers().toEqual([10, 7]);
  await held("Class").toEqual(["Guardian"]);
});

test("one of each origin, subclass card, domain card and worn armour", async ({ table }) => {
  const origins = { Ancestry: "Riverfolk", Community: "Caravan-born", Subclass: "Archivist" };
  const old = Object.keys(origins).map((type) => ability(`Old ${type}`, {}, type));
  const { gm, sheet, give, held, accept } = await seat(table, {}, [{ ...MAIL, sort: 5 }, ...old]);
  for (const [type, name] of Object.entries(origins)) {
    await give(name);
    await accept();
    await held(type).toEqual([name]);
  }
  await give("Braced");
  await held("DomainCard").toEqual(["Braced"]);
  await give("Braced");
  await expect(notices(gm)).toContainText("Ada already has Braced.");
  await held("DomainCard").toEqual(["Braced"]);

  const plate = await gm.evaluate(async (data) => (await Item.implementation.create(data)).uuid, {
    ...MAIL,
    name: "Plate",
  });
  await drop(gm, sheet, plate);
  await expect(button(gear(sheet, "Plate"), "Equip")).toBeVisible();
  await expect(button(gear(sheet, "Mail"), "Equipped")).toBeVisible();
});

test("a multiclass has room for a second foundation, and a level 5 sheet for a second class", async ({ table }) => {
  const first = ability("Gatekeeper", {}, "Subclass");
  const { gm, sheet, give, held, numbers, accept } = await seat(table, { level: 5, evasion: 12 }, [RANGER, first]);
  await levelUp(table, gm, sheet, { "Advancement 1": "Multiclass", Multiclass: "Wizard (Codex)" });
  await held("Class").toEqual(["Ranger", "Wizard"]);
  await give("Archivist");
  await held("Subclass").toEqual(["Gatekeeper", "Archivist"]);
  await button(sheet, "Take back the last level").click();
  await confirm(table, gm);
  await tab(sheet, "cards");
  await expect(gear(sheet, "Archivist")).toContainText("Not earned");

  await give("Guardian");
  await pick(gm, "Add as a second class");
  await accept();
  await held("Class").toEqual(["Ranger", "Wizard", "Guardian"]);
  await numbers().toEqual([12, 6]);
});

test("a level that is taken again brings its card back, and no second copy", async ({ table }) => {
  const { gm, sheet, held } = await seat(table, { level: 2 }, [GUARDIAN]);
  const choices = { ...PLAIN, "New domain card": "Braced" };
  await levelUp(table, gm, sheet, choices);
  await held("DomainCard").toEqual(["Braced"]);
  await button(sheet, "Take back the last level").click();
  await confirm(table, gm);
  await levelUp(table, gm, sheet, choices);
  // Unarmoured at level 3, and Braced adds 2.
  await expect(sheet.locator(".q-dh-scale strong")).toHaveText(["1+", "3+", "8+"]);
  await held("DomainCard").toEqual(["Braced"]);
});

test("a new slot wakes nobody, and the dead gain no level", async ({ table }) => {
  const { gm, ada, sheet } = await seat(table, { level: 2, hitPoints: { value: 6, max: 6 }, fate: "unconscious" }, []);
  await levelUp(table, gm, sheet, PLAIN);
  await expectStored(gm, ada, "hitPoints").toEqual({ value: 7, max: 7 });
  await expect(sheet.locator(".q-alert")).toHaveText("Unconscious");

  await button(sheet, "Level up").click();
  await gm.evaluate(
    (uuid) =>
      foundry.utils
        .fromUuidSync(uuid)
        .update({ "system.fate": "dead" })
        .then(() => null),
    ada,
  );
  await expect(dialog(gm)).toContainText("Ada has left the adventure");
  await expect(button(sheet, "Level up")).toHaveCount(0);
});
