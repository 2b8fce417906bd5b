// A world that release 0.1.0 played goes on as it would have there. That release also gave every expected value.
import fs from "node:fs";
import path from "node:path";
import { effectRecord } from "../../src/core/rules/effect-data.ts";
import { button, close, dialog, notices } from "../support/play.ts";
import { expect, test, type Table } from "../support/table.ts";
import { confirm, openTimers } from "../table/referee.ts";
import { converted, readJson } from "./saved.ts";
import { shown } from "./shown.ts";

const FOLDER = path.join(import.meta.dirname, "format1");
const FILE = path.join(FOLDER, "world.json");
const { documents, packs } = readJson(FILE).world;
const then = readJson(path.join(FOLDER, "shown.json"));
const oldActor = (name: string) => structuredClone(documents.Actor.find((each) => each.name === name));

/** Gives an item with its effects in one shape, whichever version stored them. */
const withRecords = (item) => ({ ...item, effects: item.effects.map((each) => effectRecord(each, "Item")) });

const EXPORTED_ITEMS = {
  daggerheartConsumable: [
    { name: "Potion", system: { quantity: 3, abilities: [{ outcomes: [{ what: "clearHitPoints", amount: "1d4" }] }] } },
  ],
  daggerheartFeature: [
    { name: "Ring", effects: [{ disabled: false, changes: [{ value: 1 }, { value: 2 }] }] },
    { name: "Stance", system: { abilities: [{ when: "switch", outcomes: [{ changes: [{ value: "2" }] }] }] } },
  ],
  duneAsset: [{ name: "Crysknife", system: { quality: 2 } }],
  npqAspect: [{ name: "Cunning", system: { score: 1 } }],
  rddGear: [{ name: "Rope", system: { quantity: 2 } }],
  rddIll: [{ name: "Fever", system: { malignite: 3 } }],
  rddRemedy: [{ name: "Tonic", system: { quantity: 2, price: 30 } }],
};

/** Opens the GM's tab, and loses it as the server stores the first change that `isLast` picks. */
async function cutShort(table: Table, isLast: (change) => boolean) {
  const apply = table.store.apply.bind(table.store);
  const joining = table.join("Gamemaster");
  const cut = new Promise<void>((resolve) => {
    table.store.apply = (change) => {
      apply(change);
      if (!isLast(change)) return;
      table.store.apply = apply;
      table.dropUser("Gamemaster");
      resolve();
    };
  });
  const gm = await joining;
  await cut;
  await table.leave(gm);
  expect(table.store.settings.get("quinte.format")).toBe(1);
}

function press(gm, action: "apply" | "undo", cards: string[]) {
  return gm.evaluate(
    async ([action, cards]) => {
      for (const card of cards) await game.system.api[action](card);
    },
    [action, cards],
  );
}

test(
  "a format 1 world waits for its GM, survives lost links, and its old cards still work",
  { tag: "@v13" },
  async ({ table }) => {
    await table.load(FILE);
    const alice = await table.join("Alice");
    await expect(notices(alice)).toContainText("until a GM has joined");
    const held = await alice.evaluate(async () => {
      const ada = game.actors.getName("Ada");
      await ada.update({ "system.hitPoints.value": 1 });
      await ada.modifyTokenAttribute("hitPoints", -1, true);
      return game.actors.size;
    });
    expect(held).toBe(documents.Actor.length);
    expect(table.writes()).toEqual([]);

    await cutShort(table, ({ documentName, parent }) => documentName === "Actor" && parent.length === 0);
    await cutShort(table, ({ documentName, parent }) => documentName === "Item" && parent.length > 2);
    const gm = await table.join("Gamemaster");
    await converted(table);
    expect(await gm.evaluate(shown)).toEqual(then.opened);
    expect(await alice.evaluate(shown)).toEqual(then.opened);
    await table.leave(alice);
    expect(await gm.evaluate(() => game.packs.filter(({ locked }) => !locked).length)).toBe(0);
    const kept = table.store.packs.get(packs[0].metadata.id).documents.values();
    for (const { name, system, items } of kept) {
      expect({ system, items }).toMatchObject({
        system: { ...table.store.all("Actor").find((each) => each.name === name).system, journal: {} },
        items: table.store
          .all("Actor")
          .find((each) => each.name === name)
          .items.map(({ system }) => ({ system })),
      });
    }

    await press(gm, "apply", then.pending);
    expect(await gm.evaluate(shown)).toEqual(then.applied);
    await press(gm, "undo", [...then.pending.toReversed(), ...documents.ChatMessage.map(({ _id }) => _id).reverse()]);
    // Format 1 left an undone +1 in the score of a token that had changed it since. An effect leaves nothing behind.
    expect(await gm.evaluate(shown)).toEqual({ ...then.undone, "Hag C": then.ended["Hag C"] });
  },
);

test("format 1's hotbar slots roll, its timed effects end, and its exports import", async ({ table }) => {
  await table.load(FILE);
  const broken = { ...oldActor("Ysolde"), _id: "broken0000000000", name: "Broken" };
  broken.system.traits = "Noble";
  table.seed("Actor", [broken]);
  const stored = structuredClone(table.store.world("Actor", broken._id));
  const gm = await table.join("Gamemaster");
  await expect(notices(gm)).toContainText("left as they are: Broken");
  await expect.poll(() => table.store.settings.get("quinte.format")).toBe(2);
  expect(table.store.world("Actor", broken._id)).toEqual(stored);
  await gm.evaluate(async () => void (await game.actors.getName("Broken").delete()));

  for (const { name, command } of documents.Macro) {
    const [, call] = /(game\.system\.api\.roll\(.*), event/.exec(command);
    const thrown = `({ dice }) => dice.map(({ number, faces }) => number + "d" + faces).join(" + ")`;
    const formulas = gm.evaluate(`${call}, quick: true }).then((card) => card?.rolls.map(${thrown}))`);
    if (then.rolls[name] !== "dialog") expect(await formulas, name).toEqual(then.rolls[name]);
    else {
      await expect(dialog(gm), name).toHaveCount(1);
      await close(dialog(gm));
      await formulas;
    }
  }

  await button(await openTimers(gm), "End the scene").click();
  await confirm(gm);
  await table.settle();
  while ((await dialog(gm).count()) > 0) {
    await confirm(gm);
    await table.settle();
  }
  expect(await gm.evaluate(shown)).toEqual(then.ended);

  // Foundry's exports are a document's stored data, which it imports over another document.
  await gm.evaluate(async (actors) => {
    for (const data of actors) await game.actors.get(data._id).importFromJSON(JSON.stringify(data));
    await Actor.implementation.createDocuments(actors.map((data) => ({ ...data, name: `New ${data.name}` })));
  }, documents.Actor);
  const imported = await gm.evaluate(shown);
  for (const { name } of documents.Actor) {
    expect(imported[name], name).toEqual(then.opened[name]);
    expect(imported[`New ${name}`], name).toEqual(then.opened[name]);
  }
  await converted(table);

  await gm.evaluate(async () => {
    await game.scenes.contents[0].deleteEmbeddedDocuments(
      "Token",
      game.scenes.contents[0].tokens.map(({ id }) => id),
    );
  });
  for (const file of fs.readdirSync(path.join(FOLDER, "exports"))) {
    const [kind] = file.split(".");
    const options = {
      kind,
      ruleset: /^[a-z]+/.exec(kind)[0],
      data: fs.readFileSync(path.join(FOLDER, "exports", file), "utf8"),
    };
    const problems = await gm.evaluate(async (options) => {
      await Actor.implementation.deleteDocuments(game.actors.map(({ id }) => id));
      await Item.implementation.deleteDocuments(game.items.map(({ id }) => id));
      return (await game.system.api.import(options)).problems.map(({ message }) => message);
    }, options);
    expect(problems, file).toEqual([]);
    const [actor] = Object.entries(await gm.evaluate(shown));
    // The files were exported before any play, and never held a creature's remedies.
    if (actor) expect({ ...actor[1], remedies: null }, file).toEqual({ ...then.undone[actor[0]], remedies: null });
    else expect(table.store.all("Item").map(withRecords), file).toMatchObject(EXPORTED_ITEMS[kind]);
  }
});
