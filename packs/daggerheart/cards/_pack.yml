label: Daggerheart · Classes et cartes / Classes and cards
type: Item
