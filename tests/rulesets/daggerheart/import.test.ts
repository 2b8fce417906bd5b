import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { exportCsv } from "../../../src/core/import/export.ts";
import { ImportError } from "../../../src/core/import/problems.ts";
import { parse } from "../../../src/rulesets/daggerheart/import/clauses.ts";
import { readDamage } from "../../../src/rulesets/daggerheart/import/damage.ts";
import { effectsOf } from "../../../src/rulesets/daggerheart/import/effects.ts";
import { clean, kindOf, read } from "../../core/import/kinds.ts";
import { BULLETED, FRENCH, HAG, LABELLED, MARKDOWN, NESTED, PLAIN, TABULAR, TERSE } from "./stat-blocks.ts";

const FOE = "daggerheartAdversary";

describe("stat blocks", () => {
  it.each(Object.entries({ MARKDOWN, PLAIN, LABELLED, BULLETED, TABULAR, TERSE, FRENCH }))(
    "reads one or many in %s form",
    async (_, block) => {
      expect(await clean(FOE, block)).toMatchObject([HAG]);
      const many = ["My foes", block, block.replace("Reed", "Fen"), block.replace("Reed", "Mud")].join("\n\n");
      expect(await clean(FOE, many)).toMatchObject(
        ["Reed", "Fen", "Mud"].map((word) => ({ ...HAG, name: `${word} Hag` })),
      );
    },
  );

  it("reads the same adversary from nested JSON", async () => {
    expect(await clean(FOE, NESTED.replace("HORDE", "Horde"))).toMatchObject([HAG]);
  });

  it.each(["+3 Claws: Very Close 1d12+2 mag", "Claws +3 (Very Close, 1d12+2 mag)", "+3 Claws Very Close 1d12+2 mag"])(
    "parts the attack %s",
    async (attack) => {
      const [{ system }] = await clean(FOE, JSON.stringify({ name: "Mole", difficulty: 9, hp: 2, attack }));
      expect(system.attack).toMatchObject({
        name: "Claws",
        modifier: 3,
        range: "veryClose",
        damage: { sides: 12, bonus: 2, types: ["magic"] },
      });
    },
  );

  it("sends no stray number to an Experience", async () => {
    const passives = [{ name: "Minion", value: 9, text: "For every 3 damage, one more falls." }];
    const { entries, problems } = await read(
      FOE,
      JSON.stringify({ name: "Mole", difficulty: 9, hp: 2, value: 7, experiences: { Digger: 2 }, passives }),
    );
    expect(entries[0].system).toMatchObject({ minion: 3, experiences: [{ name: "Digger", value: 2 }] });
    expect(problems).toEqual([expect.stringContaining("“value”"), expect.stringContaining("“passives.1.value”")]);
  });

  it("names the block and the field of a bad value", async () => {
    const { entries, problems } = await read(FOE, `${PLAIN}\n${PLAIN.replace("2d6+1 mag", "2d6+ mag x")}`);
    expect(entries).toHaveLength(1);
    expect(problems).toEqual([expect.stringMatching(/^Row 14, column .*“2d6\+ mag x” is not damage/)]);
  });

  it("exports features as text that reads back", async () => {
    const entries = await clean(FOE, MARKDOWN);
    const csv = exportCsv(kindOf(FOE), entries);
    expect(csv).toContain("Drag Under - Action: Mark a Stress");
    expect(await clean(FOE, csv)).toEqual(entries);
  });

  it("sets an adversary's own numbers from its passives", async () => {
    const passives = [
      "Minion (4) - Passive: Frail.",
      "Husk - Passive: It is resistant to magic damage.",
      "Mist - Passive: While in fog, it is immune to physical damage.",
      "Keen - Passive: Its attacks deal direct damage.",
      "Wings - Passive: While aloft, it has a +2 bonus to its Difficulty.",
    ];
    const { entries, problems } = await read(FOE, [PLAIN.replace("-1", "+2d4"), ...passives].join("\n"));
    const [{ system, items }] = entries;
    expect(problems).toEqual([expect.stringContaining("“Mist” has a rule to play by hand")]);
    expect(system).toMatchObject({
      minion: 4,
      resistances: ["magic"],
      immunities: [],
      attack: { modifier: 0, modifierDice: { count: 2, sides: 4 }, damage: { direct: true } },
    });
    expect(items[1].system.abilities).toMatchObject([{ roll: { what: ["attackRoll"] } }]);
    expect(items[1].system.abilities[0].outcomes[0].options).toContain("direct");
    expect(items.at(-1).system).toMatchObject({
      abilities: [{ when: "switch", outcomes: [{ changes: [{ key: "system.difficulty", value: "2" }] }] }],
    });
  });
});

it.each([
  [
    "Spend 2 Fear to call the tide. All waders must make a Strength Reaction Roll (15). Targets who fail take 3d6 direct magic damage and mark a Stress. Targets who succeed take half damage.",
    {
      cost: { fear: 2 },
      roll: null,
      reaction: { trait: "strength", difficulty: 15, half: true },
      damage: { count: 3, direct: true },
      inflicts: { stress: 1 },
    },
  ],
  [
    "Dépensez une Peur. Les cibles doivent réussir un jet de réaction d’Agilité (12) ou subir 1d8 dégâts magiques.",
    {
      cost: { fear: 1 },
      reaction: { trait: "agility", difficulty: 12, half: false },
      damage: { sides: 8, types: ["magic"] },
    },
  ],
  [
    "Mark a Stress to attack a target. On a success, the target is Restrained until they mark 2 Stress. On a failure, they must mark a Stress.",
    { cost: { stress: 1 }, roll: {}, damage: null, inflicts: { stress: 0, condition: "restrained" } },
  ],
  [
    "Make an attack. On a success, deal 2 physical damage and the target must succeed on a Finesse Reaction Roll or become Restrained.",
    { damage: { count: 0, bonus: 2 }, reaction: null, inflicts: null },
  ],
  [
    "Make a standard attack on two foes. On a success, you can spend a Fear to pin them. They are Restrained.",
    { roll: {}, damage: { sides: 12 }, inflicts: null },
  ],
  ["When it hits, you gain a Fear.", { healing: { track: "fear", bonus: 1 } }],
  [
    "Twice per long rest, clear 2 HP.",
    { uses: { max: 2, per: "longRest" }, healing: { track: "hitPoints", bonus: 2 } },
  ],
])("reads the effects of: %s", (text, effects) => {
  expect(effectsOf(parse(text), { count: 1, sides: 12 }).fields).toMatchObject(effects);
});

it.each(["For every 3 damage it takes, it shrinks.", "It hums. If it is wet, it deals 2d6 magic damage."])(
  "finds no effect in: %s",
  (text) => {
    expect(effectsOf(parse(text)).fields).toEqual({});
  },
);

it("turns the features of gear into effects", async () => {
  const rows = [
    "Wall,Finesse,Melee,d4 phy,Broad,+2 to Armor Score; –1 to Evasion.",
    'Maul,Force,Mêlée,d12 phy,Lourd,"-1 en Agilité"',
    "Pin,Finesse,Melee,d6 phy or mag,Sly,You gain +2 to Evasion at night.",
    "Pike,Finesse,Melee,d8,,-1 to Finesse",
  ];
  const { entries, problems } = await read(
    "daggerheartWeapon",
    ["Name,Trait,Range,Damage,Feat Name,Feat Text", ...rows].join("\n"),
  );
  expect(entries.map(({ system }) => (system.activeEffects ?? []).flatMap(({ changes }) => changes))).toMatchObject([
    [
      { key: "system.armorScore", value: "2" },
      { key: "system.evasion", value: "-1" },
    ],
    [{ key: "system.traits.agility", value: "-1" }],
    [],
    [],
  ]);
  expect(entries[2].system).toMatchObject({
    description: "<p>Sly: You gain +2 to Evasion at night.</p>",
    damage: { either: true },
  });
  expect(problems).toEqual([
    expect.stringMatching(/^Row 4: “Sly” has a rule to play by hand/),
    expect.stringMatching(/^Row 5, column “Feat Name”: .*has no name/),
  ]);
});

describe("fuzzing", () => {
  const seeded = (numRuns) => ({ seed: 20, numRuns });
  const pieces = fc.constantFrom(
    ..."d D 0 1 7 12 100 99999999999 + - – / . , ( ) | : * _ # > phy mag or direct None".split(" "),
    " ",
    "\n",
    "Tier 1",
    "Difficulty: ",
    " - Action:",
    "\u0000",
    "\ud800",
  );
  const noise = fc.oneof(
    fc.array(pieces, { maxLength: 8 }).map((parts) => parts.join("")),
    fc.string({ unit: "binary", maxLength: 12 }),
  );

  it("reads back any damage that can be written", () => {
    const gap = fc.constantFrom("", " ", "\u00a0");
    const parts = [
      fc.integer({ min: 1, max: 99 }),
      fc.integer({ min: 1, max: 100 }),
      fc.integer({ min: -50, max: 50 }),
      gap,
      fc.constantFrom("-", "–", "−"),
      fc.constantFrom("d", "D"),
    ];
    const property = fc.property(...parts, (count, sides, bonus, space, minus, d) => {
      const text = `${count}${d}${sides}${space}${bonus < 0 ? minus : "+"}${space}${Math.abs(bonus)}${space}mag`;
      expect(readDamage(text)).toEqual({ count, sides, bonus, types: ["magic"], either: false });
    });
    fc.assert(property, seeded(500));
  });

  it("gives playable damage or an error for any text", () => {
    const property = fc.property(noise, (text) => {
      let damage;
      try {
        damage = readDamage(text);
      } catch (error) {
        return error instanceof ImportError;
      }
      return (
        Number.isSafeInteger(damage.bonus) && damage.sides >= 1 && damage.sides <= 100 && (damage.count ?? 1) <= 99
      );
    });
    fc.assert(property, seeded(3000));
  });

  async function survives(text) {
    const { entries, problems } = await read(FOE, text);
    expect(entries.length + problems.length).toBeGreaterThan(0);
    expect(problems.filter((each) => each.includes("QUINTE."))).toEqual([]);
    expect(entries.filter(({ name }) => !name.trim())).toEqual([]);
  }

  it("gives adversaries or worded problems for any mangled block", async () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(40), noise), { minLength: 1, maxLength: 6 });
    const mangle = (text, [at, length, added]) =>
      text.slice(0, at % (text.length + 1)) + added + text.slice((at % (text.length + 1)) + length);
    const blocks = fc.constantFrom(MARKDOWN, PLAIN, LABELLED, FRENCH + "\n" + PLAIN, NESTED);
    await fc.assert(
      fc.asyncProperty(blocks, edits, (block, list) => survives(list.reduce(mangle, block))),
      seeded(250),
    );
  });

  // A pattern that backtracks would take minutes over these, and the test's time limit would end it.
  it.each([" ", "_", "*", "(", "1", "a ", "| ", "1d", "x\n", "Tier 1\n", "x\nHP: 1\n", ". ", '"', ", "])(
    "ends on a long run of %j",
    async (unit) => {
      const run = unit.repeat((/\w\n/.test(unit) ? 10_000 : 100_000) / unit.length);
      for (const place of ["Reed", "Lure", "13", "Wet Rope", "Bog Lore", "Fewer"])
        await survives(PLAIN.replace(place, `a${run}b`));
    },
  );
});
