label: RdD · Herbes et maux / Herbs and ills
type: Item
