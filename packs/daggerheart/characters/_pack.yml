label: { en: "Daggerheart · Characters", fr: "Daggerheart · Personnages" }
type: Actor
