label: { en: "Daggerheart · Classes and cards", fr: "Daggerheart · Classes et cartes" }
type: Item
