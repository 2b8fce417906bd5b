label: Daggerheart · Équipement / Gear
type: Item
