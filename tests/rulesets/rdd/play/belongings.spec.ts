import { button, dialog, drop, effect, roll, stored, useTool } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { apply, expectItems, openPane, owned, take, total, voyageur, weapon } from "./cast.ts";

test.use({ rulesets: ["rdd"] });

test("effects count, show and end; wear travels, and a secret stays the GM's", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const ring = { ...owned("rddGear", "Ring"), effects: [effect("Might", { "carac.taille": 2, "carac.force": 4 })] };
  const axe = weapon("Axe", "hache1", "haches", 2, { wear: 3 });
  const ownSkills = [{ id: "own", name: "Dés", level: 1 }];
  const ahh = await voyageur(gm, "Ahh", "Alice", { ownSkills }, [ring, axe]);
  const bhe = await voyageur(gm, "Bhé", "Bruno");
  const timed = [
    { ...effect("Tonic", { vie: 3, "ownSkills.des": 2 }), flags: { quinte: { endsAt: 1200 } } },
    effect("Luck", { "bonuses.test": 2 }, ["roll"]),
    effect("Ward", { protection: 1 }, ["hit"]),
    effect("Vigil", { "skills.vigilance": 1 }, ["day"]),
  ];
  await gm.evaluate(
    async ([uuid, timed]) => void (await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", timed)),
    [ahh, timed],
  );
  const running = () =>
    expect.poll(() =>
      gm.evaluate(
        (uuid) =>
          fromUuidSync(uuid)
            .effects.map(({ name }) => name)
            .sort(),
        ahh,
      ),
    );

  const sheet = await openPane(table, alice, "Ahh", "gear");
  const life = sheet.locator("[data-path='pv.value'] .q-max");
  await expect(life).toHaveText("/ 13");
  await button(sheet, "Not worn").click();
  await expect(life).toHaveText("/ 14");
  await expect(life).toHaveAttribute("title", "Ring (Size +2), Tonic (+3)");

  // Force 14 at +2 is 84 %.
  await sheet.locator("[data-pane=skills]").click();
  await expect(sheet.locator("[data-own] .q-score")).toHaveAttribute("title", "Base 1, Tonic +2");
  await sheet.locator("[data-row=force] [data-action=roll]").click();
  await expect(total(alice)).toContainText("+2");
  await expect(dialog(alice)).toContainText(/Luck\s*\+2.*Ring\s*Strength \+4.*84/s);
  const failed = await roll(table, alice, [90]);
  await running().toEqual(["Tonic", "Vigil", "Ward"]);
  await expect(failed.locator("[data-action=offer]")).toBeEnabled();

  await sheet.locator("[data-pane=fight]").click();
  await button(sheet, "Take damage").click();
  const blow = await roll(table, alice, [2, 2, 1]);
  await expect(blow).toContainText(/of which Ward\s*1/);
  await apply(blow, "toll");
  await running().toEqual(["Tonic", "Vigil"]);

  await useTool(gm, "Calendar");
  await gm.locator("#quinte-rdd-calendar [data-action=step][data-by='1']").first().click();
  await expect(life).toHaveText("/ 11");
  await sheet.locator("[data-pane=health]").click();
  await take(table, button(sheet, "Sleep"), [], true);
  await running().toEqual([]);
  expect(await stored(gm, ahh, "carac")).toMatchObject({ taille: 10, force: 10 });

  await alice.evaluate(
    async ([from, to]) => {
      const item = fromUuidSync(from).items.find(({ name }) => name === "Axe").uuid;
      await game.system.api.give({ from, to, item });
    },
    [ahh, bhe],
  );
  await expectItems(gm, bhe, "rddWeapon").toMatchObject([{ wear: 3, equipped: false }]);

  const curse = effect("Curse", { "carac.taille": -30, "carac.constitution": -30, "carac.volonte": -30 });
  await gm.evaluate(
    async ([uuid, curse]) => void (await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [curse])),
    [ahh, curse],
  );
  await expect(life).toHaveText("/ 0");

  const description = '<p>Shivers.</p><section class="secret"><p>It is the plague.</p></section>';
  const create = async (data) => (await Item.implementation.create(data)).uuid;
  const fever = await gm.evaluate(create, owned("rddIll", "Fever", { description }));
  await drop(gm, await table.openSheet(gm, "Ahh"), fever);
  await expectItems(gm, ahh, "rddIll").toMatchObject([{ gmNotes: "<p>It is the plague.</p>" }]);
  await button(sheet, "Unknown illness").click();
  await expect(alice.locator(".q-sheet-frame").last()).toContainText("Shivers.");
  await expect(alice.locator("body")).not.toContainText("plague");
});
