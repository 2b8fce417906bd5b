label: { en: "2d20 · NPCs", fr: "2d20 · PNJ" }
type: Actor
ownership: { PLAYER: NONE, ASSISTANT: OWNER }
