label: { en: "Pool · Foes", fr: "Pool · Adversaires" }
type: Actor
ownership: { PLAYER: NONE, ASSISTANT: OWNER }
