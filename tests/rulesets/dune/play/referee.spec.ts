import { button, cards, close, dialog, expectStored, openSettings } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { HERO } from "../../../table/cases.ts";
import { time } from "../../../table/referee.ts";
import { BLADE, board, SHIELD, choice, expectPool, finish, offer, person, quick, row, startConflict } from "./cast.ts";

test.use({ rulesets: ["dune"] });

test("an action ends its character's timed effects, and switched-off Momentum waits", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const ada = await person(gm, HERO, "Alice");
  const settings = await openSettings(table, gm, "dune");
  await settings.getByLabel("Momentum from a roll").uncheck();
  await close(settings);
  const battle = async (score) => {
    await table.settle();
    await expect
      .poll(() => gm.evaluate((uuid) => foundry.utils.fromUuidSync(uuid).system.skills.battle, ada))
      .toBe(score);
    await expectStored(gm, ada, "skills.battle").toBe(6);
  };
  await time(table, gm, { score: "Battle" }, "Until their turn ends");
  await person(gm, "Rival", null, { assets: [BLADE, SHIELD] });
  await startConflict(gm, [HERO, "Rival"], []);
  await battle(7);

  // The bonus holds through the declaration and the defence: 14 is a success only with it.
  const declared = await quick(table, gm, choice(gm, "Attack"));
  const defended = await quick(table, gm, offer(declared, "Defend"), [18, 19]);
  await battle(7);
  // No success for the defender, and 1 for the shield.
  await expect(offer(defended, "Roll for")).toContainText("Difficulty 1");
  const blow = await quick(table, gm, offer(defended, "Roll for"), [14, 14]);
  await expect(blow).toContainText("2 successes");
  await battle(6);
  await expectPool(gm, 0);
  await button(row(blow, "bank"), "Apply").click();
  await expectPool(gm, 1);

  await quick(table, gm, choice(gm, "Pass the turn"));
  await time(table, gm, { score: "Battle" }, "Until their turn ends");
  const again = await openSettings(table, gm, "dune");
  await again.getByLabel("The defender’s Momentum").uncheck();
  await close(again);
  // Defending is not her turn, and a failed attack gives her Momentum.
  const strike = await quick(table, gm, choice(gm, "Attack"));
  const parried = await quick(table, gm, offer(strike, "Defend"), [5, 6]);
  const missed = await quick(table, gm, offer(parried, "Roll for"), [18, 19]);
  await battle(7);
  await expect(row(missed, "rival")).toHaveAttribute("data-state", "open");
  await expectPool(gm, 1);
  await quick(table, gm, choice(gm, "New round → Allies"));
  await quick(table, gm, choice(gm, "Do nothing"));
  await battle(6);
  await button(board(gm), "End of scene").click();
  await finish(table, gm);
  await expect(board(gm)).toContainText("No conflict is under way");

  await table.say(gm, "/dune ask battle 2 !");
  await offer(cards(gm).last(), "Roll for").click();
  await expect(dialog(gm).locator(".q-lines").first()).toHaveText(/^\s*Difficulty\s*2\s*$/);
});
