// Two small repositories of our own, in the shapes that public ones have.
import { strToU8, zipSync } from "fflate";

export const zipOf = (files: Record<string, unknown>) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, data]) => [
        path,
        strToU8(typeof data === "string" ? data : JSON.stringify(data)),
      ]),
    ),
  );

const SPARK = "Make a Spellcast Roll against a target within Far range. On a success, deal d8+1 magic damage using your Proficiency."; // prettier-ignore
const FORMS = `# BEASTFORM OPTIONS

Pick one.

## TIER 2

### MARSH WADER

(Heron, Stork)

> Finesse +2 | Evasion +3 | Very Close Finesse d6+1 phy
> **Gain advantage on:** wade, wait

***Stab:*** Mark a Stress to make an attack.`;

export const FLAT = {
  "repo/README.md": "# Our game\n\nNothing to import.",
  "repo/package.json": { name: "repo", description: "Data" },
  "repo/csv/armor.csv": "Name,Tier,Base Thresholds,Base Score\nQuilt,1,5 / 11,3",
  "repo/json/armor.json": [{ name: "Quilt", tier: "1", base_thresholds: "5 / 11", base_score: "3" }],
  "repo/json/domains.json": [{ name: "Ember", description: "Heat." }],
  "repo/json/abilities.json": [
    { name: "Spark", level: "1", domain: "Arcana", type: "Spell", recall: "1", text: SPARK },
  ],
  "repo/json/consumables.json": [{ roll: "1", name: "Tonic", description: "Clear 1d4+1 Stress." }],
  "repo/json/items.json": [{ roll: "1", name: "Whistle", description: "It is **loud**." }],
  "repo/json/classes.json": [
    {
      ...{ name: "Lamplighter", description: "Keeps the dark off.", domain_1: "Arcana", domain_2: "Valor" },
      ...{ evasion: "11", hp: "6", items: "A dented lamp or a ring of keys", subclass_1: "Wick", extras: FORMS },
      ...{ hope_feat_name: "Flare", hope_feat_text: "Spend 3 Hope to clear 2 Stress." },
      ...{ suggested_traits: "0, -1, +1, 0, +2, +1", suggested_primary: "Pole", suggested_armor: "Quilt" },
      class_feats: [{ name: "Steady", text: "Gain a +1 bonus to your Evasion." }],
      backgrounds: [{ question: "Who, and why?" }, { question: "Where?" }],
      connections: [{ question: "What do you owe me?" }],
    },
  ],
  "repo/json/subclasses.json": [
    {
      ...{ name: "Wick", spellcast_trait: "Presence" },
      foundations: [{ name: "Glow", text: "Once per rest, gain a Hope." }],
      specializations: [{ name: "Burn", text: "Mark a Stress to add a d6 to your damage roll." }],
      masteries: [{ name: "Blaze", text: "You shine." }],
    },
  ],
  "repo/json/ancestries.json": [
    {
      ...{ name: "Mothkin", description: "Soft." },
      feats: [
        { name: "Dust", text: "You leave a trail." },
        { name: "Flit", text: "Spend a Hope to drift upward." },
      ],
    },
  ],
  "repo/json/adversaries.json": [
    {
      ...{ name: "Gloom", tier: "2", type: "Leader", difficulty: "14", hp: "5", stress: "3" },
      feats: [{ name: "Call - Action", text: "Once per scene, mark a Stress to summon 1d4 Soot Imps, who appear at Far range." }], // prettier-ignore
    },
  ],
  "repo/json/environments.json": [
    {
      ...{
        name: "Mill",
        tier: "1",
        type: "Event",
        impulses: "Grind",
        difficulty: "12",
        potential_adversaries: "Gloom",
      },
      feats: [{ name: "Wheel - Action", text: "Countdown (Loop 1d6). It ticks down when a PC rolls with Fear." }],
    },
  ],
};

const said = (en: string, fr = en) => ({ "en-US": en, "fr-FR": fr });
const feature = (name: string, text: string) => ({ name: said(name), description: [{ paragraph: said(text) }] });

/** Its files' names say nothing of their kinds. */
export const NESTED = {
  "a.json": [
    {
      ...{
        id: "class_1",
        name: "LAMPLIGHTER",
        domains: ["ARCANA", "VALOR"],
        startingEvasion: 11,
        startingHitPoints: 6,
      },
      hopeFeature: feature("Flare", "Spend 3 Hope to clear 2 Stress."),
      classFeatures: [feature("Steady", "Gain a +1 bonus to your Evasion.")],
    },
  ],
  "b.json": {
    first: [
      {
        ...{ name: said("Wick", "Mèche"), class: "LAMPLIGHTER" },
        foundation: { features: [feature("Glow", "Once per rest, gain a Hope.")] },
        mastery: { features: [feature("Blaze", "You shine.")] },
      },
    ],
    second: [
      {
        ...{ name: said("Omens", "Présages"), domain: "ARCANA", type: "SPELL", level: 2, recallCost: 0 },
        features: [
          { description: [{ paragraph: said("Ask:") }, { list: [said("Who?"), said("Why?")] }, { paragraph: said("Listen.") }] }, // prettier-ignore
        ],
      },
      { name: said("Quilt", "Gambison"), baseMajorThreshold: 5, baseSevereThreshold: 11, baseScore: 3 },
    ],
  },
};
