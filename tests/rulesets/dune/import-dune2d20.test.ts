import { expect, it } from "vitest";
import { converted } from "../../core/import/kinds.ts";
import { ilsabet, varro } from "./dune2d20.ts";

it("brings a character with its focuses and its items", () => {
  const { entries, problems } = converted("dune", [ilsabet(), varro()]);
  expect(problems.filter((each) => each.startsWith("Ilsabet"))).toEqual([]);
  expect(entries[0]).toMatchObject({
    type: "duneCharacter",
    system: {
      ...{ faction: "Mentat", ambition: "A seat", advancement: 5, determination: { value: 2, max: 3 } },
      skills: { battle: 6, communicate: 7, discipline: 5, move: 4, understand: 6 },
      drives: { duty: { value: 7, statement: "I pay what I owe" }, truth: { value: 8 } },
      focuses: [{ name: "Knives", skill: "battle" }],
    },
    items: [
      { type: "duneAsset", system: { quality: 1, keywords: "Blade" } },
      { type: "duneTrait", wholeEffects: [{ until: ["scene"], takes: "item" }] },
      { type: "duneTalent", system: { requires: "Mentat", description: "<p>You count.</p><p>Ask a sum.</p>" } },
    ],
  });
});

it("gives a House its members, and each role its holder", () => {
  const { entries, problems } = converted("dune", [varro(), ilsabet()], "fr");
  const [house, { _id }] = entries;
  expect(house.system).toMatchObject({
    ...{ rank: "major", homeworld: "Teln", members: [{ id: _id, name: "Ilsabet Korr" }] },
    roles: [
      { name: "Dirigeant", holder: "Old Oren", member: "" },
      { name: "Émissaire", member: _id },
    ],
    domains: [{ name: "Salt (Farming, Produce)", primary: true }],
    enemies: [{ name: "House Dray (Maison mineure, Kanly)", reason: "A well" }],
  });
  expect(house.system.notes).toMatch(/Still water.*Poor\./);
  expect(problems).toEqual([expect.stringContaining("House Dray")]);
});

it("says what a supporting character's sheet showed, and what it loses", () => {
  const source = ilsabet("SC");
  source.system.skills.battle.value = 11;
  const { entries, problems } = converted("dune", [source]);
  expect(entries[0]).toMatchObject({ type: "duneNotable", system: { supporting: true, skills: { battle: 8 } } });
  expect(entries[0].system.notes).toContain("A seat");
  expect(problems).toEqual(
    [/House is not among/, /Battle is stored as 11/, /Ambition/].map((each) => expect.stringMatching(each)),
  );
});
