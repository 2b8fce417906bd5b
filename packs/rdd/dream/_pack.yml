label: { en: "RdD · High dream", fr: "RdD · Haut-rêve" }
type: Item
