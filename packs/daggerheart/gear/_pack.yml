label: { en: "Daggerheart · Gear", fr: "Daggerheart · Équipement" }
type: Item
