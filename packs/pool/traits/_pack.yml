label: Pool · Traits
type: Item
