import { strToU8, zipSync } from "fflate";
import { expect, it } from "vitest";
import { stringify } from "yaml";
import { readBundle } from "../../../src/core/import/bundle/read.ts";
import { FOLDERS, GOAT, id, item, MAEVE, pack, SPELL } from "../../rulesets/rdd/peer-files.ts";
import { converted, kindOf, KINDS, read } from "./kinds.ts";

async function bundle(files, ruleset = "rdd") {
  const [first, ...others] = KINDS.en.filter((kind) => kind.ruleset === ruleset);
  const inputs = Object.entries<string | Uint8Array>(files).map(([name, data]) => ({ name, data }));
  const { rows, problems } = await readBundle([first, ...others], inputs);
  const entries = [...rows.values()].flat().flatMap(({ entry }) => entry ?? []);
  const said = problems.filter(({ code }) => code !== "kept").map((each) => first.words.describe(each, ruleset));
  return { entries, names: entries.map(({ name }) => name), said };
}

const rope = (name, more = {}) => item("rope", name, "objet", { cout: 1, encombrement: 1, ...more });

it("plays a pack's log: later lines replace or delete, and a damaged one stops no other", async () => {
  const log = pack(rope("Old"), SPELL, GOAT, { $$indexCreated: {} }, rope("New"), { $$deleted: true, _id: SPELL._id });
  expect(await bundle({ "mixed.db": `${log}{"name":"Torn","ty\n` })).toMatchObject({
    names: ["New", "Chèvre des brumes"],
    said: [expect.stringMatching(/^mixed\.db: Row 7: This line of the pack is damaged/)],
  });
});

it("reads a zipped world: JSON, YAML and packs, with their folders", async () => {
  const files = {
    "w/world.json": '{"id":"w","title":"World","system":"foundryvtt-reve-de-dragon"}',
    "w/data/actors.db": pack(GOAT),
    "w/data/folders.db": pack(...FOLDERS),
    "w/data/journal.db": pack({ _id: id("page"), name: "Diary", pages: [] }),
    "w/data/messages.db": pack({ _id: id("hello"), content: "Hello" }),
    "w/src/spell.yml": stringify(SPELL),
    "w/src/rope.json": JSON.stringify(rope("Rope"), null, 2),
    "w/packs/new/CURRENT": "MANIFEST-000002\n",
  };
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
  const { entries, said } = await bundle({ "w.zip": zip });
  expect(entries.map(({ name, folders, inWorld }) => [name, folders, inWorld])).toEqual([
    ["Rope", undefined, undefined],
    ["Chèvre des brumes", ["Table du jeudi", "Bêtes"], true],
    ["Brume lente", undefined, undefined],
  ]);
  expect(said).toEqual([expect.stringMatching(/CURRENT: .*LevelDB/), expect.stringMatching(/journal\.db: .*neither/)]);
});

it("finds an exported document's id in the name of its file", async () => {
  const goat = JSON.stringify({ ...GOAT, _id: undefined });
  const { entries } = await bundle({ [`fvtt-Actor-chevre-${GOAT._id}.json`]: goat, "m.json": JSON.stringify(MAEVE) });
  expect(entries[1].system.notes).toContain(`@UUID[Actor.${GOAT._id}]`);
});

it.each([
  [
    "a.json",
    JSON.stringify([1, 2].map(() => ({ ...GOAT, _id: undefined, _stats: { systemId: "dnd5e" } }))),
    /“dnd5e”.*Quinte, foundryvtt-reve/,
  ],
  ["a.db", pack({ _id: id("orc"), name: "Orc", type: "npc", system: { hp: 15 } }), /type “npc”.*another game system/],
  ["a.json", JSON.stringify({ ...GOAT, name: null }), /name/],
  ["a.yml", "name: [Orc\ntype: npc\n", /YAML has a mistake on line/],
  ["a.yml", "name: Orc\ntype: objet\nsystem: &a\n  self: *a\n", /32/],
  [
    "a.json",
    JSON.stringify({ _id: id("m"), _key: "!macros!m", name: "Boom", type: "script", command: "x()" }),
    /neither actors nor items/,
  ],
])("refuses %s in one line, with the reason (%#)", async (name, text, reason) => {
  const { names, said } = await bundle({ [name]: text });
  expect(names).toEqual([]);
  expect(said.filter((line) => line.startsWith(name))).toEqual([expect.stringMatching(reason)]);
});

it("keeps a text's layout, and nothing that runs", () => {
  const description =
    '<p onclick="a()">A <a href="javascript:b()">knot</a><script>c()</script><img src="x.png" onerror="d()"></p>' +
    `<section class="secret">Frayed</section>@UUID[Macro.${id("rope")}]{Boom} @Compendium[old.gear.${id("rope")}]{Itself}`;
  const [{ system, img }] = converted("rdd", [
    { ...rope("Rope", { description, "<i>": "<svg onload=e()>f" }), img: "javascript:g()" },
  ]).entries;
  expect(img).toBeUndefined();
  expect(system.description).toBe(
    `<p>A knot[x.png]</p><section class="secret">Frayed</section>Boom @UUID[Item.${id("rope")}]{Itself}` +
      "<h3>Kept from foundryvtt-reve-de-dragon</h3><ul><li><strong>&lt;i&gt;</strong>: f</li>" +
      "<li><strong>Picture</strong>: javascript:g()</li></ul>",
  );
});

it("keeps a GM's secret out of what a player reads", () => {
  const items = [item("card", "La Lune", "tarot", { descriptionmj: "<p>Elle ment.</p>" })];
  const [{ system }] = converted("rdd", [{ ...GOAT, items }]).entries;
  expect([system.notes, system.gmNotes].map((html) => String(html).includes("Elle ment"))).toEqual([false, true]);
  expect(system.notes).toContain("La Lune");
});

it("gives only the kind that is asked for, and counts the rest", async () => {
  expect(await read("rddCreature", pack(GOAT, rope("Rope"), SPELL))).toMatchObject({
    entries: [{ name: GOAT.name }],
    problems: [expect.stringMatching(/another kind.*\(2\)/)],
  });
});

it.each([
  [
    "rdd",
    "Nom;Taille;Force;Esquive;Sols;Stress\nIlse;9;12;+3;2;7",
    { carac: { taille: 9, force: 12 }, skills: { esquive: 3 }, money: 200, stress: 7 },
    [],
  ],
  ["pool", "Name,Health,XP,Paths\nIlse,12,4,Climb +2", { health: { value: 12, max: 12 }, xp: 4 }, ["Climb"]],
  [
    "daggerheart",
    "Name,Level,Agility,Strength,Finesse,HP,Hope,Experiences\nIlse,2,2,-1,1,7,3,Sailor +2",
    {
      level: 2,
      traits: { agility: 2, strength: -1 },
      hitPoints: { max: 7 },
      hope: { value: 3 },
      experiences: [{ name: "Sailor" }],
    },
    [],
  ],
  [
    "dune",
    "Name,Battle,Move,Duty,Ambition,Talents\nIlse,7,5,8: I serve,To rule,Poise: Calm",
    { skills: { battle: 7 }, drives: { duty: { value: 8, statement: "I serve" } }, ambition: "To rule" },
    ["Poise"],
  ],
  [
    "npq",
    "Nom;Guerrier;Artisan;Rôdeur;Aspects\nIlse;4;2;3;Têtue +2",
    { attributs: { guerrier: 4, rodeur: 3 } },
    ["Têtue"],
  ],
])("reads a %s character from a spreadsheet", async (ruleset, text, system, items) => {
  const type = `${ruleset}Character`;
  expect(kindOf(type).id).toBe("character");
  expect(await bundle({ "characters.csv": text }, ruleset)).toMatchObject({
    said: [],
    entries: [{ type, name: "Ilse", system, items: items.map((name) => ({ name })) }],
  });
});
