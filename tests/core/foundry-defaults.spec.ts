// What Foundry does to a system that says nothing: to its tokens, statuses, keys, combats and windows.
import { daggerheartCase } from "../rulesets/daggerheart/play/case.ts";
import { close, createActor, dialog, expectStored, notices, roll } from "../support/play.ts";
import { expect, test } from "../support/table.ts";
import { harmCard, heroSheet, seat } from "../table/cases.ts";

/** Gives a token's bar for a track, as "value/max". */
const bar = (page, token, alternative) =>
  expect.poll(() =>
    page.evaluate(
      ([token, alternative]) => {
        const { value, max, editable } = fromUuidSync(token).getBarAttribute("bar1", { alternative });
        return editable && `${value}/${max}`;
      },
      [token, alternative],
    ),
  );

const startFight = (gm, token, active) =>
  gm.evaluate(
    async ([token, active]) => {
      const { id: tokenId, actorId, parent } = fromUuidSync(token);
      const combat = await Combat.implementation.create({ scene: parent.id, active });
      return (await combat.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, sceneId: parent.id }]))[0].uuid;
    },
    [token, active],
  );

test(
  "tokens see and stay upright, bars empty, and the tracker marks the defeated",
  { tag: "@v13" },
  async ({ table }) => {
    const seats = await seat(table, daggerheartCase);
    const { gm, alice, hero, foe } = seats;
    const own = await table.placeToken(gm, hero);
    const settingsOf = (uuid) =>
      gm.evaluate((uuid) => [fromUuidSync(uuid).sight.enabled, fromUuidSync(uuid).lockRotation], uuid);
    expect([await settingsOf(own), await settingsOf(foe)]).toEqual([
      [true, true],
      [false, true],
    ]);

    const offered = await gm.evaluate(() =>
      CONFIG.statusEffects
        .filter(({ hud = true }) => hud === true || hud.actorTypes?.includes("daggerheartAdversary"))
        .map(({ name }) => game.i18n.localize(name)),
    );
    expect(offered).toEqual(["Vulnerable", "Hidden", "Restrained", "Unconscious", "Down"]);
    const toggle = (id) => gm.evaluate(([uuid, id]) => void fromUuidSync(uuid).actor.toggleStatusEffect(id), [foe, id]);
    await toggle("daggerheartDown");
    await expect(notices(gm)).toContainText("“Down” follows the sheet");

    // Four of six Hit Points are marked, and the blow marks the last two.
    await bar(gm, foe).toBe("6/6");
    await table.editBar(gm, foe, "-1");
    await expectStored(gm, foe, "hitPoints.value").toBe(1);
    await table.editBar(gm, foe, "2");
    await expectStored(gm, foe, "hitPoints.value").toBe(4);
    await bar(gm, foe).toBe("2/6");
    await startFight(gm, foe, true);
    const rows = [gm, alice].map((page) => page.locator("#combat .combatant"));
    const marked = async (defeated) => {
      for (const row of rows) await expect(row).toHaveAttribute("class", defeated ? /defeated/ : /^combatant$/);
    };
    const { apply, undo } = await harmCard(seats, daggerheartCase);
    await apply.click();
    await bar(gm, foe).toBe("0/6");
    await marked(true);
    await undo.click();
    await marked(false);
    await apply.click();
    await marked(true);
    await table.editBar(gm, foe, "+1");
    await marked(false);
    await rows[0].locator("[data-control=defeated]").dispatchEvent("click");
    await marked(true);

    // Hope is held, where armour is marked.
    await bar(alice, own, "hope").toBe("3/6");
    const armour = { name: "Mail", type: "daggerheartArmor", system: { score: 4, equipped: true, marks: 1 } };
    const knight = await table.placeToken(
      gm,
      await createActor(gm, { name: "Bo", type: "daggerheartCharacter", items: [armour] }),
    );
    await bar(gm, knight, "armorSlots").toBe("3/4");
    await gm.evaluate(
      (uuid) => fromUuidSync(uuid).actor.modifyTokenAttribute("armorSlots", -2, true).then(Boolean),
      knight,
    );
    await bar(gm, knight, "armorSlots").toBe("1/4");
  },
);

test("every track that a token may choose gives a bar that can be typed in", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const seen = await gm.evaluate(async () => {
    const seen = {};
    for (const [type, { bar }] of Object.entries(CONFIG.Actor.trackableAttributes)) {
      if (!/Character|Figurant/.test(type)) continue;
      const actor = await Actor.implementation.create({ name: type, type });
      const [token] = await canvas.scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument()]);
      for (const alternative of bar) {
        const read = () => token.getBarAttribute("bar1", { alternative });
        const { value, max } = read();
        await token.actor.modifyTokenAttribute(alternative, -1, true);
        seen[`${type}.${alternative}`] = `${max - value} then ${max - read().value}`;
      }
    }
    return seen;
  });
  // Each is what its bar lacks. A character starts with 2 Hope of 6, 1 Determination of 3, and no armour.
  expect(seen).toEqual({
    ...Object.fromEntries(
      [
        ...["pe", "pv", "reve", "chance", "fatigueBar"].map((track) => `rddCharacter.${track}`),
        ...["poolCharacter.health", "daggerheartCharacter.hitPoints", "daggerheartCharacter.stress"],
        ...["npqCharacter.fatigueBar", "npqFigurant.boxes"],
      ].map((name) => [name, "0 then 1"]),
    ),
    "daggerheartCharacter.hope": "4 then 5",
    "daggerheartCharacter.armorSlots": "0 then 0",
    "duneCharacter.determination": "2 then 3",
  });
});

test("an open sheet leaves the hotkeys on, and a detached one keeps its dialogs", async ({ table }) => {
  const seats = await seat(table, daggerheartCase);
  const { alice, hero } = seats;
  const focus = () => expect.poll(() => alice.evaluate(() => [document.activeElement.tagName, game.keyboard.hasFocus]));
  const sheet = await heroSheet(seats);
  await focus().toEqual(["BUTTON", false]);
  await daggerheartCase.roll.control(sheet).click();
  await roll(table, alice, [9, 4]);
  await expectStored(alice, hero, "hope.value").toBe(3);
  await focus().toEqual(["BUTTON", false]);

  // A digit runs the hotbar's macro, unless it is typed in a field.
  await table.say(alice, "/dh strength macro");
  await expect(alice.locator("#hotbar [data-slot='1'] img")).toBeAttached();
  const digit = (from) => from.dispatchEvent("keydown", { key: "1", code: "Digit1" });
  await digit(alice.locator("#chat-message"));
  await table.settle();
  await expect(dialog(alice)).toHaveCount(0);
  const tab = sheet.locator("[data-pane]").first();
  await tab.click();
  await digit(tab);
  await close(dialog(alice));

  if (table.generation === 13) return;
  await alice.evaluate((uuid) => {
    window.apart = Object.assign(document.implementation.createHTMLDocument(), { hasFocus: () => true });
    apart.body.append(fromUuidSync(uuid).sheet.element);
    void game.system.api.roll({ actor: uuid, what: ["strength"] });
  }, hero);
  await expect.poll(() => alice.evaluate(() => apart.querySelectorAll(".q-dialog").length)).toBe(1);
});

test("NPQ's initiative reaches a combat that is not the active one", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const [ana, rat] = [
    await createActor(gm, { name: "Ana", type: "npqCharacter" }),
    await createActor(gm, { name: "Rat", type: "npqFigurant" }),
  ];
  const combatant = await startFight(gm, await table.placeToken(gm, ana), false);
  await startFight(gm, await table.placeToken(gm, rat), true);
  await gm.evaluate((uuid) => void fromUuidSync(uuid).parent.rollAll(), combatant);
  await roll(table, gm, [3, 2]);
  await expect.poll(() => gm.evaluate((uuid) => fromUuidSync(uuid).initiative, combatant)).toBe(5);
});
