label: NPQ · Sorts / Spells
type: Item
