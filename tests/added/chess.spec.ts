import fs from "node:fs";
import { buildAbilities, fillIn, openItem, useButton } from "../support/abilities.ts";
import {
  button,
  cards,
  close,
  createActor,
  dialog,
  expectStored,
  menu,
  newCard,
  notices,
  pick,
  roll,
  seenBy,
  stored,
  tracker,
} from "../support/play.ts";
import { expect, test } from "../support/table.ts";
import { amend, harm } from "../table/referee.ts";
import { buildWithChess, root } from "./build.ts";

test.use({ rulesets: ["chess"], systemDir: `${root}/system` });
test.beforeAll(() => buildWithChess());
test.afterAll(() => fs.rmSync(root, { recursive: true, force: true }));

const QUICK = { modifiers: ["Shift" as const] };

async function move(table, page, face: number) {
  const sheet = await table.openSheet(page, "White");
  await table.dice(page, [face]);
  return newCard(page, () => button(sheet, "Move").click(QUICK));
}

test("the dialog shows the odds of the move that it rolls", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const white = await createActor(gm, { name: "White", type: "chessPlayer" });
  await button(await table.openSheet(gm, "White"), "Move").click();
  await expect(dialog(gm)).toContainText("100%");
  // With 10 on the clock and +6, four faces of the six fit.
  await dialog(gm).locator("[data-field=modifier]").fill("6");
  await expect(dialog(gm)).toContainText("66.7%");
  await table.dice(gm, [3]);
  const card = await newCard(gm, () => button(dialog(gm), "Roll").click());
  await expect(card).toContainText("9 off the clock");
  await expectStored(gm, white, "clock.value").toBe(1);
});

test("an action on two documents lands, is rerolled and is undone as one", async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
  const white = await createActor(gm, { name: "White", type: "chessPlayer", owners: ["Alice"] });
  const first = await move(table, alice, 6);
  await expect(first).toContainText("Clock 10 → 4, Tension 0 → 6");

  // Five is more than is left, but the reroll first gets the six back.
  await table.dice(alice, [5]);
  const second = await newCard(alice, () => button(first, "Take back").click());
  await expect(second).toContainText("Clock 10 → 5, Tension 0 → 5");
  await expect(first).toContainClass("q-superseded");
  await expect(first.getByRole("button", { disabled: false, name: /Apply|Undo|Take back/ })).toHaveCount(0);

  await table.dice(alice, [6]);
  await button(await table.openSheet(alice, "White"), "Move").click(QUICK);
  await expect(notices(alice)).toContainText("No time left.");
  await expect(cards(alice)).toHaveCount(2);
  await button(second, "Undo").click();
  await expectStored(gm, white, "clock.value").toBe(10);
  await expect(tracker(alice).locator("output")).toHaveText("0");
});

test("an action cut short says so, and is finished once a GM is there", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const white = await createActor(gm, { name: "White", type: "chessPlayer", owners: ["Alice"] });
  await table.leave(gm);
  const alice = await table.join("Alice");
  const card = await move(table, alice, 3);
  await expect(card).toContainText("Partly applied");
  await expect(button(card, "Finish")).toBeDisabled();
  await expect(button(card, "Undo")).toBeEnabled();
  await table.join("Assistant");
  await button(card, "Finish").click();
  await expect(tracker(alice).locator("output")).toHaveText("3");
  expect(await stored(alice, white, "clock.value")).toBe(7);
});

test(
  "core imports, creates, prints, commands and referees a ruleset that it has never heard of",
  { tag: "@browser" },
  async ({ table }) => {
    const gm = await table.join("Gamemaster");
    expect(await gm.evaluate(() => game.system.api.rules.chess.spend({ clock: 2, cost: 3 }))).toMatchObject({
      refused: "noTime",
    });
    await gm.evaluate(async () => {
      await game.system.api.import({ ruleset: "chess", kind: "piece", data: "Name,Worth\nRook,5" });
    });

    await table.openTab(gm, "actors");
    await gm.locator("[data-quinte=creation]").click();
    await table.openTab(gm, "chat");
    const wizard = gm.locator("[id^=quinte-creation]");
    await wizard.getByRole("textbox", { name: "Name", exact: true }).fill("White");
    await wizard.locator(".q-chip", { hasText: "Rook" }).click();
    await expect(wizard.locator(".q-budget strong")).toHaveText("1 / 16");
    await wizard.locator("footer .q-primary").click();
    await wizard.locator("[data-action=finish]").click();
    const sheet = gm.locator(".application.sheet");
    await button(await menu(sheet), "Printable sheet").click();
    const [{ _id, items }] = table.store.all("Actor");
    expect(items).toMatchObject([{ name: "Rook", system: { rating: 5 } }]);
    const print = gm.locator(".application:has(.q-print)");
    await expect(print.frameLocator("iframe").locator(".q-paper")).toContainText("Clock");
    await close(print);
    await close(sheet);

    const token = await table.placeToken(gm, `Actor.${_id}`);
    await table.select(gm, token);
    await table.dice(gm, [3]);
    const card = await newCard(gm, () => table.say(gm, "/chess move +1 !"));
    await expect(card).toContainText("Clock 10 → 6");
    await expect(await amend(table, card, { modifier: -1 })).toContainText("Clock 10 → 8, Tension 0 → 2");
    await harm(table, gm, 5);
    await expectStored(gm, token, "clock.value").toBe(3);
  },
);

/** Stores a world from before the renaming, with its packs locked, and gives the GM's tab. */
async function oldWorld(table) {
  const first = await table.join("Gamemaster");
  await first.evaluate(async () => {
    for (const type of ["Actor", "Scene"]) {
      const { CompendiumCollection } = foundry.documents.collections;
      await CompendiumCollection.createCompendium({ name: type.toLowerCase(), label: type, type });
    }
  });
  const player = (name: string, elo: unknown) => ({
    name,
    type: "chessPlayer",
    system: { elo },
    items: [{ _id: "piece00000000001", name: "Rook", type: "chessPiece", system: { elo: 5 } }],
  });
  await expect.poll(() => first.evaluate(() => game.settings.get("quinte", "format"))).toBe(900);
  const [actorId] = table.seed("Actor", [player("White", 1), player("Odd", "high")]);
  const tokens = [
    { _id: "token00000000001", name: "Double", actorId, actorLink: false, delta: { system: { elo: 2 } } },
  ];
  table.seed("Scene", [{ name: "Board", tokens }]);
  table.seed("Actor", [player("Packed", 3)], { pack: "world.actor" });
  table.seed("Scene", [{ name: "Packed board", tokens }], { pack: "world.scene" });
  table.seed("ChatMessage", [
    { type: "chessMove", author: table.store.all("User")[0]._id, system: { data: { die: 4 } } },
  ]);
  await first.evaluate(async () => {
    for (const pack of game.packs) await pack.configure({ locked: true });
  });
  table.seedSetting("quinte.format", 1);
  return first;
}

async function expectMigrated(table, gm) {
  await expect(notices(gm)).toContainText("left as they are: Odd");
  const packed = (id: string) => [...table.store.packs.get(id).documents.values()];
  const everything = () => ({
    actors: [...table.store.all("Actor"), ...packed("world.actor")].map(({ system, items }) => [
      system.elo,
      system.rating,
      items[0].system.rating,
    ]),
    tokens: [table.store.all("Scene").at(-1), ...packed("world.scene")].map(({ tokens }) => tokens[0].delta.system),
    card: table.store.all("ChatMessage")[0].system.data,
  });
  const expected = {
    actors: [
      [undefined, 1, 5],
      ["high", undefined, 5],
      [undefined, 3, 5],
    ],
    tokens: [{ rating: 2 }, { rating: 2 }],
    card: { face: 4 },
  };
  expect(everything()).toEqual(expected);
  expect(await gm.evaluate(() => game.packs.map(({ locked }) => locked))).toEqual([true, true]);
}

test(
  "a migration reaches actors, items, tokens, cards and locked packs, and keeps what it cannot convert",
  { tag: "@v13" },
  async ({ table }) => {
    const gm = await oldWorld(table);
    for (let run = 0; run < 2; run++) {
      await table.reload(gm);
      await expectMigrated(table, gm);
    }
  },
);

test("a migration leaves a new actor alone, and keeps a write that overtakes its own", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  await expect.poll(() => gm.evaluate(() => game.settings.get("quinte", "format"))).toBe(900);
  const [id] = table.seed("Actor", [{ name: "White", type: "chessPlayer", system: { elo: 1 } }]);
  table.seedSetting("quinte.format", 1);
  await table.reload(gm);
  await gm.evaluate(async (id) => {
    const white = game.actors.get(id);
    const update = white.update.bind(white);
    // The GM's own edit leaves just before the migration's write.
    white.update = (...args) => {
      white.update = update;
      void update({ "system.money": 7 });
      return update(...args);
    };
    await Actor.create({ name: "Black", type: "chessPlayer" });
  }, id);
  await expect(notices(gm)).toContainText(/\b(1|One) document was/);
  expect(table.store.world("Actor", id).system).toMatchObject({ rating: 1, money: 7 });
});

test("a migration cut short inside a locked pack is finished, and the pack is locked again", async ({ table }) => {
  const first = await oldWorld(table);
  // The server hears no more from the tab after its first write to a pack.
  const apply = table.store.apply.bind(table.store);
  const cut = new Promise<void>((resolve) => {
    table.store.apply = (change) => {
      apply(change);
      if (!change.pack) return;
      table.store.apply = apply;
      table.drop(first);
      resolve();
    };
  });
  // The migration starts once the tabs have chosen a writer, which is after the reload has ended.
  await table.reload(first);
  await cut;
  await table.leave(first);
  const player = await table.join("Alice");
  expect(await player.evaluate(() => game.packs.map(({ locked }) => locked))).toEqual([false, true]);
  await expectMigrated(table, await table.join("Gamemaster"));
});

test("a card places, changes and removes tokens through a GM, once", { tag: "@v13" }, async ({ table }) => {
  const [gm, alice] = [await table.join("Gamemaster", { noCanvas: true }), await table.join("Alice")];
  const white = await createActor(gm, { name: "White", type: "chessPlayer", owners: ["Alice"] });
  const black = await createActor(gm, { name: "Black", type: "chessPlayer" });
  const { piece, taken } = await gm.evaluate(
    async (uuids) => {
      const metadata = { type: "Actor", label: "Pieces", name: "pieces" };
      const pack = await foundry.documents.collections.CompendiumCollection.createCompendium(metadata);
      const queen = await Actor.implementation.create(
        { name: "Queen", type: "chessPlayer" },
        { pack: pack.collection },
      );
      const data = uuids.map((uuid, at) => fromUuidSync(uuid).getTokenDocument({ x: 1000 + 100 * at, y: 800 }));
      const [, taken] = await game.scenes.active.createEmbeddedDocuments("Token", await Promise.all(data));
      await taken.actor.update({ "system.clock.value": 3 });
      return { piece: queen.uuid, taken: taken.actor.uuid };
    },
    [white, black],
  );
  const tokens = () => table.store.all("Scene")[0].tokens;
  const board = () => tokens().map(({ name, x, y, hidden }) => `${name} ${x} ${y}${hidden ? " hidden" : ""}`);
  const [own, other] = tokens().map(({ _id }) => _id);
  const scene = { uuid: "Scene.previewScene0000", name: "The scene" };
  const system = {
    actor: { uuid: `${scene.uuid}.Token.${own}.${white}`, name: "White" },
    slot: "promotion",
    data: { scene, piece: { uuid: piece, name: "Queen" }, count: 2, takes: other, hides: own },
  };
  await table.settle();
  await alice.evaluate((system) => void ChatMessage.implementation.create({ type: "chessPromotion", system }), system);
  const row = (page, step: string) => cards(page).locator(`[data-step=${step}]`).first();
  await expect(row(gm, "place")).toContainText("+ Queen ×2");
  await expect(button(row(alice, "take"), "Apply")).toHaveCount(0);

  table.delay(alice, 40);
  await Promise.all([alice, gm].map((page) => button(row(page, "place"), "Apply").click()));
  // White is in the scene's corner and Black on its right, which leaves the two cells below them.
  const placed = ["White 1000 800", "Black 1100 800", "Queen 1000 900", "Queen 1100 900"];
  await expect.poll(board).toEqual(placed);
  await expect(row(alice, "place")).toHaveAttribute("data-state", "applied");
  await gm.evaluate(() => void game.scenes.active.tokens.contents[2].update({ x: 2000 }));
  await gm.evaluate(() => game.scenes.active.tokens.contents[3].delete().then(() => null));
  await button(row(alice, "place"), "Undo").click();
  await expect.poll(board).toEqual(placed.slice(0, 2));
  await button(row(gm, "place"), "Apply").click();
  await expect.poll(board).toEqual(placed);
  expect(table.store.all("Actor").map(({ name }) => name)).toEqual(["White", "Black", "Queen"]);

  await button(row(gm, "take"), "Apply").click();
  await expect.poll(board).toEqual(["White 1000 800 hidden", ...placed.slice(2)]);
  await button(row(gm, "take"), "Undo").click();
  await expect.poll(() => board().sort()).toEqual(placed.toSorted());
  await expectStored(gm, taken, "clock.value").toBe(3);
});

const piece = (name: string, system = {}) => ({ name, type: "chessPiece", system });

test(
  "a piece gains abilities in the editor, which count in the odds, revise a roll and undo",
  { tag: "@journey" },
  async ({ table }) => {
    const [gm, alice] = [await table.join("Gamemaster"), await table.join("Alice")];
    const white = await createActor(gm, {
      name: "White",
      type: "chessPlayer",
      owners: ["Alice"],
      items: [piece("Rook")],
    });
    const rook = await openItem(alice, white, "Rook");
    await button(rook, "Add an ability").click();
    await fillIn(alice, { "outcomes.0.amount": "ratting / 2" });
    await expect(dialog(alice)).toContainText("The formula names “ratting”, which is neither a score nor a function.");
    await expect(button(dialog(alice), "Save")).toBeDisabled();
    await button(dialog(alice), "Cancel").click();
    await close(rook);

    expect(
      await buildAbilities(alice, white, "Rook", [
        { name: "Ponder", "outcomes.0.amount": "1d4 + 2", limited: true },
        { pattern: ["A second chance"], name: "Blitz", "outcomes.0.amount": "-ceil(Rating / 1000)", "cost.clock": 1 },
      ]),
    ).toEqual([
      "Before you roll: +1d4 + 2 to the time taken. Once per scene.",
      "After you roll: −(Rating ÷ 1000, rounded up) to the time taken. Cost: 1 minute.",
    ]);
    const sheet = await table.openSheet(alice, "White");
    await expect(sheet).toContainText("Ponder. Before you roll");
    await button(sheet, "Move").click();
    await expect(dialog(alice)).toContainText("100%");
    await pick(alice, "Ponder");
    // 1d6 + 1d4 + 2 is over 10 in three throws of the 24.
    await expect(dialog(alice)).toContainText("87.5%");
    const first = await roll(table, alice, [3, 1]);
    await expect(first).toContainText("6 off the clock");
    await expect(first).toContainText("Ponder · Uses 1 → 0");

    const second = await newCard(alice, () => button(first, /^Blitz/).click());
    await expect(second).toContainText("4 off the clock");
    await expectStored(gm, white, "clock.value").toBe(5);
    await expect(button(second, /^Blitz/)).toHaveCount(0);
    await expect(sheet.locator("[data-ability]", { hasText: "Ponder" })).toContainText("0 / 1");
    await button(first, "Undo").click();
    await expect(sheet.locator("[data-ability]", { hasText: "Ponder" })).toContainText("1 / 1");
  },
);

test("abilities are resisted, answered, given, switched, renewed and summon", { tag: "@v13" }, async ({ table }) => {
  const [gm, alice, bruno] = [await table.join("Gamemaster"), await table.join("Alice"), await table.join("Bruno")];
  const rating = (value: string) => ({ kind: "effect", changes: [{ key: "system.rating", value }] });
  const pawn = await createActor(gm, { name: "Pawn", type: "chessPlayer" });
  const abilities = [
    {
      name: "Fork",
      cost: { tokens: 1 },
      resist: { what: ["move"] },
      outcomes: [
        { what: "lose", amount: "1d4 + 1", to: "targets" },
        { kind: "condition", what: "check", to: "targets", until: ["scene"] },
      ],
    },
    { name: "Advice", outcomes: [{ kind: "adjust", what: "time", amount: "-2", later: "one", to: "allies" }] },
    { name: "Focus", when: "switch", cost: { clock: 2 }, outcomes: [rating("100")] },
    { name: "Poise", when: "always", if: [{ on: "self", values: ["Focus"] }], outcomes: [rating("rating / 100")] },
    { name: "Promote", outcomes: [{ kind: "summon", what: pawn, name: "Pawn", amount: "2" }] },
  ];
  const queen = piece("Queen", { abilities, tokens: { max: "2", per: "scene" } });
  const king = piece("King", {
    abilities: [{ when: "damage", cost: { tension: 1 }, outcomes: [{ kind: "adjust", what: "spare", amount: "3" }] }],
  });
  const white = await createActor(gm, { name: "White", type: "chessPlayer", owners: ["Alice"], items: [queen] });
  const black = await createActor(gm, { name: "Black", type: "chessPlayer", owners: ["Bruno"], items: [king] });
  const prepared = (uuid: string, path: string) =>
    expect.poll(() => gm.evaluate(([uuid, path]) => foundry.utils.fromUuidSync(uuid).system[path], [uuid, path]));
  const sheet = await table.openSheet(alice, "White");

  await useButton(sheet, "Focus").click();
  await prepared(white, "rating").toBe(1616);
  expect(await stored(gm, white, "rating")).toBe(1500);
  await expectStored(gm, white, "clock.value").toBe(8);
  await useButton(sheet, "Focus").click();
  await prepared(white, "rating").toBe(1500);

  const advice = await seenBy(bruno, await newCard(alice, () => useButton(sheet, "Advice").click()));
  await button(advice, "Apply").click();
  await useButton(sheet, "Fork").click();
  await expect(dialog(alice).locator("[data-action=confirm]")).toBeDisabled();
  await pick(alice, "Black");
  const fork = await seenBy(bruno, await roll(table, alice, [4]));
  await expect(fork).toContainText("Queen · Tokens 2 → 1");
  await expect(button(fork, "Apply")).toHaveCount(0);
  await button(fork, /^Resist/).click();
  await pick(bruno, "Advice");
  await expect(await roll(table, bruno, [6])).toContainText("− Advice");
  await expect(fork).toContainText("Black fails to resist.");
  await expect(fork).toContainText("Clock 6 → 1");
  await newCard(bruno, () => button(fork, /^King/).click());
  await expect(tracker(bruno).locator("output")).toHaveText("3");
  await expect(fork).toContainText("Clock 6 → 4");
  for (const row of ["5 off the clock", "In check"])
    await button(fork.locator(".q-effect", { hasText: row }), "Apply").click();
  await expectStored(gm, black, "clock.value").toBe(4);
  await prepared(black, "check").toBe(true);

  await button(tracker(gm), /Effects/).click();
  await button(gm.locator(".application.quinte").last(), /End the scene/).click();
  await dialog(gm).locator("[data-action=confirm]").click();
  await prepared(black, "check").toBe(false);
  await expect(sheet.locator(".q-abilities output")).toHaveText("2 / 2");

  const summon = await seenBy(gm, await newCard(alice, () => useButton(sheet, "Promote").click()));
  await button(summon, "Apply").click();
  await expect(summon).toContainText("+ Pawn ×2");
});
