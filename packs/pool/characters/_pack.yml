label: { en: "Pool · Characters", fr: "Pool · Personnages" }
type: Actor
