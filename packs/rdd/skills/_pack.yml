label: { en: "RdD · Skills", fr: "RdD · Compétences" }
type: Item
