label: RdD · Armes et équipement / Weapons and gear
type: Item
