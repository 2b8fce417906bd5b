// One adversary in each form that the importer reads, and what it must make of them.
export const MARKDOWN = `# Reed Hag

***Tier 2 Horde (3/HP)***
*A knot of crones in the rushes.*
**Motives & Tactics:** Lure, drown

> **Difficulty:** 13 | **Thresholds:** 7/None | **HP:** 5 | **Stress:** 4
> **ATK:** –1 | **Wet Rope:** Very Close | 2d6+1 mag
> **Experience:** Bog Lore +2, Mimic +3

## FEATURES

***Horde (1d6+1) - Passive:*** Fewer hands pull less hard.

***Drag Under - Action:*** Mark a Stress to make an attack on one wader. On a success, deal 2d8+3 physical damage.
`;

export const PLAIN = `Reed Hag
Tier 2 Horde (3/HP)
A knot of crones
in the rushes.
Motives & Tactics: Lure,
drown
Difficulty: 13 Thresholds: 7/None HP: 5 Stress: 4
ATK: -1 | Wet Rope: Very Close | 2d6+1 mag
Experience: Bog Lore +2, Mimic +3
FEATURES
Horde (1d6+1) - Passive: Fewer hands pull less hard.
Drag Under - Action: Mark a Stress to make an attack on one
wader. On a success, deal 2d8+3 physical damage.`;

export const LABELLED = `Name: Reed Hag
Tier: 2
Type: Horde (3/HP)
Description: A knot of crones in the rushes.
Motives: Lure, drown
HP: 5
Difficulty: 13
Thresholds: Major 7 / Severe None
Stress: 4
Attack modifier: -1
Attack: Wet Rope
Range: Very Close
Damage: 2d6+1 magic
Experiences: Bog Lore +2, Mimic +3
Passives
Horde (1d6+1): Fewer hands pull less hard.
Actions
Drag Under: Mark a Stress to make an attack on one wader. On a success, deal 2d8+3 physical damage.`;

export const FRENCH = `Reed Hag
Rang 2 Horde (3/HP)
A knot of crones in the rushes.
Motivations et tactiques : Lure, drown
Difficulté : 13 | Seuils : 7/Aucun | PB : 5 | Stress : 4
ATQ : −1 | Wet Rope : Très proche | 2d6+1 mag
Expérience : Bog Lore +2, Mimic +3
APTITUDES
Horde (1d6+1) – Passif : Moins de mains.
Drag Under (Action) : Cochez un Stress pour faire une attaque. En cas de succès, infligez 2d8+3 dégâts physiques.`;

export const BULLETED = LABELLED.replace("Name:", "###").replace(/^(?=.*:)/gm, "- ");

export const TABULAR = MARKDOWN.replace(
  /> \*\*Diff.*/,
  "| Difficulty | Thresholds | HP | Stress |\n|--|--|--|--|\n| 13 | 7/None | 5 | 4 |",
);

export const TERSE = PLAIN.replace("Tier 2", "T2")
  .replace(/Difficulty.*/, "Difficulty 13 • Thresholds 7/None • HP 5 • Stress 4")
  .replace("hard.\n", "hard. ");

export const NESTED = JSON.stringify({
  adversaries: [
    {
      name: "Reed Hag",
      type: "Tier 2 HORDE (3/HP)",
      description: "A knot of crones in the rushes.",
      motivesAndTactics: ["Lure", "drown"],
      stats: { difficulty: 13, majorThreshold: 7, severeThreshold: null, hitPoints: { value: 0, max: 5 }, stress: 4 },
      attack: {
        name: "Wet Rope",
        modifier: -1,
        range: "VERY_CLOSE",
        damage: { count: 2, die: "d6", bonus: 1, type: "MAGIC" },
      },
      experiences: [
        { name: "Bog Lore", modifier: 2 },
        { name: "Mimic", modifier: 3 },
      ],
      features: [
        { name: "Horde (1d6+1)", type: "PASSIVE", description: "Fewer hands pull less hard." },
        {
          name: "Drag Under",
          type: "ACTION",
          description: "Mark a Stress to make an attack. On a success, deal 2d8+3 physical damage.",
        },
      ],
    },
  ],
});

export const HAG = {
  name: "Reed Hag",
  system: {
    tier: 2,
    role: "horde",
    notes: "<p>A knot of crones in the rushes.</p><p>Horde (3/HP)</p>",
    motives: "Lure, drown",
    difficulty: 13,
    thresholds: { major: 7, severe: null },
    hitPoints: { max: 5 },
    stress: { max: 4 },
    horde: { count: 1, sides: 6, bonus: 1 },
    attack: {
      name: "Wet Rope",
      modifier: -1,
      range: "veryClose",
      damage: { count: 2, sides: 6, bonus: 1, types: ["magic"] },
    },
    experiences: [
      { name: "Bog Lore", value: 2 },
      { name: "Mimic", value: 3 },
    ],
  },
  items: [
    { name: "Horde (1d6+1)", system: { kind: "passive", abilities: [] } },
    {
      name: "Drag Under",
      system: {
        kind: "action",
        abilities: [
          { cost: { stress: 1 }, roll: { what: ["attackRoll"] }, outcomes: [{ what: "damage", amount: "2d8+3" }] },
        ],
      },
    },
  ],
};
