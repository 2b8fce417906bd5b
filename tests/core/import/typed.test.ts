import { describe, expect, it } from "vitest";
import { clean, read } from "./kinds.ts";

const FOE = "daggerheartAdversary";

describe("a column", () => {
  it("of numbers headed Roll asks for no roll", async () => {
    const { entries, problems } = await read("daggerheartConsumable", "roll,name,difficulty\n7,Tonic,12");
    expect(entries).toMatchObject([{ name: "Tonic", system: { abilities: [{ roll: null, resist: null }] } }]);
    expect(problems).toEqual([expect.stringContaining("“roll”"), expect.stringContaining("“difficulty”")]);
  });

  it("is matched on its whole path", async () => {
    const record = {
      name: "Eel",
      stats: { difficulty: 9, hp: 2 },
      attack: { roll: { bonus: 2 } },
      pet: { stress: 1 },
      bonus: 4,
    };
    const { entries, problems } = await read(FOE, JSON.stringify(record));
    expect(entries).toMatchObject([
      { system: { difficulty: 9, horde: null, stress: { max: 6 }, attack: { damage: { bonus: 0 } } } },
    ]);
    expect(problems).toHaveLength(3);
  });

  it("is not matched without an aside that changes its meaning", async () => {
    const { entries, problems } = await read("rddRemedy", "Name,Price (sols),Bonus (optional)\nSage,3,2");
    expect(entries).toMatchObject([{ system: { price: 0, bonus: 2 } }]);
    expect(problems).toEqual([expect.stringMatching(/^Column “Price \(sols\)”: .*may not mean Deniers each/)]);
  });
});

it.each([
  [
    "poolFoe",
    "Name;Health;Weapons\nBoar;6/9;Stare (+2 PSY)",
    {
      system: { health: { value: 6, max: 9 } },
      items: [{ name: "Stare", system: { weapon: { damage: 2, against: "mental" } } }],
    },
  ],
  [
    "poolFoe",
    "Name;Paths\nBoar;Dig +2 Swim +1",
    {
      items: [
        { name: "Dig", system: { value: 2 } },
        { name: "Swim", system: { value: 1 } },
      ],
    },
  ],
  ["rddGear", "Name;Enc;Quantity\nPeg;1/2;x2", { system: { enc: 0.5, quantity: 2 } }],
  ["rddCreature", "Nom;Taille;Compétences\nLynx;6;Esquive +2 Saut +3", { system: { skills: { esquive: 2, saut: 3 } } }],
  ["poolFoe", "Name;Weapons\nBoar;Pike of 2,5 m +1", { items: [{ name: "Pike of 2,5 m" }] }],
  ["rddGear", "Name;Enc\nPeg;1½", { system: { enc: 1.5 } }],
  ["rddGear", "Name;Enc\nPeg;0,5 kg", { system: { enc: 0.5 } }],
  [
    "duneNotable",
    "Name;Move;Focuses;Assets\nSpy;6 (Stealth);Discipline: Poise, Watch;Dart Q1",
    {
      system: {
        skills: { move: 6 },
        focuses: [
          { name: "Poise", skill: "discipline" },
          { name: "Watch", skill: "discipline" },
          { name: "Stealth", skill: "move" },
        ],
      },
      items: [{ name: "Dart", type: "duneAsset", system: { quality: 1 } }],
    },
  ],
])("reads a %s typed as %j", async (type, text, entry) => {
  expect(await clean(type, text)).toMatchObject([entry]);
});

it.each([
  ["poolFoe", "Name,Health\nBoar,-", { health: { value: 10, max: 10 } }, /^Row 2, column “Health”: .*default/],
  ["rddGear", "Name,Enc\nPeg,n/a", { enc: 0 }, /^Row 2, column “Enc”: .*default/],
  ["rddGear", "Name,Quantity\nPeg,n/a", { quantity: 1 }, /^Row 2, column “Quantity”: .*default/],
  ["duneMinor", "Name,Move,Focuses\nSpy,5,Poise", { focuses: [{ name: "Poise" }] }, /“Poise” has no skill/],
])("says that a default stands in for a %s typed as %j", async (type, text, system, message) => {
  expect(await read(type, text)).toMatchObject({ entries: [{ system }], problems: [expect.stringMatching(message)] });
});

it.each([
  ["poolFoe", "Name;Weapons\nBoar;Tusks 1d6+2", /^Row 2, column “Weapons”: “Tusks 1d6\+2”/],
  ["poolFoe", "Name;Paths\nBoar;Dig +1,5", /^Row 2, column “Paths”: “Dig \+1,5”/],
  [
    "rddCreature",
    "Nom;Taille;Armes naturelles\nLynx;6;Crocs 12 +3 9 +1 +2",
    /^Row 2, column “Armes naturelles”: .*too many numbers/,
  ],
  [
    FOE,
    '{"name":"Eel","type":"adversary","system":{"difficulty":9,"attack":{"roll":{"bonus":2}}}}',
    /another game system/,
  ],
  [
    "daggerheartDomainCard",
    '{"name":"Zap","type":"domainCard","system":{},"_stats":{"systemId":"other"}}',
    /another game system/,
  ],
])("makes no wrong %s of %j", async (type, text, message) => {
  expect(await read(type, text)).toEqual({ entries: [], problems: [expect.stringMatching(message)] });
});
