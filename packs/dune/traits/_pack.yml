label: 2d20 · Traits
type: Item
