import { useButton } from "../../../support/abilities.ts";
import {
  button,
  cards,
  close,
  dialog,
  drop,
  expectStored,
  newCard,
  notices,
  roll,
  stored,
  type,
} from "../../../support/play.ts";
import { expect, test } from "../../../support/table.ts";
import { expectItems, combat, fill, last, muster, openPane, sword, total, voyageur } from "./cast.ts";
import { cell, does, dreamer, openMap, refusal, step } from "./map.ts";

test.use({ rulesets: ["rdd"] });

test("climb, travel, win a Fleur and cast, through refusals, a reload and the GM's undo", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const ahh = await dreamer(gm);
  const map = await openMap(alice);
  const glow = does(map, "spell").filter({ hasText: "Glow <b>" });
  await step(table, glow);
  // Two cells to the collines of H9 and the climb: (6/7)³.
  await expect(map.locator(".q-tmr-way")).toContainText(/H9 · Hills[^]*63\.0%/);
  await expect(cell(map, "H9")).toContainClass("q-tmr-lit");
  await step(table, does(map, "climb"), [3]);
  await expect(map.locator(".q-tmr-cell.q-tmr-legal")).toHaveCount(6);
  await expect(refusal(map)).toBeEmpty();
  await expect
    .poll(() => gm.evaluate((uuid) => [...foundry.utils.fromUuidSync(uuid).statuses], ahh))
    .toEqual(["rdd-demi"]);

  table.clearWrites();
  await step(table, cell(map, "A1"));
  await expect(refusal(map)).toContainText("A1 is more than one move away");
  await step(table, does(map, "cast"));
  await expect(refusal(map)).toHaveText("Glow <b> cannot be cast from here: it needs Hills.");
  expect(table.writes()).toEqual([]);

  // By keyboard, from A1: back to the demi-rêve, then east to the forêt of H8, where 31 is a Fleur.
  await table.dice(alice, [7, 31, 4]);
  await cell(map, "A1").press("Home");
  await expect(cell(map, "G8")).toBeFocused();
  await alice.keyboard.press("ArrowRight");
  await expect(cell(map, "H8")).toBeFocused();
  await alice.keyboard.press("Enter");
  // 14 at 5 − 4.
  await expect(does(map, "master")).toHaveText("Master · 77.0%");
  await expect(does(map, "master")).toBeFocused();
  await table.reload(alice);
  await last(alice).getByRole("button", { name: "Open the map" }).click();
  await step(table, does(map, "master"), [77]);
  await expectStored(alice, ahh, "reveLost").toBe(-3);
  await step(table, glow);
  await step(table, does(map, "follow"), [2]);
  await does(map, "cast").click();
  await expect(total(alice)).toContainText("15 at +1: 82%");
  await expect(await roll(table, alice, [82])).toContainText("Glow <b> is cast (3 dream)");
  await expect(map.locator("[data-badges=H9]")).toHaveText("+1");
  await expectStored(gm, ahh, "tmr").toMatchObject({ cell: "H9", pace: "" });

  await button(cards(gm).nth(1), "Undo").click();
  await expect(notices(gm)).toContainText(/Cannot undo.*Travel in the TMR/);
  const watched = await openMap(gm);
  for (const [at, reveLost] of [
    ["H9", -3],
    ["H8", -3],
    ["H8", 1],
    ["G8", 1],
    ["", 0],
  ]) {
    await step(table, does(watched, "undo"));
    expect([await stored(gm, ahh, "tmr.cell"), await stored(gm, ahh, "reveLost")]).toEqual([at, reveLost]);
  }
  await expect(map.locator("[data-badges]")).toHaveCount(0);
});

test("a Tourbillon blows the dreamer off the map, where only the GM sees them; then a fleuve", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const ahh = await dreamer(gm, { tmr: { cell: "G13" } });
  const [map, watched] = [await openMap(alice), await openMap(gm)];
  await step(table, does(map, "climb"), [7, 95, 4, 4]);
  await expect(map.locator(".q-tmr-encounter")).toContainText("Black whirlwind");
  await step(table, does(map, "master"), [80, 4]);
  await expect(cell(map, "G15")).toHaveAttribute("aria-current");
  await expect(does(map, "flee")).toHaveCount(0);
  // The 63rd cell, column by column, is E5.
  await step(table, does(map, "master"), [80, 63]);
  await step(table, does(map, "master"), [20]);
  await step(table, map.locator("[data-heading='4']"), [1]);
  await expect(cell(watched, "E6")).toHaveAttribute("aria-current");
  await expect(map.locator(".q-tmr-place")).toContainText("Lost, somewhere (Sanctuary)");
  await expect(map.locator(".q-tmr-pawn, .q-tmr-cell.q-tmr-legal, .q-tmr-cell[aria-current]")).toHaveCount(0);
  const sheet = await openPane(table, alice, "Ahh", "dream");
  await expect(sheet).toContainText("Lost, somewhere");
  const shown = [await sheet.innerHTML(), await map.locator(".q-tmr-side").innerHTML()];
  await sheet.locator("[data-pane=history]").click();
  await expect(sheet).toContainText("The half-dream moves");
  shown.push(await sheet.locator(".q-pane:visible").textContent(), ...(await cards(alice).allTextContents()));
  // What a GM copies is for a forum, where the player reads it too.
  await last(gm).locator("[data-action=unfold]").click();
  await button(last(gm), "BBCode").click();
  await expect(notices(gm)).toContainText("copied", { ignoreCase: true });
  shown.push(await gm.evaluate(() => navigator.clipboard.readText()));
  expect(shown.at(-1)).toContain("half-dream moves");
  const messages = table.store.all("ChatMessage");
  expect([...shown, ...messages.map(({ content }) => content)].join()).not.toMatch(/\bE[56]\b/);
  expect(JSON.stringify(messages.map(({ rolls }) => rolls))).not.toContain("d189");
  await close(sheet);

  await step(table, cell(watched, "G8"));
  await type(watched.getByLabel("Name of G8"), "<i>Home</i>");
  await step(table, does(watched, "put"));
  await step(table, does(watched, "veil"));
  await expect(map.locator(".q-tmr-place")).toContainText("G8 · Plains · <i>Home</i>");
  await expect(does(map, "undo")).toHaveCount(0);
  // 10 rêve at −2 is 40 %.
  await step(table, cell(map, "F7"), [1, 41]);
  await expect(last(alice)).toContainText("Thrown out at F7 · River");
  await expectStored(gm, ahh, "tmr").toMatchObject({ cell: "F7", pace: "", hidden: false });
});

test("slips away from a Passeur, is made to face it again, and jumps; a blind step waits", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const ahh = await dreamer(gm);
  await table.placeToken(gm, "Ahh");
  await table.select(gm, "Ahh");
  await table.say(gm, "/rdd Hush");
  const map = gm.locator("#quinte-rdd-tmr");
  await expect(map.locator("[data-action=spell][aria-pressed=true]")).toContainText("Hush");
  await step(table, does(map, "climb"), [7, 21, 1, 1]);
  await step(table, does(map, "flee"));
  await expect(map.locator("[data-badges=G8] [data-badge=waiting]")).toBeVisible();
  await step(table, does(map, "climb"));
  await expect(does(map, "repress")).toHaveCount(0);
  await step(table, does(map, "master"), [60]);
  await expect(map.locator(".q-tmr-cell.q-tmr-legal")).toHaveCount(19);
  await step(table, cell(map, "G11"));
  await expect(refusal(map)).toContainText("beyond the Ferryman’s reach of 2");
  await step(table, cell(map, "G10"));
  await expectStored(gm, ahh, "tmr.cell").toBe("G10");
  await close(map);
  await table.setRollMode(gm, "blind");
  await step(table, cell(await openMap(gm), "G9"), [1]);
  await expect(refusal(map)).toContainText("waiting to be applied");
  await close(map);
  await button(last(gm), "Apply").click();
  await expectStored(gm, ahh, "tmr.cell").toBe("G9");
});

test("a reserve fires on a later visit, in a fight, and takes effect next round", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const ahh = await dreamer(gm);
  await voyageur(gm, "Bhé", "", { skills: { epee1: 9 } }, [sword()]);
  let map = await openMap(gm);
  await step(table, does(map, "climb"), [1]);
  await step(table, does(map, "spell").filter({ hasText: "Hush" }));
  await step(table, does(map, "reserve"), [50]);
  await expect(map.locator("[data-badges=G8] [data-badge=reserve]")).toBeVisible();
  await step(table, cell(map, "G9"), [1]);
  await step(table, does(map, "descend"));
  await expectStored(gm, ahh, "reveLost").toBe(5);
  await close(map);

  await muster(table, gm, "Ahh", "Bhé");
  await table.dice(gm, [1, 1]);
  await combat(table, gm, "rollAll");
  await combat(table, gm, "startCombat");
  map = await openMap(gm);
  await step(table, map.locator("[data-pace=normal]"));
  await step(table, does(map, "climb"), [1]);
  await step(table, cell(map, "G8"));
  await expect(refusal(map)).toHaveText("No more travel this round.");
  const first = gm.locator("#combat .combatant").first();
  await expect(first).toContainText("Bhé");
  await combat(table, gm, "nextRound");
  await expect(first).toContainText(/Ahh[^]*1 · Magic/);
  await step(table, cell(map, "G8"), [1]);
  await expect(last(gm)).toContainText(/Hush fires[^]*start of the next round/);
  await expectStored(gm, ahh, "reserves").toEqual([]);
  await expect(does(map, "climb")).toBeDisabled();
  await expect(await newCard(gm, () => combat(table, gm, "nextRound"))).toContainText("Hush takes effect.");
  await expect(first).toContainText("Bhé");
});

test(
  "the ready-made haut-rêvante enchants a potion, sleeps, meets a Rêve de Dragon and takes a queue",
  { tag: "@browser" },
  async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const ysoline = await table.importFromPack(gm, "quinte.rdd-characters", "Ysoline Brumaille");
    const sheet = await openPane(table, gm, ysoline, "dream");
    await drop(gm, sheet, await table.importFromPack(gm, "quinte.rdd-dream", "Taste of ash"));
    await expect(sheet).toContainText("Needs the GM’s consent");
    await newCard(gm, () => useButton(sheet, "Warm pebble").click());
    await button(sheet.locator(".q-row", { hasText: "Steeped dream" }), "On the map").click();
    const map = gm.locator("#quinte-rdd-tmr");
    await step(table, does(map, "editing"));
    await step(table, cell(map, "G4"));
    await step(table, does(map, "put"));
    await step(table, does(map, "climb"), [1]);
    // Below six spells and a route, and yet in sight.
    await step(table, does(map, "spell").first());
    await expect(does(map, "follow")).toBeInViewport({ ratio: 1 });
    await step(table, does(map, "spell").filter({ hasText: "Steeped dream" }));
    await expect(does(map, "cast")).toBeInViewport({ ratio: 1 });
    await does(map, "cast").click();
    await fill(gm, "Dream points", 6);
    await roll(table, gm, [50]);
    await expectItems(gm, ysoline, "rddRemedy").toMatchObject([{ quantity: 4 }, { potion: true, bonus: 8, reve: 6 }]);
    await close(map);

    // 6 rêve, then 8; a force of 9 leaves 8 at −3, or 28 %. The sixth queue by slug is Leaden soles.
    await sheet.locator("[data-pane=health]").click();
    await button(sheet, "Sleep").click();
    const night = await roll(table, gm, [2, 7, 2, 29, 6]);
    await expect(night).toContainText(/2 hours of sleep[^]*Dream of force 9[^]*Tail: Leaden soles/);
    await sheet.locator("[data-pane=dream]").click();
    await expect(sheet.locator("[data-mark]")).toContainText(/1 day[^]*Climbing costs 1 more dream/);
    await does(sheet, "openMap").first().click();
    await expect(map.locator("[data-pace=normal]")).toContainText("2 dream");
    await step(table, does(map, "repressMark"), [2]);
    await expectItems(gm, ysoline, "rddMark").toEqual([]);
    await close(map);

    // A tête that the GM writes on its sheet.
    const item = await gm.evaluate(async () => {
      const made = await Item.implementation.create({
        name: "Nest",
        type: "rddMark",
        system: { nature: "tete", lasts: "lasting" },
      });
      await made.sheet.render({ force: true });
      return { uuid: made.uuid, id: made.sheet.id };
    });
    const form = gm.locator(`[id="${item.id}"]`);
    await form.locator("[data-action=addEntry]").click();
    await form.getByLabel("Effect", { exact: true }).selectOption("home");
    await type(form.getByLabel("Cell (blank: at random)"), "Z9");
    await table.settle();
    await drop(gm, sheet, item.uuid);
    await expect(notices(gm)).toContainText("“Z9” is not a cell");
    await type(form.getByLabel("Cell (blank: at random)"), "a1");
    await table.settle();
    await drop(gm, sheet, item.uuid);
    await expect(sheet.locator("[data-mark]")).toContainText("A1 is one move from anywhere");
    await expect(dialog(gm)).toHaveCount(0);
  },
);
