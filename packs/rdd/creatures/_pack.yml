label: { en: "RdD · Creatures", fr: "RdD · Créatures" }
type: Actor
ownership: { PLAYER: NONE, ASSISTANT: OWNER }
