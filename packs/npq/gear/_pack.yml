label: NPQ · Équipement / Gear
type: Item
