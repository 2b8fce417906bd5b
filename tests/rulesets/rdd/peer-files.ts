// Small documents of our own, in the shapes of foundryvtt-reve-de-dragon.

/** Pictures that the preview can serve, and that no actor has by default. */
export const [PORTRAIT, TOKEN] = ["journey", "bow"].map((name) => `systems/quinte/assets/rdd/${name}.svg`);

/** Pads a word to an id of Foundry's. */
export const id = (word: string) => word.padEnd(16, "0");

export const item = (key: string, name: string, type: string, system: object, more = {}) => ({
  _id: id(key),
  name,
  type,
  system: { description: "", descriptionmj: "", ...system },
  effects: [],
  ...more,
});

const values = (numbers: object) =>
  Object.fromEntries(Object.entries(numbers).map(([key, value]) => [key, { type: "number", label: key, value }]));

/** Writes documents as a NeDB pack. */
export const pack = (...documents: object[]) => documents.map((each) => `${JSON.stringify(each)}\n`).join("");

export const FOLDERS = [
  { _id: id("table"), name: "Table du jeudi", type: "Actor", folder: null, sorting: "a" },
  { _id: id("betes"), name: "Bêtes", type: "Actor", folder: id("table"), sorting: "a" },
];

export const GOAT = {
  _id: id("goat"),
  name: "Chèvre des brumes",
  type: "creature",
  folder: id("betes"),
  data: {
    carac: values({ taille: "8", constitution: "11", force: "9", perception: "13", volonte: "7", reve: "10" }),
    sante: { vie: { max: 9, value: 7 }, endurance: { max: 27, value: 27 } },
    attributs: values({ plusdom: "+1", vitesse: "14/38", protection: "-1" }),
    description: "<p>Elle broute le brouillard.</p>",
    notesmj: "Notes du MJ",
  },
  items: [
    item("horns", "Cornes", "competencecreature", { iscombat: true, carac_value: 12, niveau: 3, dommages: 2 }),
    item("dodge", "Esquive", "competencecreature", { iscombat: false, carac_value: 11, niveau: 2 }),
    item("bleat", "Bêlement", "competencecreature", { iscombat: false, carac_value: 14, niveau: 5 }),
  ],
  token: { name: "Bête pâle", img: TOKEN },
};

export const SPELL = item("spell", "Brume lente", "sort", {
  draconic: "Voie d'Hypnos",
  caseTMR: "marais",
  difficulte: "-5",
  ptreve: "2+",
  duree: "Une heure",
});

// prettier-ignore
const CARAC = values({ taille: "12", apparence: 9, constitution: 13, force: 13, agilite: 11, dexterite: 10, vue: 12, ouie: 10, odoratgout: 8, volonte: 12, intellect: 11, empathie: 10, reve: 14, chance: 9 });

export const MAEVE = {
  _id: id("maeve"),
  name: "Maève",
  type: "personnage",
  img: PORTRAIT,
  folder: id("table"),
  prototypeToken: { name: "Maève", texture: { src: TOKEN } },
  _stats: { systemId: "foundryvtt-reve-de-dragon", coreVersion: "10.291" },
  ownership: { default: 0 },
  system: {
    carac: { ...CARAC, vue: { value: 12, xp: 4 } },
    sante: { vie: { max: 13, value: 12 }, endurance: { max: 25, value: 20 }, fatigue: { max: 50, value: 6 } },
    blessures: {
      legeres: {
        liste: [
          { active: false, jours: 3 },
          { active: true, psdone: true, scdone: true, soins_complets: 2, jours: 1 },
        ],
      },
    },
    reve: { reve: { value: 11 }, seuil: { value: 15 }, tmrpos: { coord: "B4" }, refoulement: { value: 2 } },
    compteurs: values({ chance: 7, moral: -1, stress: 12, experience: 5, ethylisme: 1, destinee: 3 }),
    heure: "poissonacrobate",
    yeux: "gris",
    biographie: "<p>Née en chemin.</p>",
    notes: `<p>Suivie par @UUID[Actor.${id("goat")}]{sa chèvre}.</p>`,
    notesmj: "<p>Elle se réveillera bientôt.</p>",
  },
  items: [
    item("epee", "Epée à 1 main", "competence", { niveau: 4, base: -6, xp: 7, niveau_archetype: 5 }),
    item("hypnos", "Voie d'Hypnos", "competence", { niveau: "3", base: -11 }),
    item("luth", "Musique (luth)", "competence", { niveau: 1, base: -8 }),
    item("sword", "Épée de route", "arme", {
      ...{ competence: "Epée à 1 main", dommages: "3/4", force: "12/11", unemain: true, deuxmains: true },
      ...{ resistance: 15, categorie_parade: "epees-lourdes", equipe: true, encombrement: 2, cout: 30 },
    }),
    item("coat", "Gambison", "armure", { protection: "1d3-1", deterioration: 4, malus: -1, equipe: true }),
    item("bag", "Havresac", "conteneur", { capacite: 5, encombrement: 0.2, contenu: [id("rope")], cout: 0.5 }),
    item("rope", "Corde", "objet", { quantite: 2, encombrement: 0.5, cout: 0.07, qualite: 2 }),
    item("silver", "Argent", "monnaie", { quantite: 3, valeur_deniers: 100 }),
    item("tin", "Étain", "monnaie", { quantite: "14", cout: 0.01 }),
    { ...SPELL, system: { ...SPELL.system, bonuscase: "B7:3" } },
    item("held", "Brume lente", "sortreserve", { sortid: id("spell"), draconic: "hypnos", coord: "B7", ptreve: 4 }),
    item("game", "Osselets", "jeu", { description: "<p>Cinq petits os.</p>" }),
  ],
  effects: [{ _id: id("prone"), label: "Au sol", flags: { core: { statusId: "prone" } }, changes: [] }],
};
