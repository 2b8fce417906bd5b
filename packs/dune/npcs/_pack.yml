label: 2d20 · PNJ / NPCs
type: Actor
ownership: { PLAYER: NONE, ASSISTANT: OWNER }
