label: 2d20 · Talents
type: Item
