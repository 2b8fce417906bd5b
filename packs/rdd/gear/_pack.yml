label: { en: "RdD · Weapons and gear", fr: "RdD · Armes et équipement" }
type: Item
