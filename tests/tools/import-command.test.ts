import fs from "node:fs";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { afterEach, expect, it, vi } from "vitest";
import { nest, readLanguage } from "../../tools/build/lang.ts";
import { readShapes } from "../../tools/build/shapes.ts";
import { run } from "../../tools/cli/run.ts";
import { FLAT, zipOf } from "../rulesets/daggerheart/repository.ts";
import { FOLDERS, GOAT, SPELL } from "../rulesets/rdd/peer-files.ts";
import { ROOT, scratch } from "./scratch.ts";

const folder = scratch({
  "dist/cli/shapes.json": JSON.stringify(await readShapes(ROOT)),
  "dist/system/lang/en.json": nest(readLanguage(ROOT, "en")),
  "dist/system/lang/fr.json": nest(readLanguage(ROOT, "fr")),
  "armor.csv": "Name,Base Thresholds,Base Score,Page\nQuilt,5 / 11,3,12\n",
  "odd.csv": "Name,Steps,Base Score,Page\nQuilt,5 / 11,3,12\nTin,6/12,much,13\n",
  "empty.csv": "",
});
const QUILT = { name: "Quilt", type: "daggerheartArmor", system: { score: 3, thresholds: { major: 5, severe: 11 } } };
const ARMOR = ["--ruleset", "daggerheart", "--kind", "armor"];

afterEach(() => vi.restoreAllMocks());

async function quinte(file, ...args) {
  const [out, errors] = [[], []];
  vi.spyOn(console, "log").mockImplementation((text) => out.push(JSON.parse(text)));
  vi.spyOn(console, "error").mockImplementation((text) => errors.push(...text.split("\n")));
  return { code: await run(["import", path.join(folder, file), ...args], folder), out, errors };
}

it("prints documents, and warns on standard error", async () => {
  const errors = ["warning: Column “Page”: It matches no field, and is left out."];
  expect(await quinte("armor.csv", ...ARMOR)).toMatchObject({ code: 0, out: [[QUILT]], errors });
});

it("takes a mapping, and fails if a row is left out", async () => {
  expect(await quinte("odd.csv", ...ARMOR, "--columns", "Steps=thresholds,Page=more", "--lang", "fr")).toMatchObject({
    code: 1,
    out: [[QUILT]],
    errors: [
      expect.stringMatching(/^error: Ligne 3, colonne «.Base Score/),
      expect.stringContaining("1 of 2 rows left out"),
    ],
  });
});

it("needs no kind, and reads a zip", async () => {
  expect(await quinte("armor.csv", "--ruleset", "daggerheart")).toMatchObject({ code: 0, out: [[QUILT]] });
  fs.writeFileSync(path.join(folder, "repo.zip"), zipOf(FLAT));
  expect((await quinte("repo.zip", "--ruleset", "daggerheart")).out[0]).toHaveLength(12);
  expect(await quinte("repo.zip", ...ARMOR)).toMatchObject({ code: 0, out: [[QUILT]], errors: [] });
});

it("reads a world's LevelDB databases from a copy, and reads its own output back", async () => {
  const items = GOAT.items.map((each) => ({ ...each, _key: `!actors.items!${GOAT._id}.${each._id}` }));
  const held = { "data/actors": [{ ...GOAT, items }], "data/folders": FOLDERS, "packs/items": [SPELL] };
  for (const [place, documents] of Object.entries(held)) {
    const keyed = documents.map((each) => ({ ...each, _key: `!${path.basename(place)}!${each._id}` }));
    const source = path.join(folder, "sources", place);
    fs.mkdirSync(source, { recursive: true });
    for (const each of keyed) fs.writeFileSync(path.join(source, `${each._id}.json`), JSON.stringify(each));
    await compilePack(source, path.join(folder, "world", place));
  }
  const actors = path.join(folder, "world/data/actors");
  const files = () => fs.readdirSync(actors).map((name) => [name, fs.statSync(path.join(actors, name)).mtimeMs]);
  const before = files();
  const { code, out } = await quinte("world", "--ruleset", "rdd");
  const placed = (folders, inWorld) => ({ quinte: { place: { folders, inWorld } } });
  expect([code, files()]).toEqual([0, before]);
  expect(out[0]).toMatchObject([
    { type: "rddCreature", items: [{ name: "Cornes" }], flags: placed(["Table du jeudi", "Bêtes"], true) },
    { type: "rddSpell", flags: placed([], false) },
  ]);
  fs.writeFileSync(path.join(folder, "world.json"), JSON.stringify(out[0]));
  expect(await quinte("world.json", "--ruleset", "rdd")).toEqual({ code: 0, out, errors: [] });
});

it.each([
  ["none.csv", ARMOR, 1, "there is no such file"],
  ["dist", ARMOR, 1, "No entry of a known kind"],
  ["empty.csv", ARMOR, 1, "The file is empty."],
  ["armor.csv", [], 2, "--ruleset is missing: choose from daggerheart, dune"],
  ["armor.csv", ["--ruleset", "daggerheart", "--kind", "hat"], 2, 'Unknown --kind "hat": choose from adversary, '],
  ["armor.csv", [...ARMOR, "--columns", "Page"], 2, "HEADER=FIELD"],
])("refuses %s %j in one line", async (file, args, code, message) => {
  expect(await quinte(file, ...args)).toEqual({ code, out: [], errors: [expect.stringContaining(message)] });
});
