label: { en: "NPQ · Characters", fr: "NPQ · Personnages" }
type: Actor
