// Documents of our own, in the shapes that the system dune2d20 stores.
const scores = (values) =>
  Object.fromEntries(Object.entries(values).map(([id, value]) => [id, { value, min: 4, max: 8 }]));
const item = (type, name, system) => ({ name, type, system });

export const HOUSE = "HouseVarro000000";

export function ilsabet(type = "PC") {
  const drives = scores({ duty: 7, faith: 4, justice: 6, power: 5, truth: 8 });
  return {
    ...{ _id: "IlsabetKorr00000", name: "Ilsabet Korr", type },
    system: {
      ...{ house: `Actor.${HOUSE}`, role: "Envoy", faction: "mentat", ambition: "A seat", biography: "<p>Exiled.</p>" },
      skills: scores({ battle: 6, communicate: 7, discipline: 5, move: 4, understand: 6 }),
      drives: { ...drives, duty: { ...drives.duty, statement: "I pay what I owe" } },
      ...(type === "PC" && {
        resources: { determination: { min: 0, value: 2, max: 3 }, advancementPoints: { min: 0, value: 5 } },
      }),
    },
    items: [
      item("Focus", "Knives", { skill: "battle", description: "" }),
      item("Asset", "Bodkin", { quality: 1, keywords: "Blade", temporary: false, descVisible: true }),
      item("Trait", "Winded", { temporary: true }),
      item("Talent", "Ledger", { description: "<p>You count.</p>", ruleText: "<p>Ask a sum.</p>", faction: "mentat" }),
    ],
  };
}

export const varro = () => ({
  ...{ _id: HOUSE, name: "House Varro", type: "House" },
  system: {
    houseType: "houseMajor",
    homeworld: "Teln",
    motto: "Still water",
    envoy: "Ilsabet Korr",
    ruler: "Old Oren",
  },
  items: [
    item("Domain", "Salt", { primary: true, area: "Farming", section: "Produce", description: "" }),
    item("Enemy", "House Dray", { houseType: "houseMinor", hatred: "kanly", reason: "A well", notes: "<p>Poor.</p>" }),
  ],
});
