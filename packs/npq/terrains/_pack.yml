label: NPQ · Terrains
type: Item
