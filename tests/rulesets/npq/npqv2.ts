// Documents of our own, in the shapes that the system npqv2 stores.
export const item = (type, name, system) => ({ name, type, system: { code: type, ...system } });
export const ranks = (values, key) =>
  Object.fromEntries(values.map((value, at) => [`rang${at + 1}`, { [key]: value }]));

export const gaubert = () => ({
  ...{ name: "Gaubert", type: "pj" },
  system: {
    ...{ type: "PJ", ethnie: "gents", besogne: "Passeur", biography: "<p>Né au gué.</p>", seuilRupture: 2 },
    cmp: { guerrier: { value: "3", label: "k2m.guerrier", xp: 1 }, rodeur: { value: 2, xp: 1 } },
    ...{ XP: { value: 12, max: 20 }, reputation: { value: 1, max: 0 }, jet: { codecmp: "artisan", nblancer: 3 } },
    initEtat: { cmp: 2, xp: 3, nbDi: 2 },
    etats: {
      diff: { rang1: 6, rang2: 9, rang3: 12, rang4: 15 },
      fatigue: { cmp: 1, value: 2, max: 12, rangs: ranks([3, 3, 2, 2], "offset") },
      effort: { value: 8, max: 18 },
    },
  },
  items: [
    item("aspect", "Pied marin", { codeSpe: "NORM", NbDes: 2 }),
    item("objet", "Gaffe", { codeSpe: "ARME", estActif: true, menace: "2", quantite: 1, bonus: { NbDes: 1 } }),
    item("objet", "Broigne", { codeSpe: "ARMURE", estActif: true, protection: "1d4+1", poids: 6 }),
    item("secret", "Lignée", { niveau: 1, niveauMax: 5, niv1: { nom: "Bâtard" }, niv2: { nom: "Héritier" } }),
    item("argent", "Bourse", { perle: 7, lune: 0 }),
  ],
});
