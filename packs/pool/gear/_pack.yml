label: Pool · Équipement / Gear
type: Item
