label: { en: "NPQ · Spells", fr: "NPQ · Sorts" }
type: Item
