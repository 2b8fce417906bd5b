import { burr, ysolde } from "../rulesets/daggerheart/foundryborne.ts";
import { cell } from "../rulesets/dune/play/cast.ts";
import { ilsabet, varro } from "../rulesets/dune/dune2d20.ts";
import { gaubert } from "../rulesets/npq/npqv2.ts";
import { cards, close, expectStored, roll } from "../support/play.ts";
import { expect, test } from "../support/table.ts";

test("characters from three other systems show the numbers that they had, keep their links, and roll", async ({
  table,
}) => {
  const gm = await table.join("Gamemaster");
  const uuids = await gm.evaluate(
    async (files) => {
      for (const [ruleset, data] of Object.entries(files)) await game.system.api.import({ ruleset, data });
      return Object.fromEntries(game.actors.map(({ name, uuid }) => [name, uuid]));
    },
    { daggerheart: [ysolde(), burr()], dune: [ilsabet(), varro()], npq: [gaubert()] },
  );
  const shown = await gm.evaluate((uuid) => {
    const { evasion, hitPoints, hope, thresholds, armorScore, spellcastTrait } = fromUuidSync(uuid).system;
    return { evasion, hitPoints: hitPoints.max, hope: hope.max, thresholds, armorScore, spellcastTrait };
  }, uuids.Ysolde);
  // The card in the vault and the mastery add nothing. The companion gives back the slot that the scar took.
  expect(shown).toEqual({
    ...{ evasion: 13, hitPoints: 8, hope: 6, thresholds: { major: 11, severe: 19 } },
    ...{ armorScore: 3, spellcastTrait: "instinct" },
  });
  await expectStored(gm, uuids.Burr, "partner").toBe(uuids.Ysolde);

  const warden = await table.openSheet(gm, "Ysolde");
  await warden.locator("[data-action=roll][data-what=agility]").click();
  await roll(table, gm, [9, 4]);
  await expect(cards(gm).last()).toContainText("17");
  await close(warden);

  const envoy = await table.openSheet(gm, "Ilsabet Korr");
  await expect(envoy).toContainText("House Varro");
  await cell(envoy).click();
  // Battle 6 and Duty 7 make 13.
  await roll(table, gm, [13, 14]);
  await expect(cards(gm).last()).toContainText("1 success");
  await close(envoy);

  const ferryman = await table.openSheet(gm, "Gaubert");
  await ferryman.locator("[data-action=roll][data-what=guerrier]").click();
  await roll(table, gm, [4, 5, 3]);
  await expect(cards(gm).last()).toContainText("Yes");
});
