import { useButton } from "../../../support/abilities.ts";
import { button, close, createActor, expectStored, lastCard, menu, roll, seenBy } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { FOE, heroSheet, seat } from "../../../table/cases.ts";
import { amend, setting, time } from "../../../table/referee.ts";
import { daggerheartCase } from "./case.ts";
import { ability, expectFear, hero as character, openScene, quick, row } from "./cast.ts";

test("healing is amended, the spotlight ends effects, and Fear and countdowns can wait", async ({ table }) => {
  const seats = await seat(table, daggerheartCase);
  const { gm, alice, hero } = seats;
  const salve = ability("Salve", { healing: { track: "hitPoints", count: 1, sides: 4, self: true } });
  await gm.evaluate(
    async ([uuid, item]) => {
      await fromUuidSync(uuid).update({ "system.hitPoints.value": 5 });
      await fromUuidSync(uuid).createEmbeddedDocuments("Item", [item]);
    },
    [hero, salve],
  );
  // A bonus to every roll leaves a feature usable.
  await alice.evaluate(() => void Hooks.once("quinte.preRoll", (_, options) => void (options.modifier += 1)));
  const sheet = await heroSheet(seats, "cards");
  const healed = await quick(table, alice, useButton(sheet, "Salve"), [1]);
  await close(sheet);
  await expectStored(gm, hero, "hitPoints.value").toBe(4);
  await amend(table, await seenBy(gm, healed), { damage: 3 });
  await expectStored(gm, hero, "hitPoints.value").toBe(2);

  await time(table, alice, { score: "Agility" }, "Until their turn ends");
  await time(table, alice, { lasting: "Hidden" }, "Until their turn starts");
  const scene = await openScene(gm);
  const spotlight = (name) => scene.locator("li", { hasText: name }).locator("[data-fear='0']").click();
  const expectPrepared = (values) =>
    expect
      .poll(() =>
        gm.evaluate((uuid) => {
          const { conditions, traits } = fromUuidSync(uuid).system;
          return { hidden: conditions.hidden, agility: traits.agility };
        }, hero),
      )
      .toEqual(values);
  await expectPrepared({ hidden: true, agility: 1 });
  await spotlight("Ada");
  await expectPrepared({ hidden: false, agility: 1 });
  await spotlight(FOE);
  await expectPrepared({ hidden: false, agility: 0 });

  await button(scene, "Edit").click();
  await button(scene, "Add").click();
  await button(scene, "Edit").click();
  await scene.locator("[data-action=startCountdown]").click();
  await setting(gm, "daggerheart.auto", { hope: true, fear: false, countdowns: false });
  await lastCard(table, alice);
  const feared = await quick(table, alice, daggerheartCase.roll.control(await heroSheet(seats)), [4, 9]);
  for (const step of ["fear", "countdowns"]) await expect(row(feared, step)).toHaveAttribute("data-state", "open");
  await expectFear(gm, 0);
  for (const step of ["fear", "countdowns"]) {
    await button(row(feared, step), "Apply").click();
    await expect(row(feared, step)).toHaveAttribute("data-state", "applied");
  }
  await expectFear(gm, 1);
});

test("a hidden helper stays nameless, and private answers stay out of a group and a Tag Team", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  await setting(gm, "core.showFoeNames", false);
  const ada = await character(gm, "Ada", "Alice", { hope: { value: 6, max: 6 } });
  const spy = await table.placeToken(gm, await createActor(gm, { name: "Spy", type: "daggerheartCharacter" }));
  const [adas, spys] = [await table.openSheet(alice, ada), await table.openSheet(gm, spy)];
  await quick(table, gm, button(spys, "Help an ally"), [5]);
  await close(spys);
  // The GM, who knows the name, rolls for Ada.
  const forAda = await table.openSheet(gm, ada);
  const helped = await quick(table, gm, button(forAda, "+2 Strength"), [9, 4]);
  await close(forAda);
  await expect(helped).toContainText("Help: Spy");
  await expect(await seenBy(alice, helped)).toContainText("Help: Stranger");
  expect(table.store.all("ChatMessage").at(-1).content).not.toContain("Spy");

  const inPrivate = async (control, faces) => {
    await lastCard(table, gm);
    await table.setRollMode(gm, "gm");
    await quick(table, gm, control, faces);
    await table.setRollMode(gm, "public");
  };
  const expectPrivate = () => expect(table.store.all("ChatMessage").at(-1).whisper).not.toEqual([]);
  await button(await menu(adas), "Group action").click();
  const group = await roll(table, alice, []);
  await inPrivate(button(await seenBy(gm, group), /^Reaction roll/), [8, 9]);
  await expect(button(group, /^Leader/)).toBeDisabled();
  await expect(group).not.toContainText("+1");
  // 8 + 6, and 1 for the reaction.
  const led = await quick(table, gm, button(await seenBy(gm, group), /^Leader/), [8, 6]);
  await expect(led.locator(".q-outcome")).toHaveText(/Success with Hope\s+15/);
  expectPrivate();

  await lastCard(table, alice);
  await button(await menu(adas), "Tag Team").click();
  const team = await roll(table, alice, []);
  await quick(table, alice, button(team, /^Sword/), [9, 1]);
  await inPrivate((await seenBy(gm, team)).locator("[data-offer='roll1:other']"), [5, 11]);
  await expect(team).toContainText("Someone answered in private");
  await expect(team.locator("[data-offer]:enabled")).toHaveCount(0);
  await expect(team).not.toContainText("16");
  await button(await seenBy(gm, team), /^Keep Spy/).click();
  await expectFear(alice, 2);
  expectPrivate();
});
