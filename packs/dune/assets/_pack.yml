label: { en: "2d20 · Assets", fr: "2d20 · Atouts" }
type: Item
