label: { en: "NPQ · Gear", fr: "NPQ · Équipement" }
type: Item
