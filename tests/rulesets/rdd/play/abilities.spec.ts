import { buildAbilities, useButton } from "../../../support/abilities.ts";
import {
  button,
  close,
  dialog,
  expectStored,
  newCard,
  pick,
  roll,
  seenBy,
  stored,
  useTool,
} from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { apply, attack, expectItems, offer, openPane, owned, sword, take, voyageur } from "./cast.ts";
import { does, openMap, step } from "./map.ts";

test.use({ rulesets: ["rdd"] });

const prepared = (page, uuid: string) =>
  expect.poll(() =>
    page.evaluate((uuid) => {
      const { system, effects } = foundry.utils.fromUuidSync(uuid);
      return {
        force: system.carac.force,
        melee: system.rows.melee,
        effects: effects.filter(({ statuses }) => statuses.size === 0).map(({ name }) => name),
      };
    }, uuid),
  );

test("an amulet and a poisoned blade are built in the editor, and meet a foe's answers", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const adjust = (name, when, what, amount = "", more = {}) => ({
    name,
    when,
    outcomes: [{ kind: "adjust", what, amount }],
    ...more,
  });
  const ring = (...abilities) => owned("rddGear", "Ring", { equipped: true, abilities });
  const ahh = await voyageur(gm, "Ahh", "Alice", {}, [
    owned("rddGear", "Amulet"),
    sword(),
    ring(
      adjust("Aim", "beforeRoll", "bonus", "2", { cost: { pe: 1 } }),
      adjust("Again", "afterRoll", "reroll", "", { cost: { chance: 1 } }),
    ),
  ]);
  const bhe = await voyageur(gm, "Bhé", "Bruno", { skills: { esquive: 0 } }, [
    ring(adjust("Blur", "targeted", "defence", "2"), adjust("Ward", "damage", "protection", "3")),
  ]);
  const sentences = [
    ...(await buildAbilities(gm, ahh, "Amulet", [
      {
        pattern: ["A boost for a while"],
        "outcomes.0.changes.0.key": "Strength",
        "outcomes.0.changes.0.value": 2,
        "outcomes.0.until": ["Until the scene ends"],
        "outcomes.0.span": 1,
        "cost.reve": 2,
      },
    ])),
    ...(await buildAbilities(gm, ahh, "Sword", [
      {
        when: "Always on",
        "+Add a condition": "",
        "if.0.values": ["Attack"],
        "+ Add a condition": "",
        "if.1.on": "This item is used",
        "outcomes.0.does": "Poison",
        "outcomes.0.amount": 4,
        "outcomes.0.name": "Venom",
        "outcomes.0.to": "The targets",
        "outcomes.0.on": "A wound",
      },
    ])),
  ];
  expect(sentences[0]).toMatch(/Strength \+2.*hour.*2 dream points/i);
  expect(sentences[1]).toMatch(/poisoning \(Venom, malignity 4\) for the targets/);

  const sheet = await openPane(table, gm, "Ahh", "dream");
  const amulet = await newCard(gm, () => useButton(sheet, "Amulet").first().click());
  await prepared(gm, ahh).toEqual({ force: 12, melee: 11, effects: ["Amulet"] });
  expect(await stored(gm, ahh, "reveLost")).toBe(2);

  // Force 12 at +2 is 12 × 6 %.
  await sheet.locator("[data-pane=skills]").click();
  await sheet.locator("[data-row=force] [data-action=roll]").click();
  await pick(gm, "Aim");
  await expect(dialog(gm)).toContainText(/Aim\s*\+2.*72\.0%/s);
  const failed = await roll(table, gm, [73]);
  await expect(await take(table, button(failed, /^Again/), [72])).toContainText(/success.*Aim\s*\+2/is);
  await expectStored(gm, ahh, "chanceLost").toBe(1);
  expect(await stored(gm, ahh, "peLost")).toBe(1);
  await close(sheet);

  const blow = await attack(table, gm, "Ahh", "Bhé", 0, [15]);
  await newCard(gm, () => button(blow, /^Blur/).click());
  // Dérobée 10 at +2 is 60 %. Then 7 + 7, the sword's 3 and no +dom make a grave, which Ward brings down to a légère.
  await expect(offer(blow, "Dodge")).toContainText("60");
  await expect(blow).not.toContainText("Venom,");
  const hit = await take(table, offer(blow, "Dodge"), [61, 7, 7, 5, 2], true);
  await newCard(gm, () => button(hit, /^Ward/).click());
  await apply(hit, "toll");
  await expectStored(gm, bhe, "wounds").toMatchObject([{ level: "legere" }]);
  expect(await stored(gm, bhe, "peLost")).toBe(5);
  await apply(blow, "ability0-0");
  await expectItems(gm, bhe, "rddIll").toMatchObject([{ kind: "poison", malignite: 4, period: 10, unit: "minute" }]);
  await button(blow.locator("[data-step=ability0-0]"), "Undo").click();
  await expectItems(gm, bhe, "rddIll").toEqual([]);
  await button(amulet.locator("[data-step=ability0-0]"), "Undo").click();
  await prepared(gm, ahh).toEqual({ force: 10, melee: 10, effects: [] });
});

test("a spell of the compendium is cast, resisted, and ends on the calendar", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const spell = await gm.evaluate(async () => {
    const spells = await game.packs.get("quinte.rdd-dream").getDocuments();
    const { type, system } = spells.find(({ system }) => system.slug === "gout-de-cendre").toObject();
    return { name: "Ash", type, system: { ...system, terrain: "plaines", cost: 4 } };
  });
  const ahh = await voyageur(
    gm,
    "Ahh",
    "Alice",
    { carac: { reve: 15 }, skills: { thanatos: 5 }, thanatosAllowed: true },
    [spell],
  );
  const bhe = await voyageur(gm, "Bhé", "Bruno", { carac: { reve: 14 }, states: ["asleep"] });
  const map = await openMap(alice);
  await step(table, does(map, "spell").filter({ hasText: "Ash" }));
  await step(table, does(map, "climb"), [3]);
  const cast = await take(table, does(map, "cast"), [60], true);
  await close(map);
  await offer(cast, "Take effect: Ash").click();
  await pick(alice, "Bhé");
  const landed = await seenBy(gm, await roll(table, alice, []));
  await expect(offer(cast, "Take effect: Ash")).toHaveCount(0);
  expect(await stored(gm, ahh, "reveLost")).toBe(5);

  // Column −8 gives as many per cent as the characteristic.
  await button(landed, /^Resist/).click();
  await expect(dialog(gm)).toContainText("14.0%");
  await roll(table, gm, [15]);
  await apply(landed, "ability0-0");
  await prepared(gm, bhe).toMatchObject({ effects: ["Ash"] });
  // Four points make two days of twelve hours, each of 1,200 rounds.
  expect(
    await gm.evaluate((uuid) => fromUuidSync(uuid).effects.find(({ name }) => name === "Ash").flags.quinte.endsAt, bhe),
  ).toBe(24 * 1200);
  await useTool(gm, "Calendar");
  for (let day = 0; day < 2; day++) {
    await gm.locator("#quinte-rdd-calendar [data-action=step][data-by='12']").click();
    await table.settle();
  }
  await prepared(gm, bhe).toMatchObject({ effects: [] });

  await gm.evaluate(async (uuid) => {
    const all = (await game.packs.get("quinte.rdd-dream").getDocuments()).map((item) => item.toObject());
    const able = all.filter(({ system }) => system.abilities?.length);
    await fromUuidSync(uuid).createEmbeddedDocuments("Item", able);
  }, ahh);
  const sheet = await openPane(table, gm, "Ahh", "dream");
  await expect(sheet).toContainText(/Ox amulet.*Strength \+2.*2 dream points/s);
  await expect(sheet).toContainText(/Hand of frost.*resist.*the loss of a weapon in hand/s);
  await expect(sheet.locator(".q-abilities .q-refusal")).toHaveCount(0);
});
