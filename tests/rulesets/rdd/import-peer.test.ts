import { expect, it } from "vitest";
import { converted } from "../../core/import/kinds.ts";
import { GOAT, id, item, MAEVE, PORTRAIT, SPELL, TOKEN } from "./peer-files.ts";

const one = (document) => converted("rdd", [{ ...document, _stats: { systemId: "foundryvtt-reve-de-dragon" } }]);

it("brings a voyageur whole, and names what it keeps in the notes", () => {
  const { entries, problems } = converted("rdd", [MAEVE, GOAT]);
  const [{ system, items, ...maeve }] = entries;
  expect(maeve).toMatchObject({
    type: "rddCharacter",
    img: PORTRAIT,
    prototypeToken: { texture: { src: TOKEN } },
  });
  expect(system).toMatchObject({
    carac: { taille: 12, odoratGout: 8, reve: 14 },
    skills: { epee1: 4, hypnos: 3, arc: -8 },
    ownSkills: [{ name: "Musique (luth)", level: 1 }],
    xp: { vue: 4, epee1: 7 },
    archetype: { epee1: 5 },
    ...{ pvLost: 1, peLost: 5, fatigue: 6, chanceLost: 2, moral: -1, stress: 12, freeXp: 5, drunk: 0 },
    wounds: [{ id: "legere1", level: "legere", treated: true, care: 2, days: 1 }],
    states: ["prone"],
    ...{ seuilShift: 1, reveLost: 4, refoulement: 2, tmr: { cell: "B4" } },
    reserves: [{ name: "Brume lente", voie: "hypnos", cell: "B7", points: 4, difficulty: -5 }],
    cellBonus: { [`${id("spell")}_B7`]: 3 },
    birthHour: "poissonAcrobate",
    money: 314,
    biography: "<p>Eyes: gris</p><p>Née en chemin.</p>",
    gmNotes: "<p>Elle se réveillera bientôt.</p>",
  });
  expect(system.notes).toMatch(/@UUID\[Actor\.goat0+\]\{sa chèvre\}.*Destiny<\/strong>: 3.*Osselets.*Cinq petits os/);
  const modes = [
    { skill: "epee1", hands: 1, damage: 3, strength: 12 },
    { skill: "epee2", hands: 2, damage: 4, strength: 11 },
  ];
  expect(items).toMatchObject([
    { type: "rddWeapon", system: { modes, equipped: true, resistance: 15, parry: "epeesLourdes", price: 3000 } },
    { type: "rddArmour", system: { protection: 3, wear: 24, malus: -1, equipped: true } },
    { _id: id("bag"), type: "rddGear", system: { capacity: 5, price: 50 } },
    { name: "Corde", system: { inside: id("bag"), quantity: 2, enc: 0.5, price: 7 } },
    { type: "rddSpell" },
  ]);
  expect(problems).toEqual([
    "Maève: Kept in the notes, since Quinte has no place for it: Destiny, Osselets (Game) › Description, " +
      "Quality (Corde), Duration (Brume lente).",
  ]);
});

it("gives a creature its set numbers, its skills and its attacks, from a file that says data", () => {
  expect(converted("rdd", [GOAT])).toMatchObject({
    problems: [],
    entries: [
      {
        type: "rddCreature",
        prototypeToken: { name: "Bête pâle", texture: { src: TOKEN } },
        system: {
          ...{ perception: 13, vie: 9, pvLost: 2, endurance: 27, dom: 1, protection: -1, speed: "14/38", gmNotes: "" },
          skills: { esquive: 2 },
          skillCaracs: [{ skill: "esquive", carac: 11 }],
          ownSkills: [{ name: "Bêlement", level: 5, carac: 14 }],
        },
        items: [{ name: "Cornes", system: { rating: { carac: 12, level: 3 }, modes: [{ damage: 2, hands: 0 }] } }],
      },
    ],
  });
});

it("says why a derived value differs", () => {
  const sante = { vie: { max: 16, value: 16 } };
  expect(one({ ...MAEVE, system: { carac: MAEVE.system.carac, sante }, items: [] }).problems).toEqual([
    expect.stringMatching(/was 16, and is 13 here\. Quinte works it out/),
  ]);
});

it.each([
  [{}, { voie: "hypnos", terrain: "marais", difficulty: -5, cost: 2, variable: true }],
  [
    { ptreve: 4, difficulte: "variable" },
    { cost: 4, variable: false, variableDifficulty: true },
  ],
  [{ caseTMR: "special", caseTMRspeciale: "Variable" }, { anyCell: true }],
  [
    { caseTMR: "special", caseTMRspeciale: "La cité close A1" },
    { cell: "A1", terrain: "cite", anyCell: false },
  ],
])("reads a spell with %j", (given, system) => {
  expect(one({ ...SPELL, system: { ...SPELL.system, ...given } }).entries).toMatchObject([{ system }]);
});

it.each([
  ["herbe", { categorie: "Soin", niveau: 4, cout: 0.1 }, "rddRemedy", { use: "soin", bonus: 4, price: 10 }],
  ["herbe", { categorie: "Cuisine" }, "rddGear", { description: expect.stringContaining("Cuisine") }],
  ["potion", { categorie: "ReposEnchante", herbebonus: 3, pr: 7 }, "rddRemedy", { use: "repos", bonus: 3, reve: 7 }],
  ["nourritureboisson", { boisson: true, desaltere: 1 }, "rddGear", { provides: "water", portion: 1 }],
  [
    "livre",
    { competence: "Légendes", points_de_tache: 9, xp: "15" },
    "rddGear",
    { book: { needed: 9, teaches: "legendes", lesson: 15 } },
  ],
  [
    "arme",
    { tir: "Arc", dommages: "2", portee_courte: 10, portee_moyenne: 20, portee_extreme: 50 },
    "rddWeapon",
    { parry: null, modes: [{ skill: "arc", hands: 2, damage: 2, range: { extreme: 50 } }] },
  ],
  ["arme", { competence: "Tricot", dommages: "2" }, "rddGear", { description: expect.stringContaining("Tricot") }],
  [
    "poison",
    { malignite: 5, periodicite: "3 rounds", dommages: "2 pts de Vie" },
    "rddIll",
    { kind: "poison", period: 3, unit: "round", damage: 2 },
  ],
  ["maladie", { dommages: "1d6 pts de Vie" }, "rddIll", { damage: 0, description: expect.stringContaining("1d6") }],
  [
    "tache",
    { carac: "odoratgout", competence: "Cuisine", periodicite: "1 heure" },
    "rddTask",
    { row: "odoratGout", skill: "cuisine", minutes: 120 },
  ],
  ["recettecuisine", { niveau: "3" }, "rddArt", { skill: "cuisine", quality: 3 }],
  ["queue", { refoulement: 2 }, "rddMark", { nature: "queue", refoulement: 2 }],
])("converts a %s with %j", (type, given, ours, system) => {
  expect(one(item("thing", "Chose", type, given)).entries).toMatchObject([{ type: ours, system }]);
});
