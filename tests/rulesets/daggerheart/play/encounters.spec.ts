import { useButton } from "../../../support/abilities.ts";
import {
  button,
  close,
  createActor,
  dialog,
  expectStored,
  menu,
  newCard,
  pick,
  seenBy,
  tracker,
  type,
  useTool,
} from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { ability, expectFear, gear, hero, openScene, quick, tab, track } from "./cast.ts";

const FOES = "quinte.daggerheart-adversaries";

const outcome = (card) => card.locator("[data-step^=ability0]");
const tokens = (page) =>
  expect.poll(() =>
    page.evaluate(() =>
      game.scenes.current.tokens.map(({ actor, hidden }) => `${actor.name}${hidden ? " (hidden)" : ""}`).sort(),
    ),
  );

test("a GM builds, scales and places an encounter, and plays an environment", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const ada = await hero(gm, "Ada", "Alice");
  await hero(gm, "Ben", "Bruno");

  await useTool(gm, "Encounters");
  const builder = gm.locator("#quinte-daggerheart-encounters");
  await button(builder, "Add Bramble imp").click();
  await button(builder, "Add Bell golem").click();
  await expect(builder.getByRole("status").first()).toContainText(/6 \/ 8 Battle Points\s+2 left/);
  await builder.getByRole("checkbox").check();
  await expect(builder.getByRole("status").first()).toContainText("6 / 6");
  await button(builder, "Change tier").click();
  await expect(dialog(gm)).toContainText(/14 → 11.*13 \/ 26 → 9 \/ 16.*2d10\+4 → 1d10\+3.*2d8\+2 → 1d8\+2/s);
  await dialog(gm).locator("[data-action=confirm]").click();
  await expect(builder.locator("[data-foe]").last()).toContainText(/Bell golem \(tier 1\)\s+Tier 1/);
  const placed = await newCard(gm, () => button(builder, "Place hidden").click());
  await tokens(gm).toEqual(["Bell golem (tier 1) (hidden)", "Bramble imp (hidden)", "Bramble imp (hidden)"]);
  await close(builder);
  const golem = await gm.evaluate(() => game.scenes.current.tokens.find(({ name }) => /golem/.test(name)).uuid);
  const sheet = await table.openSheet(gm, golem);
  await expect(gear(sheet, "Clapper")).toContainText("1d10+5");
  await expect(gear(sheet, "Great toll")).toContainText(/1d8\s*\+\s*2/);
  await close(sheet);
  await button(placed, "Undo").click();
  await tokens(gm).toEqual([]);

  const place = await table.importFromPack(gm, FOES, "Sinking belfry");
  const belfry = await table.openSheet(gm, place);
  await table.openTab(gm, "chat");
  await type(tracker(gm).getByRole("textbox", { name: "Fear" }), "3");
  await expectFear(gm, 3);
  await quick(table, gm, useButton(belfry, "Squatters"), [2]);
  await tokens(gm).toEqual(["Bramble imp", "Bramble imp"]);
  const water = await quick(table, gm, button(gear(belfry, "Rising water"), /^Use/).first(), [1]);
  const rising = belfry.locator("[data-countdown]");
  await expect(rising.locator("output")).toHaveText("3");
  await expectFear(gm, 1);
  for (const left of ["2", "1", "0"]) {
    await button(rising, "Rising water −1").click();
    await expect(rising.locator("output")).toHaveText(left);
  }
  await table.target(gm, await table.placeToken(gm, ada));
  await table.openTab(gm, "chat");
  const flood = await quick(table, gm, button(rising, "Flood"), [5]);
  await expect(flood).toContainText(/7 damage.*Ada/s);
  await button(outcome(water), "Undo").click();
  await expect(rising).toHaveCount(0);

  await button(await menu(belfry), "Change tier").click();
  await pick(gm, "3");
  await dialog(gm).locator("[data-action=confirm]").click();
  await expectStored(gm, place, "difficulty").toBe(18);
  await expect(gear(belfry, "Rising water")).toContainText(/3d8\s*\+\s*5/);
  await tab(belfry, "history");
  await button(belfry, /^Undo/).first().click();
  await expectStored(gm, place, "difficulty").toBe(12);
  await tab(belfry, "fight");
  await expect(gear(belfry, "Rising water")).toContainText(/1d8\s*\+\s*2/);
  await close(belfry);
  await expect(await openScene(gm)).not.toContainText("belfry");
});

test("a feature summons by name, and a defence outlasts a reroll", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const feature = (name, data) => ability(name, { abilities: [{ id: "main", ...data }] });
  const adjust = (what, amount = "") => [{ kind: "adjust", what, amount }];
  const summons = (what) => ({ cost: { stress: 1 }, outcomes: [{ kind: "summon", what, amount: "2*party" }] });
  const parry = feature("Parry", { when: "targeted", cost: { hope: 1 }, outcomes: adjust("evasion", "3") });
  const ada = await hero(gm, "Ada", "Alice", {}, [parry]);
  const items = [
    feature("Whistle", summons("rust crabs")),
    feature("Howl", summons("Moon Wolves")),
    feature("Again", { when: "afterRoll", cost: { stress: 1 }, outcomes: adjust("reroll") }),
  ];
  const ogre = await createActor(gm, { name: "Ogre", type: "daggerheartAdversary", items });
  const sheet = await table.openSheet(gm, ogre);

  await useButton(sheet, "Howl").click();
  await expect(dialog(gm)).toContainText("is called Moon Wolves");
  await close(dialog(gm));
  await quick(table, gm, useButton(sheet, "Whistle"), []);
  await tokens(gm).toEqual(["Rust crab", "Rust crab"]);
  await expect(track(sheet, "stress")).toHaveValue("1");

  await table.target(gm, await table.placeToken(gm, ada));
  await table.openTab(gm, "chat");
  const swing = await quick(table, gm, button(sheet, "Attack +0"), [11]);
  await quick(table, alice, button(await seenBy(alice, swing), /^Parry/), []);
  const again = await quick(table, gm, button(swing, /^Again/), [12]);
  await expect(again).toContainText(/Miss.*Total\s*12.*Evasion\s*13/s);
  await expect(button(await seenBy(alice, again), /^Parry/)).toHaveCount(0);
  await expectStored(gm, ada, "hope.value").toBe(1);
});
