label: { en: "RdD · Herbs and ills", fr: "RdD · Herbes et maux" }
type: Item
