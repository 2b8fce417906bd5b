label: { en: "Daggerheart · Adversaries", fr: "Daggerheart · Adversaires" }
type: Actor
ownership: { PLAYER: NONE, ASSISTANT: OWNER }
