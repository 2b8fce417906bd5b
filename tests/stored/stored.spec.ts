// Every release opens the worlds that earlier releases saved.
import fs from "node:fs";
import path from "node:path";
import { button, dialog, expectStored } from "../support/play.ts";
import { expect, test } from "../support/table.ts";
import { lastBlow } from "./gather.ts";
import { converted, FOLDER, readJson, subtypes, worldSettings } from "./saved.ts";

const saved = fs.readdirSync(FOLDER).map((name) => {
  const file = path.join(FOLDER, name);
  return { name, file, world: readJson(file).world };
});

const COLLECTIONS = { Actor: "actors", Item: "items", Scene: "scenes", ChatMessage: "messages", Combat: "combats" };
const BROKEN = /QUINTE\.|undefined|NaN/;

/** Matches the paths whose values format 2 keeps elsewhere. `format1.spec.ts` checks where they go. */
const MOVED = new RegExp(
  [
    /\.system\.(timers|journal\.entries\.\w+\.changes|data\.(targets\.\d+\.)?changes)\b/,
    // This score held a timed +1.
    /^duneCharacter\.system\.skills\.move: 5 → 4$/,
    /^daggerheartConsumable\.system\.grant: {2}→ undefined$/,
    // Their owners had put these away, in `kit` and `grip`.
    /^(daggerheart|rdd)Weapon\.system\.equipped: true → false$/,
    /^pool\w+\.system\.traits/,
    /^npq\w+\.system\.(aspects|wounds|coups)/,
    /^dune\w+\.system\.(traits|assets|temporary)/,
    /^rdd\w+\.system\.(grip|wear|ills|remedies|marks|sols|deniers)\b/,
    /^rdd\w+\.system\.activation: \d → undefined$/,
    /^daggerheart\w+\.system\.damage\.types\.length$/,
    /^daggerheart\w+\.system\.(spent|switched|kit|vault|armorMarks|modifiers)\b/,
    /^daggerheart\w+\.system\.(switchable|cost|uses|roll|damage|inflicts|reaction|healing)\b.* → undefined$/,
  ]
    .map(({ source }) => source)
    .join("|"),
);

/** Lists the values of `saved` that `opened` lacks. Foundry's own fields are left out. */
function lost(saved, opened, at: string): string[] {
  if (typeof saved !== "object" || saved === null) return saved === opened ? [] : [`${at}: ${saved} → ${opened}`];
  const longer = Array.isArray(saved) && saved.length !== opened?.length ? [`${at}.length`] : [];
  return [...longer, ...Object.keys(saved).flatMap((key) => lost(saved[key], opened?.[key], `${at}.${key}`))];
}

/** Lists what is lost in some documents and in those that they embed. Each path starts with the subtype. */
function lostIn(saved = [], opened = [], actors = []): string[] {
  return saved.flatMap((data) => {
    const now = opened.find(({ _id }) => _id === data._id);
    const type = data.type ?? actors.find(({ _id }) => _id === data.actorId)?.type;
    if (!now) return [`${type} ${data._id}`];
    return [
      ...["name", "type", "system", "flags"].flatMap((key) =>
        data[key] ? lost(data[key], now[key], `${type}.${key}`) : [],
      ),
      ...["items", "tokens", "combatants"].flatMap((key) => lostIn(data[key], now[key], actors)),
      ...(data.delta ? lostIn([{ ...data.delta, type, _id: data._id }], [{ ...now.delta, type, _id: data._id }]) : []),
    ];
  });
}

test("the saved worlds hold every subtype and every world setting", async ({ table }) => {
  for (const documentName of ["Actor", "Item", "ChatMessage"]) {
    const held = saved.flatMap(({ world }) => world.documents[documentName].map(({ type }) => type));
    expect(subtypes(documentName).filter((type) => !held.includes(type))).toEqual([]);
  }
  const gm = await table.join("Gamemaster");
  const held = saved.flatMap(({ world }) => Object.keys(world.settings));
  const keys = await gm.evaluate(worldSettings);
  expect(keys).toContain("rulesets");
  expect(keys.filter((key) => !held.includes(`quinte.${key}`))).toEqual([]);
});

for (const { name, file, world } of saved) {
  test(`${name} opens with every value that it stored`, { tag: "@v13" }, async ({ table }) => {
    await table.load(file);
    const gm = await table.join("Gamemaster");
    await converted(table);
    const unmoved = (paths: string[]) => paths.filter((at) => world.settings["quinte.format"] > 1 || !MOVED.test(at));
    for (const [documentName, collection] of Object.entries(COLLECTIONS)) {
      const opened = await gm.evaluate((name) => game[name].map((each) => each.toObject()), collection);
      expect(unmoved(lostIn(world.documents[documentName], opened, world.documents.Actor)), documentName).toEqual([]);
    }
    expect(world.packs).not.toEqual([]);
    for (const { metadata, documents } of world.packs) {
      const opened = await gm.evaluate(
        async (id) => (await game.packs.get(id).getDocuments()).map((each) => each.toObject()),
        metadata.id,
      );
      expect(unmoved(lostIn(documents, opened)), metadata.id).toEqual([]);
    }
    const settings = Object.entries(world.settings).filter(([key]) => /^quinte\.(?!format$)/.test(key));
    const opened = await gm.evaluate(
      (keys) => keys.map((key) => [key, game.settings.get("quinte", key.slice("quinte.".length))]),
      settings.map(([key]) => key),
    );
    expect(opened).toEqual(settings);
  });

  test(`${name} draws its cards and sheets, and undoes an old blow`, async ({ table }) => {
    test.slow();
    await table.load(file);
    const gm = await table.join("Gamemaster");
    await converted(table);

    for (const { _id, type } of world.documents.ChatMessage) {
      const drawn = await gm.evaluate(
        async (id) => (await game.messages.get(id).renderHTML()).querySelector(".q-card")?.textContent ?? "",
        _id,
      );
      expect(drawn, type).toMatch(/\S/);
      expect(drawn, type).not.toMatch(BROKEN);
    }

    for (const documentName of ["Actor", "Item"]) {
      for (const [type, id] of new Map(world.documents[documentName].map(({ type, _id }) => [type, _id]))) {
        const shown = await gm.evaluate(async (uuid) => {
          const { sheet } = foundry.utils.fromUuidSync(uuid);
          await sheet.render({ force: true });
          const text = sheet.element.querySelector(".window-content").textContent;
          await sheet.close();
          return text;
        }, `${documentName}.${id}`);
        expect(shown, type).toMatch(/\S/);
        expect(shown, type).not.toMatch(BROKEN);
      }
    }

    const { token, card, step, changes } = lastBlow(world);
    await gm.evaluate(async (id) => {
      const html = await game.messages.get(id).renderHTML();
      html.id = "old-card";
      document.querySelector("#chat").prepend(html);
    }, card);
    await gm.locator(`#old-card .q-effect[data-step="${step}"] [data-action=undo]`).first().dispatchEvent("click");
    for (const [at, before] of changes) await expectStored(gm, token, at).toEqual(before);
  });
}

test("an import that was stored in format 2 is still known, and can be undone", async ({ table }) => {
  await table.load(path.join(FOLDER, "0.2.0.json"));
  const gm = await table.join("Gamemaster");
  const options = { ruleset: "pool", kind: "foe", data: "Name,Health,Weapons\nImported foe,10,Mace +1", dryRun: true };
  const report = await gm.evaluate(async (options) => {
    const { updated, conflicts } = await game.system.api.import(options);
    await game.system.api.import();
    return { updated, conflicts };
  }, options);
  expect(report).toEqual({ updated: 1, conflicts: [] });

  const foes = () => table.store.all("Actor").filter(({ name }) => name === "Imported foe");
  for (const left of [[[8, "Club"]], []]) {
    await button(gm.locator("#quinte-import"), "Undo the import").click();
    await dialog(gm).locator("[data-action=confirm]").click();
    await expect.poll(() => foes().map(({ system, items }) => [system.health.max, items[0].name])).toEqual(left);
  }
});
