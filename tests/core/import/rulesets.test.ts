import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { exportCsv, exportJson } from "../../../src/core/import/export.ts";
import { layoutOf } from "../../../src/core/import/layout.ts";
import { guessMapping } from "../../../src/core/import/mapping.ts";
import { comparable } from "../../../src/core/import/plan.ts";
import { openSource } from "../../../src/core/import/source.ts";
import { finish } from "../../../src/core/import/steps.ts";
import { clean, kindOf, KINDS, read } from "./kinds.ts";

const SAMPLES = [
  ["rddSpell", "Sort;Voie;TMR;Difficulté;Coût\nAppel;Oniros;b4;R-7;r5", { cell: "B4", cost: 5, variable: false }],
  [
    "rddMark",
    "Nom;Nature;Jours;Effet;Valeur\nPlomb;Ombre;2;Monter coûte plus cher;3",
    { nature: "ombre", lasts: "days", days: 2, mechanics: [{ rule: "climb", amount: 3 }] },
  ],
  [
    "rddSpell",
    "Sort;Voie;TMR;Difficulté;Coût\nBrume;Hypnos;Cité;R-5;r2+",
    { voie: "hypnos", terrain: "cite", difficulty: -5, cost: 2, variable: true },
  ],
  [
    "rddWeapon",
    "Arme;Compétence;+dom;Force;Rés.;Enc\nBâtarde;Épée à 1 main;+4/+5;13/12;14;2,5",
    {
      enc: 2.5,
      resistance: 14,
      modes: [
        { skill: "epee1", hands: 1, damage: 4, strength: 13 },
        { skill: "epee2", hands: 2, damage: 5, strength: 12 },
      ],
    },
  ],
  [
    "rddWeapon",
    "Name,Skill,Damage,Range\nShort bow,Bow,2,10/20/50",
    { parry: null, modes: [{ skill: "arc", hands: 2, damage: 2, range: { short: 10, medium: 20, extreme: 50 } }] },
  ],
  ["rddArmour", "Nom;Prot;Malus;Poids\nCuir;3;–1;2", { protection: 3, malus: -1, enc: 2 }],
  ["rddGear", "Objet;Qté;Encombrement\nCorde;2;0,4", { quantity: 2, enc: 0.4 }],
  [
    "rddIll",
    "Nom;Type;Malignité;Périodicité;Dommages;Atteint\nVenin;Poison;4;6 rounds;2;PE",
    { kind: "poison", malignite: 4, period: 6, unit: "round", damage: 2, harms: "pe" },
  ],
  ["rddRemedy", "Nom;Bonus;Brins;Prix\nSauge bleue;+3;7;4", { bonus: 3, quantity: 7, price: 4 }],
  ["rddSkill", "Nom;Niveau\nSurvie en forêt;-2", { skill: "survieForet", level: -2 }],
  [
    "rddCreature",
    "Nom;Taille;Perception;Vie;Endurance;Vitesse;+dom;Esquive;Compétences;Attaques\n" +
      "Lynx;6;14;8;19;14/40;-1;12/+3;Vigilance 14 +4, Vol 9 -2, Saut +1;Crocs 12 +3 +1, Griffes 13 niv +4 init 10 +dom 0",
    {
      ...{ perception: 14, vie: 8, endurance: 19, speed: "14/40", dom: -1 },
      skills: { esquive: 3, vigilance: 4, saut: 1 },
      skillCaracs: [
        { skill: "vigilance", carac: 14 },
        { skill: "esquive", carac: 12 },
      ],
      ownSkills: [{ name: "Vol", carac: 9, level: -2 }],
    },
    [
      { name: "Crocs", system: { rating: { carac: 12, level: 3 }, modes: [{ damage: 1 }] } },
      { name: "Griffes", system: { rating: { carac: 13, level: 4 }, modes: [{ damage: 0 }] } },
    ],
  ],
  [
    "rddCreature",
    "Nom;TAI;FOR;Rêve;Prot;Vigilance;Compétences;Attaques\nLoup;8;11;9;1;3;Esquive +2, Corps à corps +4;Morsure +2",
    { carac: { taille: 8, force: 11, reve: 9 }, protection: 1, skills: { vigilance: 3, esquive: 2, corpsACorps: 4 } },
    [{ name: "Morsure", system: { equipped: true, modes: [{ hands: 0, damage: 2 }] } }],
  ],
  [
    "poolFoe",
    "Nom;PdV;PHY;PSY;Axes;Voies;Malédictions;Armes\nOgre;14;2;1;Corps +3;Massue +2, Pister +1;Lent 1;Gourdin +2",
    {
      health: { value: 14, max: 14 },
      defence: { physical: 2, mental: 1 },
    },
    [
      { name: "Corps", system: { kind: "axe", value: 3 } },
      { system: { kind: "voie", value: 2 } },
      { name: "Pister" },
      { system: { kind: "malediction", value: -1 } },
      { name: "Gourdin", system: { weapon: { damage: 2 } } },
    ],
  ],
  ["poolGear", "Name,Bonus,Damage,Against\nHex rod,1,2,mental", { bonus: 1, weapon: { damage: 2, against: "mental" } }],
  ["poolTrait", "Nom;Type;Dés\nEscrime;Spécialisation;2", { kind: "specialisation", value: 2 }],
  [
    "duneMinor",
    'Name,Battle,Move,Drive,Focuses,Assets\nGuard,6,5,4,Blades (Battle),"Knife (quality 1), Shield (defensive)"',
    {
      skills: { battle: 6, move: 5 },
      drive: 4,
      focuses: [{ name: "Blades", skill: "battle" }],
    },
    [
      { name: "Knife", type: "duneAsset", system: { quality: 1 } },
      { name: "Shield", type: "duneAsset", system: { defensive: true } },
    ],
  ],
  [
    "duneNotable",
    "Nom;Combat;Analyse;Devoir;Foi;Talents\nMentat;4;8;7 : Je sers;5;Calcul : relance un dé",
    { skills: { understand: 8 }, drives: { duty: { value: 7, statement: "Je sers" }, faith: { value: 5 } } },
    [{ name: "Calcul", system: { description: "<p>relance un dé</p>" } }],
  ],
  ["duneAsset", "Atout;Qualité;À distance;Tangible\nFusil;2;oui;x", { quality: 2, ranged: true, tangible: true }],
  ["duneTalent", "Talent,Requirements,Effect\nPoise,Any,Reroll.", { requires: "Any", description: "<p>Reroll.</p>" }],
  [
    "npqFigurant",
    "Nom;Valeur;Plus;Spécialité;Cases;Menace\nGarde;2D;4D;Hallebarde;9;2",
    { dice: { valeur: 2, plus: 4 }, talents: { specialite: "Hallebarde" }, boxes: { max: 9 }, menace: 2 },
  ],
  [
    "npqGear",
    "Nom;Menace;Attribut;Protection aux dés\nArc runique;2;Tireur;1d6",
    { weapon: { menace: 2, attribut: "tireur" }, ward: { count: 1, sides: 6 } },
  ],
  ["npqAspect", "Name,Kind,Dice\nProud,Flaw,2D", { kind: "faille", score: 2 }],
  ["npqSpell", "Sort;Niveau;Attribut\nLueur;3;Prêtre", { level: 3, attribut: "pretre" }],
  [
    "daggerheartDomainCard",
    "Name,Level,Domain,Type,Recall Cost,Text\nSpark,2,Arcana,SPELL,1,Light.",
    { level: 2, domain: "Arcana", kind: "spell", recall: 1 },
  ],
  [
    "daggerheartClass",
    "Name,Domain 1,Domain 2,Starting Evasion,Starting HP\nWarden,Sage,Valor,9,7",
    { domains: ["Sage", "Valor"], evasion: 9, hitPoints: 7 },
  ],
  [
    "daggerheartFeature",
    "Name,Text\nLash - Action,Spend a Fear to deal 2d4 magic damage.",
    { kind: "action", abilities: [{ cost: { fear: 1 }, outcomes: [{ amount: "2d4", options: ["magic"] }] }] },
  ],
];

it.each(SAMPLES)("reads a %s from %j", async (type, text, system, items) => {
  expect(await clean(type, text)).toMatchObject([{ type, system, ...(items && { items }) }]);
});

const TEXTS = ["", "Sel, poivre", '=A1+"b"', "+3", "-", "@x", "l’été; 2", "'tis", "1,250", "None"];

function anyValue(shape, key = "") {
  // A penalty or a curse is read as negative, whatever its sign.
  if (key === "malus" || (key === "value" && shape.initial === 1)) return fc.integer({ min: -3, max: 0 });
  switch (shape.kind) {
    case "int":
    case "count":
      return fc.integer({ min: shape.min ?? -3, max: shape.max ?? 12 });
    case "number":
      return fc.constantFrom(0, 0.5, 1.125, 1000);
    case "bool":
      return fc.boolean();
    case "choice":
      return fc.constantFrom(...shape.values);
    case "html":
      return fc.constantFrom("", "<p>a &lt; b</p><p>= c</p>", "<ul><li><em>x</em></li></ul>");
    case "id":
      return fc.constant("abc");
    case "nullable":
      return fc.option(anyValue(shape.of), { freq: 2 });
    case "list":
      return fc.array(anyValue(shape.of), { maxLength: 2 });
    case "object":
      return fc.record(
        Object.fromEntries(Object.entries(shape.fields).map(([key, each]) => [key, anyValue(each, key)])),
        {
          noNullPrototype: true,
        },
      );
    default:
      return fc.constantFrom(...TEXTS);
  }
}

function anyEntry(kind) {
  const items = kind.siblings.filter(({ document }) => document === "Item");
  return fc.record({
    name: fc.constantFrom(...TEXTS.slice(1)),
    type: fc.constant(kind.type),
    system: anyValue(kind.shape),
    ...(kind.document === "Actor" && { items: fc.array(fc.oneof(...items.map(anyEntry)), { maxLength: 2 }) }),
  });
}

describe.each(["en", "fr"])("in %s", (language) => {
  it.each(KINDS[language].map((kind) => [kind.type, kind]))(
    "%s comes back from its exports and fills its template",
    async (type, kind) => {
      const entries = fc.sample(anyEntry(kind), { seed: 8, numRuns: 12 });
      const other = language === "en" ? "fr" : "en";
      for (const write of [exportCsv, exportJson]) {
        const back = await read(type, write(kind, entries), { language: other });
        // Numbers drawn at random are often unlikely in Daggerheart, which keeps them and says so.
        const unlikely = /the usual m|mum habituel|not below the Severe|pas inférieur au seuil grave/;
        const problems = back.problems.filter((each) => kind.ruleset !== "daggerheart" || !unlikely.test(each));
        expect(problems.filter((each) => !/same name|même nom|is empty|est vide/.test(each))).toEqual([]);
        expect(back.entries.map((each) => comparable(kind, each))).toEqual(
          entries.map((each) => comparable(kind, each)),
        );
      }
      const { table } = finish(layoutOf(kind, await openSource(exportCsv(kind, []), language)));
      expect(table.rows).toEqual([]);
      expect(guessMapping(kind, table)).not.toContain("");
      expect(table.headers.filter((header) => header.startsWith("system."))).toEqual([]);
    },
  );
});

it("keeps a formula from running in a spreadsheet", () => {
  const entries = ["=1+1", "+3", "-x", "@a"].map((name) => ({ name, type: "duneTalent", system: {} }));
  const cells = exportCsv(kindOf("duneTalent"), entries).trim().split("\r\n").slice(1);
  expect(cells.map((line) => line.split(",")[0])).toEqual([`"'=1+1"`, `"'+3"`, `"'-x"`, `"'@a"`]);
});
