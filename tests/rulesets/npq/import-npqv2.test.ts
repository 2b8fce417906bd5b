import { expect, it } from "vitest";
import { converted } from "../../core/import/kinds.ts";
import { gaubert, item, ranks } from "./npqv2.ts";

it("brings a character with its fatigue, its XP and its items", () => {
  const { entries, problems } = converted("npq", [gaubert()]);
  expect(entries[0]).toMatchObject({
    system: {
      ...{
        attributs: { guerrier: 3, rodeur: 2, pretre: 1 },
        initiative: 2,
        reputation: 1,
        xp: 8,
        effort: 8,
        fatigue: 2,
      },
      ranks: [4, 4, 3, 3].map((boxes, at) => ({ boxes, seuil: 6 + 3 * at })),
    },
    items: [
      { system: { kind: "standard", score: 2 } },
      { system: { equipped: true, score: 1, weapon: { attribut: "guerrier", menace: 2 } } },
      { system: { protection: 1, ward: { count: 1, sides: 4 } } },
      { system: { kind: "secret", description: "<p>1. Bâtard</p>", gmNotes: "<p>2. Héritier</p>" } },
      { name: "Pearls", system: { quantity: 7 } },
    ],
  });
  expect(problems).toEqual(
    [/coins of “Bourse”/, /XP spent.*Weight \(Broigne\)/].map((each) => expect.stringMatching(each)),
  );
});

it("says why a seuil, an encaissement or a spell's cost differs", () => {
  const source = gaubert();
  source.system.etats.fatigue.value = 4;
  source.items = [
    item("aspect", "Boiterie", { codeSpe: "SEQ", NbDes: 1 }),
    item("sort", "Brume", { niveau: 2, coutMagie: 5 }),
  ];
  expect(converted("npq", [source]).problems.slice(0, 3)).toEqual(
    [/was 9, and is 6 here/, /encaissement by 1/, /was 5, and is 20 here/].map((each) => expect.stringMatching(each)),
  );
});

it("brings a figurant and a terrain, from a file that says data for system", () => {
  const compteur = { value: 1, max: 12, decoupe: 4, rangs: ranks([2, 2, 2, 0], "max") };
  const items = [
    item("aspect", "Crocs", { codeSpe: "SPE" }),
    item("objet", "Épieu", { codeSpe: "ARME", estActif: true, menace: "3" }),
  ];
  const { entries, problems } = converted("npq", [
    { name: "Garde", type: "figurant", data: { valeur: 2, plus: 4, special: 7, extra: 10, compteur }, items },
    { name: "Gué", type: "terrain", data: {}, items: [item("aspect", "Vase", { codeSpe: "SEQ", NbDes: 2 })] },
  ]);
  expect(problems).toEqual([]);
  expect(entries.map(({ system }) => system)).toMatchObject([
    {
      dice: { valeur: 2, plus: 4, specialite: 7, extra: 10 },
      ...{ boxes: { value: 1, max: 6 }, menace: 3, talents: { specialite: "Crocs" } },
    },
    { aspects: [{ name: "Vase", score: -2 }] },
  ]);
});
