label: { en: "2d20 · Characters", fr: "2d20 · Personnages" }
type: Actor
