label: NPQ · Aspects
type: Item
