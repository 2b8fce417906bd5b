import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { readBundle } from "../../../src/core/import/bundle/read.ts";
import { kindOf, KINDS } from "../../core/import/kinds.ts";
import { FLAT, NESTED, zipOf } from "./repository.ts";

async function read(files, { language = "en", ...options } = {}) {
  const kinds = KINDS[language].filter(({ ruleset }) => ruleset === "daggerheart");
  const inputs = Object.entries(files).map(([name, data]) => ({ name, data }));
  const { rows, problems } = await readBundle(kinds, inputs, options);
  const entries = [...rows.values()].flat().flatMap(({ entry }) => entry ?? []);
  return {
    entries,
    named: (name) => entries.filter((each) => each.name === name),
    listed: entries.map(({ type, name }) => `${type.slice("daggerheart".length)} ${name}`).sort(),
    problems: problems.map((each) => kinds[0].words.describe(each, "daggerheart")),
  };
}

describe("a repository with flat records", async () => {
  const { named, listed, problems } = await read({ "repo.zip": zipOf(FLAT) });

  it("gives each entry once, as its kind", () => {
    expect(problems).toEqual([]);
    expect(listed).toEqual([
      ...["Adversary Gloom", "Ancestry Mothkin", "Armor Quilt", "Beastform Marsh Wader", "Class Lamplighter"],
      ...["Consumable Tonic", "DomainCard Spark", "Environment Mill", "Item Whistle"],
      ...["Subclass Wick", "Subclass Wick", "Subclass Wick"],
    ]);
  });

  it("gives a class its features and what creation suggests", () => {
    expect(named("Lamplighter")[0].system).toMatchObject({
      abilities: [
        { name: "Flare", cost: { hope: 3 } },
        { name: "Steady", when: "always" },
      ],
      suggested: { traits: { strength: -1, presence: 2, knowledge: 1 }, primary: "Pole", armor: "Quilt" },
      classItems: ["A dented lamp", "A ring of keys"],
      backgroundQuestions: ["Who, and why?", "Where?"],
      connectionQuestions: ["What do you owe me?"],
    });
  });

  it("links a subclass to its class, and each feature to its stage", () => {
    const cards = named("Wick").map(({ system }) => [system.className, system.stage, system.abilities[0]?.name]);
    expect(cards).toEqual([
      ["Lamplighter", "foundation", "Glow"],
      ["Lamplighter", "specialization", "Burn"],
      ["Lamplighter", "mastery", undefined],
    ]);
  });

  it("keeps an ancestry's features apart", () => {
    const { features, abilities } = named("Mothkin")[0].system;
    expect(features).toMatchObject([
      { name: "Dust", abilities: "" },
      { name: "Flit", abilities: abilities[0].id },
    ]);
  });

  it("finds the beastforms in a class's text", () => {
    expect(named("Marsh Wader")[0].system).toMatchObject({
      ...{ tier: 2, trait: "finesse", traitBonus: 2, evasionBonus: 3, range: "veryClose" },
      ...{ damage: { sides: 6, bonus: 1 }, advantages: ["wade", "wait"], abilities: [{ cost: { stress: 1 } }] },
    });
  });

  it("reads summons and countdowns", () => {
    expect(named("Gloom")[0].items[0].system.abilities).toMatchObject([
      {
        cost: { stress: 1 },
        uses: { max: 1, per: "scene" },
        outcomes: [{ kind: "summon", what: "Soot Imps", amount: "1d4" }],
      },
    ]);
    expect(named("Mill")[0].items[0].system.abilities).toMatchObject([
      { outcomes: [{ what: "countdown", amount: "1d6", options: ["onFear"] }] },
    ]);
  });
});

it("tells nested records apart by their shape alone, in the GM's language", async () => {
  const files = Object.fromEntries(Object.entries(NESTED).map(([name, data]) => [name, JSON.stringify(data)]));
  const { named, listed, problems } = await read(files, { language: "fr" });
  expect(problems).toEqual([]);
  expect(listed).toEqual([
    "Armor Gambison",
    "Class Lamplighter",
    "DomainCard Présages",
    "Subclass Mèche",
    "Subclass Mèche",
  ]);
  expect(named("Mèche")[1].system).toMatchObject({ className: "Lamplighter", stage: "mastery" });
  expect(named("Présages")[0].system.description).toBe("<p>Ask:</p><ul><li>Who?</li><li>Why?</li></ul><p>Listen.</p>");
});

it("guesses no kind, and reads the one that is chosen", async () => {
  const files = { "stuff.csv": "Name,Description\nTonic,Bitter.", "armor.json": "[{" };
  expect((await read(files)).problems).toEqual([
    expect.stringMatching(/^stuff.csv: Entries of no known kind are left out: 1/),
    expect.stringMatching(/^armor.json: /),
  ]);
  const chosen = { "stuff.csv": kindOf("daggerheartItem"), "armor.json": null };
  expect(await read(files, { kindOf: (path) => chosen[path] })).toMatchObject({ listed: ["Item Tonic"], problems: [] });
});

it("refuses a zip that is damaged, empty or too big", async () => {
  const zip = zipOf(FLAT);
  expect((await read({ "a.zip": zip.slice(0, 300) })).problems).toEqual([expect.stringContaining("damaged")]);
  expect((await read({ "a.zip": zipSync({ "a.png": strToU8("x") }) })).problems).toEqual([
    expect.stringContaining("No entry"),
  ]);
  const one = zipSync({ "a.json": strToU8("[]") }, { level: 0 });
  // The unpacked size, in the zip's list of its files.
  new DataView(one.buffer).setUint32(Buffer.from(one).indexOf("PK\x01\x02") + 24, 101 * 1024 * 1024, true);
  expect((await read({ "a.zip": one })).problems).toEqual([expect.stringContaining("more than 100 MB")]);
});
