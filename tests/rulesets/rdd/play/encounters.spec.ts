import { button, close, drop, expectStored, newCard, pick, roll } from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { expectItems, apply, last, openPane, take } from "./cast.ts";
import { cell, does, dreamer, openMap, step } from "./map.ts";

test.use({ rulesets: ["rdd"] });

// What the climb leaves, where an encounter changes nothing.
const CALM = { at: "G8", reve: 14, pvLost: 0, up: true, facing: false, hidden: false, guide: "", marks: [] };

// `met` is the d100 on plaines, or the d7 of mauvaises rencontres, then the force. `then` follows a failure.
// The force is 4, which leaves 77 %, or the Dragon's 8, which leaves 49 %: 40 wins and 80 loses.
const ENCOUNTERS = [
  { name: "Messenger", met: [20, 2, 2], won: { guide: "messager" } },
  { name: "Ferryman", met: [40, 2, 2], won: { guide: "passeur" } },
  { name: "Flower", met: [55, 4], won: { reve: 18 } },
  { name: "Eater", met: [60, 4], lost: { reve: 10 } },
  { name: "Changer", met: [75, 2, 2], won: { guide: "changeur" }, then: [1], lost: { at: "A5", hidden: true } },
  { name: "Breaker", met: [82, 2, 2], lost: { up: false } },
  { name: "Reflection", met: [88, 2, 2], lost: { facing: true } },
  { name: "White whirlwind", met: [93, 2, 2], then: [1], lost: { facing: true, at: "G7", reve: 13 } },
  { name: "Black whirlwind", met: [97, 2, 2], then: [4], lost: { facing: true, at: "G10", reve: 12 } },
  { name: "Dragon’s Dream", met: [100, 1], won: { reve: 22 }, then: [1], lost: { marks: ["Counting every step"] } },
  { name: "Mad ferryman", bad: true, met: [6, 2, 2], then: [1], lost: { at: "G4" } },
  {
    name: "Red whirlwind",
    bad: true,
    met: [7, 2, 2],
    then: [4],
    lost: { facing: true, at: "G12", reve: 12, pvLost: 1 },
  },
];

function stateOf(page, uuid) {
  return page.evaluate((uuid) => {
    const { tmr, reve, pvLost, marks } = fromUuidSync(uuid).system;
    const { cell: at, pace, facing, hidden, guide } = tmr;
    const names = marks.map(({ name }) => name);
    return { at, reve: reve.value, pvLost, up: !!pace, facing: !!facing, hidden, guide, marks: names };
  }, uuid);
}

// The map is drawn a hundred times, which Chromium does faster than jsdom.
test("each of the twelve encounters, won and lost", { tag: "@browser" }, async ({ table }) => {
  test.slow();
  const gm = await table.join("Gamemaster");
  const ahh = await dreamer(gm);
  const map = await openMap(gm);
  for (const { name, bad, met, won, then = [], lost } of ENCOUNTERS) {
    if (bad && (await stateOf(gm, ahh)).marks.length === 0) {
      const sheet = await table.openSheet(gm, ahh);
      await drop(
        gm,
        sheet,
        await gm.evaluate(async () => {
          const system = { nature: "queue", drawn: false, mechanics: [{ rule: "mauvaise" }] };
          return (await Item.implementation.create({ name: "Omen", type: "rddMark", system })).uuid;
        }),
      );
      await expectItems(gm, ahh, "rddMark").toHaveLength(1);
      await close(sheet);
    }
    await step(table, does(map, "climb"), [7, ...met]);
    await expect(map.locator(".q-tmr-encounter h3")).toContainText(name);
    for (const [faces, outcome] of [
      [[40], won],
      [[80, ...then], lost],
    ]) {
      await step(table, does(map, "master"), faces);
      expect(await stateOf(gm, ahh), `${name} on ${faces[0]}`).toEqual({ ...CALM, ...outcome });
      await step(table, does(map, "undo"));
    }
    await step(table, does(map, "undo"));
  }
});

test("the GM draws and lifts a mark, removes an encounter and ends a visit; a désir holds back XP", async ({
  table,
}) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const ahh = await dreamer(gm);
  const [gms, hers] = [await openPane(table, gm, ahh, "dream"), await openPane(table, alice, ahh, "dream")];
  const draw = async (nature, faces) => {
    await button(gms, "Draw one").click();
    await pick(gm, nature);
    return roll(table, gm, faces);
  };
  await expect(await draw("Head", [4])).toContainText("Head: A deep well");
  await expect(hers.locator("[data-mark]")).toContainText("Dream threshold +2");
  await expect(hers.locator("[data-action=drawMark], [data-action=liftMark]")).toHaveCount(0);
  await expect(await take(table, button(gms, "Lift"), [])).toContainText("Lifted: A deep well");
  await expectStored(gm, ahh, "seuilShift").toBe(0);
  await expectStored(gm, ahh, "reveLost").toBe(0);

  await expect(await draw("Tail", [2])).toContainText("A longing for rain");
  await close(gms);
  await table.settle();
  await hers.locator("[data-pane]").first().click();
  const blocked = await take(table, button(hers, "Stealth"), [2], true);
  await expect(blocked.locator("[data-step=xp]")).toContainText("nagging desire is unmet");
  await hers.locator("[data-pane=dream]").click();
  await newCard(alice, () => button(hers, "Desire met").click());
  await expectItems(alice, ahh, "rddMark").toEqual([]);
  // The XP is lost, and not put off until the désir is met.
  await table.settle();
  await expect(blocked.locator("[data-step=xp] button:enabled")).toHaveCount(0);
  await hers.locator("[data-pane]").first().click();
  await apply(await take(table, button(hers, "Stealth"), [2], true), "xp");
  await expectStored(alice, ahh, "xp").toEqual({ agilite: 2, discretion: 2 });

  const slot = (number) => alice.locator(`#hotbar [data-slot="${number}"]`);
  await hers.locator("[data-pane=dream]").click();
  await button(hers.locator(".q-row", { hasText: "Hush" }), "On the map").dragTo(slot(1));
  await button(hers, "Glow <b>").dragTo(slot(2));
  await expect(slot(2)).toHaveAccessibleName("Glow <b> · Ahh");
  await close(hers);
  const map = alice.locator("#quinte-rdd-tmr");
  for (const [number, name] of [
    [2, "Glow <b>"],
    [1, "Hush"],
  ]) {
    await slot(number).dispatchEvent("click");
    await expect(map.locator("[data-action=spell][aria-pressed=true]")).toContainText(name);
  }

  await step(table, does(map, "climb"), [7, 88, 2, 2]);
  const watched = await openMap(gm);
  await step(table, does(watched, "sweep"));
  await expect(last(alice)).toContainText("Gone: Reflection");
  await expect(map.locator(".q-tmr-encounter, [data-badge=waiting]:not(.q-tmr-key *)")).toHaveCount(0);
  await step(table, cell(map, "G9"), [7, 1, 4]);
  await expect(watched.locator(".q-tmr-encounter")).toContainText("Eater");
  await step(table, does(watched, "wake"));
  await expect(last(alice)).toContainText(/Gone: Eater[^]*The visit ends/);
  await expect(does(map, "climb")).toBeEnabled();
  await expectStored(alice, ahh, "encounters").toEqual([]);
});
