import { useButton } from "../../../support/abilities.ts";
import {
  button,
  cards,
  close,
  dialog,
  expectStored,
  notices,
  pick,
  roll,
  tracker,
  type,
} from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import {
  aimAt,
  confirm,
  expectFear,
  foe,
  gather,
  gear,
  hero,
  last,
  odds,
  openScene,
  quick,
  row,
  track,
} from "./cast.ts";

const FOES = "quinte.daggerheart-adversaries";

test("a feature is paid whole, and each target reacts for itself", async ({ table }) => {
  const { gm, alice, bruno, ada, ben, adas, bens } = await gather(table);
  const tokens = [await table.placeToken(gm, ada), await table.placeToken(gm, ben)];
  const golem = await table.openSheet(gm, await table.importFromPack(gm, FOES, "Bell golem"));
  await table.target(gm, ...tokens);
  const toll = useButton(golem, "Great toll");
  await toll.click();
  await expect(notices(gm)).toContainText("Not enough Fear");
  await expect(track(golem, "stress")).toHaveValue("0");
  await type(tracker(gm).getByRole("textbox", { name: "Fear" }), "2");
  await expectFear(alice, 2);
  const card = await quick(table, gm, toll, [6, 5]);
  await expectFear(alice, 1);
  await expect(track(golem, "stress")).toHaveValue("1");

  await button(cards(alice).first(), /^Reaction roll/).click();
  await expect(dialog(alice)).not.toContainText("14");
  await expect(await roll(table, alice, [3, 9])).not.toContainText("Difficulty");
  await expect(row(cards(alice).first()).first()).toContainText(/Half damage.*0 → 2/s);
  await expect(cards(bruno)).toHaveCount(2);
  await quick(table, bruno, button(cards(bruno).first(), /^Reaction roll/), [1, 1]);
  await expect(row(card).last()).toContainText("Avoided");
  await button(row(cards(alice).first()), "Apply").click();
  await expect(track(adas, "hitPoints")).toHaveValue("2");
  await expect(track(bens, "hope")).toHaveValue("2");
  await button(row(card, "spend"), "Undo").click();
  await expectFear(alice, 2);
  await expect(track(golem, "stress")).toHaveValue("0");
});

test("conditions act on rolls, the preview is exact, and sources add up", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const ada = await hero(gm, "Ada", "Alice");
  const token = await table.placeToken(gm, ada);
  const ogre = await table.openSheet(gm, await foe(gm, { attack: { damage: { sides: 8 } } }));
  await button(ogre, "Attack +0").click();
  await aimAt(gm, "Ada");
  // Half the d20 hits plainly, for 1 HP on six faces of eight; a 20 adds 8, for 3 HP on three faces.
  await expect(dialog(gm).locator("tbody td")).toHaveText(["45.0%", "37.5%", "15.6%", "1.9%"]);
  const toggle = (id) =>
    gm.evaluate(
      ([uuid, id]) =>
        fromUuidSync(uuid)
          .toggleStatusEffect(id)
          .then(() => 0),
      [ada, id],
    );
  await toggle("daggerheartHidden");
  await expect(table.token(gm, token).getByAltText("Hidden")).toBeAttached();
  await expect(odds(gm, "Hits Ada")).toHaveText(/30\.[23]%/);
  await toggle("daggerheartVulnerable");
  await expect(odds(gm, "Hits Ada")).toHaveText("55.0%");
  await button(dialog(gm), "Cancel").click();

  await table.target(gm, token);
  const first = await quick(table, gm, button(ogre, "Damage 1d8"), [5]);
  await button(first, /^Take the hit/).click();
  await expectStored(gm, ada, "hitPoints.value").toBe(1);
  await button(first, "Add simultaneous damage").click();
  await dialog(gm).getByLabel("Bonus", { exact: true }).fill("4");
  await button(await confirm(table, gm), /^Take the hit.*0 → 2/).click();
  await expectStored(gm, ada, "hitPoints.value").toBe(2);
  await button(ogre, "Reaction roll").click();
  await dialog(gm).getByLabel("Difficulty, if known").fill("25");
  await expect((await roll(table, gm, [20])).locator(".q-outcome")).toHaveText("Success");
  await close(ogre);

  const sheet = await table.openSheet(gm, ada);
  await button(sheet, "Restrained").click();
  await quick(table, gm, button(gear(sheet, "Sword"), "Attack +2"), [5, 3]);
  await expect(sheet.locator(".q-alert")).toHaveText(["Vulnerable", "Restrained"]);
  await expect(table.token(gm, token).getByAltText("Hidden")).toHaveCount(0);
});

test("minions fall in numbers, and a horde thins", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const imp = await table.importFromPack(gm, FOES, "Bramble imp");
  const imps = [];
  for (let count = 0; count < 4; count++) imps.push(await table.placeToken(gm, imp));
  const sheet = await table.openSheet(gm, await hero(gm, "Ada", "Alice"));
  await table.target(gm, imps[0]);
  const blow = await quick(table, gm, button(sheet, "Damage 1d8+3"), [4]);
  await close(sheet);
  await button(blow, "Apply").click();
  await button(blow, "Defeat 2 more minions").click();
  // The first imp has fallen, and the others keep their numbers.
  await pick(gm, "Bramble imp (2)", "Bramble imp (3)", "Bramble imp (4)");
  await expect(dialog(gm)).toContainText("Choose 2 at most");
  await pick(gm, "Bramble imp (4)");
  const more = row(await confirm(table, gm));
  for (const index of [0, 1]) await button(more.nth(index), "Apply").click();
  for (const [index, each] of imps.entries()) await expectStored(gm, each, "hitPoints.value").toBe(Number(index < 3));

  const moths = await table.openSheet(gm, await table.importFromPack(gm, FOES, "Cloud of moths"));
  await expect(button(moths, "Damage 1d8+2")).toBeVisible();
  await button(moths, "HP marked 3").click();
  await expect(button(moths, "Damage 1d4+1")).toBeVisible();
});

test("rolls move countdowns, and the spotlight goes round", async ({ table }) => {
  const { gm, alice, adas } = await gather(table);
  await table.placeToken(gm, await foe(gm));
  const scene = await openScene(gm);
  await button(scene, "Edit").click();
  await button(scene, "Add").click();
  await type(scene.getByLabel("Name", { exact: true }), "Flood");
  await scene.getByRole("combobox", { name: "Type" }).selectOption("consequence");
  await scene.getByRole("combobox", { name: "On each start" }).selectOption("down");
  await button(scene, "Start").click();
  await expect(scene.locator("output")).toHaveText("4");
  await button(adas, "+2 Strength").click();
  await dialog(alice).getByLabel("Difficulty, if known").fill("20");
  const card = await roll(table, alice, [1, 2]);
  await expect(card).toContainText("The GM acts next");
  await expect(row(card, "countdowns")).toContainText("Flood 4 → 1");
  await scene.getByLabel("Secret").check();
  await expect(card).not.toContainText("Flood");
  await button(scene, "Flood −1").click();
  await expect(scene).toContainText("triggered");
  await button(scene, "Start again").click();
  await expect(scene.locator("output")).toHaveText("3");

  await button(adas, "Spotlight").click();
  await expect(scene.locator("[aria-current]")).toContainText("Ada 1 ×");
  await button(scene, "Spotlight for 1 Fear").click();
  await expect(last(alice)).toContainText("Ogre takes the spotlight");
  await expect(scene.locator("[aria-current]")).toContainText("Ogre");
  await expectFear(alice, 0);
  await close(adas);
  await expect(await openScene(alice)).toContainText("No countdown");
});
