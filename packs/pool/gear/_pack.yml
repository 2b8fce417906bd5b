label: { en: "Pool · Gear", fr: "Pool · Équipement" }
type: Item
