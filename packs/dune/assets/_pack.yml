label: 2d20 · Atouts / Assets
type: Item
