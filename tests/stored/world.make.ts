// `npm run fixture`: saves a world in the current format. See docs/dev/testing.md.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "../support/table.ts";
import { gather } from "./gather.ts";
import { converted, FOLDER, manifest, readJson, subtypes, worldSettings } from "./saved.ts";

/** The first release that stores the current format. Its world may be made again until the version reaches it. */
const RELEASE = "0.2.0";

/** Runs in the GM's tab: adds what play does not leave behind. */
async function furnish({ types, settings }) {
  for (const [documentName, collection] of Object.entries({ Actor: game.actors, Item: game.items })) {
    const packs = game.packs.filter((pack) => pack.documentName === documentName);
    const shipped = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const sources = types[documentName].map((type) => {
      const entry = shipped.find((each) => each.type === type);
      return entry ? collection.fromCompendium(entry) : { name: type, type };
    });
    const { documentClass } = CONFIG[documentName];
    await documentClass.createDocuments(sources);
    const metadata = {
      name: `kept-${documentName.toLowerCase()}s`,
      label: `Kept ${documentName}s`,
      type: documentName,
    };
    const pack = await foundry.documents.collections.CompendiumCollection.createCompendium(metadata);
    await documentClass.createDocuments(sources, { pack: pack.collection });
    await pack.configure({ locked: true });
  }
  const [scene] = game.scenes.contents;
  const combat = await Combat.implementation.create({ scene: scene.id, active: true });
  const fighters = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id }));
  await combat.createEmbeddedDocuments("Combatant", fighters);
  for (const data of ["Name,Health,Weapons\nImported foe,8,Club +2", "Name,Health,Weapons\nImported foe,9,Axe +3"]) {
    await game.system.api.import({ ruleset: "pool", kind: "foe", data });
  }
  for (const key of settings) await game.settings.set("quinte", key, game.settings.get("quinte", key));
}

test("save a world in the current format", async ({ table }, info) => {
  test.slow();
  const file = path.join(FOLDER, `${RELEASE}.json`);
  const released = manifest.version.localeCompare(RELEASE, "en", { numeric: true }) >= 0;
  expect(released && fs.existsSync(file), `${RELEASE} is released, so its world never changes`).toBe(false);
  const kept = process.env.QUINTE_KEEP_WORLDS;
  const worlds = fs
    .readdirSync(kept)
    .map((name) => readJson(path.join(kept, name)).world)
    .filter(({ settings }) => settings["quinte.rulesets"]?.includes("chess") === false);
  const others = fs.readdirSync(FOLDER).filter((name) => name !== path.basename(file));
  const earlier = others.map((name) => readJson(path.join(FOLDER, name)).world);

  const draft = info.outputPath("draft.json");
  fs.writeFileSync(draft, JSON.stringify({ serial: 0, world: gather(worlds, earlier, subtypes("ChatMessage")) }));
  await table.load(draft);
  const gm = await table.join("Gamemaster");
  // A card that was carried over brings its actors in an earlier format.
  await converted(table);
  const types = { Actor: subtypes("Actor"), Item: subtypes("Item") };
  await gm.evaluate(furnish, { types, settings: await gm.evaluate(worldSettings) });
  await table.settle();

  const { packs, ...world } = table.store.snapshot();
  const own = packs.filter(({ metadata }) => metadata.packageType === "world");
  fs.writeFileSync(file, `${JSON.stringify({ serial: 0, world: { ...world, packs: own } })}\n`);
});
