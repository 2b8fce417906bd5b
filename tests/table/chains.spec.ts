// Amendments and secrets where one card is built on another, which each ruleset does in its own way.
import * as daggerheart from "../rulesets/daggerheart/play/cast.ts";
import * as dune from "../rulesets/dune/play/cast.ts";
import * as npq from "../rulesets/npq/play/cast.ts";
import * as pool from "../rulesets/pool/play/cast.ts";
import { useButton } from "../support/abilities.ts";
import {
  button,
  cards,
  close,
  dialog,
  expectStored,
  lastCard,
  openSettings,
  roll,
  seenBy,
  type,
} from "../support/play.ts";
import { expect, test } from "../support/table.ts";
import { CASES, FOE, harmCard, heroSheet, ordinaryRoll, seat } from "./cases.ts";
import { amend, confirm, harm, openAmend, setting, time } from "./referee.ts";

const caseOf = (id: string) => CASES.find((each) => each.id === id);

test("rdd: a defence amended into a success gives the wound back, and a miss undoes its whole chain", async ({
  table,
}) => {
  const seats = await seat(table, caseOf("rdd"));
  const { gm, foe, hero } = seats;
  const blow = await harmCard(seats, caseOf("rdd"));
  await blow.apply.click();
  await expectStored(gm, foe, "wounds").toHaveLength(1);
  // The creature dodges at −6, for 20 %; its face was 70.
  const dodged = await amend(table, blow.card, { modifier: 20 });
  await expect(dodged.locator(".q-outcome")).toContainText("Dodged");
  await expectStored(gm, foe, "wounds").toEqual([]);
  // 7 + 7 and the sword's 3 make a grave, whose 2d6 take 5 endurance.
  const struck = await amend(table, dodged, { modifier: 0 }, [7, 7, 2, 3]);
  expect(await gm.evaluate(() => game.messages.contents.at(-1).system.data.severity)).toBe("grave");
  await button(struck, "Apply").click();
  await expectStored(gm, foe, "peLost").toBe(5);

  const easier = await amend(table, cards(gm).first(), { modifier: 1 });
  await expect(struck).not.toContainClass("q-superseded");
  await expect(easier.locator("[data-action=offer]")).toHaveCount(0);
  await openAmend(easier, { modifier: -4 });
  await expect(dialog(gm)).toContainText(/is undone: Dodge/);
  await roll(table, gm, []);
  await expect(struck).toContainClass("q-superseded");
  await expectStored(gm, foe, "peLost").toBe(0);

  await table.select(gm, foe);
  await harm(table, gm, 12, { way: "Lethal blow (total after protection)", faces: [6, 1] });
  await expectStored(gm, foe, "wounds.0.level").toBe("legere");
  await time(table, gm, { lasting: "Prone" }, "Until a rest");
  await expect.poll(() => gm.evaluate((uuid) => fromUuidSync(uuid).system.states, hero)).toEqual(["prone"]);
  await expectStored(gm, hero, "states").toEqual([]);
});

test("rdd: a house skill is added on the sheet, rolls, and earns its share of XP", async ({ table }) => {
  const seats = await seat(table, caseOf("rdd"));
  const { alice, hero } = seats;
  const sheet = await heroSheet(seats);
  await button(sheet, "Edit").click();
  const list = sheet.getByRole("group", { name: "House skills" });
  await button(list, "Add").click();
  await type(list.getByLabel("Name"), "Falconry");
  await type(list.getByLabel("Level"), "-4");
  await expectStored(alice, hero, "ownSkills.0").toMatchObject({ name: "Falconry", level: -4 });
  await sheet.locator("[data-action=mode]").click();
  await button(sheet, "Falconry").click();
  // Vue 10 at −4 is 30 %; a particulière there is worth 4 XP, half of it the skill's.
  await expect(dialog(alice).locator(".q-odds")).toContainText("30.0%");
  const card = await roll(table, alice, [2]);
  await expect(card.locator("h4")).toContainText("/ Falconry");
  await button(card, "Apply").click();
  await expectStored(alice, hero, "ownSkills.0.xp").toBe(2);
});

test("pool: an amendment reaches the targets chosen after the roll, and stays as blind as it", async ({ table }) => {
  const seats = await seat(table, caseOf("pool"));
  const { gm, alice, hero, foe } = seats;
  await table.setRollMode(alice, "blind");
  await pool.shoot(table, alice, hero, "No target");
  const shot = await lastCard(table, gm);
  await table.target(gm, foe);
  await button(shot, /target/i).click();
  await expect(cards(gm)).toHaveCount(2);
  await button(cards(gm).last(), "Apply").click();
  await expectStored(gm, foe, "health.value").toBe(5);
  await amend(table, shot, { damage: 2 });
  await expectStored(gm, foe, "health.value").toBe(9);
  await table.settle();
  await expect(cards(alice)).toHaveText([/hidden|private|secret/i]);
});

test("daggerheart: Hope is given once, armour is chosen again, and a blind reaction tells nothing", async ({
  table,
}) => {
  const seats = await seat(table, caseOf("daggerheart"));
  const { gm, alice, hero, foe } = seats;
  const blow = await harmCard(seats, caseOf("daggerheart"));
  await blow.apply.click();
  await expectStored(gm, foe, "hitPoints.value").toBe(2);
  const missed = await amend(table, cards(gm).first(), { difficulty: 16 });
  await expect((await seenBy(alice, missed)).locator(".q-note").last()).toHaveText("Amended by the GM: Difficulty");
  await expectStored(gm, foe, "hitPoints.value").toBe(0);
  await expectStored(gm, hero, "hope.value").toBe(3);

  const settings = await openSettings(table, gm, "daggerheart");
  await settings.getByLabel("Hope from a roll").uncheck();
  await close(settings);
  await expect((await ordinaryRoll(seats, caseOf("daggerheart"))).locator("[data-step=hope]")).toHaveAttribute(
    "data-state",
    "open",
  );

  await table.select(gm, await table.placeToken(gm, hero));
  const fall = await harm(table, gm, 7);
  await (await seenBy(alice, fall)).locator("[data-choice=armor]").click();
  await expectStored(gm, hero, "hitPoints.value").toBe(1);
  await amend(table, fall, { damage: 14 });
  await expectStored(gm, hero, "hitPoints.value").toBe(2);

  const snare = daggerheart.ability("Snare", { inflicts: { condition: "restrained" }, reaction: { difficulty: 12 } });
  await gm.evaluate(
    async ([uuid, item]) => void (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [item])),
    [hero, snare],
  );
  await table.target(gm, foe);
  const sheet = await table.openSheet(gm, hero);
  await daggerheart.tab(sheet, "cards");
  const card = await daggerheart.quick(table, gm, useButton(sheet, "Snare"), []);
  await close(sheet);
  await table.setRollMode(gm, "blind");
  const reaction = await daggerheart.quick(table, gm, button(card, /^Reaction roll/), [12]);
  await expect(daggerheart.row(card)).toContainText("Avoided");
  await expect(daggerheart.row(await seenBy(alice, card))).toContainText("Depends on a private roll");
  await amend(table, reaction, { modifier: -1 });
  await expect(button(daggerheart.row(card), "Apply")).toBeEnabled();
});

test("dune: a blind assist and a foe's sheet stay hidden, and Momentum follows an amendment", async ({ table }) => {
  const seats = await seat(table, caseOf("dune"));
  const { gm, alice, foe } = seats;
  await setting(gm, "core.showFoeNames", false);
  const traits = [{ name: "Traitor" }, { name: "Blinded", effects: [dune.temporary(table)] }];
  await gm.evaluate(
    async ([uuid, items]) => void (await fromUuidSync(uuid).actor.createEmbeddedDocuments("Item", items)),
    [foe, dune.items("duneTrait", traits)],
  );

  const passed = await ordinaryRoll(seats, caseOf("dune"), [1, 5]);
  await dune.expectPool(gm, 2);
  await passed.locator("[data-offer$=':trait']").click();
  await dialog(alice).getByRole("combobox").selectOption({ index: 1 });
  await expect(dialog(alice)).toContainText("Blinded");
  await expect(dialog(alice)).not.toContainText("Traitor");
  await close(dialog(alice));
  await amend(table, await seenBy(gm, passed), { difficulty: 2 });
  await dune.expectPool(gm, 1);

  const sheet = await heroSheet(seats, "assets");
  await sheet.locator("[data-kind=disarm]").click();
  await expect(dialog(alice)).toContainText("Unknown asset 1");
  await close(dialog(alice));

  await dune.cell(await heroSheet(seats)).click();
  await dialog(alice).getByLabel("Wait for assistants").check();
  const call = await dune.finish(table, alice);
  await close(sheet);
  await table.setRollMode(gm, "blind");
  await table.select(gm, foe);
  await dune.quick(table, gm, dune.offer(await seenBy(gm, call), "Assist"), [1]);
  await expect(dune.offer(call, "Roll for")).toBeDisabled();
  await expect(call).not.toContainText("Assisted");
  await table.setRollMode(gm, "public");
  const led = await dune.quick(table, gm, dune.offer(await seenBy(gm, call), "Roll for"), [8, 17]);
  await expect(led).toContainText("3 successes");
  await expect((await seenBy(alice, led)).locator(".q-die")).toHaveCount(0);

  await table.select(gm);
  await dune.startConflict(gm, ["Ada", FOE], ["Hall"]);
  await expect(dune.board(alice)).toContainText("Stranger");
  await expect(dune.board(alice)).not.toContainText(FOE);
});

test("npq: blind help shows in neither the call nor the roll", async ({ table }) => {
  const seats = await seat(table, caseOf("npq"));
  const { gm, alice } = seats;
  await npq.hero(gm, "Bob", "Bruno");
  await button(await heroSheet(seats), "Ask for help").click();
  const call = await npq.confirm(alice);
  await table.setRollMode(gm, "blind");
  await npq.offer(await seenBy(gm, call), "Passive help").click();
  await expect(npq.offer(call, "Roll")).toBeDisabled();
  await expect(call).not.toContainText("Bob");
  await table.setRollMode(gm, "public");
  await npq.offer(await seenBy(gm, call), "Roll").click();
  await expect(dialog(gm)).toContainText("Help: Bob");
  await confirm(gm);
  await expect(cards(alice)).toHaveCount(2);
  await expect(cards(alice).last().locator(".q-die")).toHaveCount(0);
});
